"""One web socket for each page: pictures go out, and taps come in."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from voice_host.dialogue.events import Typed
from voice_host.frontends.screen.feed import Feed

MAX_SCREENS = 32
MAX_MESSAGE = 4096  # bytes
MAX_TEXT = 300
TAPS_PER_SECOND = 10  # for one page; all together may send three times that
BURST_SECONDS = 2
PULSE_SECONDS = 5  # a page takes a much longer silence for a lost connection
PING_SECONDS = 20
STALL_SECONDS = 10
FAREWELL_SECONDS = 0.5


class Tap(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_TEXT)]
    asked: Annotated[int, msgspec.Meta(ge=0, le=2**53)]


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


class Sockets:
    def __init__(self, feed: Feed, post: Callable[[Typed], None]) -> None:
        self._feed = feed
        self._post = post
        self._open: set[web.WebSocketResponse] = set()
        self._allowance = Allowance(3 * TAPS_PER_SECOND)

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._open) >= MAX_SCREENS:
            raise web.HTTPServiceUnavailable(text="Too many screens are open. Close one.")
        page = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE, compress=False, heartbeat=PING_SECONDS
        )
        await page.prepare(request)
        self._open.add(page)
        sender = asyncio.create_task(self._send(page, request))
        try:
            await self._receive(page)
        finally:
            sender.cancel()
            self._open.discard(page)
        return page

    async def close(self) -> None:
        """Let each page have the last picture, without waiting long for any."""

        async def bid_farewell(page: web.WebSocketResponse) -> None:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(FAREWELL_SECONDS):
                    await page.send_str(self._feed.message)
                    await page.close(code=WSCloseCode.GOING_AWAY)

        await asyncio.gather(*map(bid_farewell, self._open))

    async def _send(self, page: web.WebSocketResponse, request: web.Request) -> None:
        try:
            while True:
                changed = self._feed.changed
                async with asyncio.timeout(STALL_SECONDS):
                    await page.send_str(self._feed.message)
                with suppress(TimeoutError):
                    async with asyncio.timeout(PULSE_SECONDS):
                        await changed.wait()
        except (TimeoutError, ConnectionError):
            if request.transport and not page.closed:
                request.transport.abort()

    async def _receive(self, page: web.WebSocketResponse) -> None:
        allowance = Allowance(TAPS_PER_SECOND)
        async for message in page:
            tap = _tap(message.data) if message.type == WSMsgType.TEXT else None
            if not tap or not allowance.spend():
                await page.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            if self._allowance.spend():
                self._post(Typed(tap.text, tap.asked, for_host=True))


def _tap(data: str) -> Tap | None:
    try:
        return msgspec.json.decode(data, type=Tap)
    except (msgspec.DecodeError, RecursionError):
        return None
