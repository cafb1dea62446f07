"""Saved games of format 1, which had names in the state and seats in the options."""

from collections.abc import Sequence
from typing import Any

from voice_host.kit import Player
from voice_host.language.players import Numbering

Saved = dict[str, Any]


def state_from_1(old: Saved, players: Numbering) -> Saved:
    """`old` may hold only some of the fields."""
    new = dict(old)
    seated = players.seated([name for side in old.get("sides", ()) for name in side["members"]])
    seats = iter(seated)

    def card(held: Saved) -> Saved:
        if not held["filling"]:
            return held
        texts = {part: players.with_mentions(held[part], seated) for part in ("text", "filling")}
        return held | texts

    def side(old: Saved) -> Saved:
        members = [next(seats) for _ in old["members"]]
        return old | {"members": members, "cards": list(map(card, old["cards"]))}

    if "sides" in old:
        new["sides"] = list(map(side, old["sides"]))
    if "personal" in old:
        new["personal"] = {players.player(name): own for name, own in old["personal"].items()}
    if "gone" in old:
        new["gone"] = players.seated(old["gone"])
    return new


def options_from_1(old: Saved, seated: Sequence[Player]) -> Saved:
    """A seat may be empty: the command line's teams used to outlast their players."""
    at = dict(enumerate(seated))
    teams = [[at[seat] for seat in team if seat in at] for team in old.get("teams", ())]
    limits = old.get("personal", {})
    personal = {player: limits[str(seat)] for seat, player in at.items() if str(seat) in limits}
    return old | {"teams": teams, "personal": personal}
