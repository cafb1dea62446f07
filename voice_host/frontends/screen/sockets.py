"""One web socket for each page: pictures go out, and taps come in."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Annotated

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.frontends.screen.feed import Feed

MAX_SCREENS = 32
MAX_MESSAGE = 4096  # bytes
MAX_TEXT = 300
TAPS_PER_SECOND = 10  # for one page; all together may send three times that
BURST_SECONDS = 2
PULSE_SECONDS = 5  # between pings; a page reconnects after a much longer silence
MUTE_SECONDS = 8  # a page that has answered no ping for this long may be closed for a new one
GONE_SECONDS = 30  # after this long, it is closed anyway
STALL_SECONDS = 10  # for a page to accept a message
FAREWELL_SECONDS = 0.5


class Tap(msgspec.Struct, tag="tap"):
    """`asked` is the question that was showing. Typed words have none, and are never stale."""

    text: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_TEXT)]
    asked: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None


class Typing(msgspec.Struct, tag="typing"):
    """Somebody is typing or has the menu open, so time-outs should wait."""


_MESSAGES = msgspec.json.Decoder(Tap | Typing)


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._left = per_second * BURST_SECONDS
        self._time = time.monotonic()

    def spend(self) -> bool:
        before, self._time = self._time, time.monotonic()
        self._left = min(
            self._left + (self._time - before) * self._rate, self._rate * BURST_SECONDS
        )
        if self._left < 1:
            return False
        self._left -= 1
        return True


@dataclass(eq=False)
class _Page:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    heard_at: float = -inf


class Sockets:
    def __init__(self, feed: Feed, loop: Loop) -> None:
        self._feed = feed
        self._loop = loop
        self._pages: list[_Page] = []
        self._allowance = Allowance(3 * TAPS_PER_SECOND)

    @property
    def transports(self) -> set[asyncio.Transport]:
        return {page.transport for page in self._pages}

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if not (request.transport and self._make_room()):
            raise web.HTTPServiceUnavailable(text="Too many screens are open. Close one.")
        socket = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE, compress=False, autoping=False, receive_timeout=GONE_SECONDS
        )
        page = _Page(socket, request.transport)
        await socket.prepare(request)
        self._pages.append(page)
        sender = asyncio.create_task(self._send(page))
        try:
            await self._receive(page)
        except (TimeoutError, ConnectionError):
            page.transport.abort()
        finally:
            sender.cancel()
            with suppress(ValueError):
                self._pages.remove(page)
        return socket

    def drop_all(self) -> None:
        for page in self._pages:
            page.transport.abort()

    async def close(self) -> None:
        """Let each page have the last picture, without waiting long for any."""

        async def bid_farewell(page: _Page) -> None:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(FAREWELL_SECONDS):
                    await page.socket.send_str(self._feed.message)
                    await page.socket.close(code=WSCloseCode.GOING_AWAY)

        await asyncio.gather(*map(bid_farewell, self._pages))

    def _make_room(self) -> bool:
        if len(self._pages) < MAX_SCREENS:
            return True
        quietest = min(self._pages, key=lambda page: page.heard_at)
        if time.monotonic() - quietest.heard_at < MUTE_SECONDS:
            return False
        self._pages.remove(quietest)
        quietest.transport.abort()
        return True

    async def _send(self, page: _Page) -> None:
        try:
            while True:
                changed = self._feed.changed
                async with asyncio.timeout(STALL_SECONDS):
                    await page.socket.ping()
                    await page.socket.send_str(self._feed.message)
                with suppress(TimeoutError):
                    async with asyncio.timeout(PULSE_SECONDS):
                        await changed.wait()
        except (TimeoutError, ConnectionError):
            if not page.socket.closed:
                page.transport.abort()

    async def _receive(self, page: _Page) -> None:
        allowance = Allowance(TAPS_PER_SECOND)
        async for frame in page.socket:
            page.heard_at = time.monotonic()
            if frame.type == WSMsgType.PING:
                await page.socket.pong(frame.data)
            elif frame.type != WSMsgType.PONG:
                if not ((message := _read(frame)) and allowance.spend()):
                    await page.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                    return
                self._pass_on(message)

    def _pass_on(self, message: Tap | Typing) -> None:
        if isinstance(message, Typing):
            self._loop.typing.set()
        elif self._allowance.spend():
            self._loop.post(Typed(message.text, message.asked, for_host=True))


def _read(frame: WSMessage) -> Tap | Typing | None:
    try:
        return _MESSAGES.decode(frame.data) if frame.type == WSMsgType.TEXT else None
    except (msgspec.DecodeError, RecursionError):
        return None
