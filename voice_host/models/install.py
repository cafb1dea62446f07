"""From the files that a source publishes to a model that is ready to load."""

import shutil
import sys
from pathlib import Path

from voice_host.models import offline, store
from voice_host.models.catalogue import Model, megabytes
from voice_host.models.formats import FORMATS
from voice_host.system import watchdog
from voice_host.system.errors import BadInput, HostError


def install(model: Model, origin: Path | None = None) -> Path:
    """Download the model, or take it from a file or folder. An intact one is left as it is."""
    folder = store.folder_of(model.name)
    try:
        with watchdog.excused(), store.locked(model.name):
            if not store.is_intact(folder):
                store.put_in_place(_build(model, origin), model.name)
            store.clear_workshop(model.name)
    except OSError as error:
        raise HostError(
            f"Could not install {model.name} in {store.root()}: {error.strerror or error}. "
            "Make room there, or set VOICE_HOST_MODELS to a folder that you can write to."
        ) from error
    return folder


def _build(model: Model, origin: Path | None) -> Path:
    workshop = store.workshop_of(model.name)
    files, built = workshop / "files", workshop / "built"
    shutil.rmtree(built, ignore_errors=True)
    files.mkdir(parents=True, exist_ok=True)
    _check_room(model, workshop)
    if origin is None:
        _download(model, files)
    elif copy := offline.ready_folder(origin, model) or offline.renamed(origin, model):
        return shutil.copytree(copy, built, copy_function=shutil.copyfile)
    else:
        _gather(model, origin, files)
    return FORMATS[model.kind].build(model, files, built)


def _check_room(model: Model, workshop: Path) -> None:
    needed = int(model.size * FORMATS[model.kind].room) - store.disk_size(workshop)
    if (free := shutil.disk_usage(workshop).free) < needed:
        raise OSError(f"it needs {megabytes(needed)}, and only {megabytes(free)} are free")


def _download(model: Model, files: Path) -> None:
    from voice_host.models.download import download

    again = " again, as it is damaged" if store.folder_of(model.name).exists() else ""
    facts = f"{megabytes(model.size)}, {model.licence}"
    print(f"Fetching {model.name}{again} ({facts}).", file=sys.stderr)
    download(model, files)


def _gather(model: Model, origin: Path, files: Path) -> None:
    for file in model.files:
        found = offline.published_file(origin, file)
        if found is None:
            kind, checksum = file.checksum
            raise BadInput(
                f"{origin} does not hold {file.name} as it was published ({file.size:,} bytes, "
                f"{kind} {checksum[:12]}...). Download or copy it again."
            )
        shutil.copyfile(found, files / file.name)
