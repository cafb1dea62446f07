"""The recognizers' and voices' models, by the names in `models/catalogue.yaml`."""

from pathlib import Path

from voice_host.models import catalogue, store


def first_pass_file(language: str) -> str:
    """The file, in a Whisper model's folder, with the weights of the quick first pass."""
    return f"first-pass-{language}.safetensors"


def stage_files(voice: Path) -> tuple[Path, Path]:
    """Where the two stages of a Piper voice are, if it has been cut into them."""
    return voice.with_suffix(".frames"), voice.with_suffix(".sound")


def installed(name: str) -> Path | None:
    """The model's folder, if it is there and whole. Never uses the network."""
    folder = store.folder_of(name)
    return folder if name in catalogue.load() and store.is_whole(folder) else None


def is_outdated(name: str) -> bool:
    """Whether the catalogue's entry is known to have changed since the model was installed."""
    built_from = store.manifest(store.folder_of(name)).fingerprint
    return bool(built_from) and built_from != catalogue.find(name).fingerprint


def ensure(name: str) -> Path:
    """The model's folder. A missing, damaged or outdated model is fetched first."""
    if (folder := installed(name)) and not is_outdated(name):
        return folder
    from voice_host.models.install import install

    return install(catalogue.find(name))
