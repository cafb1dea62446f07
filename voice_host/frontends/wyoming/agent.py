"""What a satellite is told in reply to its words."""

import asyncio
import logging
from dataclasses import replace
from pathlib import Path
from weakref import WeakValueDictionary

from wyoming.handle import Handled, NotHandled

from voice_host.dialogue.events import Typed
from voice_host.dialogue.topics import REMATCH, RESTING
from voice_host.frontends.wyoming.tables import Full, Tables
from voice_host.language.speech import cue
from voice_host.system.errors import HostError
from voice_host.system.settings import load_settings
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.report import Report

log = logging.getLogger(__name__)


class Agent:
    def __init__(self, data_dir: Path, seed: int | None = None) -> None:
        # Each room has a folder of its own, but they share the users' files.
        self._host = load_host(load_settings(data_dir), always_on=True).in_folder(str(data_dir))
        self.language = self._host.locale.code
        self._no_table = Table(None, self._host, resume=True).report
        self._host.locale.intents()  # now, and not while the first players wait
        self._tables = Tables(data_dir, self._host, seed)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, satellite: str, text: str) -> Handled | NotHandled:
        # Only a request to play makes a table, so everyday commands leave nothing on the disk.
        if satellite not in self._tables and not self._asks_to_play(text, self._no_table):
            return self._no_game()
        try:
            with self._tables.use(satellite) as table:
                async with self._turns.setdefault(satellite, asyncio.Lock()):
                    # On a thread, so that one table's wait for the disk holds up no other.
                    return await asyncio.to_thread(self._play, table, text)
        except Full:
            return NotHandled(self._line("full"))
        except (HostError, OSError) as error:
            log.error("%s", error)
            return NotHandled(self._line("unavailable"))

    def close(self) -> None:
        self._tables.close()

    def _play(self, table: Table, text: str) -> Handled | NotHandled:
        before = table.report
        if before.question == RESTING.id and not self._asks_to_play(text, before):
            return self._no_game()
        # After a win, other words are likelier to be meant for the assistant.
        report = table.handle(Typed(text, for_host=before.question != REMATCH.id))
        words = " ".join(report.say)
        if report.meaning is None and before.question == REMATCH.id:
            return NotHandled(words) if words else self._no_game()
        if not words:  # the transcript was empty
            return Handled(
                self._host.locale.text(cue("puzzled.no_choice")), continue_conversation=False
            )
        return Handled(words, continue_conversation=report.expectation.direct)

    def _asks_to_play(self, text: str, resting: Report) -> bool:
        """A room's host also wakes for a greeting, which here is meant for the assistant."""
        expectation = replace(resting.expectation, answers=("start_game",))
        return self._host.locale.understand(text, expectation) is not None

    def _no_game(self) -> NotHandled:
        return NotHandled(self._line("no_game", self._no_table.choices))

    def _line(self, key: str, choices: tuple[str, ...] = ()) -> str:
        values = dict(zip(("first", "second"), choices, strict=False))
        return self._host.locale.text(cue(f"wyoming.{key}", **values))
