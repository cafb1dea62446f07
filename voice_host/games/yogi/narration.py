"""The facts of a move, as cues."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from voice_host.games.yogi.cues import (
    called,
    in_a_row,
    instruction,
    line_up,
    number,
    say,
    side_name,
    unfilled,
)
from voice_host.games.yogi.rules import Fact, WentOut, Withdrawn
from voice_host.games.yogi.score import score
from voice_host.games.yogi.state import Dealt, State
from voice_host.kit import Cue

REMARKABLE = (4, 6, 8)  # cards on one body


def opening(state: State, name_teams: bool) -> tuple[Cue, ...]:
    teams = line_up(state.present) if name_teams and state.in_teams else ()
    return (say("opening.welcome"), *teams, *_ways(state), say("opening.out"), *_spares(state))


def changes(before: State, state: State) -> tuple[Cue, ...]:
    """What the players have yet to be told about a rematch that is played another way."""
    known = (*_ways(before), *_spares(before))
    return tuple(cue for cue in (*_ways(state), *_spares(state)) if cue not in known)


def _spares(state: State) -> tuple[Cue, ...]:
    orange = "orange" not in state.limits and any(card.kind == "orange" for card in state.deck)
    return (say("opening.spares"),) if orange and not state.spares else ()


def explanation(state: State) -> tuple[Cue, ...]:
    return (say("rules"), *(cue for cue in _ways(state) if cue != say("opening.classic")))


def _ways(state: State) -> Iterator[Cue]:
    yield say("opening.sadistic" if state.sadistic else "opening.classic")
    if state.in_teams:
        yield say("opening.sadistic_teams" if state.sadistic else "opening.teams")
    if state.box:
        yield say("opening.box")
    if state.reach:
        yield say("opening.reach")


def tell(before: State, state: State, facts: tuple[Fact, ...]) -> tuple[Cue, ...]:
    cues = []
    if len(state.deck) > len(before.deck) and not state.box:
        cues.append(say("restocked"))
    back_in = len(state.still_in) > len(before.still_in) and len(state.sides) == len(before.sides)
    if before.spent and not (state.spent or state.box or back_in):
        cues.append(say("refilled"))
    for fact in facts:
        match fact:
            case Dealt():
                cues += _dealt(state, fact)
            case Withdrawn(side, card):
                text = unfilled(state.deck[card])
                obvious = card in (d.card for d in (before.latest, before.pending) if d)
                key = "swap.latest" if obvious or state.box else "swap.other"
                cues.append(say(key, name=called(state, side), text=text))
            case WentOut(sides):
                names = called(state, *sides)
                cues.append(say(f"out.{number(names)}", name=names))
    if state.winners and not before.winners:
        cues += finale(state)
    return tuple(cues)


def _dealt(state: State, dealt: Dealt) -> Iterator[Cue]:
    name = called(state, dealt.side)
    if dealt.card is None:
        yield say("card.untold", name=name) if state.sadistic else say("card.taken")
        return
    card = state.deck[dealt.card]
    yield say(f"card.{card.colour}", name=name)
    if card.colour != "purple":
        yield say("card.text", text=unfilled(card))
    side = state.sides[dealt.side]
    if dealt == state.latest and len(side.members) == 1 and side.count in REMARKABLE:
        yield say("card.many", count=side.count)


def read_back(state: State) -> tuple[Cue, ...]:
    assert state.latest
    held = state.sides[state.latest.side].cards[-1]
    kind = "box" if state.box else state.deck[held.card].kind
    line = say(f"filled.{kind}", name=called(state, state.latest.side), text=instruction(held))
    return line, say("filled.hint")


def finale(state: State) -> Iterator[Cue]:
    members = state.members(*state.winners)
    kind = "shared" if len(state.winners) > 1 else "team" if len(members) > 1 else "one"
    yield say(f"win.{kind}", name=called(state, *state.winners), members=members)
    if any(side.count for side in state.sides):
        yield from counts(state, range(len(state.sides)), "held")
    for seat in state.winners:
        if cards := state.sides[seat].cards:
            key = "win.told" if state.sides[seat].untold else "win.pose"
            yield say(key, name=called(state, seat), cards=in_a_row(cards))
    if state.past.wins:
        yield from score(state.so_far, state.players)


def counts(state: State, seats: Iterable[int], tense: str) -> Iterator[Cue]:
    """The most cards first. Sides that have as many share a sentence."""
    sides = [state.sides[seat] for seat in seats if state.sides[seat].members]
    sides.sort(key=lambda side: -side.count)
    for cards, equals in groupby(sides, lambda side: side.count):
        names = [side_name(side.members) for side in equals]
        form = "each" if len(names) > 1 and cards else number(names)
        yield say(f"count.{tense}.{form}", name=names, count=count(cards))


def count(cards: int) -> Cue:
    return say({0: "count.none", 1: "count.one"}.get(cards, "count.many"), count=cards)


def undone(state: State, restored: State) -> Iterator[Cue]:
    for seat, (now, then) in enumerate(zip(state.sides, restored.sides, strict=False)):
        name = called(restored, seat)
        if now.out and not then.out:
            yield say("undone.back_in", name=name)
        elif now.count > then.count and not restored.pending:
            yield say("undone.card", name=name)
        elif now.cards != then.cards and then.cards and not restored.pending:
            yield say("undone.cards", name=name, cards=in_a_row(then.cards))
