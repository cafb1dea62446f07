"""What a satellite is told in reply to its words."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from wyoming.handle import Handled, NotHandled

from voice_host.dialogue.events import Typed
from voice_host.dialogue.topics import REMATCH, RESTING, SWITCH_LANGUAGE
from voice_host.frontends.wyoming.tables import Full, Tables
from voice_host.language.load import base_language, languages
from voice_host.language.meaning import UNWELL
from voice_host.language.speech import cue
from voice_host.system.errors import HostError
from voice_host.system.settings import load_settings
from voice_host.table import Table
from voice_host.table.assembly import load_host

log = logging.getLogger(__name__)


class Agent:
    def __init__(
        self, data_dir: Path, seed: int | None = None, language: str | None = None
    ) -> None:
        # Each room has a folder of its own, but they share the users' files.
        host = load_host(load_settings(data_dir), always_on=True, language=language)
        self._host = host.in_folder(str(data_dir))
        self.languages = list(dict.fromkeys((host.locale.code, *languages())))
        # For each language, an unsaved table with no game, to answer rooms that have none.
        self._idle_table = cache(lambda code: Table(None, self._host.speaking(code), resume=True))
        self._idle_table(host.locale.code)
        self._host.locale.intents()  # load them now, so that the first players need not wait
        self._tables = Tables(data_dir, self._host, seed)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, satellite: str, text: str, language: str = "") -> Handled | NotHandled:
        """A game stays in its own language. Any other reply is in that of the request."""
        idle = self._idle_in(base_language(language))
        # Only a request to play makes a table, so everyday commands leave nothing on the disk.
        if satellite not in self._tables and not _is_for_the_host(text, idle):
            return _no_game(idle)
        try:
            with self._tables.use(satellite) as table:
                async with self._locks.setdefault(satellite, asyncio.Lock()):
                    # On a thread, so that one table's wait for the disk holds up no other.
                    return await asyncio.to_thread(self._play, table, text, idle)
        except Full:
            return NotHandled(_line(idle, "full"))
        except (HostError, OSError) as error:
            log.error("%s", error)
            return NotHandled(_line(idle, "unavailable"))

    def close(self) -> None:
        self._tables.close()

    def _idle_in(self, language: str) -> Table:
        with suppress(HostError):
            return self._idle_table(language)
        return self._idle_table(self._host.locale.code)

    def _play(self, table: Table, text: str, idle: Table) -> Handled | NotHandled:
        table.speak(idle.host.locale.code)
        before = table.report
        if before.question == RESTING.id and not _is_for_the_host(text, table):
            return _no_game(self._idle_table(before.language))
        # After a win, other words are likelier to be meant for the assistant.
        report = table.handle(Typed(text, for_host=before.question != REMATCH.id))
        words = " ".join(report.say)
        log.debug('Heard "%s": %s. Said "%s"', text, report.meaning, words)
        if report.meaning is None and before.question == REMATCH.id:
            return NotHandled(words) if words else _no_game(idle)
        if not words:  # the transcript was empty
            return Handled(
                table.host.locale.text(cue("puzzled.no_choice")), continue_conversation=False
            )
        return Handled(words, continue_conversation=report.expectation.direct)


def _is_for_the_host(text: str, resting: Table) -> bool:
    """Whether words outside a game are for us. Greetings and calls for help are the assistant's."""
    expectation = replace(resting.report.expectation, answers=("start_game",))
    meaning = resting.host.locale.understand(text, expectation)
    return meaning is not None and meaning.intent not in (SWITCH_LANGUAGE, UNWELL)


def _no_game(resting: Table) -> NotHandled:
    choices = resting.report.choices
    return NotHandled(_line(resting, "no_game", first=choices[0], second=choices[:2][-1]))


def _line(table: Table, key: str, **values: str) -> str:
    return table.host.locale.text(cue(f"wyoming.{key}", **values))
