"""The recognizers' and voices' models, by the names in `models/catalogue.yaml`."""

from pathlib import Path

from voice_host.models import catalogue, store


def first_pass_file(language: str) -> str:
    """Its name in the folder of a Whisper model that has one for the language."""
    return f"first-pass-{language}.safetensors"


def stage_files(voice: Path) -> tuple[Path, Path]:
    """Where the two stages of a Piper voice are, if it has been cut into them."""
    return voice.with_suffix(".frames"), voice.with_suffix(".sound")


def installed(name: str) -> Path | None:
    """The model's folder, if it is there and whole. Never uses the network."""
    folder = store.folder_of(name)
    return folder if name in catalogue.load() and store.is_whole(folder) else None


def ensure(name: str) -> Path:
    """The model's folder. A missing or damaged model is fetched first."""
    if folder := installed(name):
        return folder
    from voice_host.models.install import install

    return install(catalogue.find(name))
