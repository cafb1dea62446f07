"""Hosting in real time. One thread listens and posts time-outs, while another runs the loop."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from math import inf, log10

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE, NoAudio
from voice_host.audio.devices import Block, Devices
from voice_host.audio.echo import EchoGate
from voice_host.audio.permission import PermissionWatch
from voice_host.audio.samples import Samples, joined, levelled, resampled
from voice_host.dialogue.events import Notice
from voice_host.frontends.loop import WAKE_SECONDS, Loop
from voice_host.frontends.room.ear import Ear
from voice_host.frontends.room.mouth import Mouth, Speaker
from voice_host.frontends.room.turns import Reply
from voice_host.language.speech import Line, Sound
from voice_host.speaking.narrator import Narrator
from voice_host.system import advice, watchdog
from voice_host.table.report import Report

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.5
ALIVE_SECONDS = 10  # without a block of sound, after which the listening thread counts as hung
COMPLAINT_SECONDS = 1800  # between two complaints about the machine's speed
DRAIN_SECONDS = 0.3  # the sound system's buffer plays on for so long after the last sample
RESTING = "resting"
READY = Line((Sound("ready"),))
QUIETEST = -90.0  # dB
METER_FALL = 40  # dB a second, slow enough for a page to catch every word
TRIAL_SECONDS = 4
TRIAL_GAIN = 8  # at most, or a silent room would be played back as a roar


def wait_for_devices(devices: Devices) -> None:
    problem = ""
    while problem := _try_to_open(devices, problem):
        watchdog.pet()
        time.sleep(RETRY_SECONDS)


def _try_to_open(devices: Devices, known_problem: str) -> str:
    """Returns the problem, or an empty string. A known problem is not logged again."""
    try:
        devices.open()
    except NoAudio as error:
        if str(error) != known_problem:
            log.warning("%s Waiting for it.", error)
        return str(error)
    log.info("Listening.")
    return ""


def _level(heard: Samples) -> float:
    sound = heard - heard.sum() / len(heard)  # `std` is four times as slow
    return 10 * log10(max(float(sound @ sound) / len(sound), 10 ** (QUIETEST / 10)))


class Room:
    def __init__(
        self, loop: Loop, devices: Devices, ear: Ear, narrator: Narrator, speaker: Speaker
    ) -> None:
        self._loop = loop
        self._devices = devices
        self._ear = ear
        self._mouth = Mouth(narrator, speaker, loop.table.preview, self._spawn, lambda: loop.shown)
        self._speaker = speaker
        self._gate = EchoGate()
        self._permission = PermissionWatch()
        self._trial: list[Samples] | None = None  # what a test of the microphone has heard
        self._closing = threading.Event()
        self._failure: Exception | None = None
        self._alive_at = time.monotonic()
        self._complained_at = -inf

    def run(self, chime: bool = False) -> None:
        self._ear.prepare(self._loop.table.report.expectation)
        # Sound from while the models loaded is not recognized. It only gives the noise level.
        for block in self._devices.unread():
            self._gate.filter(block.heard, block.played)
        self._loop.watch(self._reported)
        self._loop.listening = True
        self._loop.begin()
        if chime:
            self._mouth.say(Reply(replace(self._loop.table.report, lines=(READY,))))
        listening = None
        try:
            listening = self._spawn(self._listen)  # Ctrl-C may come while it starts
            while self._loop.running:
                self._loop.step(WAKE_SECONDS)
                if time.monotonic() - self._alive_at < ALIVE_SECONDS:
                    watchdog.pet()
            while self._loop.table.report.ended and not (self._failure or self._host_is_done()):
                time.sleep(0.05)
        finally:
            self._closing.set()
            self._mouth.hush()
            if listening:  # Python cannot exit while a thread is in the recognizer
                listening.join(ALIVE_SECONDS)
        if self._failure:
            raise self._failure

    def try_microphone(self) -> float | None:
        """Record a few seconds and play them back. Meanwhile, no words count as a command.

        Returns the loudest level in dB, or None if no sound came at all.
        """
        self._mouth.hush()
        trial = self._trial = []
        try:
            self._closing.wait(TRIAL_SECONDS)
            if not (blocks := trial.copy()):
                return None
            heard = resampled(joined(blocks), LISTENING_RATE, SPEAKING_RATE)
            peak = min(1, TRIAL_GAIN * float(abs(heard).max())) * self._loop.table.volume
            self._speaker.play(levelled(heard, peak))
            self._closing.wait(self._speaker.busy_until - time.monotonic() + DRAIN_SECONDS)
            return max(map(_level, blocks))
        finally:
            self._trial = None

    def _host_is_done(self) -> bool:
        return self._ear.turns.host_is_done(time.monotonic() - DRAIN_SECONDS)

    def _spawn(self, work: Callable[[], None]) -> threading.Thread:
        def run() -> None:
            try:
                work()
            except Exception as failure:
                self._failure = self._failure or failure
                self._loop.stop()

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _reported(self, report: Report) -> None:
        if reply := self._ear.turns.add(report):
            self._mouth.say(reply)

    def _listen(self) -> None:
        while not self._closing.is_set():
            try:
                self._hear_until_lost()
            except NoAudio as error:
                if self._closing.is_set():
                    return  # the host has closed the devices itself
                log.warning("%s", error)
                self._recover(str(error))

    def _hear_until_lost(self) -> None:
        self._gate.distrust()  # these may be other devices
        while not self._closing.is_set():
            block = self._devices.read(urgent=self._ear.is_urgent)
            self._alive_at = time.monotonic()
            if self._permission.seems_denied(block.heard):
                log.warning("The microphone is silent. Please %s.", advice.microphone_permission())
                self._notify("microphone_denied")
            if block.after_gap:
                self._fell_behind()
                self._gate.lose_track()
            sound = self._gate.filter(block.heard, block.played)
            if (trial := self._trial) is not None:
                trial.append(block.heard)
                sound = None
            self._loop.listening = sound is not None
            self._ear.echo_delay = self._gate.delay
            self._sync_with_screen(block)
            heard = None if block.after_gap else sound
            for event in self._ear.hear(heard, block.time, block.backlog):
                self._loop.post(event)

    def _sync_with_screen(self, block: Block) -> None:
        """Update the level meter, and note any typing, which puts off a time-out."""
        level = _level(block.heard)
        fall = METER_FALL * len(block.heard) / LISTENING_RATE
        self._loop.level = max(level, (self._loop.level or level) - fall)
        if self._loop.typing.is_set():
            self._loop.typing.clear()
            self._ear.turns.typed_at = block.time

    def _recover(self, problem: str) -> None:
        """Reopen the devices. No time-out is posted meanwhile, as the players cannot be heard."""
        self._loop.listening, self._loop.level = False, None
        cut_short = not self._host_is_done()
        self._mouth.hush()
        if self._closing.is_set():
            return
        if problem := _try_to_open(self._devices, problem):
            self._notify("microphone_lost")
        elif not cut_short:
            return  # reopened at once, with no speech lost, so there is nothing to announce
        while problem and not self._closing.wait(RETRY_SECONDS):
            self._alive_at = time.monotonic()
            if self._host_is_done():
                problem = _try_to_open(self._devices, problem)
        self._notify("microphone_back")

    def _fell_behind(self) -> None:
        if time.monotonic() - self._complained_at > COMPLAINT_SECONDS:
            self._complained_at = time.monotonic()
            log.warning(
                "The recognizer cannot keep up, so some sound was dropped. "
                "`voice-host doctor` suggests a faster one."
            )
            self._notify("too_slow")

    def _notify(self, key: str) -> None:
        if self._loop.table.report.question != RESTING:
            self._loop.post(Notice(key))
