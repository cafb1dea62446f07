"""The installer runs this on the Pi, as the service's user, with the card's language if any."""

import sys
from pathlib import Path

from voice_host.frontends import welcome
from voice_host.system import private
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import FILE_NAME, save_settings
from voice_host.table.assembly import write_settings


def settle(data_dir: Path, language: str = "") -> None:
    """After an update, every other setting stays as the owner left it."""
    if not (data_dir / FILE_NAME).exists():
        write_settings(data_dir)
        save_settings(data_dir, screen=True)
    if language:
        save_settings(data_dir, language=language)
    private.create(data_dir / welcome.MARK).close()


if __name__ == "__main__":
    settle(default_data_dir(), *sys.argv[1:])
