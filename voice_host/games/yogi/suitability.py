"""Whether a card, as filled, is all right for those whom it binds and touches.

A guess from a card's words can rule it out, but never in. What is not known to be all right is only
offered, until those whom the limit protects have said yes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voice_host.games.yogi.cards import PARTS, Card, can_do, suits
from voice_host.games.yogi.state import Filling, State
from voice_host.kit import Player

Reason = Literal["kind", "touching", "part", "declined"]


class Objection(NamedTuple):
    reason: Reason
    players: tuple[Player, ...] = ()  # whose limit it is


class Doubt(NamedTuple):
    """Only this player can say whether these words break these limits."""

    player: Player
    limits: tuple[str, ...]
    text: str

    @property
    def key(self) -> str:
        """In `Limits.answers`. Under another limit, it is another question."""
        return f"{', '.join(self.limits)}: {self.text}"


@dataclass(frozen=True)
class Verdict:
    objection: Objection | None = None
    doubts: tuple[Doubt, ...] = ()  # that have no answer yet


@dataclass(frozen=True)
class Offer:
    """A card that has been dealt, but binds nobody yet."""

    side: int
    place: int  # among the side's cards
    doubts: tuple[Doubt, ...]

    @property
    def asked(self) -> tuple[Player, ...]:
        return tuple(dict.fromkeys(doubt.player for doubt in self.doubts))


def verdict(state: State, seat: int, card: int, filling: Filling | None = None) -> Verdict:
    if not (state.limits or state.personal):
        return Verdict()
    # The players can read a real card themselves.
    demands = [] if state.box else [state.deck[card]]
    demands += [filling.demands] if filling else []
    doubts = []
    # A team cannot count on a member who is away, nor can anybody answer for them.
    bodies = state.bodies(seat)
    for found in _concerns(state, bodies or state.members(seat), demands, filling):
        if isinstance(found, Objection):
            return Verdict(found)
        answer = state.answers.get(found.player, {}).get(found.key)
        if answer is False:
            return Verdict(Objection("declined", (found.player,)))
        if answer is None and not (bodies and found.player in state.away):
            doubts.append(found)
    return Verdict(doubts=tuple(doubts))


def suitable(state: State, card: int, seat: int | None) -> bool:
    """To be dealt or offered to a side. With no seat, to be held in anybody's hand."""
    if seat is None:
        return suits(state.deck[card], state.limits)
    return not verdict(state, seat, card).objection


def breaches(state: State) -> Iterator[tuple[int, int]]:
    """The seat and the card of each that must go."""
    for seat in state.still_in:
        for held in state.sides[seat].cards:
            if verdict(state, seat, held.card, held.vetted).objection:
                yield seat, held.card
    if state.pending and not suitable(state, state.pending.card, state.pending.side):
        yield state.pending.side, state.pending.card


def offers(state: State) -> Iterator[Offer]:
    for seat in () if state.winners else state.still_in:
        for place, held in enumerate(state.sides[seat].cards):
            if doubts := verdict(state, seat, held.card, held.vetted).doubts:
                yield Offer(seat, place, doubts)


def open_offers(state: State) -> Iterator[Offer]:
    """Those that can be asked about now."""
    return (offer for offer in offers(state) if offer.side in state.posing)


def is_offered(state: State, card: int) -> bool:
    return any(state.sides[o.side].cards[o.place].card == card for o in offers(state))


def _concerns(
    state: State, bound: tuple[Player, ...], demands: list[Card], filling: Filling | None
) -> Iterator[Objection | Doubt]:
    for card in demands:
        yield from _touching(state, card)
        # Any member of a team may end up with any of its cards.
        if unfit := tuple(p for p in bound if not suits(card, _kinds(state, p))):
            yield Objection("kind", unfit)
        yield from _children_nearby(state, card, filling.touched if filling else ())
    yield from _bodies(state, bound, demands)
    for player in filling.touched if filling else ():
        assert filling
        if player in state.players:
            theirs = Card(
                "green", filling.demands.text, needs=filling.parts, guessed=filling.demands.guessed
            )
            yield from _bodies(state, (player,), [theirs])


def _touching(state: State, card: Card) -> Iterator[Objection | Doubt]:
    if "touching" not in state.limits:
        return
    if card.touches:
        yield Objection("touching")
    elif "touches" in card.guessed:
        there = [player for player in state.players if player not in state.away] or state.players
        named = [p for p in there if "touching" in state.personal.get(p, ())]
        yield from (Doubt(player, ("touching",), card.text) for player in named or there)


def _children_nearby(
    state: State, card: Card, touched: tuple[Player, ...]
) -> Iterator[Objection | Doubt]:
    """Another player's card may reach somebody who is to have only easy ones."""
    for player in () if card.easy else touched or state.players:
        if "hard" in state.personal.get(player, ()):
            if card.touches:
                yield Objection("kind", (player,))
            elif "touches" in card.guessed:
                yield Doubt(player, ("hard",), card.text)


def _bodies(
    state: State, team: tuple[Player, ...], demands: list[Card]
) -> Iterator[Objection | Doubt]:
    """One member who is able to keep the card is enough."""
    able = [p for p in team if all(can_do(card, _parts(state, p)) for card in demands)]
    if not able:
        yield Objection("part", team)
    elif all(_parts(state, player) for player in able):
        for card in (card for card in demands if "needs" in card.guessed):
            yield from (Doubt(player, _parts(state, player), card.text) for player in able)


def _parts(state: State, player: Player) -> tuple[str, ...]:
    return tuple(sorted({limit for limit in state.limits_of(player) if limit in PARTS}))


def _kinds(state: State, player: Player) -> list[str]:
    return [limit for limit in state.limits_of(player) if limit not in PARTS]
