"""The child process that holds the sounddevice streams.

PortAudio lists the devices once, and can hang when one vanishes, so a new process is the one sure
way to find them again. In a process of their own, its callbacks also never wait for the GIL.

The arguments name the microphone and the speaker, in JSON: "" is the best one, and null is none.
A third says whether a USB device may stand in for one that is named but cannot be used.
The first message out is an `Opened`. After it, all sound is 16-bit, in blocks of 20 ms:

    in:  blocks for the speaker, each followed by its copy at the listening rate; empty means stop
    out: the time, the copy of what the speaker played, and what the microphone heard meanwhile
"""

import json
import os
import struct
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from voice_host.audio import LISTENING_RATE
from voice_host.audio.child import Parent
from voice_host.audio.choosing import Device, Kind, Offer, lasting_name
from voice_host.system import advice

BLOCKS_A_SECOND = 50
BLOCK = LISTENING_RATE // BLOCKS_A_SECOND
COPY_BYTES = 2 * BLOCK
TIME = struct.Struct("d")
LATENCY = 0.04
STARTING_SECONDS = 5.0  # a device that was asleep is slow to begin
STALLED_SECONDS = 1.0
WHAT = {"input": "microphone", "output": "speaker"}


class Listing(NamedTuple):
    """The microphones or the speakers, by name."""

    wanted: str = ""
    in_use: str = ""
    offered: Sequence[str] = ()


class Opened(NamedTuple):
    """Each device's rate and channels; empty for one that is not open."""

    microphone: tuple[int, ...] = ()
    speaker: tuple[int, ...] = ()
    problem: str = ""
    listings: dict[str, Listing] | None = None  # by "microphone" and "speaker"
    bare_alsa: bool = False  # no sound server will move the streams to a new device


class Streams:
    def __init__(self, parent: Parent) -> None:
        self._parent = parent
        self._to_play: deque[bytes] = deque()
        self._played: deque[bytes] = deque(maxlen=10 * BLOCKS_A_SECOND)
        self._surplus: list[int] = []
        self._play_by = float("inf")

    def run(self, microphone: str | None, speaker: str | None, stand_in: bool = False) -> None:
        opener = _Opener(stand_in)
        source = sink = None
        problem = ""
        try:
            sink = None if speaker is None else opener.open("output", speaker, self._play)
            source = None if microphone is None else opener.open("input", microphone, self._hear)
        except LookupError as error:
            problem = str(error)
        opened = Opened(_format(source), _format(sink), problem, opener.listings, opener.bare_alsa)
        self._parent.send(json.dumps(opened).encode())
        if sink:
            self._play_by = time.monotonic() + STARTING_SECONDS
        for stream in filter(None, (sink, source)):
            stream.start()
        size = 2 * sink.blocksize * sink.channels + COPY_BYTES if sink else COPY_BYTES
        for sound in self._parent.messages():
            if not sound:
                self._to_play.clear()
            self._to_play.extend(sound[at : at + size] for at in range(0, len(sound), size))

    def _play(self, output: Any, *_: object) -> None:
        try:
            block = self._to_play.popleft()
        except IndexError:
            block = bytes(len(output) + COPY_BYTES)
        output[:] = block[:-COPY_BYTES]
        self._played.append(block[-COPY_BYTES:])
        self._play_by = time.monotonic() + STALLED_SECONDS

    def _hear(self, heard: Any, *_: object) -> None:
        now = time.monotonic()
        if now > self._play_by:
            return  # the speaker has stalled: send nothing, so that the host reopens both
        copy = self._played.popleft() if self._played else bytes(COPY_BYTES)
        self._parent.send(TIME.pack(now) + copy + bytes(heard))
        self._correct_drift()

    def _correct_drift(self) -> None:
        """Drop surplus copies of what was played, once a second.

        They pile up when the speaker's clock runs faster than the microphone's, and a copy that
        arrives after its echo is of no use to the echo canceller.
        """
        self._surplus.append(len(self._played))
        if len(self._surplus) == BLOCKS_A_SECOND:
            for _ in range(min(self._surplus) - 1):
                self._played.popleft()
            self._surplus.clear()


class _Opener:
    """Opens streams, and notes what there was to choose from."""

    def __init__(self, stand_in: bool) -> None:
        self._stand_in = stand_in
        self.listings: dict[str, Listing] = {}
        self.bare_alsa = False

    def open(self, kind: Kind, name: str, callback: Callable[..., None]) -> Any:
        offer, what = _offer(kind), WHAT[kind]
        self.bare_alsa = offer.is_bare_alsa
        self.listings[what] = Listing(name, "", offer.names())
        problem = LookupError(f'no {what} is called "{name}"' if name else f"no {what}")
        first = offer.named(name) if name else offer.best()
        for device in filter(None, (first, offer.usb() if name and self._stand_in else None)):
            try:
                stream = _open(kind, device, callback)
            except LookupError as refusal:
                problem = refusal
            else:
                self.listings[what] = Listing(name, lasting_name(device["name"]), offer.names())
                return stream
        raise problem


def _sounddevice() -> Any:
    try:
        import sounddevice
    except OSError:
        fix = advice.native_library("libportaudio2")
        raise LookupError(f"PortAudio is missing ({fix})") from None
    return sounddevice


def _offer(kind: Kind) -> Offer:
    sounddevice, default = _sounddevice(), None
    with suppress(sounddevice.PortAudioError):
        default = sounddevice.query_devices(kind=kind)
    return Offer(kind, sounddevice.query_devices(), default)


def _open(kind: Kind, device: Device, callback: Callable[..., None]) -> Any:
    sounddevice, what = _sounddevice(), WHAT[kind]
    make = sounddevice.RawInputStream if kind == "input" else sounddevice.RawOutputStream
    # A microphone that offers the listening rate spares the delay of converting.
    rates = [LISTENING_RATE] * (kind == "input") + [int(device["default_samplerate"]), 48_000]
    # Asked for one channel of a stereo microphone, PortAudio drops the second.
    counts = (2, 1) if kind == "input" else (1, 2)
    refusal = None
    for rate in rates:
        for channels in (*counts, device[f"max_{kind}_channels"]):
            try:
                frames = rate // BLOCKS_A_SECOND
                return make(
                    rate, frames, device["index"], channels, "int16", LATENCY, callback=callback
                )
            except sounddevice.PortAudioError as error:
                refusal = error.args[0]
    if kind == "input" and (permission := advice.microphone_permission()):
        refusal = f"{refusal}; {permission}"
    raise LookupError(f'the {what} "{device["name"]}" does not open ({refusal})')


def _format(stream: Any) -> tuple[int, ...]:
    return (round(stream.samplerate), stream.channels) if stream else ()


if __name__ == "__main__":
    Streams(Parent()).run(*map(json.loads, sys.argv[1:]))
    os._exit(0)  # closing a stream on a lost device can hang
