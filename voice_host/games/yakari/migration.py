"""Saved games of format 1, which had names in the state, and a board in place of its name."""

from collections.abc import Sequence
from typing import Any

from voice_host.kit import Player
from voice_host.kit.dialogue import Numbering

Saved = dict[str, Any]


def state_from_1(old: Saved, players: Numbering) -> Saved:
    """`old` may hold only some of the fields."""
    new = dict(old)
    for role in ("roller", "winner"):
        if old.get(role):
            new[role] = players.player(old[role])
    if riders := new.pop("players", None):
        seated = players.seated([rider["name"] for rider in riders])
        new["riders"] = [rider | {"player": seated[seat]} for seat, rider in enumerate(riders)]
    return new


def options_from_1(old: Saved, seated: Sequence[Player]) -> Saved:
    if isinstance(old.get("board"), dict):
        return old | {"board": None, "own_board": old["board"]}
    return old
