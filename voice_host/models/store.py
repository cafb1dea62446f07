"""Installed models on disk.

A model is built in a hidden folder, flushed to the disk with a list of its files, and only then
renamed into place. So neither an interruption nor a power cut leaves half a model under its name,
and later damage shows against the list.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from voice_host.models.catalogue import File
from voice_host.system.paths import APP, IN_CHECKOUT, bundled

MANIFEST = "installed.json"


def root() -> Path:
    if chosen := os.environ.get("VOICE_HOST_MODELS"):
        return Path(chosen).expanduser().absolute()
    # Beside the saved games, not among them, and not in a cache that may be emptied offline.
    return bundled("models") if IN_CHECKOUT else platformdirs.user_data_path(f"{APP}-models")


def folder_of(name: str) -> Path:
    return root() / name


def workshop_of(name: str) -> Path:
    return root() / f".{name}.partial"


def is_whole(folder: Path) -> bool:
    """Quick: every file is there, at its size."""
    _, files = _manifest(folder)
    return bool(files) and all(file.has_size_of(folder / file.name) for file in files)


def is_intact(folder: Path) -> bool:
    """Thorough: every file has its checksum."""
    _, files = _manifest(folder)
    return bool(files) and all(file.matches(folder / file.name) for file in files)


def name_in(folder: Path) -> str | None:
    """Which model was installed in a folder, wherever it has been copied to since."""
    return _manifest(folder)[0]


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


def put_in_place(built: Path, name: str) -> None:
    """Make a folder in the model's workshop the installed model."""
    (built / MANIFEST).unlink(missing_ok=True)
    paths = sorted(path for path in built.rglob("*") if path.is_file())
    measured = (File.measure(path, path.relative_to(built).as_posix()) for path in paths)
    files = [{"name": file.name, "size": file.size, "sha256": file.sha256} for file in measured]
    manifest = json.dumps({"name": name, "files": files}, indent=1)
    (built / MANIFEST).write_text(manifest, encoding="utf-8")
    for path in (*paths, built / MANIFEST):
        with path.open("ab") as stream:
            os.fsync(stream.fileno())
    _take_out_of_place(name)
    built.rename(folder_of(name))


def clear_workshop(name: str) -> None:
    shutil.rmtree(workshop_of(name), ignore_errors=True)


def remove(name: str) -> None:
    with locked(name):
        workshop_of(name).mkdir(exist_ok=True)
        _take_out_of_place(name)
        clear_workshop(name)


def _take_out_of_place(name: str) -> None:
    folder, old = folder_of(name), workshop_of(name) / "old"
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        shutil.rmtree(old, ignore_errors=True)
        folder.rename(old)


def _manifest(folder: Path) -> tuple[str | None, list[File]]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return manifest["name"], [File(**facts) for facts in manifest["files"]]
    except (OSError, ValueError, TypeError, KeyError):
        return None, []
