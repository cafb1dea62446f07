"""Recordings in place of the microphone and the speaker."""

import re
import wave
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Downmix, Samples, to_pcm
from voice_host.system.errors import BadInput, HostError

BLOCK_FRAMES = 8192
RATES = range(4_000, 384_001)
# What phones and browsers record. Playlists, which open other files, are left out.
PHONE_FORMATS = "mov,mp4,m4a,matroska,webm,aac,asf,amr"
# A recorder that writes to a pipe cannot know the length, and claims about 2 or 4 GB.
UNKNOWN_LENGTH = 0x7F00_0000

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
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the name.") from None
    try:
        rate, blocks = _open_sound_file(path)
    except soundfile.SoundFileError:
        rate, blocks = _open_phone_recording(path)
    if rate not in RATES:
        raise BadInput(f"{path} claims {rate} samples a second. Export it again at a usual rate.")
    return _at_listening_rate(blocks, rate)


def _open_sound_file(path: Path) -> tuple[int, Blocks]:
    # By handle, because soundfile would trust a name such as "talk.raw" over the contents.
    with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
        if _is_cut_off(sound):
            raise _cut_off(path)
        if not sound.frames:
            raise _empty(path)
        return sound.samplerate, _sound_file_blocks(path)


def _is_cut_off(sound: soundfile.SoundFile) -> bool:
    """libsndfile reads on as if nothing were missing, and tells only its log."""
    sizes = re.search(r"(?:data|SSND) : (\d+) \(should be (\d+)\)", sound.extra_info)
    if sizes:
        return int(sizes[2]) < int(sizes[1]) < UNKNOWN_LENGTH
    if not sound.frames or not sound.seekable():
        return False
    try:
        sound.seek(max(0, sound.frames - BLOCK_FRAMES))
        return not len(sound.read(BLOCK_FRAMES)) or "lacks an end-of-stream" in sound.extra_info
    except soundfile.SoundFileError:
        return True


def _bounded(frames: np.ndarray) -> Samples:
    """A damaged file may hold any number, or none."""
    return np.asarray(np.nan_to_num(frames).clip(-1, 1), np.float32)


def _sound_file_blocks(path: Path) -> Blocks:
    mono = Downmix()
    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            while len(frames := sound.read(BLOCK_FRAMES, "float32", always_2d=True)):
                yield mono(_bounded(frames))
    except soundfile.SoundFileError:
        raise _cut_off(path) from None


def _open_phone_recording(path: Path) -> tuple[int, Blocks]:
    import av

    try:
        container = av.open(f"file:{path}", options={"format_whitelist": PHONE_FORMATS})
        stream = container.streams.audio[0]
        rate = stream.rate
    except (av.FFmpegError, IndexError, AttributeError):
        raise BadInput(
            f"{path} is not a recording, or is cut off at its start. "
            "Use a whole WAV, FLAC, Ogg, MP3 or M4A file."
        ) from None

    def blocks() -> Blocks:
        planar, mono = av.AudioResampler("fltp", rate=rate), Downmix()
        with container:
            try:
                for frame in container.decode(stream):
                    for converted in planar.resample(frame):
                        yield mono(_bounded(converted.to_ndarray().T))
            except (av.FFmpegError, ValueError):
                raise _cut_off(path) from None

    return rate, blocks()


def _at_listening_rate(blocks: Blocks, rate: int) -> Blocks:
    stream = soxr.ResampleStream(rate, LISTENING_RATE, 1)
    for block in blocks:
        if len(converted := stream.resample_chunk(block)):
            yield converted
    if len(rest := stream.resample_chunk(np.zeros(0, np.float32), last=True)):
        yield rest


def _empty(path: Path) -> BadInput:
    return BadInput(f"{path} is empty: it holds no sound. Record it again.")


def _cut_off(path: Path) -> BadInput:
    return BadInput(
        f"{path} is cut off or damaged. Copy or record it again, "
        "or export what is left of it from an audio editor."
    )


class WavWriter:
    """A WAV file at `SPEAKING_RATE` that is whole after every write."""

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
