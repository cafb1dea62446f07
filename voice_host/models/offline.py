"""Finding models in a file or folder that was carried over from another computer.

It may hold the published files under any names (browsers rename them), a folder that Voice Host
installed elsewhere, or an unpacked archive (some browsers unpack what they fetch).
"""

from pathlib import Path

from voice_host.models import catalogue, store
from voice_host.models.catalogue import File, Model
from voice_host.models.formats import FORMATS
from voice_host.system.errors import BadInput


def models_in(origin: Path) -> list[Model]:
    """Raises `BadInput` if there is none."""
    found = [model for model in catalogue.load().values() if _holds(origin, model)]
    if not found:
        raise BadInput(
            f"{origin} holds no whole model of the catalogue. Download or copy it again; "
            "`voice-host models get NAME --from PATH` says which file is wrong. "
            "To play with a model of your own, use --model FOLDER."
        )
    return found


def ready_folder(origin: Path, model: Model) -> Path | None:
    """The model in a form that needs only copying, at the origin or just below it."""
    parts = FORMATS[model.kind].unpacked
    for folder in (origin, *(path for path in _entries(origin) if origin.is_dir())):
        if store.manifest(folder).name == model.name:
            if not store.is_intact(folder):
                raise BadInput(f"{folder} is damaged or incomplete. Copy it again.")
            return folder
        if parts and folder.name == Path(model.files[0].name).stem:
            if missing := [part for part in parts if not (folder / part).is_file()]:
                raise BadInput(f"{folder} lacks {missing[0]}. Use the zip file itself.")
            return folder
    return None


def renamed(origin: Path, model: Model) -> Path | None:
    """An unpacked folder under another name. We rely on the user to say which model it is."""
    parts = FORMATS[model.kind].unpacked
    return origin if parts and all((origin / part).is_file() for part in parts) else None


def published_file(origin: Path, file: File) -> Path | None:
    """If the origin is a file, its whole folder is searched, because a voice is two files."""
    paths = _entries(origin if origin.is_dir() else origin.parent)
    return next((path for path in paths if file.matches(path)), None)


def _holds(origin: Path, model: Model) -> bool:
    if ready_folder(origin, model):
        return True
    largest = max(model.files, key=lambda file: file.size)
    return bool(published_file(origin, largest)) if origin.is_dir() else largest.matches(origin)


def _entries(origin: Path) -> list[Path]:
    if not origin.exists():
        raise BadInput(f"There is no file or folder {origin}. Check its name.")
    return sorted(origin.iterdir()) if origin.is_dir() else []
