"""Which card comes next: abilities and consent always count, and fairness where it can."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from voice_host.games.yogi.cards import Card, possible
from voice_host.games.yogi.state import HAND, State
from voice_host.games.yogi.suitability import suitable

Shuffle = Callable[[Sequence[int]], Iterable[int]]


def can_draw(state: State, seat: int) -> bool:
    return state.box or any(suitable(state, card, seat) for card in (*state.pile, *state.spent))


def restocked(state: State, spare: Sequence[Card], shuffle: Shuffle) -> State:
    """If the limits leave a side no card of the whole deck, the spare cards go under the pile."""

    def can_play(table: State, seat: int) -> bool:
        return any(suitable(table, card, seat) for card in range(len(table.deck)))

    stranded = [] if state.box else [seat for seat in state.still_in if not can_play(state, seat)]
    if not stranded:
        return state
    stocked = replace(state, deck=(*state.deck, *(c for c in spare if c not in state.deck)))
    if not any(can_play(stocked, seat) for seat in stranded):
        return state
    added = range(len(state.deck), len(stocked.deck))
    return replace(stocked, pile=(*state.pile, *shuffle(added)))


def take(
    state: State, seat: int | None, shuffle: Shuffle, purple: bool = True
) -> tuple[State, int | None]:
    """The top card that will do. Those passed over stay on top, for the next player."""

    def will_do(card: int) -> bool:
        return (purple or state.deck[card].colour != "purple") and suitable(state, card, seat)

    if not any(map(will_do, state.pile)):
        if not any(map(will_do, state.spent)):
            return state, None
        state = replace(state, pile=(*state.pile, *shuffle(state.spent)), spent=())
    order = sorted(state.pile, key=lambda card: state.harder and state.deck[card].easy)
    card = next(filter(will_do, order))
    if state.fair and seat is not None and _possible(state, seat):
        card = next((c for c in order if will_do(c) and _possible(state, seat, c)), card)
    pile = tuple(other for other in state.pile if other != card)
    return replace(state, pile=pile, drawn=tuple(dict.fromkeys((*state.drawn, card)))), card


def _possible(state: State, seat: int, *more: int) -> bool:
    side = state.sides[seat]
    cards = [state.deck[card] for card in (*(held.card for held in side.cards), *more)]
    own = state.personal.get(side.members[0], ()) if len(side.members) == 1 else ()
    return possible(cards, len(side.members), (*state.limits, *own))


def fill_hands(state: State, shuffle: Shuffle) -> State:
    """In the sadistic variant, bring every hand back to two, as far as the cards go."""
    if not state.sadistic or state.box:
        return state
    for seat in state.still_in:
        side = state.sides[seat]
        hand = [card for card in side.hand if suitable(state, card, None)]
        if len(hand) == HAND:
            continue
        state = replace(state, pile=(*state.pile, *(c for c in side.hand if c not in hand)))
        while len(hand) < HAND:
            state, card = take(state, None, shuffle)
            if card is None:
                break
            hand.append(card)
        state = state.with_side(seat, replace(side, hand=tuple(hand)))
    return state
