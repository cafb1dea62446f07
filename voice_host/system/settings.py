"""The settings file: `settings.toml` in the data folder. Command-line options beat it."""

import json
import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from itertools import starmap
from pathlib import Path
from typing import Any

from voice_host.system import private
from voice_host.system.addresses import EVERY_NETWORK, host_and_port
from voice_host.system.errors import BadInput, HostError, suggest
from voice_host.system.userfiles import read_text

FILE_NAME = "settings.toml"
VERSION = 1
MAX_BYTES = 64 * 1024

_CHOICES = {"recognizer": ("auto", "vosk", "whisper"), "voice": ("auto", "piper", "system")}
_RANGES = {"speed": (0.5, 2.0), "volume": (0.0, 1.0), "max_volume": (0.0, 1.0)}


@dataclass(frozen=True)
class Settings:
    microphone: str | None = None
    speaker: str | None = None
    recognizer: str = "auto"
    model: str | None = None
    voice: str = "auto"
    speed: float = 1.0
    volume: float = 0.8
    max_volume: float = 1.0
    screen: str | None = None  # an address, as for --screen
    chime: bool = True
    language: str | None = None
    games: dict[str, dict[str, Any]] = field(default_factory=dict)


_KEYS = tuple(setting.name for setting in fields(Settings))


class _Mistake(Exception):
    """What is wrong in the file, and what would be right."""


def load_settings(data_dir: Path) -> Settings:
    """With no file, the defaults. Raises `BadInput`, and never rewrites it."""
    path = data_dir / FILE_NAME
    if not path.exists():
        return Settings()
    try:
        values = _with_underscores(_parse(read_text(path, MAX_BYTES)))
        _check_version(values.pop("version", VERSION))
        checked = {key: _checked(key, value, data_dir) for key, value in values.items()}
    except _Mistake as mistake:
        raise BadInput(f"{path}: {mistake}") from None
    private.protect(path)  # only now is it known to be ours
    return Settings(**checked)


def write_template(data_dir: Path, games: Mapping[str, Mapping[str, object]] | None = None) -> Path:
    """Give a data folder that has no settings the commented file, with these games' examples."""
    path = data_dir / FILE_NAME
    if not path.exists():
        common = Path(__file__).with_name(FILE_NAME).read_text(encoding="utf-8")
        _write(path, common + "\n".join(starmap(_section, (games or {}).items())))
    return path


def _section(game: str, examples: Mapping[str, object]) -> str:
    shown = {key: value for key, value in examples.items() if value not in (None, ())}
    lines = (f"# {key} = {json.dumps(value)}\n" for key, value in shown.items())
    return f"[games.{game}]\n{''.join(lines)}"


def save_settings(data_dir: Path, **changes: str) -> Path:
    """Change some values, and keep the user's other values and comments."""
    import tomlkit

    load_settings(data_dir)  # a file that we cannot read is not ours to rewrite
    path = write_template(data_dir)
    lines = read_text(path, MAX_BYTES).splitlines()
    for key in changes.keys() - tomllib.loads("\n".join(lines)).keys():
        _uncomment(lines, key)
    document = tomlkit.parse("\n".join(lines) + "\n")
    document.update(changes)
    _write(path, tomlkit.dumps(document))
    return path


def _uncomment(lines: list[str], key: str) -> None:
    """Put a new value in place of its example, under the comment that explains it."""
    for number, line in enumerate(lines):
        if line.lstrip().startswith("["):
            return
        if line.startswith(f"# {key} = "):
            lines[number] = f'{key} = ""'
            return


def _write(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.new")
    try:
        private.make_folder(path.parent)
        with private.create(draft) as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        raise HostError(
            f"Could not write {path} ({error.strerror}). Make room, or choose another --data-dir."
        ) from error


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _Mistake(
            f"this is not valid TOML: {error}. Give each setting once, on a line of its own, "
            'with text in straight quotes: voice = "piper"'
        ) from None


def _with_underscores(table: dict[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in table.items()}


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise _Mistake(f"version cannot be {version!r}. Write version = {VERSION}")
    if version > VERSION:
        raise _Mistake(
            f"this file is from a newer Voice Host (version {version}; this one reads {VERSION}). "
            "It is left as it is. Update Voice Host, or choose another --data-dir."
        )


def _checked(key: str, value: Any, data_dir: Path) -> Any:
    if key not in _KEYS:
        if isinstance(value, dict) and not get_close_matches(key, _KEYS):
            raise _Mistake(f"there is no section [{key}]. A game's is written [games.{key}].")
        raise _Mistake(f"there is no setting {key!r}. {suggest(key, (*_KEYS, 'version'))}")
    if key == "games":
        return _games(value, data_dir)
    if key == "screen":
        return _screen(value)
    if key == "chime":
        return _switch(key, value)
    if key in _RANGES:
        return _number(key, value, *_RANGES[key])
    if key in _CHOICES and value not in _CHOICES[key]:
        raise _Mistake(f"{key} cannot be {value!r}. {suggest(value, _CHOICES[key])}")
    if not isinstance(value, str):
        raise _Mistake(f"{key} cannot be {value!r}. Give a name, in quotes.")
    return (_located(value, data_dir) if key == "model" else value) or None


def _screen(value: object) -> str | None:
    if isinstance(value, bool):
        return EVERY_NETWORK if value else None
    if not host_and_port(str(value)):
        raise _Mistake(
            f"screen cannot be {value!r}. Give true or false, without quotes, "
            f'or an address such as "{EVERY_NETWORK}".'
        )
    return str(value)


def _switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _Mistake(f"{key} cannot be {value!r}. Give true or false, without quotes.")
    return value


def _number(key: str, value: object, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _Mistake(f"{key} cannot be {value!r}. Give {low:g} to {high:g}, without quotes.")
    if not low <= value <= high:
        percent = 5 <= value <= 100 * high
        nearest = max(low, min(high, value / 100 if percent else value))
        raise _Mistake(
            f"{key} cannot be {value}; it goes from {low:g} to {high:g}. Did you mean {nearest:g}?"
        )
    return float(value)


def _games(games: Any, data_dir: Path) -> dict[str, dict[str, Any]]:
    if not isinstance(games, dict) or not all(isinstance(game, dict) for game in games.values()):
        raise _Mistake("a game's options go under a heading of the form [games.NAME].")
    checked = {}
    for name, options in games.items():
        options = _with_underscores(options)
        if misplaced := [key for key in options if key in _KEYS]:
            raise _Mistake(f"{misplaced[0]} is not a game's option. Move it above the first [...].")
        checked[name] = {key: _located(value, data_dir) for key, value in options.items()}
    return checked


def _located(value: Any, data_dir: Path) -> Any:
    """A file's name is taken from the data folder: a service has no current folder to speak of."""
    if isinstance(value, list):
        return [_located(item, data_dir) for item in value]
    if isinstance(value, str) and ("/" in value or "." in value):
        return str(data_dir.absolute() / os.path.expanduser(value))  # noqa: PTH111 (never raises)
    return value
