"""What an evening adds up to: places, standings, and the feats for its closing ceremony."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from voice_host.games.yogi.state import Feat, Feats, Past, State
from voice_host.kit import Player


def places(state: State) -> list[tuple[int, ...]]:
    """The sides that are out, the last to fall first. Those who fell together share a place."""
    late = state.arrived if state.winners else ()
    out = [s for s in state.ring if state.sides[s].out and set(state.members(s)).difference(late)]
    falls = sorted({state.sides[seat].fell for seat in out}, reverse=True)
    return [tuple(seat for seat in out if state.sides[seat].fell == fell) for fell in falls]


def so_far(state: State) -> Past:
    """The evening with this game in it."""
    past = state.past
    if not (state.begun or state.winners):
        return past
    # A game that an earlier release saved has no `drawn`.
    cards = sorted(set(range(len(state.deck))).difference(state.pile).union(state.drawn))
    dealt = {state.deck[card].text: past.games + 1 for card in cards if not state.box}
    feats = past.feats if state.honoured else _with_feats(past.feats, state)
    past = replace(past, games=past.games + 1, dealt=past.dealt | dealt, feats=feats)
    if not state.winners:
        return past
    ranking = [state.winners, *places(state)]
    outlasted = {
        player: past.outlasted.get(player, 0) + sum(map(len, ranking[place + 1 :]))
        for place, seats in enumerate(ranking)
        for player in state.members(*seats)
    }
    winners = state.members(*state.winners)
    return replace(
        past,
        wins=past.wins | {player: past.wins.get(player, 0) + 1 for player in winners},
        winners=winners or past.winners,
        places=tuple(state.members(*seats) for seats in ranking),
        outlasted=past.outlasted | outlasted,
    )


def standings(past: Past, players: Iterable[Player]) -> list[tuple[Player, ...]]:
    """By wins, and then by places. A team's result is each member's."""
    points = {
        player: (past.wins.get(player, 0), past.outlasted.get(player, 0))
        for player in players
        if player in past.wins or player in past.outlasted
    }
    ranks = sorted(set(points.values()), reverse=True)
    return [tuple(player for player in points if points[player] == rank) for rank in ranks]


def people(past: Past) -> Iterator[Player]:
    """Everybody of whom it keeps a result."""
    yield from (*past.wins, *past.outlasted, *past.hurt, *chain(*past.places))
    for feat in filter(None, vars(past.feats).values()):
        yield from (*feat.players, *feat.filler, *feat.named)


def with_hurt(state: State, players: Iterable[Player]) -> State:
    hurt = tuple(dict.fromkeys((*state.past.hurt, *players)))
    return replace(state, past=replace(state.past, hurt=hurt))


def is_spared(state: State, players: Iterable[Player]) -> bool:
    """From every joke and award about going out, since pain may have been the reason."""
    return any(player in state.past.hurt or player in state.personal for player in players)


def _with_feats(feats: Feats, state: State) -> Feats:
    fallen = places(state) if len(state.sides) > 2 else []  # of two, the first is just the loser
    first = Feat(state.members(*fallen[-1])) if fallen and state.sides[fallen[-1][0]].fell else None
    return Feats(
        _best(feats.most_cards, *_most_cards(state)),
        feats.first_fall or first,
        _best(feats.filling, *_fillings(state)),
    )


def _best(*feats: Feat | None) -> Feat | None:
    """Of equals, the earliest."""
    return max(filter(None, feats), key=lambda feat: feat.count, default=None)


def _most_cards(state: State) -> Iterator[Feat]:
    """A team's cards count as shared out among its members."""
    each = {p: side.count // len(side.members) for side in state.sides for p in side.members}
    if most := max(each.values(), default=0):
        yield Feat(tuple(player for player in each if each[player] == most), most)


def _fillings(state: State) -> Iterator[Feat]:
    for side in (side for side in state.sides if side.members):
        until = side.out_at if side.out else state.clock
        for held in (held for held in (*side.cards, *side.lost) if held.filler):
            text = held.filling if state.box else held.text
            yield Feat(side.members, until - held.since, text, held.filler, held.named)
