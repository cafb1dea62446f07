"""Says each reply, then renders the likeliest next ones while the players think."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Protocol

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.files import WavWriter
from voice_host.audio.samples import Samples, silence
from voice_host.frontends.room.turns import Reply, Spoken
from voice_host.language.speech import Line
from voice_host.speaking.narrator import Narrator
from voice_host.system.memory import release_memory
from voice_host.table.report import Report

log = logging.getLogger(__name__)

PAUSE = silence(0.4, SPEAKING_RATE)
CHOICES_AHEAD = 8
SENTENCES_AHEAD = 2  # of each likely reply; the rest can render while these play


class Speaker(Protocol):
    busy_until: float

    def play(self, samples: Samples) -> float: ...

    def stop(self) -> None: ...


class FileSpeaker:
    """A WAV file, in which replies take no time."""

    def __init__(self, path: Path) -> None:
        self._file = WavWriter(path)
        self._file.write(PAUSE)
        self.busy_until = 0.0

    def play(self, samples: Samples) -> float:
        self._file.write(samples)
        self.busy_until = time.monotonic()
        return self.busy_until

    def stop(self) -> None:
        """There is nothing to cut short. A pause shows where a player spoke."""
        self.play(PAUSE)

    def close(self) -> None:
        self._file.close()


class Mouth:
    """Each reply has its own thread, so that it never waits for one that it interrupts."""

    def __init__(
        self,
        narrator: Narrator,
        speaker: Speaker,
        preview: Callable[[str], tuple[Line, ...]],
        spawn: Callable[[Callable[[], None]], object],
        shown: Callable[[], bool] = lambda: False,
    ) -> None:
        self._narrator = narrator
        self._speaker = speaker
        self._preview = preview
        self._spawn = spawn
        self._shown = shown  # whether a screen shows the game just now
        self._lock = threading.Lock()
        self._replies: list[Reply] = []  # those since the last interruption that may still play
        self._queued = threading.Event()  # set once the latest reply is all queued to play
        self._queued.set()

    def say(self, reply: Reply) -> None:
        """An answer to a player cuts the host short. Anything else waits its turn."""
        previous: threading.Event | None = self._queued
        if reply.report.heard is not None and reply.report.lines:
            self.hush()
            previous = None
        queued = self._queued = threading.Event()
        with self._lock:
            self._replies = [r for r in self._replies if r.ended > time.monotonic()] + [reply]

        def speak() -> None:
            try:
                if previous:
                    previous.wait()
                self._speak(reply)
            finally:
                queued.set()
            if reply.report.forgot:  # a sentence with the name may have been cached since
                self._narrator.forget()
            self._render_ahead(reply)
            release_memory()

        self._spawn(speak)

    def hush(self) -> None:
        with self._lock:
            self._speaker.stop()
            now = time.monotonic()
            for reply in self._replies:
                reply.ended = min(reply.ended, now)
                reply.spoken = [spoken for spoken in reply.spoken if spoken.start < now]
            self._replies = []

    def _speak(self, reply: Reply) -> None:
        report, called = reply.report, time.monotonic()
        pieces = self._narrator.render(report.lines, report.speed, report.volume, self._shown())
        for piece in pieces:
            with self._lock:
                if reply not in self._replies:
                    return
                if not reply.spoken and self._speaker.busy_until > called:
                    self._speaker.play(PAUSE)
                start = self._speaker.play(piece.samples)
                if not reply.spoken:
                    log.debug("Began the reply after %.0f ms.", 1000 * (start - called))
                reply.begun = min(reply.begun, start)
                reply.spoken.append(Spoken(piece.text, start, self._speaker.busy_until))
        with self._lock:
            if reply in self._replies:
                reply.ended = max(self._speaker.busy_until, time.monotonic())
                reply.begun = min(reply.begun, reply.ended)

    def _render_ahead(self, reply: Reply) -> None:
        for sentence in self._likely_sentences(reply.report):
            if self._replies[-1:] != [reply]:
                return
            self._narrator.prepare(sentence, reply.report.speed)

    def _likely_sentences(self, report: Report) -> Iterator[str]:
        """Every likely reply's first sentence comes before anyone's second."""
        replies = [
            self._narrator.sentences(self._preview(choice))[:SENTENCES_AHEAD]
            for choice in report.choices[:CHOICES_AHEAD]
        ]
        for sentences in zip_longest(*replies):
            yield from filter(None, sentences)
