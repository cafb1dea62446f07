"""The web server. It has a thread of its own, so that no page can hold up the game."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Thread

from aiohttp import web

from voice_host.dialogue.events import Notice
from voice_host.dialogue.host import Host
from voice_host.dialogue.topics import WHERE_SCREEN
from voice_host.frontends.loop import Loop
from voice_host.frontends.screen import directions
from voice_host.frontends.screen.address import Door
from voice_host.frontends.screen.feed import Feed
from voice_host.frontends.screen.guard import HEADERS, Guard, file_response, text_response
from voice_host.frontends.screen.settings import SettingsPage
from voice_host.frontends.screen.sheets import Sheets
from voice_host.frontends.screen.sockets import FAREWELL_SECONDS, MAX_MESSAGE, Sockets
from voice_host.frontends.screen.stages import Stages
from voice_host.frontends.screen.uploads import Uploads
from voice_host.table.report import Report

POLL_SECONDS = 0.1
POLLS_TO_A_TOKEN_CHECK = 10
MAX_CONNECTIONS = 64  # not counting the screens' web sockets

# aiohttp logs a traceback for every malformed request, which the players should not have to see.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())
_log.propagate = False


@contextmanager
def serving(loop: Loop, door: Door, data_dir: Path) -> Iterator[None]:
    server = _Server(loop, door, data_dir)
    events = asyncio.new_event_loop()

    def pass_on(report: Report) -> None:
        if events.is_closed():
            return
        host, now = loop.table.host, loop.table.conversation
        events.call_soon_threadsafe(server.follow, host)
        events.call_soon_threadsafe(server.feed.report, report, host, now)
        if report.meaning and report.meaning.intent == WHERE_SCREEN:
            loop.follow_up(directions.aloud(door))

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
    def __init__(self, loop: Loop, door: Door, data_dir: Path) -> None:
        self._stages = Stages(loop.table.host)
        self.feed = Feed(self._stages, shareable=bool(door.pairing))
        self._loop = loop
        self._door = door
        self._sockets = Sockets(self.feed, loop)
        self._uploads = Uploads(loop.table.host, data_dir)
        self._sheets = Sheets(loop.table.host, self._uploads)
        self._settings = SettingsPage(loop, data_dir)
        self._language = loop.table.host.locale.code
        self._running = True

    def follow(self, host: Host) -> None:
        if host.locale.code != self._language:
            self._language = host.locale.code
            for part in (self._stages, self._uploads, self._sheets):
                part.follow(host)

    def stop(self) -> None:
        self._running = False

    async def run(self) -> None:
        runner = web.AppRunner(
            self._application(), access_log=None, logger=_log, shutdown_timeout=FAREWELL_SECONDS
        )
        await runner.setup()
        listener = await asyncio.get_running_loop().create_server(
            lambda: self._accept(runner), sock=self._door.listener
        )
        await self._keep_watch()
        listener.close()
        await self._sockets.close()
        await runner.cleanup()

    async def _keep_watch(self) -> None:
        pairing, polls = self._door.pairing, count()
        while self._running:
            self.feed.listening(self._loop.listening)
            self._loop.shown = bool(self._sockets.transports)
            if pairing and next(polls) % POLLS_TO_A_TOKEN_CHECK == 0 and pairing.follow_renewal():
                self._sockets.drop_all()
            await asyncio.sleep(POLL_SECONDS)

    def _accept(self, runner: web.AppRunner) -> asyncio.Protocol:
        """Close the oldest connections, so that idle ones cannot use up the file descriptors."""
        assert runner.server
        screens = self._sockets.transports
        transports = (connection.transport for connection in runner.server.connections)
        others = [transport for transport in transports if transport and transport not in screens]
        for transport in others[:-MAX_CONNECTIONS]:
            transport.abort()
        return runner.server()

    def _application(self) -> web.Application:
        guard = Guard(self._door, self._stages, lambda: self._loop.post(Notice("screen.paired")))
        application = web.Application(middlewares=[guard.check], client_max_size=MAX_MESSAGE)
        # With the token in the path, the page's relative addresses all carry it.
        root = "/{token}" if self._door.pairing else ""
        upload = f"{root}/uploads/{{game}}"
        application.add_routes(
            [
                web.get(f"{root}/", self._file),
                web.get(f"{root}/live", self._sockets.serve),
                web.get(f"{root}/level", self._level),
                web.post(f"{root}/invitation", self._invitation),
                web.get(f"{root}/sheets", self._sheets.listing),
                web.get(f"{root}/sheets/{{what}}.pdf", self._sheets.download),
                web.get(f"{root}/uploads", self._uploads.listing),
                web.put(upload, self._uploads.add),
                web.delete(upload, self._uploads.remove),
                *self._settings.routes(root),
                web.get(f"{root}/art/{{name}}.svg", self._picture),
                web.get(f"{root}/staged.js", self._staged),
                web.get(f"{root}/{{name:.+}}", self._file),
            ]
        )
        return application

    async def _file(self, request: web.Request) -> web.Response:
        return file_response(self._stages, request.match_info.get("name", "index.html"))

    async def _staged(self, request: web.Request) -> web.Response:
        return text_response(self._stages.listing(), ".js")

    async def _level(self, request: web.Request) -> web.Response:
        return web.json_response(self._loop.level, headers=HEADERS)

    async def _invitation(self, request: web.Request) -> web.Response:
        if not self._door.pairing:
            raise web.HTTPNotFound
        return web.json_response(directions.invitation(self._door), headers=HEADERS)

    async def _picture(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name == "link":
            return text_response(directions.qr_code(self._door), ".svg")
        if not (picture := self._stages.picture(name, self.feed.state)):
            raise web.HTTPNotFound
        return text_response(str(picture), ".svg")
