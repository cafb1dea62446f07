"""Where things live, in a checkout and in an installed wheel."""

from pathlib import Path

import platformdirs

APP = "voice-host"
PACKAGE = Path(__file__).parents[1]
SATELLITES = "satellites"  # in a data folder, with a folder for each of Home Assistant's tables
IN_CHECKOUT = not (PACKAGE / "data").is_dir()


def bundled(relative: str) -> Path:
    """A file from `intents/` or `models/`, which the wheel carries inside the package."""
    return (PACKAGE.parent if IN_CHECKOUT else PACKAGE / "data") / relative


def default_data_dir() -> Path:
    return platformdirs.user_data_path(APP)


def cache_dir() -> Path:
    """For what can be made again, such as rendered speech."""
    return platformdirs.user_cache_path(APP)


def speech_cache_dir() -> Path:
    return cache_dir() / "speech"
