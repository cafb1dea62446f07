"""The moves of Yogi Guru. Each takes a state, and gives the next with the facts of what happened.

There are no words here, and no chance but the shuffle that is passed in. The turn moves on as soon
as a card is dealt; a purple card holds up play through `pending` alone.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.pile import Shuffle, can_draw, fill_hands, restocked, take
from voice_host.games.yogi.state import Dealt, Exit, Held, Pending, Side, State
from voice_host.games.yogi.suitability import breaches, suitable, verdict
from voice_host.kit import Player


@dataclass(frozen=True)
class Withdrawn:
    """A card was taken back, with no penalty."""

    side: int
    card: int


@dataclass(frozen=True)
class WentOut:
    sides: tuple[int, ...]


Fact = Dealt | Withdrawn | WentOut
Result = tuple[State, tuple[Fact, ...]]


def deal(state: State, shuffle: Shuffle, spare: Sequence[Card] = ()) -> State:
    """A new game with the same players and options. The evening's cards lie under the others."""
    deck = () if state.box else state.deck
    pile = sorted(shuffle(range(len(deck))), key=lambda c: state.past.dealt.get(deck[c].text, 0))
    seated = [seat for seat, members in enumerate(state.present) if members]
    fresh = State(
        deck,
        tuple(pile),
        tuple(Side(state.present[seat]) for seat in seated),
        seated.index(state.turn) if state.turn in seated else 0,
        sadistic=state.sadistic,
        box=state.box,
        fair=state.fair,
        reach=state.reach,
        limits=state.limits,
        personal=state.personal,
        answers=state.answers,
        past=state.past,
        seating=state.seating,
        decks=state.decks,
        spares=state.spares,
        given=state.given,
    )
    return _settled(restocked(fresh, spare, shuffle), shuffle)


def can_play(state: State, seat: int) -> bool:
    if state.sadistic and not state.box:
        return bool(state.sides[seat].hand)
    return can_draw(state, seat)


def draw(state: State, shuffle: Shuffle) -> Result:
    seat = state.turn
    state, card = (state, None) if state.box else take(state, seat, shuffle)
    state, facts = _receive(state, seat, card)
    state = replace(state, dealt_this_turn=state.dealt_this_turn + 1)
    if state.dealt_this_turn >= len(state.sides[seat].members):
        state = _pass_to(state, state.clockwise_from(seat)[0])
    return _settled(state, shuffle), facts


def give(state: State, which: int, receiver: int, shuffle: Shuffle) -> Result:
    """Give the first (0) or second (1) card in hand. Only ability can turn it down."""
    giver = state.sides[state.turn]
    card = None if state.box else giver.hand[which]
    hand = tuple(other for other in giver.hand if other != card)
    state = state.with_side(state.turn, replace(giver, hand=hand))
    if card is None or suitable(state, card, receiver):
        state, facts = _receive(state, receiver, card)
    else:
        state, facts = _exchange(state, receiver, card, shuffle)
    state = replace(fill_hands(state, shuffle), dealt_this_turn=state.dealt_this_turn + 1)
    owed = state.dealt_this_turn < len(state.sides[receiver].members)
    if owed and can_play(state, state.turn):
        return replace(state, receiver=receiver), facts
    return _settled(_pass_to(state, receiver), shuffle), facts


def fill(state: State, held: Held) -> State:
    assert state.pending
    latest = Dealt(state.pending.side, held.card, state.pending.rejections, state.pending.rejected)
    return replace(_add(state, latest.side, held), pending=None, latest=latest)


def reject(state: State) -> State:
    """Open the latest card's blank again."""
    assert state.latest and state.latest.card is not None
    rejected = (*state.latest.rejected, state.sides[state.latest.side].cards[-1].text)
    pending = Pending(state.latest.side, state.latest.card, state.latest.rejections + 1, rejected)
    return replace(_without(state, pending.side, state.latest.card), pending=pending, latest=None)


def tell(state: State, seat: int, card: Card | None) -> Result:
    """Learn what one of a side's real cards says. With no card, only that it needs no help."""
    if card is None:
        return replace(state, latest=None), ()
    side = state.sides[seat]
    state = state.with_side(seat, replace(side, untold=max(side.untold - 1, 0)))
    return _receive(replace(state, deck=(*state.deck, card)), seat, len(state.deck))


def swap(state: State, seat: int, card: int, shuffle: Shuffle) -> Result:
    if state.pending and state.pending.card == card:
        state = replace(state, pending=None)
    state, facts = _exchange(_without(state, seat, card), seat, card, shuffle)
    return _settled(state, shuffle), facts


def restrict(state: State, spare: Sequence[Card], shuffle: Shuffle) -> Result:
    """Swap every card that breaks a limit."""
    state, facts = restocked(state, spare, shuffle), tuple[Fact, ...]()
    for seat, card in list(breaches(state)):
        state, more = swap(state, seat, card, shuffle)
        facts += more
    return _settled(state, shuffle), facts


def eliminate(state: State, seats: Collection[int], shuffle: Shuffle) -> Result:
    if set(seats) >= set(state.still_in):
        return _won(state), ()
    state = replace(state, exit=Exit(tuple(seats), None if state.dealt_this_turn else state.turn))
    for seat in seats:
        state = _clear(state, seat)
    return _settled(state, shuffle), (WentOut(tuple(seats)),)


