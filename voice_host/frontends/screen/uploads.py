"""Users' own files, sent from the page. One is kept only if `voice-host check` would pass it.

A game takes files if its package `stage` has `UPLOADS`: their folder in the data folder, the
endings of their names, and the flag of `voice-host print` that takes one.
"""

import asyncio
import os
import re
import tempfile
import unicodedata
from pathlib import Path

from aiohttp import web

from voice_host.dialogue.host import Host
from voice_host.frontends.screen.guard import HEADERS
from voice_host.language.words import key_of
from voice_host.system import private
from voice_host.system.errors import BadInput
from voice_host.system.messages import translated
from voice_host.system.userfiles import MAX_BYTES
from voice_host.table.installed import parts_of

MAX_FILES = 30  # for a game; each is a name to listen for
MAX_NAME = 120  # bytes
PATIENCE_SECONDS = 60
_PLAIN_NAME = re.compile(r'[^\W_][^/\\<>:"|?*]*')  # on any system, and with something to say


class Uploads:
    def __init__(self, host: Host, data_dir: Path) -> None:
        stages = parts_of(host.games.values(), "stage")
        self.kinds = {game: s.UPLOADS for game, s in stages.items() if hasattr(s, "UPLOADS")}
        self._games = dict(host.games)
        self._data_dir = data_dir.absolute()
        self._checking = asyncio.Lock()
        for game in self.kinds:
            private.protect(*self.files(game).values())

    def follow(self, host: Host) -> None:
        self._games |= host.games

    def files(self, game: str) -> dict[str, Path]:
        if game not in self.kinds:
            raise web.HTTPNotFound
        found = (path for path in sorted(self._folder(game).glob("*")) if path.is_file())
        return {path.name: path for path in found if not self._objection(game, path.name)}

    async def listing(self, request: web.Request) -> web.Response:
        listed = {
            game: {"files": list(self.files(game)), "endings": kind["endings"], "limit": MAX_BYTES}
            for game, kind in self.kinds.items()
        }
        return web.json_response(listed, headers=HEADERS)

    async def add(self, request: web.Request) -> web.Response:
        game, name = request.match_info["game"], request.query.get("name", "")
        name, files = unicodedata.normalize("NFC", name), self.files(game)
        if objection := self._objection(game, name):
            return _reply(400, objection)
        # They are chosen by voice, which knows no capitals, punctuation or endings.
        namesakes = [path for path in files.values() if _spoken(path.name) == _spoken(name)]
        if namesakes and "replace" not in request.query:
            return _reply(409, "exists")
        if len(files) - len(namesakes) >= MAX_FILES:
            return _reply(400, "full")
        data = await _body(request)
        try:
            async with self._checking:
                remarks = await asyncio.to_thread(self._keep, game, name, data, namesakes)
        except BadInput as error:
            return _reply(400, "refused", str(error).splitlines())
        except OSError as error:
            return _reply(507, "unwritable", [str(error.strerror)])
        return _reply(200, "kept", remarks)

    async def remove(self, request: web.Request) -> web.Response:
        files = self.files(request.match_info["game"])
        try:
            if path := files.get(request.query.get("name", "")):
                path.unlink()
        except OSError as error:
            return _reply(507, "unwritable", [str(error.strerror)])
        return _reply(200, "removed")

    def _folder(self, game: str) -> Path:
        return self._data_dir / str(self.kinds[game]["folder"])

    def _objection(self, game: str, name: str) -> str | None:
        if not (name.isprintable() and _PLAIN_NAME.fullmatch(name)):
            return "name"
        if len(name.encode()) > MAX_NAME:
            return "name"
        return None if name.lower().endswith(self.kinds[game]["endings"]) else "ending"

    def _keep(self, game: str, name: str, data: bytes, replaced: list[Path]) -> list[str]:
        script, folder = self._games[game], self._folder(game)
        private.make_folder(folder)
        with tempfile.TemporaryDirectory(dir=self._data_dir, prefix=".") as drafts:
            draft = Path(drafts, name)
            with private.create(draft) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            try:
                with translated(script.locale.messages):
                    _, remarks = parts_of([script], "check")[game].check(script, str(draft))
            except BadInput as error:
                raise BadInput(str(error).replace(str(draft), name)) from None
            kept = draft.replace(folder / name)
        for path in replaced:
            if not path.samefile(kept):
                path.unlink()
        return list(remarks)


async def _body(request: web.Request) -> bytes:
    """At most one byte over the limit, which the check then refuses in its own words."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await request.content.readexactly(MAX_BYTES + 1)
    except asyncio.IncompleteReadError as whole:
        return whole.partial


def _spoken(name: str) -> str:
    return key_of(re.sub(r"[._-]", " ", Path(name).stem))


def _reply(status: int, outcome: str, remarks: list[str] | None = None) -> web.Response:
    """The page has words for each outcome."""
    return web.json_response({"outcome": outcome, "remarks": remarks or []}, status=status)
