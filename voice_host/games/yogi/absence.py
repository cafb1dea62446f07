"""Stepping away for a while, which puts nobody out, and catching up afterwards."""

from dataclasses import replace

from voice_host.games.yogi import narration, rules
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.state import State
from voice_host.games.yogi.suitability import breaches
from voice_host.kit import Player, Step


def step_away(attempt: Attempt) -> Step[State]:
    state = attempt.state
    named = _named(attempt)
    players = [player for player in named if player not in (*state.away, *state.gone)]
    if not players:
        return attempt.refused(say("away.already", name=named))
    after = rules.step_away(state, players, attempt.shuffle)
    seats = [seat for seat in attempt.seats() if seat in state.still_in]
    if state.winners or not seats:
        return Step(after, (say("away.noted", name=players, one=players[0]),))
    cues = [say("away.done", name=players)]
    if not after.waiting:  # or else the question says it all
        touched = {
            player
            for seat in after.posing
            for held in after.sides[seat].cards
            for player in (held.vetted.touched if held.vetted else ())
        }
        if any(map(after.bodies, seats)) or not touched.isdisjoint(players):
            cues.append(say("away.rest", name=players))
        cues.append(say("away.hint", one=players[0]))
    return attempt.done((after, ()), *cues)


def come_back(attempt: Attempt) -> Step[State]:
    state = attempt.state
    named = _named(attempt)
    players = [player for player in named if player in state.away]
    if not players:
        return attempt.refused(say("away.is_here", name=named))
    if is_too_late(state):
        return attempt.refused(say("finale.too_late"))
    after, facts = rules.come_back(state, players, attempt.shuffle)
    if not state.winners and any(breaches(after)):  # so that no such card is read out first
        after, swaps = rules.restrict(after, attempt.spare, attempt.shuffle)
        facts += swaps
    seats = [seat for seat in attempt.seats() if seat in state.still_in and not state.winners]
    gained = sum(after.sides[seat].count - state.sides[seat].count for seat in seats)
    more = say("away.catch_up", count=narration.count(gained)) if gained > 0 else ""
    cues = [say("away.back", name=players, more=more)]
    if any(seat in state.posing for seat in seats):  # the team has played on
        cues.append(say("away.share"))
    return replace(attempt.done((after, facts), *cues), undo="come_back")


def is_too_late(state: State) -> bool:
    """To take a seat: the last hold is over, and they would share a win without it."""
    return bool(state.finale and state.finale.counted and not (state.winners or state.waiting))


def _named(attempt: Attempt) -> tuple[Player, ...]:
    whole_team = attempt.state.members(*attempt.seats())
    return whole_team if attempt["team"] else tuple(dict.fromkeys(attempt.request.players))