def reinstate(state: State, seat: int, shuffle: Shuffle) -> Result:
    """Back in with the same cards. Any that another side has got since is replaced."""
    side = state.sides[seat]
    free = {*state.spent, *state.pile}
    kept = tuple(
        held
        for held in side.lost
        if held.card in free and not verdict(state, seat, held.card, held.vetted).objection
    )
    back = {held.card for held in kept}
    state = replace(
        state.with_side(seat, Side(side.members, kept)),
        spent=tuple(card for card in state.spent if card not in back),
        pile=tuple(card for card in state.pile if card not in back),
        winners=(),
    )
    if state.exit and seat in state.exit.sides:
        state = _pass_to(state, seat) if state.exit.turn == seat else state
        state = replace(state, exit=None)
    return _catch_up(state, seat, side.count - len(kept), shuffle)


def leave(state: State, player: Player, shuffle: Shuffle) -> State:
    seat = state.seat_of(player)
    members = tuple(other for other in state.sides[seat].members if other != player)
    if not members and not state.sides[seat].out:
        state = _clear(state, seat)
    state = state.with_side(seat, replace(state.sides[seat], members=members))
    return _settled(state, shuffle)


def join(state: State, player: Player, spare: Sequence[Card], shuffle: Shuffle) -> Result:
    """A latecomer joins the smallest team, or catches up with whoever has the fewest cards."""
    if state.in_teams:
        seat = min(state.still_in, key=lambda seat: len(state.sides[seat].members))
        team = state.sides[seat]
        return state.with_side(seat, replace(team, members=(*team.members, player))), ()
    fewest = min(state.sides[seat].count for seat in state.still_in)
    seated = restocked(replace(state, sides=(*state.sides, Side((player,)))), spare, shuffle)
    return _catch_up(seated, len(state.sides), fewest, shuffle)


def join_next_game(state: State, player: Player) -> State:
    sides = (*state.sides, Side((player,), out=True))
    return replace(state, sides=sides, arrived=(*state.arrived, player))


def _catch_up(state: State, seat: int, cards: int, shuffle: Shuffle) -> Result:
    if state.box:
        state = state.with_side(seat, replace(state.sides[seat], untold=cards))
    facts: tuple[Fact, ...] = ()
    for _ in range(0 if state.box else cards):
        state, card = take(state, seat, shuffle, purple=False)
        if card is not None:
            state, more = _receive(state, seat, card)
            facts += more
    return _settled(state, shuffle), facts


def _receive(state: State, seat: int, card: int | None) -> Result:
    state, dealt = replace(state, exit=None), Dealt(seat, card)
    if card is None:
        side = state.sides[seat]
        state = state.with_side(seat, replace(side, untold=side.untold + 1))
    elif state.deck[card].colour == "purple":
        return replace(state, pending=Pending(seat, card), latest=None), (dealt,)
    else:
        state = _add(state, seat, Held(card, state.deck[card].text))
    return replace(state, latest=dealt), (dealt,)


def _exchange(state: State, seat: int, card: int, shuffle: Shuffle) -> Result:
    """Put a card under the pile, and deal another if there is one."""
    state = replace(state, latest=None)
    if state.box:
        state, facts = _receive(state, seat, None)
        return state, (Withdrawn(seat, card), *facts)
    # Only one blank can be open at a time.
    state, new = take(state, seat, shuffle, purple=state.pending is None)
    state, facts = (state, ()) if new is None else _receive(state, seat, new)
    return replace(state, pile=(*state.pile, card)), (Withdrawn(seat, card), *facts)


def _add(state: State, seat: int, held: Held) -> State:
    side = state.sides[seat]
    return state.with_side(seat, replace(side, cards=(*side.cards, held)))


def _without(state: State, seat: int, card: int) -> State:
    side = state.sides[seat]
    cards = tuple(held for held in side.cards if held.card != card)
    return state.with_side(seat, replace(side, cards=cards))


def _clear(state: State, seat: int) -> State:
    side = state.sides[seat]
    freed = [*(held.card for held in side.cards), *side.hand]
    if state.pending and state.pending.side == seat:
        freed.append(state.pending.card)
        state = replace(state, pending=None)
    if state.latest and state.latest.side == seat:
        state = replace(state, latest=None)
    if state.receiver == seat:
        state = _pass_to(state, state.turn)
    out = Side(side.members, out=True, held_at_exit=side.count, lost=side.cards)
    return replace(state.with_side(seat, out), spent=(*state.spent, *freed))


def _pass_to(state: State, seat: int) -> State:
    return replace(state, turn=seat, dealt_this_turn=0, receiver=None)


def _won(state: State) -> State:
    if state.pending:
        state = replace(state, spent=(*state.spent, state.pending.card))
    return replace(state, winners=state.still_in, pending=None, latest=None)


def _settled(state: State, shuffle: Shuffle) -> State:
    """End the game, or rest the turn on a side that can play. If none can, all hold on."""
    if len(state.still_in) == 1:
        return _won(state)
    state = fill_hands(state, shuffle)
    order = [s for s in (state.turn, *state.clockwise_from(state.turn)) if s in state.still_in]
    seat = next((seat for seat in order if can_play(state, seat)), order[0])
    return state if seat == state.turn else _pass_to(state, seat)
