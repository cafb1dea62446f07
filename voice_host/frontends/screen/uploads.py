"""Users' own files, sent from the page. One is kept only if `voice-host check` would pass it.

A game takes files if its package `stage` has `UPLOADS`: their folder in the data folder, the
endings of their names, and the flag of `voice-host print` that takes one. If that package also has
`language_of(game, path)`, the page shows each file's language.
"""

import asyncio
import re
import tempfile
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from aiohttp import web

from voice_host.dialogue.contract import AnyGame
from voice_host.dialogue.host import Host
from voice_host.frontends.screen.guard import HEADERS
from voice_host.language.words import key_of
from voice_host.system import durable, private
from voice_host.system.errors import BadInput
from voice_host.system.messages import translated
from voice_host.system.userfiles import MAX_BYTES
from voice_host.table.installed import parts_of

MAX_FILES = 30  # for each game, because the recognizer listens for every name
MAX_NAME = 120  # bytes
PATIENCE_SECONDS = 60
_PLAIN_NAME = re.compile(r'[^\W_][^/\\<>:"|?*]*')  # valid on any system; begins with a letter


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
        async with self._checking:
            listed = {game: await asyncio.to_thread(self._listed, game) for game in self.kinds}
        return web.json_response(listed, headers=HEADERS)

    async def add(self, request: web.Request) -> web.Response:
        game, name = request.match_info["game"], request.query.get("name", "")
        name, files = unicodedata.normalize("NFC", name), self.files(game)
        if objection := self._objection(game, name):
            return _reply(400, objection)
        if not (spoken := self._spoken(game, name)):
            return _reply(400, "name")
        # Files are chosen by voice, so of two whose names sound alike only one could be had.
        namesakes = [path for path in files.values() if self._spoken(game, path.name) == spoken]
        if namesakes and "replace" not in request.query:
            return _reply(409, "exists", namesake=namesakes[0].name)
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

    def _listed(self, game: str) -> dict[str, Any]:
        files = []
        for name, path in self.files(game).items():
            with suppress(OSError):  # it has just been removed
                language = _language(self._games[game], path, path.stat().st_mtime_ns)
                files.append({"name": name, "language": language})
        return {"files": files, "endings": self.kinds[game]["endings"], "limit": MAX_BYTES}

    def _spoken(self, game: str, name: str) -> str:
        return key_of(self._games[game].locale.lexicon.file_name(Path(name).stem))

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
                durable.sync(file)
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
    """Reads at most one byte over the limit. The check then refuses the file as too large."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await request.content.readexactly(MAX_BYTES + 1)
    except asyncio.IncompleteReadError as whole:
        return whole.partial


@lru_cache(maxsize=4 * MAX_FILES)
def _language(game: AnyGame, path: Path, changed_at: int) -> str | None:
    """`changed_at` is here for the cache, so that a file is read again after a change."""
    language_of = getattr(parts_of([game], "stage")[game.name], "language_of", None)
    try:
        return str(language_of(game, path)) if language_of else None
    except BadInput:  # a file that was copied into the folder has passed no check
        return None


def _reply(
    status: int, outcome: str, remarks: list[str] | None = None, **more: str
) -> web.Response:
    """The page has words for each outcome."""
    return web.json_response({"outcome": outcome, "remarks": remarks or [], **more}, status=status)
