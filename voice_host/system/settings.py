"""The settings file: `settings.toml` in the data folder. Command-line options beat it."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import starmap
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta

from voice_host.system import durable, private
from voice_host.system.addresses import EVERY_NETWORK, host_and_port
from voice_host.system.errors import BadInput, HostError, suggest
from voice_host.system.userfiles import read_text

FILE_NAME = "settings.toml"
VERSION = 1
MAX_BYTES = 64 * 1024

# A description tells the user what to write in place of a wrong value.
Name = Annotated[str | None, Meta(description="Give a name, in quotes.")]
Switch = Annotated[bool, Meta(description="Give true or false, without quotes.")]
Speed = Annotated[float, Meta(ge=0.5, le=2, description="Give 0.5 to 2, without quotes.")]
Volume = Annotated[float, Meta(ge=0, le=1, description="Give 0 to 1, such as 0.8, without quotes.")]
Games = Annotated[
    dict[str, dict[str, Any]], Meta(description="A game's options go under [games.NAME].")
]
RecognizerChoice = Literal["auto", "vosk", "whisper"]
VoiceChoice = Literal["auto", "piper", "system"]


@dataclass(frozen=True)
class Settings:
    microphone: Name = None
    speaker: Name = None
    recognizer: RecognizerChoice = "auto"
    model: Name = None
    voice: VoiceChoice = "auto"
    speed: Speed = 1.0
    volume: Volume = 0.8
    max_volume: Volume = 1.0
    screen: str | None = None  # an address, as for --screen
    chime: Switch = True
    language: Name = None
    games: Games = field(default_factory=dict)


_TYPES = get_type_hints(Settings, include_extras=True)


class _Mistake(Exception):
    """What is wrong in the file, and what would be right."""


def load_settings(data_dir: Path) -> Settings:
    """With no file, the defaults. Raises `BadInput`, and never rewrites it."""
    path = data_dir / FILE_NAME
    if not path.exists():
        return Settings()
    try:
        values = _with_underscores(_parse(_read(path)))
        _check_version(values.pop("version", VERSION))
        checked = {key: _checked(key, value, data_dir) for key, value in values.items()}
    except _Mistake as mistake:
        raise BadInput(f"{path}: {mistake}") from None
    private.protect(path)  # after the checks, as another program's file may have this name
    return Settings(**checked)


def write_template(data_dir: Path, games: Mapping[str, Mapping[str, object]] | None = None) -> Path:
    """Write the commented file, with examples of the games' options, unless a file exists."""
    path = data_dir / FILE_NAME
    if not path.exists():
        common = Path(__file__).with_name(FILE_NAME).read_text(encoding="utf-8")
        _write(path, common + "\n".join(starmap(_section, (games or {}).items())))
    return path


def _section(game: str, examples: Mapping[str, object]) -> str:
    shown = {key: value for key, value in examples.items() if value not in (None, ())}
    lines = (f"# {key} = {json.dumps(value)}\n" for key, value in shown.items())
    return f"[games.{game}]\n{''.join(lines)}"


def save_settings(data_dir: Path, **changes: str | float) -> Path:
    """Change some values, and keep the user's other values and comments."""
    import tomlkit

    load_settings(data_dir)  # raises, so that a faulty or newer file is never rewritten
    path = write_template(data_dir)
    lines = _read(path).splitlines()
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


def _read(path: Path) -> str:
    """Lines copied from a web page have no-break spaces, which TOML allows only inside quotes."""
    return re.sub(
        r"""("[^"\n]*"|'[^'\n]*')|\xa0""", lambda m: m[1] or " ", read_text(path, MAX_BYTES)
    )


def _write(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.new")
    try:
        private.make_folder(path.parent)
        with private.create(draft) as stream:
            stream.write(text.encode())
            durable.sync(stream)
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
    if key not in _TYPES:
        if isinstance(value, dict) and not get_close_matches(key, _TYPES):
            raise _Mistake(f"there is no section [{key}]. A game's is written [games.{key}].")
        raise _Mistake(f"there is no setting {key!r}. {suggest(key, (*_TYPES, 'version'))}")
    if key == "screen":
        return _screen(value)
    try:
        value = msgspec.convert(value, _TYPES[key])
    except msgspec.ValidationError:
        raise _Mistake(f"{key} cannot be {value!r}. {_advice(_TYPES[key], value)}") from None
    if key == "games":
        return {game: _game_options(options, data_dir) for game, options in value.items()}
    if key == "model":
        value = _located(value, data_dir)
    return None if value == "" else value


def _advice(kind: Any, wrong: object) -> str:
    if get_origin(kind) is Literal:
        return suggest(wrong, get_args(kind))
    return str(kind.__metadata__[0].description)


def _screen(value: object) -> str | None:
    if isinstance(value, bool):
        return EVERY_NETWORK if value else None
    if not host_and_port(str(value)):
        raise _Mistake(
            f"screen cannot be {value!r}. Give true or false, without quotes, "
            f'or an address such as "{EVERY_NETWORK}".'
        )
    return str(value)


def _game_options(options: dict[str, Any], data_dir: Path) -> dict[str, Any]:
    options = _with_underscores(options)
    if misplaced := [key for key in options if key in _TYPES]:
        raise _Mistake(f"{misplaced[0]} is not a game's option. Move it above the first [...].")
    return {key: _located(value, data_dir) for key, value in options.items()}


def _located(value: Any, data_dir: Path) -> Any:
    """Paths are relative to the data folder, as a service's working directory is arbitrary."""
    if isinstance(value, list):
        return [_located(item, data_dir) for item in value]
    if isinstance(value, str) and ("/" in value or "." in value):
        return str(data_dir.absolute() / os.path.expanduser(value))  # noqa: PTH111 (never raises)
    return value
