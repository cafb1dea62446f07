"""Turns the microphone's sound into events: words with the question they answer, and time-outs."""

import logging
import time
from collections.abc import Callable
from math import inf

from voice_host.audio.samples import Samples
from voice_host.dialogue.events import Event, Heard
from voice_host.frontends.room.turns import NO_QUESTION, Turns
from voice_host.hearing.engines import AUTO, default_model
from voice_host.hearing.listener import Listener
from voice_host.hearing.loading import installed_models, load_recognizer
from voice_host.hearing.speech import Utterance
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation
from voice_host.system.errors import HostError
from voice_host.system.memory import release_memory
from voice_host.system.settings import Settings

log = logging.getLogger(__name__)

REPEATED_FAILURE_SECONDS = 120
MOST_REPEATED_FAILURES = 5
HANDLING_SECONDS = 0.5  # no time-out so soon after words, whose reply may be on its way
QUIET_SECONDS = 10  # of quiet, after which the memory that recognition took is handed back


class Recognizers:
    """The chosen recognizer, and the other installed ones to fall back on."""

    def __init__(
        self, locale: Locale, settings: Settings, service: bool = False, all_words: bool = False
    ) -> None:
        chosen = settings.model or default_model(locale, settings.recognizer)
        others = [(AUTO, m.name) for m in installed_models(locale.code) if m.name != chosen]
        self._choices = [(settings.recognizer, settings.model), *others]
        self._no_fallback = not service and (settings.recognizer != AUTO or bool(settings.model))
        self._locale = locale
        self._all_words = all_words
        self._failed_at = -inf
        self._repeated_failures = 0

    def start(self) -> Listener:
        try:
            return self._load()
        except HostError as error:
            if self._no_fallback or len(self._choices) == 1:
                raise
            self._choices.pop(0)
            log.warning("%s\nTrying %s.", error, self._choices[0][1])
            return self.start()

    def restart(self, failure: Exception) -> Listener:
        """Restart the same recognizer, or take the next if it failed again soon after a restart."""
        repeated = time.monotonic() - self._failed_at < REPEATED_FAILURE_SECONDS
        self._repeated_failures = self._repeated_failures + 1 if repeated else 0
        self._failed_at, self._no_fallback = time.monotonic(), False
        if self._repeated_failures >= MOST_REPEATED_FAILURES:
            raise HostError(
                f"The recognizer keeps failing ({type(failure).__name__}). "
                "Run `voice-host doctor`; --resume continues the game."
            )
        if repeated:
            self._choices.append(self._choices.pop(0))
        log.warning("The recognizer failed (%r). Starting again.", failure)
        return self.start()

    def _load(self) -> Listener:
        return Listener(load_recognizer(self._locale, *self._choices[0]), self._all_words)


class Ear:
    """In each method, `now` is when the latest sound ended, on the clock that `turns` uses."""

    def __init__(self, recognizers: Recognizers, keep_clip: Callable[[Samples], str]) -> None:
        self.turns = Turns()
        self.echo_delay = 0.0
        self._recognizers = recognizers
        self._listener = recognizers.start()
        self._keep_clip = keep_clip
        self._heard_at = -inf
        self._release_at = inf
        self._next: list[tuple[Recognizers, Listener]] = []

    @property
    def is_urgent(self) -> bool:
        return self._listener.awaits_an_ending

    def change_to(self, recognizers: Recognizers) -> None:
        """Safe to call from any thread. The change takes effect with the next block of sound."""
        self._next.append((recognizers, recognizers.start()))

    def prepare(self, expectation: Expectation) -> None:
        self._guarded(lambda: self._listener.expect(expectation))

    def hear(self, samples: Samples | None, now: float, backlog: float = 0) -> list[Event]:
        """`samples` is None for a block that must be ignored, such as one full of echo."""
        assert self.turns.report
        while self._next:
            self._recognizers, self._listener = self._next.pop(0)
        self.prepare(self.turns.report.expectation)
        self._listener.situation.called_at = self._listener.clock - (now - self.turns.called_at)
        self._listener.situation.backlog = 1000 * backlog
        if samples is None:
            self._listener.reset()
        elif utterances := self._guarded(lambda: self._listener.feed(samples)):
            self._heard_at = now
            return [self._event(utterance, now) for utterance in utterances]
        self._release_memory_when_quiet(now)
        answering = self._listener.in_speech or now - self._heard_at < HANDLING_SECONDS
        silence = self.turns.time_out(now, answering)
        return [silence] if silence else []

    def finish(self, now: float) -> list[Event]:
        return [self._event(utterance, now) for utterance in self._guarded(self._listener.flush)]

    def _release_memory_when_quiet(self, now: float) -> None:
        if self._listener.in_speech:
            self._release_at = now + QUIET_SECONDS
        elif now > self._release_at:
            self._release_at = inf
            release_memory()

    def _guarded(self, listen: Callable[[], list[Utterance] | None]) -> list[Utterance]:
        try:
            return listen() or []
        except Exception as failure:  # native libraries raise all sorts
            self._listener = self._recognizers.restart(failure)
            return []

    def _event(self, utterance: Utterance, now: float) -> Heard:
        # The listener's clock stands still while the host does not listen.
        offset = now - self._listener.clock - self.echo_delay
        start, middle = offset + utterance.start, offset + (utterance.start + utterance.end) / 2
        text, meaning = utterance.text, utterance.meaning
        log.debug('Heard "%s": %s', text, utterance.explanation)
        if self.turns.host_said(text, middle):
            log.debug("Dropped: those were the host's own words.")
            return Heard(text, asked=NO_QUESTION)
        clear = bool(meaning and utterance.sure)
        overlaps = self.turns.host_speaks_at(middle if clear else start)
        if overlaps and (not clear or self._may_be_echo(utterance)):
            log.debug("Dropped: only clear words interrupt the host.")
            # The manager still heeds a call for help.
            return Heard(text, meaning, NO_QUESTION, utterance.sure)
        asked = self.turns.asked_at(start)
        poorly_heard = meaning and "phrase" in meaning.slots and utterance.garbled
        clip = self._keep_clip(utterance.audio) if poorly_heard else None
        return Heard(text, meaning, asked, utterance.sure, clip)

    def _may_be_echo(self, utterance: Utterance) -> bool:
        """Any words can pass for a name or a filling, so a remnant of the host's echo could too."""
        free = self.turns.report and self.turns.report.expectation.free
        meaning = utterance.meaning
        return bool(self.echo_delay and free and meaning and free.intent == meaning.intent)
