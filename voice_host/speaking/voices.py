"""Voices. Each renders sentences in a child process, under a time limit."""

import io
import json
import sys
import unicodedata
from pathlib import Path

import numpy as np
import soundfile

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.child import Child, module_command
from voice_host.audio.samples import Samples, levelled, mono, resampled
from voice_host.language.locale import Locale
from voice_host.models import stage_files
from voice_host.system.errors import HostError

ENGINES = module_command("voice_host.speaking.engines")
TIME_LIMIT = 20.0  # a Pi 4 loads Piper and renders a long sentence in about half of this
PEAK = 0.9
AUDIBLE = 0.01
# Engines obey [[phonemes]], <tags>, \commands\ and control characters inside the text.
MARKUP = frozenset("[]<>{}\\|*_~^`")


class VoiceFailed(HostError):
    """A voice crashed, hung or made no sound."""

    may_quote_players = True  # the engine's error message may repeat the sentence


class Voice:
    """Use it from one thread at a time."""

    def __init__(self, name: str, command: tuple[str, ...], time_limit: float = TIME_LIMIT) -> None:
        self.name = name
        self._command = command
        self._time_limit = time_limit
        self._child: Child | None = None

    def start(self) -> None:
        """Begin loading, in the background."""
        self._child = self._child or Child(self._command)

    def render(self, text: str, speed: float = 1.0) -> Samples:
        """Speech at `SPEAKING_RATE`, with no silence around it. After a failure it starts anew."""
        words = plain(text)
        if not any(character.isalnum() for character in words):
            return np.zeros(0, np.float32)
        child = self._child = self._child or Child(self._command)
        try:
            with child.time_limit(self._time_limit):
                child.send(json.dumps([words, speed]).encode())
                sound = child.receive()
            frames, rate = soundfile.read(io.BytesIO(sound), dtype="float32", always_2d=True)
        except (EOFError, soundfile.SoundFileError):
            self.close()
            cause = child.last_error or "it stopped, or took too long"
            raise VoiceFailed(f"The {self.name} voice failed: {cause}") from None
        if sys.platform != "linux" and self.name.startswith("system"):
            self.close()  # those engines hang on their second line
        return _trimmed(levelled(resampled(mono(frames), rate, SPEAKING_RATE), PEAK))

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.end()


def plain(text: str) -> str:
    """The text without anything that an engine would treat as markup."""
    kept = (" " if c in MARKUP or unicodedata.category(c)[0] == "C" else c for c in text)
    return " ".join("".join(kept).split())


def _trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > AUDIBLE)
    if not len(loud):
        return samples[:0]
    margin = SPEAKING_RATE // 100
    return samples[max(0, loud[0] - margin) : loud[-1] + 3 * margin]


def system_voice(locale: Locale, variant: str = "") -> Voice:
    """pyttsx3. With espeak-ng, a variant such as "f3" or "m3" gives another speaker."""
    name = f"{locale.system_voice}+{variant}" if variant else locale.system_voice
    return Voice(f"system {name}", (*ENGINES, "system", name))


def piper_voice(folder: Path) -> Voice:
    """The Piper voice in a folder, such as `models.ensure("piper-john")`."""
    model = next(folder.rglob("*.onnx"), None)
    if model is None:
        raise HostError(f"{folder} holds no Piper voice. See `voice-host models list`.")
    stages = stage_files(model)
    files = (model, *stages) if all(stage.exists() for stage in stages) else (model,)
    return Voice(model.stem, (*ENGINES, "piper", *map(str, files)))
