"""The microphone and the speaker, at whatever rate and channels they offer."""

import json
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue

import numpy as np
import soxr

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE, NoAudio
from voice_host.audio.child import Child, module_command
from voice_host.audio.choosing import plugged_in
from voice_host.audio.monitor import MonitorWatch, hears_own_speaker
from voice_host.audio.samples import Downmix, Samples, from_pcm, joined, resampled, to_pcm
from voice_host.audio.streams import BLOCK, BLOCKS_A_SECOND, STARTING_SECONDS, TIME, Listing, Opened

OPENING_SECONDS = 60.0 if sys.platform == "darwin" else 10.0  # a Mac may first ask for permission
STALLED_SECONDS = 2.5  # a sound server can pause for two seconds when a stream moves
BACKLOG_SECONDS = 10.0  # a slow machine may take seconds over one stretch of talk
BATCH_SECONDS = 0.1  # between reads in a quiet room; shorter than a word, so no reply comes late
LOOKING_SECONDS = 1.0  # between two looks for a device that has been plugged in
MONITOR = "no microphone (the sound server offers only the speaker's own sound)"


class DevicesChanged(NoAudio):
    """Another device was chosen or plugged in, so they are to be opened afresh."""


@dataclass(frozen=True)
class Block:
    """20 ms of the room, at `LISTENING_RATE`."""

    heard: Samples
    played: Samples  # what the speaker was given meanwhile
    time: float  # when it ended, by `time.monotonic`
    after_gap: bool = False  # the reader fell behind, and sound before this block was dropped
    backlog: float = 0  # seconds of later sound that are already waiting


