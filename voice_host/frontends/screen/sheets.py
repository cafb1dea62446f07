"""The printable sheets, for download.

`voice-host print` makes them in a process of its own, as that takes more memory and time than a
host that is listening can spare.
"""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from aiohttp import web

from voice_host.dialogue.agenda import title
from voice_host.dialogue.host import Host
from voice_host.frontends.screen.guard import HEADERS
from voice_host.frontends.screen.uploads import Uploads
from voice_host.table.installed import part_exists

PHRASES = "phrases"
PAPERS = ("a4", "letter")
PATIENCE_SECONDS = 300


class Sheets:
    def __init__(self, host: Host, uploads: Uploads) -> None:
        self._uploads = uploads
        self._printing = asyncio.Lock()
        self.follow(host)

    def follow(self, host: Host) -> None:
        games = (name for name, game in host.games.items() if part_exists(game, "sheets"))
        self._titles = {game: host.locale.text(title(game)) for game in games}
        self._language = host.locale.code

    async def listing(self, request: web.Request) -> web.Response:
        return web.json_response(self._titles, headers=HEADERS)

    async def download(self, request: web.Request) -> web.Response:
        what, paper = request.match_info["what"], request.query.get("paper", PAPERS[0])
        if what not in (*self._titles, PHRASES) or paper not in PAPERS:
            raise web.HTTPNotFound
        arguments = [what, f"--paper={paper}", f"--language={self._language}"]
        if "file" in request.query:
            if not (path := self._uploads.files(what).get(request.query["file"])):
                raise web.HTTPNotFound
            arguments.append(f"--{self._uploads.kinds[what]['flag']}={path}")
        async with self._printing:
            pdf = await asyncio.to_thread(_print, arguments)
        return web.Response(body=pdf, content_type="application/pdf", headers=HEADERS)


def _print(arguments: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "sheets.pdf")
        command = [sys.executable, "-P", "-m", "voice_host", "print", *arguments, "-o", str(output)]
        try:
            result = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise web.HTTPGatewayTimeout from None
        if result.returncode:
            raise web.HTTPUnprocessableEntity(text=result.stderr.removeprefix("voice-host: "))
        return output.read_bytes()
