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
from voice_host.games.yogi.state import Dealt, Held, State
from voice_host.games.yogi.suitability import is_offered, verdict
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
        cues.append(restocked(before))
    back_in = len(state.still_in) > len(before.still_in) and len(state.sides) == len(before.sides)
    if before.spent and not (state.spent or state.box or back_in):
        cues.append(say("refilled"))
    may_joke = not any(isinstance(fact, Withdrawn) for fact in facts)  # a card may have hurt
    for fact in facts:
        match fact:
            case Dealt():
                cues += _dealt(state, fact, may_joke)
            case Withdrawn(side, card):
                cues.append(_withdrawn(before, side, card, alone=len(facts) <= 2))
            case WentOut(sides):
                names = called(state, *sides)
                cues.append(say(f"out.{number(names)}", name=names))
    if state.winners and not before.winners:
        cues += finale(state)
    return tuple(cues)


def _withdrawn(before: State, seat: int, card: int, alone: bool) -> Cue:
    name = called(before, seat)
    held = next((held for held in before.sides[seat].cards if held.card == card), None)
    objection = verdict(before, seat, card, held.vetted if held else None).objection
    is_latest = card in (dealt.card for dealt in (before.latest, before.pending) if dealt)
    if is_latest and objection and objection.reason == "declined":
        return say("swap.declined")
    is_blank = held is None and before.deck[card].colour == "purple"  # it has no words to read
    if before.box or is_blank or (is_latest and alone):
        return say("swap.latest", name=name)
    return say(
        "swap.other", name=name, text=instruction(held) if held else unfilled(before.deck[card])
    )


def restocked(before: State) -> Cue:
    needs_easy = any("hard" in before.limits_of(player) for player in before.players)
    none_easy = needs_easy and not any(card.easy for card in before.deck)
    return say("restocked.easy" if none_easy else "restocked.other")


def _dealt(state: State, dealt: Dealt, may_joke: bool) -> Iterator[Cue]:
    name = called(state, dealt.side)
    if dealt.card is None:
        yield say("card.untold", name=name) if state.sadistic else say("card.taken")
        return
    if is_offered(state, dealt.card):  # the question reads it
        return
    card = state.deck[dealt.card]
    yield say(f"card.{card.colour}", name=name)
    if card.colour != "purple":
        yield say("card.text", text=unfilled(card))
    side = state.sides[dealt.side]
    if may_joke and dealt == state.latest and len(side.members) == 1 and side.count in REMARKABLE:
        yield say("card.many", count=side.count)


def read_back(state: State) -> tuple[Cue, ...]:
    assert state.latest
    held = state.sides[state.latest.side].cards[-1]
    if is_offered(state, held.card):
        return ()
    return (*in_force(state, state.latest.side, held), say("filled.hint"))


def in_force(state: State, seat: int, held: Held) -> Iterator[Cue]:
    card, name = state.deck[held.card], called(state, seat)
    if card.colour == "purple":
        kind = "box" if state.box else card.kind
        yield say(f"filled.{kind}", name=name, text=instruction(held))
    else:
        yield say(f"card.{card.colour}", name=name)
        yield say("card.text", text=instruction(held))


def take_up(state: State) -> Iterator[Cue]:
    for seat in state.still_in:
        if cards := [held for held in state.sides[seat].cards if not is_offered(state, held.card)]:
            yield say("take_up", name=called(state, seat), cards=in_a_row(cards))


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
