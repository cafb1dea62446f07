"""Voices. Each renders sentences in a child process, under a time limit."""

import io
import json
import logging
import unicodedata
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import soundfile

from voice_host import models
from voice_host.audio import SPEAKING_RATE
from voice_host.audio.child import Child, module_command
from voice_host.audio.samples import Samples, levelled, mono, resampled
from voice_host.language.locale import Locale
from voice_host.system.errors import HostError

log = logging.getLogger(__name__)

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


def system_voice(locale: Locale, speaker: int = 0) -> Voice:
    """Each number is another speaker, as far as the system has several for the language."""
    name = f"system {locale.system_voice}" + (f" {speaker}" if speaker else "")
    return Voice(name, (*ENGINES, "system", locale.system_voice, str(speaker)))


def piper_voice(folder: Path) -> Voice:
    """The Piper voice in a folder, such as `models.ensure("piper-john")`."""
    model = next(folder.rglob("*.onnx"), None)
    if model is None:
        raise HostError(f"{folder} holds no Piper voice. See `voice-host models list`.")
    stages = models.stage_files(model)
    files = (model, *stages) if all(stage.exists() for stage in stages) else (model,)
    return Voice(model.stem, (*ENGINES, "piper", *map(str, files)))


def installed_piper(locale: Locale) -> list[Voice]:
    """The language's Piper voice, or none if that would take a download."""
    folder = find_spec("piper") and models.installed(locale.voice)
    return [piper_voice(folder)] if folder else []


def render_in_any(voices: list[Voice], text: str, speed: float = 1.0) -> Samples:
    """In the first voice that works. Any but the last leaves the list if it fails twice."""
    while True:
        with suppress(VoiceFailed):  # a first start from a cold disk may take too long
            return voices[0].render(text, speed)
        try:
            return voices[0].render(text, speed)
        except VoiceFailed as failure:
            if len(voices) == 1:
                raise
            del voices[0]
            log.warning("%s. Starting the %s voice.", failure, voices[0].name)
