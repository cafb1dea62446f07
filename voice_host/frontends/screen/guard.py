"""What every request must pass, and the one way in for a screen without the token."""

import re
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from voice_host.frontends.screen.address import Door
from voice_host.frontends.screen.arrivals import Arrivals
from voice_host.frontends.screen.stages import Stages

PAIR = "pair"  # the pairing page's files are under /pair/, where other paths have the token
PAIRING_FILES = ("pair.js", "dom.js", "words.js", "screen.css", "lotus.svg")
# Not left to `mimetypes`, which on Windows may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, door: Door, stages: Stages, announce: Callable[[], None]) -> None:
        self._door = door
        self._stages = stages
        self._arrivals = Arrivals(door.pairing, announce) if door.pairing else None

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not self._door.knows(host):
            raise web.HTTPForbidden(text="Open the screen by the address that the host gives.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}".lower():
            raise web.HTTPForbidden(text="Other sites may not use the table screen.")
        if not (self._door.pairing and self._arrivals):
            return await handler(request)
        token, slash, rest = request.path[1:].partition("/")
        if not self._door.pairing.admits(token):
            return await self._unpaired(request, token, rest)
        if not slash:
            raise web.HTTPFound(f"/{token}/")
        self._arrivals.notice(request)
        return self._arrivals.with_badge(await handler(request), token)

    async def _unpaired(self, request: web.Request, token: str, rest: str) -> web.StreamResponse:
        if token == PAIR and request.method == "POST":
            return await self._redeem(request)
        if token == PAIR and rest in PAIRING_FILES:
            return file_response(self._stages, rest)
        response = file_response(self._stages, "pair.html")  # an old link ends up here too
        response.set_status(200 if request.path == "/" else 403)
        return response

    async def _redeem(self, request: web.Request) -> web.StreamResponse:
        pairing = self._door.pairing
        assert pairing and self._arrivals
        guess = re.sub(rb"\D", b"", await request.read()).decode()
        if token := pairing.redeem(guess):
            self._arrivals.welcome(request)
            response = web.json_response({"path": f"/{token}/"}, headers=HEADERS)
            return self._arrivals.with_badge(response, token)
        return web.json_response({"refusal": "wrong" if pairing.is_open else "over"}, status=403)


def file_response(stages: Stages, name: str) -> web.Response:
    path = stages.files.get(name)
    if not (path and path.suffix in TYPES and path.is_file()):
        raise web.HTTPNotFound
    return text_response(path.read_text(encoding="utf-8"), path.suffix)


def text_response(text: str, suffix: str) -> web.Response:
    return web.Response(text=text, content_type=TYPES[suffix], headers=HEADERS)
