"""Who sits where, before a game or during one."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.state import State
from voice_host.kit import Cue, Player, Request, Step


def changed(seated: Sequence[Player], request: Request) -> tuple[tuple[Player, ...], Cue]:
    """The players clockwise, and what to say. A wish that cannot be met changes nothing."""
    players, way = list(seated), request.slots["seat"]
    mover, *others = named = request.players
    if len(set(named)) < len(named) or not others or not set(named) <= set(seated):
        return tuple(seated), say("seats.unclear")
    if way == "swap":
        swapped = {mover: others[0], others[0]: mover}
        players = [swapped.get(player, player) for player in players]
        return tuple(players), say("seats.now", names=players)
    players.remove(mover)
    gaps = [gap for gap in range(1, len(players) + 1) if _fits(players, gap, way, others)]
    if not gaps:
        return tuple(seated), say("seats.apart", names=others, name=mover, other=others[0])
    # Of three, anybody is between the other two, so the order of the names decides.
    players.insert(min(gaps, key=lambda gap: players[gap - 1] != others[0]), mover)
    return tuple(players), say("seats.now", names=players)


def _fits(players: Sequence[Player], gap: int, way: str, others: Sequence[Player]) -> bool:
    """Play runs clockwise, which is to the left."""
    before, after = players[gap - 1], players[gap % len(players)]
    beside = {"left": {before}, "right": {after}}.get(way, {before, after})
    return beside == set(others)


def change(attempt: Attempt) -> Step[State]:
    """Whoever is in turn stays so, and play goes on from their new seat."""
    state = attempt.state
    before = tuple(player for player in state.clockwise if player not in state.gone)
    seating, news = changed(before, attempt.request)
    if seating == before:
        return attempt.refused(news)
    order = tuple(dict.fromkeys(map(state.seat_of, seating)))
    touching = not state.winners and any(
        state.deck[held.card].touches or (held.vetted and held.vetted.demands.touches)
        for seat in state.posing
        for held in state.sides[seat].cards
    )
    hint = (say("seats.reach"),) if touching else ()
    return Step(replace(state, seating=seating, order=order), (news, *hint))
