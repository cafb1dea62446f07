"""What goes on the card: archives that the Pi unpacks into one folder, and the installer.

As archives they fit the partition, and a checksum shows any damage.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from voice_host.system.errors import HostError
from voice_host.system.paths import APP, IN_CHECKOUT, PACKAGE

# Raspberry Pi OS Trixie. Its glibc 2.41 runs whatever 2.40 does, which is the newest that uv knows.
PYTHON = "3.13"
PLATFORM = "aarch64-manylinux_2_40"
COMPRESSION = 3  # twice as quick as the usual level, and nearly as small


def program(folder: Path) -> Path:
    """Voice Host with the Pi's builds of the libraries. Needs the network."""
    packages = folder / "packages"
    source = PACKAGE.parent if IN_CHECKOUT else _own_wheel(folder)
    command = [
        *(_uv(), "pip", "install", "--quiet", "--link-mode=copy", f"--target={packages}"),
        *(f"--python-version={PYTHON}", f"--python-platform={PLATFORM}"),
        # Anything else that uv built would be for this computer. These two are plain Python.
        *("--only-binary=:all:", "--no-binary=srt", *[f"--no-binary={APP}"] * IN_CHECKOUT),
        *(f"--reinstall-package={APP}", f"{APP}[piper,screen] @ {source.as_uri()}"),
    ]
    environment = {"UV_PYTHON": sys.executable, **os.environ}
    result = subprocess.run(command, env=environment, capture_output=True)
    if result.returncode:
        raise HostError(
            f"{result.stderr.decode(errors='replace').strip()}\n"
            "Could not fetch the Pi's libraries. Check the connection, and run this again."
        )
    shutil.rmtree(packages / "bin", ignore_errors=True)  # they would start this computer's Python
    return _archive(packages, f"lib/python{PYTHON}/site-packages", folder / "program.tar.gz")


def model(installed: Path, folder: Path) -> Path:
    return _archive(installed, f"models/{installed.name}", folder / f"{installed.name}.tar.gz")


def installer(folder: Path, language: str | None) -> list[Path]:
    """With Linux's line ends, even from a checkout on Windows."""
    files = (PACKAGE / "pi/files").glob("[!.]*")  # not the Finder's .DS_Store
    texts = {path.name: path.read_text("utf-8") for path in files}
    if language:
        texts["language"] = language
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    return [folder / name for name in texts]


def _archive(source: Path, name: str, path: Path) -> Path:
    def for_the_pi(member: tarfile.TarInfo) -> tarfile.TarInfo:
        """The service must read it all, and change none of it."""
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        member.mode = 0o755 if member.isdir() else 0o644
        member.mtime = int(member.mtime)  # a fraction would take a header of its own
        return member

    with tarfile.open(path, "w:gz", compresslevel=COMPRESSION, dereference=True) as archive:
        archive.add(source, name, filter=for_the_pi)
    return path


def _own_wheel(folder: Path) -> Path:
    """Where there is no checkout, the installed files are packed up again."""
    own = distribution(APP)
    path = folder / f"voice_host-{own.version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as wheel:
        for file in own.files or ():
            if file.parts[0].startswith("voice_host") and file.suffix != ".pyc":
                wheel.write(file.locate(), file.as_posix())
    return path


def _uv() -> str:
    try:
        from uv import find_uv_bin
    except ImportError:
        raise HostError("Preparing a card needs the pi extra. Run: pip install uv") from None
    return find_uv_bin()
