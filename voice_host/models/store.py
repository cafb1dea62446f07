"""Installed models on disk.

A model is built in a hidden folder, flushed to the disk with a list of its files, and only then
renamed into place. So neither an interruption nor a power cut leaves half a model under its name,
and later damage shows against the list.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import platformdirs

from voice_host.models.catalogue import File
from voice_host.system import durable
from voice_host.system.paths import APP, IN_CHECKOUT, bundled

MANIFEST = "installed.json"


class Manifest(msgspec.Struct):
    name: str = ""
    files: tuple[File, ...] = ()
    fingerprint: str = ""  # of the catalogue's entry from which the model was built, if known


def root() -> Path:
    if chosen := os.environ.get("VOICE_HOST_MODELS"):
        return Path(chosen).expanduser().absolute()
    # Not in the cache folder: the system may empty that, and the host may be offline by then.
    return bundled("models") if IN_CHECKOUT else platformdirs.user_data_path(f"{APP}-models")


def folder_of(name: str) -> Path:
    return root() / name


def staging_folder(name: str) -> Path:
    """Where a model is downloaded and built."""
    return root() / f".{name}.partial"


def is_whole(folder: Path) -> bool:
    """Quick: every file is there, at its size."""
    files = manifest(folder).files
    return bool(files) and all(file.has_size_of(folder / file.name) for file in files)


def is_intact(folder: Path) -> bool:
    """Thorough: every file has its checksum."""
    files = manifest(folder).files
    return bool(files) and all(file.matches(folder / file.name) for file in files)


def manifest(folder: Path) -> Manifest:
    """What was installed in the folder. Empty if the manifest is missing or damaged."""
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, ValueError, msgspec.DecodeError):
        return Manifest()


def disk_size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


@contextmanager
def locked(name: str) -> Iterator[None]:
    from filelock import FileLock, Timeout

    root().mkdir(parents=True, exist_ok=True)
    lock = FileLock(root() / f".{name}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(f"Waiting for another voice-host, which is installing {name}.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def put_in_place(built: Path, name: str, fingerprint: str) -> None:
    """Make `built`, which is in the staging folder, the installed model."""
    (built / MANIFEST).unlink(missing_ok=True)
    paths = sorted(path for path in built.rglob("*") if path.is_file())
    files = tuple(File.measure(path, path.relative_to(built).as_posix()) for path in paths)
    (built / MANIFEST).write_bytes(msgspec.json.encode(Manifest(name, files, fingerprint)))
    for path in (*paths, built / MANIFEST):
        with path.open("ab") as stream:
            durable.sync(stream)
    _take_out_of_place(name)
    built.rename(folder_of(name))


def clear_staging(name: str) -> None:
    shutil.rmtree(staging_folder(name), ignore_errors=True)


def remove(name: str) -> None:
    with locked(name):
        staging_folder(name).mkdir(exist_ok=True)
        _take_out_of_place(name)
        clear_staging(name)


def _take_out_of_place(name: str) -> None:
    folder, old = folder_of(name), staging_folder(name) / "old"
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        shutil.rmtree(old, ignore_errors=True)
        folder.rename(old)
