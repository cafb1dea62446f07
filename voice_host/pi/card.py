"""The boot partition of a card that Raspberry Pi Imager has written."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from voice_host.pi import cloud_init
from voice_host.system import durable
from voice_host.system.errors import BadInput

FOLDER = "voice-host"
INSTALLER = "install.sh"
REPORT = "voice-host.txt"  # the installer writes it
SPARE_BYTES = 5_000_000  # for the report, and for what the Pi's own first boot writes
WRITE_AGAIN = "Write Raspberry Pi OS Lite (64-bit) to it with Raspberry Pi Imager 2."


@dataclass(frozen=True)
class Card:
    root: Path

    @classmethod
    def at(cls, root: Path) -> Self:
        """Raises `BadInput` unless the host can be installed from it."""

        def has(*patterns: str) -> bool:
            return any(any(root.glob(pattern)) for pattern in patterns)

        if not (has("config.txt") and has("cmdline.txt")):
            raise BadInput(
                f"{root} is not the boot partition of a Raspberry Pi's card. Give the drive called "
                "bootfs, which appears when you put the written card back in: such as E:\\ on "
                "Windows, /Volumes/bootfs on a Mac, or /media/NAME/bootfs on Linux."
            )
        if has("kernel.img", "kernel7*.img"):  # a 32-bit system has the 64-bit kernel too
            raise BadInput(f"The card at {root} has a 32-bit system. {WRITE_AGAIN}")
        if not has("kernel8.img", "kernel_2712.img"):
            raise BadInput(f"The card at {root} has another system. {WRITE_AGAIN}")
        if not has("user-data"):
            raise BadInput(f"The card at {root} has an old system (no user-data). {WRITE_AGAIN}")
        card = cls(root)
        card._hooked_user_data()  # a fault shows now, and not after the downloads
        return card

    @property
    def has_wifi(self) -> bool:
        return bool(re.search(r"(?m)^[^#\n]*\bwifis\b", self._read("network-config")))

    @property
    def room(self) -> int:
        """Bytes for our files, which replace those of an earlier preparation."""
        earlier = sum(path.stat().st_size for path in (self.root / FOLDER).glob("*"))
        return shutil.disk_usage(self.root).free + earlier - SPARE_BYTES

    def load(self, files: Iterable[Path]) -> None:
        """The installer comes last, so that the Pi ignores a card that was pulled out early."""
        folder = self.root / FOLDER
        (folder / INSTALLER).unlink(missing_ok=True)
        (self.root / REPORT).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(exist_ok=True)
        for file in sorted(files, key=lambda file: file.name == INSTALLER):
            _write(folder / file.name, file.read_bytes())
        if (hooked := self._hooked_user_data()) != self._read("user-data"):
            self._make_it_read_again()
            self._replace("user-data", hooked)

    def _hooked_user_data(self) -> str:
        try:
            return cloud_init.with_hook(self._read("user-data"), f"{FOLDER}/{INSTALLER}")
        except ValueError as error:
            raise BadInput(f"{self.root / 'user-data'} {error}. {WRITE_AGAIN}") from None

    def _make_it_read_again(self) -> None:
        """A Pi that has been started keeps its own copy of user-data, until the card's id changes.

        The first start takes the word "resize" out of the kernel's command line.
        """
        line = self._read("cmdline.txt")
        named = re.search(r"ds=nocloud\S*;i=([^\s;]+)", line)
        if named and "resize" not in line.split():
            for name in ("meta-data", "cmdline.txt"):
                self._replace(name, self._read(name).replace(named[1], f"{named[1]}-voice-host"))

    def _read(self, name: str) -> str:
        path = self.root / name
        return path.read_bytes().decode("utf-8-sig", "surrogateescape") if path.exists() else ""

    def _replace(self, name: str, text: str) -> None:
        draft = self.root / f"{name}.new"
        _write(draft, text.encode(errors="surrogateescape"))
        draft.replace(self.root / name)


def _write(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        durable.sync(file)
