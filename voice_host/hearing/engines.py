"""The table of engines. No other module knows them by name."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.language.locale import Locale

if TYPE_CHECKING:
    from voice_host.hearing.recognizer import Engine


@dataclass(frozen=True)
class EngineKind:
    marks: tuple[str, ...]  # a folder with one of these files holds a model for this engine
    open: Callable[[Path, str], "Engine"]  # for a language; imports its library, which is slow


def _whisper(folder: Path, language: str) -> "Engine":
    from voice_host.hearing.whisper.engine import WhisperEngine

    if (folder / "model.bin").exists():
        return WhisperEngine(folder, language)
    from voice_host.models.convert import convert_whisper

    with tempfile.TemporaryDirectory() as converted:
        convert_whisper(folder, Path(converted))
        return WhisperEngine(Path(converted), language)


def _vosk(folder: Path, language: str) -> "Engine":
    from voice_host.hearing.vosk.engine import VoskEngine

    return VoskEngine(folder)


# The first is the default. A machine that is too slow for it tries the others.
ENGINES = {
    "whisper": EngineKind(("model.bin", "model.safetensors"), _whisper),
    "vosk": EngineKind(("am", "graph", "final.mdl"), _vosk),
}
AUTO = "auto"
CHOICES = (AUTO, *sorted(ENGINES))


def default_model(locale: Locale, engine: str = AUTO) -> str:
    return locale.recognizers[next(iter(ENGINES)) if engine == AUTO else engine]
