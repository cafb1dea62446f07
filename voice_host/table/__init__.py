"""A table: the pure core with its journal. Every driver plays through one of these."""

import logging
import secrets
from dataclasses import replace
from pathlib import Path
from typing import Self

from voice_host.dialogue import agenda, manager, openings
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Event, Heard, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Mode
from voice_host.dialogue.openings import Lineup
from voice_host.dialogue.options import for_other_players
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, Line, cue
from voice_host.system.errors import BadInput
from voice_host.table.assembly import load_host
from voice_host.table.erasing import erase
from voice_host.table.report import Report
from voice_host.table.storage.store import Store

log = logging.getLogger(__name__)

CHILDRENS_PACE = 0.9


class Table:
    """With no `data_dir` nothing is saved. With no `lineup` the game is chosen by voice."""

    def __init__(
        self,
        data_dir: Path | None,
        host: Host | None = None,
        *,
        lineup: Lineup | None = None,
        seed: int | None = None,
        resume: bool = False,
    ) -> None:
        self.host = host or load_host()
        if data_dir:
            self.host = self.host.in_folder(str(data_dir))
        if lineup:  # its options also hold when that game is set up by voice
            options = for_other_players(self.host.games[lineup.game], lineup.options)
            self.host = replace(self.host, defaults={**self.host.defaults, lineup.game: options})
        self._folder = data_dir
        self._store = Store(data_dir, self.host) if data_dir else None
        self._saving = True  # as far as the players know
        try:
            self._open(lineup, seed, resume)
        except BaseException:
            self.close()
            raise

    def _open(self, lineup: Lineup | None, seed: int | None, resume: bool) -> None:
        saved = self._store.load(resume) if self._store else None
        self.missing_game = self._store.missing_game if self._store else None
        if resume and self.missing_game and not self.host.always_on:
            raise BadInput(
                f"The saved game is {self.missing_game}, which is not installed. It is left "
                "as it is. Install that game again, or start another with: voice-host play"
            )
        fresh_seed = secrets.randbits(63) if seed is None else seed
        if saved and resume:
            self.host = self.host.speaking(saved.language)
        if not resume:
            outcome = openings.fresh(self.host, saved, fresh_seed, lineup, replay=seed is not None)
        elif saved and (saved.moments or saved.setups or self.host.always_on):
            outcome = openings.resumed(self.host, saved)
        elif self.host.always_on:
            outcome = openings.fresh(self.host, None, fresh_seed, None)
        else:
            raise BadInput("There is no saved game to resume. Start one with: voice-host play")
        self._notices = [cue("notice.damaged")] if self._store and self._store.damaged else []
        if self.missing_game:
            self._notices.append(cue("notice.game_missing"))
        self._notices += [cue(f"{game}.unusable_file") for game in self.host.unusable]
        self.conversation, lines = manager.finish(self.host, outcome.conversation, outcome)
        self.host = self.host.speaking(self.conversation.language)
        self.report = _report(self.host, self.conversation, None, None, lines)

    def begin(self) -> Report:
        """Save the opening. Until then, a run that fails to start has not touched the old game."""
        return self._commit(self.conversation, self.report)

    def handle(self, event: Event) -> Report:
        """The report comes back only once what it tells is saved."""
        heard = event.text if isinstance(event, Typed | Heard) else None
        try:
            now, meaning, lines = manager.respond(self.host, self.conversation, event)
            self.host = self.host.speaking(now.language)
            report = _report(self.host, now, heard, meaning, lines)
            if now.erasure:
                return self._erase(replace(now, erasure=None), now.erasure.name, report)
            return self._commit(now, report)
        except Exception:
            log.exception("An unexpected error. The game goes on as it was before it.")
        # A time-out would fail again after every apology, and a resting host must stay silent.
        awaited = heard is not None and self.conversation.mode not in ASLEEP
        lines = self._worded([cue("notice.fault")]) if awaited else ()
        self.report = replace(self.report, heard=heard, meaning=None, lines=lines)
        return self.report

    def speak(self, language: str) -> None:
        """Change to it without a word, if the table is at rest with no game to go on with."""
        now, host = self.conversation, self.host.speaking(language)
        idle = now.mode in ASLEEP and not self.host.unfinished(now)
        if idle and host is not self.host and now.game not in host.absent:
            self.host, now = host, replace(now, language=language)
            self._commit(now, _report(host, now, None, None, ()))

    @property
    def volume(self) -> float:
        return self.host.level(self.conversation, "volume")

    def set_volume(self, volume: float, ceiling: float) -> None:
        """It takes the place of any "louder" or "quieter" so far."""
        own = replace(self.host.levels["volume"], setting=volume, highest=ceiling)
        self.host = replace(self.host, levels={**self.host.levels, "volume": own})
        memory = self.conversation.memory
        spoken = {name: level for name, level in memory.levels.items() if name != "volume"}
        self.conversation = replace(self.conversation, memory=replace(memory, levels=spoken))

    def preview(self, text: str) -> tuple[Line, ...]:
        """The reply that these words would get. Changes nothing, and may run on any thread."""
        try:
            return manager.respond(self.host, self.conversation, Typed(text))[2]
        except Exception:
            log.exception("An unexpected error while preparing a reply.")
            return ()

    def close(self) -> None:
        if self._store:
            self._store.close()

    def reopen(self) -> bool:
        """After `close`. False if the journal has changed meanwhile: this table is stale."""
        return self._store is None or self._store.reopen()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _commit(self, now: Conversation, report: Report) -> Report:
        if self._store and (report.lines or now.mode != self.conversation.mode):
            self._tell_of_saving(now, self._store.save(now))
        # Bad news waits until the host speaks anyway: a resting one must stay silent.
        if report.lines and self._notices:
            report = replace(report, lines=self._worded(self._notices) + report.lines)
            self._notices = []
        self.conversation, self.report = now, report
        return report

    def _erase(self, now: Conversation, name: str | None, report: Report) -> Report:
        """The host says that it has forgotten only once every copy is gone."""
        complete = True
        if self._store:
            saved = self._store.save(now, afresh=True)
            data_dir = Path(self.host.folder or "")
            complete = erase(self.host, data_dir, name, self._folder) and saved
        lines = self._worded([cue("forget.done" if complete else "forget.failed")])
        return self._commit(now, replace(report, lines=lines + report.lines, forgot=True))

    def _tell_of_saving(self, now: Conversation, saved: bool) -> None:
        """Once for each outage, and when the players leave a game that they may want back."""
        if now.mode is Mode.ENDED and self.host.unfinished(now):
            self._notices.append(cue("notice.saved" if saved else "notice.not_saved"))
        elif self._saving and not saved:
            self._notices.append(cue("notice.not_saving"))
        self._saving = saved

    def _worded(self, notices: list[Cue]) -> tuple[Line, ...]:
        now = self.conversation
        return self.host.locale.phrasebook.word(notices, self.host.names(now), now.seed, {})[0]


def _report(
    host: Host,
    now: Conversation,
    heard: str | None,
    meaning: Meaning | None,
    lines: tuple[Line, ...],
) -> Report:
    asking = agenda.question(host, now)
    expectation = agenda.expectation(host, now, asking)
    shown = now.moments and (now.mode in (Mode.PLAYING, Mode.ENDED) or not host.unfinished(now))
    names = host.names(now)
    return Report(
        heard=heard,
        meaning=meaning,
        lines=lines,
        question=asking.topic.id,
        asked=now.asked,
        addressee=names.team(asking.addressee) or None,
        choices=tuple(host.locale.phrasebook.text(choice, names) for choice in asking.choices),
        expectation=expectation,
        wait=agenda.wait(host, now, asking),
        state=host.game_of(now).view(now.state, names) if shown else None,
        volume=host.level(now, "volume"),
        speed=host.level(now, "speed") * (CHILDRENS_PACE if expectation.children else 1),
        ended=now.mode is Mode.ENDED,
        language=host.locale.code,
    )
