"""Saved games of earlier formats."""

from collections.abc import Iterator, Sequence
from typing import Any

from voice_host.games.yogi.cards import PARTS
from voice_host.games.yogi.decks.files import built_in_texts
from voice_host.games.yogi.limits import COLOURS, PROTECTING
from voice_host.games.yogi.suitability import Doubt
from voice_host.kit import Player
from voice_host.kit.dialogue import UNSEATED, Limits, Numbering

Saved = dict[str, Any]


def state_from_1(old: Saved, players: Numbering) -> Saved:
    """Format 1 had names in the state. `old` may hold only some of the fields."""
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


def state_from_2(old: Saved) -> Saved:
    """Format 2 did not note what was only guessed. `old` may hold only some of the fields."""
    if "deck" not in old:
        return old
    built_in = built_in_texts()
    own = [card for card in old["deck"] if card["text"] not in built_in]
    doubts: Saved = {"guessed": ["needs", "touches"]}
    if all(card["easy"] for card in own):  # as they were taken to be, where a deck marked none
        doubts["easy"] = False
    return old | {"deck": [c if c["text"] in built_in else c | doubts for c in old["deck"]]}


def options_from_2(old: Saved) -> Saved:
    return old | {"cards": state_from_2({"deck": old.get("cards", [])})["deck"]}


def limits_from_2(
    state: Saved | None, setups: Sequence[Saved], evening: Saved | None
) -> Iterator[tuple[int, Limits]]:
    """The game on the table was more recent than the evening's notes."""
    holders = [(setup["options"], setup["players"] or [UNSEATED]) for setup in setups]
    if state:
        holders.append((state, [p for side in state["sides"] for p in side["members"]]))
        yield from _kept_so_far(state)
    elif evening:
        holders.append((evening["notes"]["answers"], evening["players"]))
    for holder, players in holders:
        flags = set(holder.get("given", ())).intersection(COLOURS)
        shared = tuple(limit for limit in holder.get("limits", ()) if limit not in flags)
        yield from ((player, Limits(shared=shared)) for player in players)
        yield from ((p, Limits(own=tuple(own))) for p, own in holder.get("personal", {}).items())


def _kept_so_far(state: Saved) -> Iterator[tuple[int, Limits]]:
    """Cards that are in force have had their yes, under the limits that there were."""
    cards = [held for side in state["sides"] for held in side["cards"]]
    texts = {text for held in cards for text in (held["text"], state["deck"][held["card"]]["text"])}
    for player in (player for side in state["sides"] for player in side["members"]):
        own = {int(p): limits for p, limits in state.get("personal", {}).items()}.get(player, ())
        limits = {*state.get("limits", ()), *own}
        parts = tuple(sorted(limits.intersection(PARTS)))
        concerns = filter(None, (parts, *((kind,) for kind in limits.intersection(PROTECTING))))
        doubts = (Doubt(player, concern, text) for concern in concerns for text in sorted(texts))
        yield player, Limits(answers={doubt.key: True for doubt in doubts})
