"""The facts of a move, as cues."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from voice_host.games.yogi import honours, score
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
from voice_host.games.yogi.state import Dealt, Held, State
from voice_host.games.yogi.suitability import is_offered, verdict
from voice_host.kit import Cue

REMARKABLE = (5, 8)  # cards on one body
WATCH_EVERY = 5  # cards, at the least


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
    if state.revenge:
        yield say("setup.revenge")
    if state.harder and not state.box:
        yield say("setup.harder")


def tell(before: State, state: State, facts: tuple[Fact, ...], scare: bool) -> tuple[Cue, ...]:
    """After a `scare`, when somebody was unwell, nobody is teased."""
    cues = []
    if len(state.deck) > len(before.deck) and not state.box:
        cues.append(restocked(before))
    back_in = len(state.still_in) > len(before.still_in) and len(state.sides) == len(before.sides)
    if before.spent and not (state.spent or state.box or back_in):
        cues.append(say("refilled"))
    # A card that is swapped may have hurt.
    may_joke = state.clock > before.clock and not any(isinstance(f, Withdrawn) for f in facts)
    for fact in facts:
        match fact:
            case Dealt():
                cues += _dealt(state, fact, may_joke and not scare)
                cues += _watch(state) if may_joke else ()
            case Withdrawn(side, card) if side in before.at_table:
                cues.append(_withdrawn(before, side, card, alone=len(facts) <= 2))
            case WentOut(sides):
                cues += _went_out(state, sides, scare)
    if state.winners and not before.winners:
        cues += victory(state)
    return tuple(cues)


def _went_out(state: State, seats: tuple[int, ...], scare: bool) -> Iterator[Cue]:
    names = called(state, *seats)
    is_quiet = scare or state.winners or score.is_spared(state, state.members(*seats))
    yield say("out.plain" if is_quiet else f"out.{number(names)}", name=names)
    if not (state.winners or state.finale or state.waiting):
        job = "referee.revenge" if state.revenge else "referee.new"
        yield say(job, name=state.members(*seats))


def _watch(state: State) -> Iterator[Cue]:
    """Now and then, a referee gets the newest pose to watch."""
    latest, referees = state.latest, state.bodies(*state.referees)
    if not (latest and referees) or state.finale:
        return
    # One more than a round, so that it is a different player each time.
    every = max(WATCH_EVERY, len(state.bodies(*state.at_table)) + 1)
    first_out = min(state.sides[seat].out_at for seat in state.referees)
    nth, beat = divmod(state.clock - first_out, every)
    if beat == 2 and (latest.card is None or _is_pose(state, latest.card)):
        yield say(
            "referee.watch", referee=referees[nth % len(referees)], name=called(state, latest.side)
        )


def _is_pose(state: State, card: int) -> bool:
    """A blue card is done before a draw, and an offered one not yet at all."""
    return not (state.deck[card].kind == "blue" or is_offered(state, card))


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
    is_first = all(other.count < side.count for other in state.sides if other is not side)
    is_sight = len(side.members) == 1 and side.count in REMARKABLE and is_first
    if may_joke and is_sight and dealt == state.latest and not score.is_spared(state, side.members):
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
    yield from _poses(state, state, state.posing)


def resumed(before: State, state: State) -> Iterator[Cue]:
    """For sides that had let go, because they or too many others were away."""
    rested = (seat for seat in before.still_in if seat not in before.posing)
    yield from _poses(before, state, [s for s in rested if s in state.posing and not state.winners])


def _poses(before: State, state: State, seats: Iterable[int]) -> Iterator[Cue]:
    for seat in seats:
        kept = (held for held in state.sides[seat].cards if held in before.sides[seat].cards)
        if cards := [held for held in kept if _is_pose(state, held.card)]:
            yield say("take_up", name=called(state, seat), cards=in_a_row(cards))


def victory(state: State) -> Iterator[Cue]:
    members = state.members(*state.winners)
    shared = "held" if state.finale and state.finale.counted else "shared"
    kind = shared if len(state.winners) > 1 else "team" if len(members) > 1 else "one"
    yield say(f"win.{kind}", name=called(state, *state.winners), members=members)
    yield from honours.runner_up(state)
    if state.past.wins:
        yield from honours.wins(score.so_far(state), state.players)[:1]


def counts(state: State, seats: Iterable[int]) -> Iterator[Cue]:
    """The most cards first. Sides that have as many share a sentence."""
    sides = [state.sides[seat] for seat in seats if state.sides[seat].members]
    sides.sort(key=lambda side: -side.count)
    for cards, equals in groupby(sides, lambda side: side.count):
        names = [side_name(side.members) for side in equals]
        form = "each" if len(names) > 1 and cards else number(names)
        yield say(f"count.has.{form}", name=names, count=count(cards))


def count(cards: int) -> Cue:
    return say({0: "count.none", 1: "count.one"}.get(cards, "count.many"), count=cards)


def undone(state: State, restored: State) -> Iterator[Cue]:
    for seat, (now, then) in enumerate(zip(state.sides, restored.sides, strict=False)):
        name = called(restored, seat)
        if not then.out and seat not in restored.posing:
            continue
        if now.out and not then.out:
            yield say("undone.back_in", name=name)
        elif now.count > then.count and not restored.pending:
            yield say("undone.card", name=name)
        elif now.cards != then.cards and then.cards and not restored.pending:
            yield say("undone.cards", name=name, cards=in_a_row(then.cards))
    yield from resumed(state, restored)
    if away := [player for player in restored.away if player in state.bodies(*state.ring)]:
        yield say("away.already", name=away)
