"""Finding the installed games, by the entry-point group `voice_host.games`. Ours are among them."""

import inspect
import logging
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from voice_host.dialogue.contract import AnyGame
from voice_host.system.errors import BadInput, HostError
from voice_host.table.inspection import check_script

log = logging.getLogger(__name__)

GROUP = "voice_host.games"

Script = type[AnyGame]


@cache
def installed_games() -> dict[str, Script]:
    """In the order in which they are offered. A faulty one costs only itself."""
    scripts = []
    for entry in entry_points(group=GROUP):
        try:
            scripts.append(_load(entry))
        except BadInput as error:
            leave_out(entry.name, error)
    if not scripts:
        raise HostError("No game is installed. In the project's folder, run: pip install -e .")
    return {script.name: script for script in sorted(scripts, key=lambda s: (s.rank, s.name))}


def leave_out(game: str, fault: BadInput) -> None:
    log.warning("The game %s is left out: %s", game, fault)


def game_folder(game: AnyGame | Script) -> Path:
    """The package that holds the script."""
    return Path(inspect.getfile(game if isinstance(game, type) else type(game))).parent


def part_of(game: AnyGame, name: str) -> ModuleType | None:
    """A module beside the script, such as `sheets`. It is imported only now, as it may be slow."""
    return import_module(_part_name(game, name)) if part_exists(game, name) else None


def part_exists(game: AnyGame, name: str) -> bool:
    return find_spec(_part_name(game, name)) is not None


def _part_name(game: AnyGame, name: str) -> str:
    return f"{import_module(type(game).__module__).__package__}.{name}"


def parts_of(games: Iterable[AnyGame], name: str) -> dict[str, ModuleType]:
    return {game.name: part for game in games if (part := part_of(game, name))}


def sound_effects(games: Iterable[AnyGame]) -> dict[str, Any]:
    return {game: sounds.EFFECTS for game, sounds in parts_of(games, "sounds").items()}


def _load(entry: EntryPoint) -> Script:
    try:
        script: Script = entry.load()
        check_script(entry.name, script)
    except BadInput:
        raise
    except Exception as error:  # somebody else's code may raise anything
        raise BadInput(f"{entry.value} cannot be loaded ({error!r}).") from error
    return script
