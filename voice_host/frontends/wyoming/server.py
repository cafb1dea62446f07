"""The Wyoming server: its connections and messages."""

import asyncio
import logging
from contextlib import suppress
from importlib.metadata import version
from typing import Any, cast

from wyoming.asr import Transcript
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
from wyoming.ping import Ping, Pong

from voice_host.frontends.wyoming.agent import Agent
from voice_host.system.paths import APP

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 64 * 1024  # each of a message's header, data and payload
MAX_CONNECTIONS = 200
NAME = "Voice Host"
# The first of these in a transcript's context names its table. A typed chat has only the last.
IDENTIFIERS = ("device_id", "satellite_id", "conversation_id")


class Server:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._info = _info(agent.languages)
        self._connections: dict[asyncio.StreamWriter, asyncio.Task[Any]] = {}  # the idlest first

    async def start(self, host: str, port: int) -> asyncio.Server:
        return await asyncio.start_server(
            self._serve_connection, host, port, limit=MAX_MESSAGE_BYTES, backlog=MAX_CONNECTIONS
        )

    async def hang_up(self) -> None:
        """Close every connection, and let moves that are under way be saved."""
        for writer in self._connections:
            writer.transport.abort()
        await asyncio.gather(*self._connections.values(), return_exceptions=True)

    async def _serve_connection(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        # Dropping the idlest, not refusing the newest, means that stuck clients lock nobody out.
        if len(self._connections) >= MAX_CONNECTIONS:
            idlest = next(iter(self._connections))
            del self._connections[idlest]
            idlest.transport.abort()
        self._connections[writer] = cast(asyncio.Task[Any], asyncio.current_task())
        writer.transport.set_write_buffer_limits(0)  # so that no closed connection lingers
        try:
            while (event := await _read(reader)) and writer in self._connections:
                self._connections[writer] = self._connections.pop(writer)
                if reply := await self._reply(event):
                    await async_write_event(reply, writer)
                await asyncio.sleep(0)  # yield, so that a flood of messages starves no other client
        except _Malformed as problem:
            log.warning("Closed a connection: %s.", problem)
        except OSError:
            pass  # the client has gone
        finally:
            self._connections.pop(writer, None)
            writer.close()

    async def _reply(self, event: Event) -> Event | None:
        if Transcript.is_type(event.type):
            text, context = event.data.get("text"), event.data.get("context") or {}
            if not isinstance(text, str) or not isinstance(context, dict):
                raise _Malformed("a transcript needs a text, and its context must be an object")
            language = str(event.data.get("language") or "")
            answer = await self._agent.answer(_satellite(context), _valid(text), language)
            return answer.event()
        if Describe.is_type(event.type):
            return self._info.event()
        if Ping.is_type(event.type):
            return Pong(_valid(str(event.data["text"])) if "text" in event.data else None).event()
        return None


class _Malformed(Exception):
    """A message that breaks the protocol."""


class _BoundedReader:
    """Limits a message's size. The library alone would read as many bytes as a header claims."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline = reader.readline

    async def readexactly(self, count: int) -> bytes:
        if count > MAX_MESSAGE_BYTES:
            raise _Malformed(f"a message was over {MAX_MESSAGE_BYTES // 1024} KB")
        return await self._reader.readexactly(count)


async def _read(reader: asyncio.StreamReader) -> Event | None:
    with suppress(AttributeError, EOFError, KeyError, RecursionError, TypeError):
        event = await async_read_event(cast(asyncio.StreamReader, _BoundedReader(reader)))
        if isinstance(event.data, dict) if event else reader.at_eof():
            return event
    raise _Malformed("a message was not in the Wyoming protocol")


def _satellite(context: dict[str, Any]) -> str:
    return next((_valid(f"{key} {context[key]}") for key in IDENTIFIERS if context.get(key)), "")


def _valid(text: str) -> str:
    """Replaces lone surrogates, which JSON can carry but UTF-8 cannot encode."""
    return text.encode(errors="replace").decode()


def _info(languages: list[str]) -> Info:
    about: dict[str, Any] = {
        "name": NAME,
        "description": "Hosts table games",
        "attribution": Attribution(name=NAME, url=""),
        "installed": True,
        "version": version(APP),
    }
    model = HandleModel(**about, languages=languages)
    return Info(handle=[HandleProgram(**about, models=[model])])
