"""How each kind of model is published, and what is made of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from voice_host.models.catalogue import Model


@dataclass(frozen=True)
class Format:
    # Takes the folder of published files and a path to build at, and returns the built folder.
    build: Callable[[Model, Path, Path], Path]
    room: float  # the disk space that installing needs, as a multiple of the download
    unpacked: tuple[str, ...] = ()  # the files by which an unpacked archive is recognized


def _moved(model: Model, files: Path, built: Path) -> Path:
    built.mkdir()
    for file in model.files:
        (files / file.name).replace(built / file.name)
    return built


def _unzipped(model: Model, files: Path, built: Path) -> Path:
    with ZipFile(files / model.files[0].name) as archive:
        archive.extractall(built)
    return next(built.iterdir())


def _converted(model: Model, files: Path, built: Path) -> Path:
    from voice_host.models.convert import convert_whisper

    convert_whisper(files, built, model.trained)
    return built


def _staged(model: Model, files: Path, built: Path) -> Path:
    _moved(model, files, built)
    with suppress(ImportError):  # onnx is missing, or does not load; the voice is then used whole
        from voice_host.models.stages import cut_into_stages

        for voice in built.glob("*.onnx"):
            cut_into_stages(voice)
    return built


FORMATS = {
    "whisper": Format(_converted, 1.3),
    "vosk": Format(
        _unzipped,
        3.0,
        ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst"),
    ),
    "piper": Format(_staged, 1.8),
}
