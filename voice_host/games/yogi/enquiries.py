"""Questions from the table, which change nothing. They settle disputes with the exact words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host.games.yogi import honours, narration
from voice_host.games.yogi.cues import called, in_a_row, instruction, line_up, number, say
from voice_host.games.yogi.questions import hand_texts
from voice_host.games.yogi.score import so_far
from voice_host.games.yogi.state import State
from voice_host.kit import Cue, Player, Request, Step


def _reply(state: State, *cues: Cue) -> Step[State]:
    return Step(state, cues, prompt=state.pending is not None)


def cards_of(state: State, seat: int) -> tuple[Cue, ...]:
    side, name = state.sides[seat], called(state, seat)
    if side.out and side.members[0] not in state.arrived:
        return (say(f"out.already_{number(name)}", name=name),)
    cues = list(narration.counts(state, [seat]))
    if side.cards:
        cues.append(say("card.text", text=in_a_row(side.cards)))
    if side.untold:
        cues.append(say("list.untold", count=narration.count(side.untold)))
    return tuple(cues)


def _list_cards(state: State, request: Request) -> Step[State]:
    seat = state.seat_of(request.player)
    return _reply(state, *cards_of(state, seat), *_hand(state, seat))


def _hand(state: State, seat: int) -> tuple[Cue, ...]:
    texts = {} if state.winners else hand_texts(state, seat)
    return (say(f"list.hand.{number(list(texts))}", **texts),) if texts else ()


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
    return _reply(state, say("list.card", name=called(state, seat), number=place + 1, text=text))


def standings(state: State) -> tuple[Cue, ...]:
    out = called(state, *(seat for seat, side in enumerate(state.sides) if side.out))
    gone = (say(f"out.already_{number(out)}", name=out),) if out else ()
    away = (say("away.already", name=state.away),) if state.away else ()
    return (*narration.counts(state, state.still_in), *gone, *away)


def ruling(request: Request) -> Cue:
    return say(f"ruling.{request.slots['rule']}")


def teams(sides: Sequence[Sequence[Player]], request: Request) -> tuple[Cue, ...]:
    """All of them unless somebody is named, which is quicker than asking who "my" is."""
    if all(len(members) < 2 for members in sides):
        return (say("team.none"),)
    return line_up(team for team in sides if not request.players or request.player in team)


def _score(state: State, request: Request) -> Step[State]:
    return _reply(state, *honours.asked_for(so_far(state), state.players, request))


def _awards(state: State, request: Request) -> Step[State]:
    return _reply(state, *(honours.ceremony(state, request) or [say("award.none")]))


def _seats(state: State, request: Request) -> Step[State]:
    seated = [player for player in state.clockwise if player not in state.gone]
    return _reply(state, say("seats.now", names=seated))


ENQUIRIES: dict[str, Callable[[State, Request], Step[State]]] = {
    "list_cards": _list_cards,
    "list_all_cards": _list_all_cards,
    "read_card": _read_card,
    "who_is_in": lambda state, _: _reply(state, *standings(state)),
    "list_teams": lambda state, request: _reply(state, *teams(state.present, request)),
    "list_seats": _seats,
    "ask_score": _score,
    "ask_awards": _awards,
}
