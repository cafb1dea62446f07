"""Checking a game's name and options, from the command line or the settings."""

from collections.abc import Collection, Mapping
from typing import Any

from voice_host.dialogue.contract import Game, Options
from voice_host.system.errors import BadInput, suggest

TYPE_NAMES = {bool: "true or false", str: "text", list: "a list of names"}


def find_game(games: Mapping[str, Game[Any]], name: str) -> Game[Any]:
    if name.lower() not in games:
        raise BadInput(f"There is no game called {name!r}. {suggest(name, games)}")
    return games[name.lower()]


def prepare(game: Game[Any], options: Options, players: tuple[str, ...]) -> dict[str, Any]:
    checked = {}
    for key, value in options.items():
        if key not in game.accepts:
            hint = suggest(key, game.accepts)
            raise BadInput(f"{game.name.capitalize()} has no option {key!r}. {hint}")
        checked[key] = _checked(key, value, game.accepts[key])
    return game.prepare(checked, players)


def without(options: Options, keys: Collection[str]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if key not in keys}


def _checked(key: str, value: Any, accepted: Collection[object] | type) -> Any:
    if accepted is list and isinstance(value, str):
        return [value]
    if isinstance(accepted, type):
        items = value if isinstance(value, list) else []
        if not isinstance(value, accepted) or not all(isinstance(item, str) for item in items):
            raise BadInput(f"{key} cannot be {value!r}. Give {TYPE_NAMES[accepted]}.")
    elif not any(type(value) is type(right) and value == right for right in accepted):
        raise BadInput(f"{key} cannot be {value!r}. {suggest(value, accepted)}")
    return value
