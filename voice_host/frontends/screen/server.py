"""The web server. It has a thread of its own, so that no page can hold up the game."""

import asyncio
import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TYPE_CHECKING

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from voice_host.frontends.screen.address import Door
from voice_host.frontends.screen.feed import Feed
from voice_host.frontends.screen.sockets import FAREWELL_SECONDS, MAX_MESSAGE, Sockets
from voice_host.frontends.screen.stages import Stages
from voice_host.table.report import Report

if TYPE_CHECKING:
    from voice_host.frontends.loop import Loop

POLL_SECONDS = 0.1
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
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}

# aiohttp logs a traceback for every malformed request, which the players should not have to see.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())
_log.propagate = False


@contextmanager
def serving(loop: "Loop", door: Door) -> Iterator[None]:
    server = _Server(loop, door)
    events = asyncio.new_event_loop()

    def pass_on(report: Report) -> None:
        if not events.is_closed():
            events.call_soon_threadsafe(server.feed.report, report)

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: events) as runner:
            runner.run(server.run())

    # The socket is listening already, so an early page simply waits for the thread.
    thread = Thread(target=run, name="screen", daemon=True)
    thread.start()
    loop.watch(pass_on)
    try:
        yield
    finally:
        events.call_soon_threadsafe(server.stop)
        thread.join(timeout=6 * FAREWELL_SECONDS)


class _Server:
    def __init__(self, loop: "Loop", door: Door) -> None:
        self._stages = Stages(loop.table.host)
        self.feed = Feed(self._stages, shareable=bool(door.token))
        self._loop = loop
        self._door = door
        self._sockets = Sockets(self.feed, loop.post)
        self._running = True

    def stop(self) -> None:
        self._running = False

    async def run(self) -> None:
        runner = web.AppRunner(
            self._application(), access_log=None, logger=_log, shutdown_timeout=FAREWELL_SECONDS
        )
        await runner.setup()
        await web.SockSite(runner, self._door.listener).start()
        while self._running:
            self.feed.listening(self._loop.listening)
            self._loop.shown = self._sockets.any_open
            await asyncio.sleep(POLL_SECONDS)
        await self._sockets.close()
        await runner.cleanup()

    def _application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard], client_max_size=MAX_MESSAGE)
        # With the token in the path, the page's relative addresses all carry it.
        root = "/{token}" if self._door.token else ""
        application.router.add_get(f"{root}/", self._file)
        application.router.add_get(f"{root}/live", self._sockets.serve)
        application.router.add_get(f"{root}/art/{{name}}.svg", self._picture)
        application.router.add_get(f"{root}/staged.js", self._staged)
        application.router.add_get(f"{root}/{{name:.+}}", self._file)
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not self._door.knows(host):
            raise web.HTTPForbidden(text="Open the screen by the link that the host printed.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}".lower():
            raise web.HTTPForbidden(text="Other sites may not use the table screen.")
        if self._door.token:
            token, slash, _ = request.path[1:].partition("/")
            if not self._door.admits(token):
                raise web.HTTPForbidden(
                    text="This link is old or incomplete. Scan the host's code."
                )
            if not slash:
                raise web.HTTPFound(f"/{token}/")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        path = self._stages.files.get(request.match_info.get("name", "index.html"))
        if not (path and path.suffix in TYPES and path.is_file()):
            raise web.HTTPNotFound
        return _response(path.read_text(encoding="utf-8"), path.suffix)

    async def _staged(self, request: web.Request) -> web.Response:
        return _response(self._stages.listing(), ".js")

    async def _picture(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name == "link":
            code = io.BytesIO()
            segno.make_qr(self._door.links[0]).save(code, kind="svg", omitsize=True, light="#fff")
            return _response(code.getvalue().decode(), ".svg")
        if not (picture := self._stages.picture(name, self.feed.state)):
            raise web.HTTPNotFound
        return _response(str(picture), ".svg")


def _response(text: str, suffix: str) -> web.Response:
    return web.Response(text=text, content_type=TYPES[suffix], headers=HEADERS)
