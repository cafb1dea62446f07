"""From what somebody chose, as plain data, to a table that is ready for the deal.

Players are known by their seats here, so that mending a name loses neither a team nor a limit.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import msgspec

from voice_host.dialogue.contract import TEAM_SIGN, Accepted, Options, Setup, UnusableFile
from voice_host.games.yogi.cards import Card, suits
from voice_host.games.yogi.state import Side, State
from voice_host.system.errors import BadInput

DeckReader = Callable[[str], tuple[Card, ...]]

BOX = "box"
DEFAULT_DECK = "guru"
MOST_CARDS = 10_000
LIMIT_FLAGS = {
    "no_purple": "purple",
    "no_orange": "orange",
    "no_touching": "touching",
    "easy": "hard",
}
ACCEPTED: Accepted = {
    "variant": ("classic", "sadistic"),
    "teams": str,
    "deck": list,
    **dict.fromkeys((*LIMIT_FLAGS, "reach", "unfair"), bool),
}


def prepared(options: Options, players: tuple[str, ...], read_deck: DeckReader) -> dict[str, Any]:
    """A file's cards go into the options, so that no later change to it can harm the game."""
    result = {key: options[key] for key in ("variant", "reach", "unfair") if key in options}
    result["limits"] = [limit for flag, limit in LIMIT_FLAGS.items() if options.get(flag)]
    if "teams" in options:
        result["teams"] = _teams(options["teams"], players)
    names = list(dict.fromkeys(options.get("deck", ())))
    if BOX in map(str.lower, names):
        if len(names) > 1:
            raise BadInput("The box holds your real cards, and mixes with no other deck. Give one.")
        result["deck"] = [BOX]
    elif names:
        try:
            result["cards"] = msgspec.to_builtins(_cards(names, result["limits"], read_deck))
        except BadInput as error:
            raise UnusableFile(str(error), "deck") from error
    return result


def _cards(decks: list[str], limits: list[str], read_deck: DeckReader) -> list[Card]:
    cards = [card for name in decks for card in read_deck(name)]
    if len(cards) > MOST_CARDS:
        raise BadInput(f"The decks hold over {MOST_CARDS:,} cards together. Leave one out.")
    if not any(suits(card, limits) for card in cards):
        raise BadInput("These options leave no card in the deck. Drop one, or add a deck.")
    return cards


def _teams(listed: str, players: tuple[str, ...]) -> list[list[int]]:
    if not players:
        raise BadInput("Teams change with the players. Give --teams, or say them before the game.")
    seats = iter(range(len(players)))
    teams = [[next(seats) for _ in team.split(TEAM_SIGN)] for team in listed.split(",")]
    if len(teams) < 2:
        raise BadInput("It takes at least two teams. Give them as in: --teams Ana+Ben,Cy+Di")
    return teams


def with_box(options: Options) -> bool:
    return BOX in options.get("deck", ())


def deck_of(options: Options, read_deck: DeckReader) -> tuple[Card, ...]:
    if with_box(options):
        return ()
    if "cards" in options:
        return msgspec.convert(options["cards"], tuple[Card, ...])
    return tuple(card for name in options.get("deck", [DEFAULT_DECK]) for card in read_deck(name))


def teams_of(setup: Setup) -> list[list[int]]:
    """The teams that were named, and the other players grouped as they sit."""
    named: list[list[int]] = setup.options.get("teams", [])
    rest = [seat for seat in range(len(setup.players)) if not any(seat in team for team in named)]
    size = setup.options.get("team_size", len(named[0]) if named else 1)
    groups = setup.options.get("team_count") or max(len(rest) // size, 1 if named else 2)
    return sorted([*named, *_divided(rest, min(groups, len(rest)))])


def _divided(seats: Sequence[int], groups: int) -> list[list[int]]:
    cuts = [len(seats) * n // groups for n in range(groups + 1)] if groups else []
    return [list(seats[start:end]) for start, end in pairwise(cuts)]


def unseated(setup: Setup, player: str) -> Setup:
    """The others keep their teams and their limits."""
    stay = [seat for seat, name in enumerate(setup.players) if name != player]
    options = dict(setup.options)
    teams = [[stay.index(s) for s in team if s in stay] for team in options.pop("teams", [])]
    if teams := [team for team in teams if 0 < len(team) < len(stay)]:
        options["teams"] = teams
    limits = options.pop("personal", {})
    if personal := {str(at): limits[str(s)] for at, s in enumerate(stay) if str(s) in limits}:
        options["personal"] = personal
    return replace(setup, players=tuple(setup.players[seat] for seat in stay), options=options)


def personal_limits(setup: Setup) -> dict[str, tuple[str, ...]]:
    by_seat = setup.options.get("personal", {})
    return {setup.players[int(seat)]: tuple(limits) for seat, limits in by_seat.items()}


def table_of(setup: Setup, read_deck: DeckReader) -> State:
    options, teams = setup.options, teams_of(setup)
    return State(
        deck=deck_of(options, read_deck),
        pile=(),
        sides=tuple(Side(tuple(setup.players[seat] for seat in team)) for team in teams),
        turn=next(at for at, team in enumerate(teams) if setup.first in team),
        sadistic=options.get("variant") == "sadistic",
        box=with_box(options),
        fair=not options.get("unfair"),
        reach=bool(options.get("reach")),
        limits=tuple(options.get("limits", ())),
        personal=personal_limits(setup),
    )
