"""What the host saves is for its user alone: it holds names and health limits.

A data folder may be the user's home or project. So the host restricts only its own files and the
folders that it makes.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from voice_host.system.paths import default_data_dir

FILE_MODE = 0o600
FOLDER_MODE = 0o700
# In a data folder. Settings and decks have everyday names, and are protected where they are read.
OWN_FILES = (
    *("table.journal*", "table.new", "table.lock", "screen.token", "screen.key"),
    *("satellites/table.lock", "satellites/*/table.journal*", "satellites/*/table.new"),
)


def make_folder(folder: Path) -> None:
    """Make a private folder and any missing parents. Existing folders keep their permissions."""
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            each.mkdir(FOLDER_MODE, exist_ok=True)


def create(path: Path) -> BinaryIO:
    """A new private file. An old one is deleted first, as another user could have it open."""
    path.unlink(missing_ok=True)
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, FILE_MODE))


def protect(*paths: Path) -> None:
    """Remove other users' permissions. Links are skipped, as their targets may not be ours."""
    for path in paths:
        with suppress(OSError):  # it is missing or another user's, or the disk has no modes
            if not path.is_symlink() and (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                path.chmod(mode & ~0o077)


def protect_data(folder: Path) -> None:
    """Make the host's files private again, for example after they came back from a backup."""
    with suppress(OSError):
        protect(*(path for pattern in OWN_FILES for path in folder.glob(pattern)))
        if folder.samefile(default_data_dir()):
            protect(folder.resolve())
