"""Recordings in place of the microphone and the speaker."""

import os
import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
import soxr

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Downmix, Samples, to_pcm
from voice_host.system.errors import BadInput, HostError

if TYPE_CHECKING:
    from av import AudioStream
    from av.container import InputContainer

BLOCK_FRAMES = 8192
RATES = range(4_000, 384_001)
# FFmpeg's names. Playlists are left out, because they make it open other files and addresses.
FORMATS = "wav,w64,aiff,au,caf,voc,nistsphere,flac,ogg,mp3,mov,matroska,aac,asf,amr"
# A recorder that writes to a pipe cannot know the length, and claims about 2 or 4 GB.
UNKNOWN_LENGTH = 0x7F00_0000
LARGEST_OGG_PAGE = 65_307  # bytes
LAST_OGG_PAGE = 0x04  # a flag in the page's header
LENGTH_TOLERANCE = 0.1  # seconds, as encoders pad both ends

Blocks = Iterator[Samples]


def read_audio(path: Path | str) -> Blocks:
    """Blocks of a recording at `LISTENING_RATE`.

    A file that is missing, empty or cut off raises `BadInput` at once, before any of it is used.
    """
    path = Path(path)
    try:
        with path.open("rb") as file:
            if not file.seekable():
                raise BadInput(f"{path} is a pipe. Save the recording as a file, and name that.")
            if not file.read(1):
                raise _empty(path)
            rate = _checked_rate(path, file)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the name.") from None
    return _at_listening_rate(_decoded(path, rate), rate)


@contextmanager
def _opened(path: Path) -> Iterator[tuple["InputContainer", "AudioStream"]]:
    import av  # large, and not needed at a microphone

    try:
        with av.open(f"file:{path}", options={"format_whitelist": FORMATS}) as container:
            yield container, container.streams.audio[0]
    except (av.FFmpegError, IndexError, AttributeError, ValueError):
        raise BadInput(
            f"{path} is not a recording, or is cut off or damaged. "
            "Use a whole WAV, FLAC, Ogg, MP3 or M4A file."
        ) from None


def _checked_rate(path: Path, file: BinaryIO) -> int:
    with _opened(path) as (container, stream):
        rate: int = stream.rate
        length = sum(packet.duration or 0 for packet in container.demux(stream))
        if _is_cut_off(file, container.format.name, stream, length):
            raise BadInput(
                f"{path} is cut off. Copy or record it again, "
                "or export what is left of it from an audio editor."
            )
    if not length:
        raise _empty(path)
    if rate not in RATES:
        raise BadInput(f"{path} claims {rate} samples a second. Export it again at a usual rate.")
    return rate


def _is_cut_off(file: BinaryIO, form: str, stream: "AudioStream", length: int) -> bool:
    """FFmpeg reads such a file as if nothing were missing. `length` is in the stream's ticks."""
    size = file.seek(0, os.SEEK_END)
    if form in ("wav", "aiff"):
        file.seek(0)
        order = file.read(4)
        claimed = int.from_bytes(file.read(4), "little" if order == b"RIFF" else "big")
        return size < claimed < UNKNOWN_LENGTH
    if form == "ogg":
        file.seek(max(0, size - LARGEST_OGG_PAGE))
        return not int.from_bytes(file.read().rpartition(b"OggS")[2][1:2]) & LAST_OGG_PAGE
    # Other lengths may be estimates. An MP3 has a start time only from a header with its length.
    states_length = form == "flac" or (form == "mp3" and bool(stream.start_time))
    missing = ((stream.duration or 0) - length) * (stream.time_base or 0)
    return states_length and missing > LENGTH_TOLERANCE


def _decoded(path: Path, rate: int) -> Blocks:
    from av import AudioResampler

    to_floats, mono = AudioResampler("flt", rate=rate, frame_size=BLOCK_FRAMES), Downmix()
    with _opened(path) as (container, stream):
        for frame in chain(container.decode(stream), [None]):  # None flushes the last block
            for block in to_floats.resample(frame):
                frames = block.to_ndarray().reshape(block.samples, -1)
                # A damaged file of floats may hold huge numbers, or NaN.
                yield mono(np.asarray(np.nan_to_num(frames).clip(-1, 1), np.float32))


def _at_listening_rate(blocks: Blocks, rate: int) -> Blocks:
    stream = soxr.ResampleStream(rate, LISTENING_RATE, 1)
    for block in blocks:
        if len(converted := stream.resample_chunk(block)):
            yield converted
    if len(rest := stream.resample_chunk(np.zeros(0, np.float32), last=True)):
        yield rest


def _empty(path: Path) -> BadInput:
    return BadInput(f"{path} is empty: it holds no sound. Record it again.")


class WavWriter:
    """A WAV file at `SPEAKING_RATE` that is valid after every write, even if the host is killed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = path.open("wb")
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}. Name another file.") from None
        self._wav = wave.open(self._file, "wb")  # noqa: SIM115
        self._wav.setparams((1, 2, SPEAKING_RATE, 0, "NONE", ""))

    def write(self, samples: Samples) -> None:
        try:
            self._wav.writeframes(to_pcm(samples).tobytes())
            self._file.flush()
        except OSError as error:
            raise HostError(
                f"Cannot write {self._path}: {error.strerror}. Make room, or name another file."
            ) from None

    def close(self) -> None:
        for part in (self._wav, self._file):
            with suppress(OSError):  # `write` has reported it
                part.close()
