"""`voice-host start`: what the files to double-click run."""

import ctypes
import locale
import os
import sys
from pathlib import Path

from typer import Typer

from voice_host.cli.options import DataDir
from voice_host.cli.play import play
from voice_host.doctor.first_run import fetch_models
from voice_host.hearing.loading import installed_models
from voice_host.language.load import base_language, languages
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import load_settings, save_settings
from voice_host.table.assembly import load_host, write_settings

app = Typer(add_completion=False)


@app.command()
def start(data_dir: DataDir = None) -> None:
    """Play in this computer's language, unless the settings name one, and open the screen."""
    folder = data_dir or default_data_dir()
    adopt_language(folder)
    _fetch_missing_models(folder)
    play(data_dir=folder, open_screen=True)


def adopt_language(data_dir: Path) -> None:
    """It is saved, so that the doctor and the other commands go by it too."""
    own = base_language(_computers_language())
    if own in languages()[1:] and not load_settings(data_dir).language:
        write_settings(data_dir)
        save_settings(data_dir, language=own)


def _fetch_missing_models(data_dir: Path) -> None:
    """Before the browser opens, and hides their progress."""
    settings = load_settings(data_dir)
    host = load_host(language=settings.language)
    if not installed_models(host.locale.code):
        fetch_models(host, settings, data_dir)


def _computers_language() -> str:
    """A Mac's Terminal sets LANG from the system's settings. Windows seldom has it."""
    named = os.environ.get("LC_ALL") or os.environ.get("LANG") or ""
    if sys.platform == "win32" and not named:
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return named
