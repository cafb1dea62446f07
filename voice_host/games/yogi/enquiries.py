"""Questions from the table, which change nothing. They settle disputes with the exact words."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.games.yogi import narration
from voice_host.games.yogi.cues import in_a_row, instruction, number, say
from voice_host.games.yogi.state import State
from voice_host.kit import Cue, Request, Step


def _reply(state: State, *cues: Cue) -> Step[State]:
    return Step(state, cues, prompt=state.pending is not None)


def cards_of(state: State, seat: int) -> tuple[Cue, ...]:
    side, name = state.sides[seat], state.members(seat)
    if side.out:
        return (say(f"out.already_{number(name)}", name=name),)
    cues = list(narration.counts(state, [seat], "has"))
    if side.cards:
        cues.append(say("card.text", text=in_a_row(side.cards)))
    if side.untold:
        cues.append(say("list.untold", count=narration.count(side.untold)))
    return tuple(cues)


def _list_cards(state: State, request: Request) -> Step[State]:
    return _reply(state, *cards_of(state, state.seat_of(request.player)))


def _list_all_cards(state: State, request: Request) -> Step[State]:
    return _reply(state, *(cue for seat in state.still_in for cue in cards_of(state, seat)))


def nth_card(state: State, request: Request) -> tuple[int, int] | Step[State]:
    """The seat and the place of the card that is meant, or the reply if there is none."""
    seat = state.seat_of(request.player)
    side, nth = state.sides[seat], request.slots.get("number", -1)
    # With real cards between them, the host cannot count to the one that is meant.
    if not side.cards or nth > len(side.cards) or side.untold:
        return _reply(state, *cards_of(state, seat))
    return seat, nth - 1 if nth > 0 else len(side.cards) - 1


def _read_card(state: State, request: Request) -> Step[State]:
    if not request.players:  # "the last card", whoever got it
        if not state.latest:
            return _reply(state, say("list.whose"))
        owner = state.members(state.latest.side)[0]
        request = replace(request, slots={"player": owner})
    if isinstance(found := nth_card(state, request), Step):
        return found
    seat, place = found
    text = instruction(state.sides[seat].cards[place])
    return _reply(state, say("list.card", name=state.members(seat), number=place + 1, text=text))


def standings(state: State) -> tuple[Cue, ...]:
    out = state.members(*(seat for seat, side in enumerate(state.sides) if side.out))
    gone = (say(f"out.already_{number(out)}", name=out),) if out else ()
    return (*narration.counts(state, state.still_in, "has"), *gone)


def ruling(request: Request) -> Cue:
    return say(f"ruling.{request.slots['rule']}")


ENQUIRIES: dict[str, Callable[[State, Request], Step[State]]] = {
    "list_cards": _list_cards,
    "list_all_cards": _list_all_cards,
    "read_card": _read_card,
    "who_is_in": lambda state, _: _reply(state, *standings(state)),
    "ask_rule": lambda state, request: _reply(state, ruling(request)),
}
