"""A game's options: one typed declaration gives the flags, the settings and their checks.

    @dataclass(frozen=True)
    class Options:
        goal: Annotated[Literal[1, 2, 3], Option("Right calls to win.")] = 2

A field without an `Option` is the game's own, for what is settled by voice or read from a file.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from voice_host.dialogue.contract import AnyGame
from voice_host.language.players import TEAM_SIGN, Player
from voice_host.system.errors import BadInput, suggest

Teams = tuple[tuple[Player, ...], ...]  # given as Ana+Ben,Cy+Di, which names the players too
Texts = tuple[str, ...]

KINDS: dict[object, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    Texts: "a list of names",
    Teams: "text",
}


@dataclass(frozen=True)
class Option:
    help: str
    example: object = None  # for the settings file, where the default would tell nothing
    commas: bool = False  # on the command line a list is one flag with commas, and not repeated


@dataclass(frozen=True)
class Declared:
    option: Option
    kind: Any  # one of `KINDS`
    choices: tuple[object, ...] = ()


class UnusableFile(BadInput):
    """A file that an option names. Without these options, the game can still be played."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


def declared(game: AnyGame | type[AnyGame]) -> dict[str, Declared]:
    found = {}
    for name, hint in get_type_hints(game.options_type, include_extras=True).items():
        for option in getattr(hint, "__metadata__", ()):
            if isinstance(option, Option):
                found[name] = _declaration(name, option, get_args(hint)[0])
    return found


def _declaration(name: str, option: Option, kind: Any) -> Declared:
    if get_origin(kind) in (Union, UnionType) and get_args(kind)[1:] == (NoneType,):
        kind = get_args(kind)[0]
    if get_origin(kind) is Literal:
        return Declared(option, type(get_args(kind)[0]), get_args(kind))
    if kind not in KINDS:
        raise BadInput(f"the option {name} must be a bool, int, str, Literal or tuple[str, ...].")
    return Declared(option, kind)


def teams_option(game: AnyGame) -> str | None:
    return next((name for name, known in declared(game).items() if known.kind == Teams), None)


def checked(game: AnyGame, given: Mapping[str, object]) -> Any:
    """The game's options, from the command line or the settings. Raises `BadInput`."""
    known = declared(game)
    for key in given:
        if key not in known:
            raise BadInput(f"{game.name.capitalize()} has no option {key!r}. {suggest(key, known)}")
    return game.options_type(**{key: _value(key, given[key], known[key]) for key in given})


def without(given: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if key not in keys}


def for_other_players(game: AnyGame, options: Any) -> Any:
    name = teams_option(game)
    return replace(options, **{name: ()}) if name else options


def for_players(game: AnyGame, options: Any, players: Sequence[Player]) -> Any:
    """With these players in the seats that the command line's teams were given by."""
    if not (name := teams_option(game)):
        return options
    teams = tuple(tuple(players[seat - 1] for seat in team) for team in getattr(options, name))
    return replace(options, **{name: teams})


def _value(key: str, value: Any, known: Declared) -> object:
    if known.choices:
        if type(value) is known.kind and value in known.choices:
            return value
        raise BadInput(f"{key} cannot be {value!r}. {suggest(value, known.choices)}")
    if known.kind == Texts:
        items = value if isinstance(value, list) else [value]
        if all(isinstance(item, str) for item in items):
            return tuple(items)
    elif known.kind == Teams and isinstance(value, str):
        return _teams(value)
    elif type(value) is known.kind:
        return value
    raise BadInput(f"{key} cannot be {value!r}. Give {KINDS[known.kind]}.")


def _teams(listed: str) -> Teams:
    """Players from the command line are numbered as they sit."""
    players = map(Player, count(1))
    teams = tuple(tuple(next(players) for _ in team.split(TEAM_SIGN)) for team in listed.split(","))
    if len(teams) < 2:
        raise BadInput("It takes at least two teams. Give them as in: --teams Ana+Ben,Cy+Di")
    return teams