class Devices:
    """A device is chosen by part of its name; "" is the best one, and None is no device.

    With `stand_in`, a USB device takes the place of a named one that is missing.
    One thread opens and reads; any may play. The speaker's stream stays open between lines.
    """

    def __init__(
        self, microphone: str | None = "", speaker: str | None = "", stand_in: bool = False
    ) -> None:
        self._names = self._opened_names = {"microphone": microphone, "speaker": speaker}
        self._stand_in = stand_in
        self._cards, self._looked_at = plugged_in(), 0.0
        self._listings: dict[str, Listing] = {}
        self._child: Child | None = None
        self._watch: MonitorWatch | None = None
        self._opened = Opened()
        self._speaker_lock = threading.RLock()
        self._capture = _Capture(LISTENING_RATE, 1)
        self.busy_until = 0.0  # calculated, since a lost device would never signal the end

    def open(self) -> None:
        """Open both afresh. After `NoAudio` for the microphone, the speaker still plays."""
        with self._speaker_lock:
            self.close()
            self._opened_names, self._cards = self._names, plugged_in()
            arguments = map(json.dumps, (*self._opened_names.values(), self._stand_in))
            command = module_command("voice_host.audio.streams", *arguments)
            child = self._child = Child(command)
            try:
                with child.time_limit(OPENING_SECONDS):
                    self._opened = Opened(*json.loads(child.receive()))
            except EOFError:
                self.close()
                raise _no_audio(f"no answer from the sound system ({child.last_error})") from None
        self._listings = {k: Listing(*v) for k, v in (self._opened.listings or {}).items()}
        if self._opened.microphone:
            self._capture = capture = _Capture(*self._opened.microphone)
            self._watch = MonitorWatch(child.pid, lambda: capture.fail(MONITOR))
            threading.Thread(target=capture.gather, args=(child,), daemon=True).start()
            if hears_own_speaker(child.pid):
                raise _no_audio(MONITOR)
        if self._opened.problem:
            raise _no_audio(self._opened.problem)

    def read(self, urgent: bool = True) -> Block:
        """Wait for the next block. Raises `NoAudio` once either device is lost.

        Unless `urgent`, blocks are fetched in batches: waking up costs more CPU than handling one.
        """
        self._capture.batching = not urgent and sys.platform == "linux"  # needs Linux's big pipe
        if self._names is not self._opened_names or self._cards_have_changed():
            raise DevicesChanged("The sound devices have changed.")
        return self._capture.read()

    def choose(self, what: str, name: str) -> None:
        """Another "microphone" or "speaker". From any thread; `read` then asks for a reopening."""
        self._names = self._names | {what: name}

    def listings(self) -> dict[str, Listing]:
        """As of the latest opening, for each of the two that is wanted at all."""
        return {
            what: self._listings.get(what, Listing())._replace(wanted=name)
            for what, name in self._names.items()
            if name is not None
        }

    def unread(self) -> list[Block]:
        """Take whatever has been heard so far, without waiting."""
        return self._capture.unread()

    def play(self, samples: Samples) -> float:
        """Queue sound at `SPEAKING_RATE`, and tell when it will begin."""
        with self._speaker_lock:
            begins = max(self.busy_until, time.monotonic())
            if self._opened.speaker and len(samples):
                count = -(-len(samples) * BLOCKS_A_SECOND // SPEAKING_RATE)
                forms = (self._opened.speaker, (LISTENING_RATE, 1))
                self._send(np.hstack([_blocks(samples, count, *f) for f in forms]).tobytes())
                self.busy_until = begins + count / BLOCKS_A_SECOND
            return begins

    def stop(self) -> None:
        """Drop whatever has not been played yet."""
        with self._speaker_lock:
            self._send(b"")
            self.busy_until = min(self.busy_until, time.monotonic())

    def close(self) -> None:
        with self._speaker_lock:
            if self._watch:
                self._watch.close()
            if self._child:
                self._child.end()
            self._capture.close()
            self._child, self._watch, self._opened = None, None, Opened()
            self.stop()

    def _cards_have_changed(self) -> bool:
        if not self._opened.bare_alsa or time.monotonic() - self._looked_at < LOOKING_SECONDS:
            return False
        self._looked_at = time.monotonic()
        return plugged_in() != self._cards

    def _send(self, message: bytes) -> None:
        if self._child:
            # A lost child is ignored here, because `read` reports it.
            with suppress(EOFError), self._child.time_limit(STARTING_SECONDS):
                self._child.send(message)


def _blocks(samples: Samples, count: int, rate: int, channels: int) -> np.ndarray:
    frames = count * (rate // BLOCKS_A_SECOND)
    converted = resampled(samples, SPEAKING_RATE, rate)[:frames]
    padded = np.pad(to_pcm(converted), (0, frames - len(converted)))
    return padded.repeat(channels).reshape(count, -1)


def _no_audio(problem: str) -> NoAudio:
    return NoAudio(f"Cannot use sound: {problem}. `voice-host doctor` shows what to do.")


class _Capture:
    """The blocks of one opening of the microphone, in a bounded queue."""

    def __init__(self, rate: int, channels: int) -> None:
        self._channels, self._mono = channels, Downmix()
        self._resampler = None
        if rate != LISTENING_RATE:  # low quality, as the higher ones add twice the delay
            self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
        self._messages: SimpleQueue[bytes] = SimpleQueue()
        self._heard = self._played = joined([])
        self._time = 0.0
        self._overflowed = False
        self._problem = ""
        self.batching = False

    def gather(self, child: Child) -> None:
        with suppress(EOFError):
            while message := child.receive():
                if self._messages.qsize() < BACKLOG_SECONDS * BLOCKS_A_SECOND:
                    self._messages.put(message)
                else:
                    self._overflowed = True
                is_latest = time.monotonic() - TIME.unpack_from(message)[0] < 1 / BLOCKS_A_SECOND
                if self.batching and is_latest:
                    time.sleep(BATCH_SECONDS)
        self.fail("the sound system has stopped")

    def fail(self, problem: str) -> None:
        self._problem = self._problem or problem
        self._messages.put(b"")

    def close(self) -> None:
        """Drops the resampler: soxr warns at exit if the thread of `gather` still holds one."""
        self.fail("the devices are closed")
        self._resampler = None

    def unread(self) -> list[Block]:
        for _ in range(self._messages.qsize()):
            if message := self._messages.get():
                self._unpack(message)
        self._overflowed = False
        return [self._next_block(False) for _ in range(len(self._heard) // BLOCK)]

    def read(self) -> Block:
        if after_gap := self._overflowed:
            self.unread()
        while len(self._heard) < BLOCK:
            try:
                message = self._messages.get(
                    timeout=STALLED_SECONDS if self._time else STARTING_SECONDS
                )
            except Empty:
                self.fail("the microphone or speaker has stopped")
            if self._problem:
                raise _no_audio(self._problem)
            self._unpack(message)
        return self._next_block(after_gap)

    def _next_block(self, after_gap: bool) -> Block:
        backlog = self._messages.qsize() / BLOCKS_A_SECOND
        block = Block(self._heard[:BLOCK], self._played[:BLOCK], self._time, after_gap, backlog)
        self._heard, self._played = self._heard[BLOCK:], self._played[BLOCK:]
        return block

    def _unpack(self, message: bytes) -> None:
        (self._time,) = TIME.unpack_from(message)
        sound = from_pcm(message[TIME.size :])
        played, heard = sound[:BLOCK], sound[BLOCK:]
        if self._channels > 1:
            heard = self._mono(heard.reshape(-1, self._channels))
        if self._resampler:
            heard = self._resampler.resample_chunk(heard)
        self._heard, self._played = joined([self._heard, heard]), joined([self._played, played])
