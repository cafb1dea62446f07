"""From the files that a source publishes to a model that is ready to load."""

import logging
import shutil
import sys
from pathlib import Path

from voice_host.models import offline, store
from voice_host.models.catalogue import Model, megabytes
from voice_host.models.formats import FORMATS
from voice_host.system import watchdog
from voice_host.system.errors import BadInput, HostError

log = logging.getLogger(__name__)


def install(model: Model, origin: Path | None = None) -> Path:
    """Download the model, or take it from a file or folder, unless it is intact and up to date.

    If only an update fails, as it does offline, the installed model stays in use.
    """
    folder = store.folder_of(model.name)
    try:
        _install(model, origin)
    except HostError as error:
        if origin or not store.is_intact(folder):
            raise
        log.warning("%s\nUsing %s as it is for now, without its update.", error, model.name)
    return folder


def _install(model: Model, origin: Path | None) -> None:
    folder = store.folder_of(model.name)
    try:
        with watchdog.excused(), store.locked(model.name):
            is_current = store.manifest(folder).fingerprint == model.fingerprint
            if not (is_current and store.is_intact(folder)):
                built = _build(model, origin)
                # A model that was installed on another computer brings its own manifest.
                copied = store.manifest(built)
                fingerprint = copied.fingerprint if copied.files else model.fingerprint
                store.put_in_place(built, model.name, fingerprint)
            store.clear_staging(model.name)
    except OSError as error:
        raise HostError(
            f"Could not install {model.name} in {store.root()}: {error.strerror or error}. "
            "Make room there, or set VOICE_HOST_MODELS to a folder that you can write to."
        ) from error


def _build(model: Model, origin: Path | None) -> Path:
    staging = store.staging_folder(model.name)
    files, built = staging / "files", staging / "built"
    shutil.rmtree(built, ignore_errors=True)
    files.mkdir(parents=True, exist_ok=True)
    _check_room(model, staging)
    if origin is None:
        _download(model, files)
    elif copy := offline.ready_folder(origin, model) or offline.renamed(origin, model):
        return shutil.copytree(copy, built, copy_function=shutil.copyfile)
    else:
        _gather(model, origin, files)
    return FORMATS[model.kind].build(model, files, built)


def _check_room(model: Model, staging: Path) -> None:
    needed = int(model.size * FORMATS[model.kind].room) - store.disk_size(staging)
    if (free := shutil.disk_usage(staging).free) < needed:
        raise OSError(f"it needs {megabytes(needed)}, and only {megabytes(free)} are free")


def _download(model: Model, files: Path) -> None:
    from voice_host.models.download import download

    folder, facts = store.folder_of(model.name), f"{megabytes(model.size)}, {model.licence}"
    reason = "to update it" if store.is_intact(folder) else "as it is damaged"
    again = f" again, {reason}" if folder.exists() else ""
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
