"""The state as users' programs and the table screen see it."""

from typing import Any

from voice_host.games.yogi.state import Side, State
from voice_host.games.yogi.suitability import offers
from voice_host.kit import Names


def view(state: State, names: Names) -> dict[str, Any]:
    def card(index: int, text: str | None = None) -> dict[str, str]:
        printed = state.deck[index]
        return {"colour": printed.colour, "text": names.written(text or printed.text)}

    def name(side: Side) -> str:
        return names.team(side.members)

    def in_force(side: Side) -> list[dict[str, str]]:
        return [card(held.card, held.text) for held in side.cards if held.card not in offered]

    sides = [state.sides[seat] for seat in state.ring if state.members(seat)]
    pending, latest = state.pending, None
    offered = {state.sides[offer.side].cards[offer.place].card for offer in offers(state)}
    if state.latest and state.latest.card is not None and state.latest.card not in offered:
        owner = state.sides[state.latest.side]
        latest = {"player": name(owner), **card(owner.cards[-1].card, owner.cards[-1].text)}
    waiting = state.arrived if state.winners else ()
    drawer = None if state.sadistic else state.untold_for
    return {
        "game": "yogi",
        "players": [name(side) for side in sides],
        "turn": None if state.winners else name(state.sides[state.focus]),
        "out": [name(side) for side in sides if side.out and side.members[0] not in waiting],
        "winners": [name(state.sides[seat]) for seat in state.winners],
        "cards": {name(side): in_force(side) for side in sides},
        "hands": {name(side): list(map(card, side.hand)) for side in sides if state.sadistic},
        "pending": card(pending.card) if pending else None,
        "variant": "sadistic" if state.sadistic else "classic",
        "filler": name(state.sides[state.filler_for(pending.side)]) if pending else None,
        "latest": latest,
        "drawer": None if drawer is None else name(state.sides[drawer]),
        "away": list(names.of(state.away)),
        "untold": {name(side): side.untold for side in sides if state.box},
    }
