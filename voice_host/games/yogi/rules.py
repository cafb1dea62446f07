"""The moves of Yogi Guru. Each takes a state, and gives the next with the facts of what happened.

There are no words here, and no chance but the shuffle that is passed in. The turn moves on as soon
as a card is dealt; a purple card holds up play through `pending` alone.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.pile import Shuffle, can_draw, fill_hands, restocked, take
from voice_host.games.yogi.state import Dealt, Exit, Finale, Held, Pending, Side, State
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
    seated = [seat for seat in state.ring if state.present[seat]]
    fresh = State(
        deck,
        tuple(pile),
        tuple(Side(state.present[seat]) for seat in seated),
        seated.index(state.turn) if state.turn in seated else 0,
        sadistic=state.sadistic,
        box=state.box,
        fair=state.fair,
        reach=state.reach,
        revenge=state.revenge,
        harder=state.harder,
        away=tuple(player for player in state.away if player in state.here),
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
    if seat not in state.posing:
        return False
    if state.sadistic:
        return bool((state.box or state.sides[seat].hand) and state.receivers(seat))
    return state.is_due(seat) and can_draw(state, seat)


def draw(state: State, shuffle: Shuffle) -> Result:
    seat = state.turn
    state, card = (state, None) if state.box else take(state, seat, shuffle)
    state, facts = _receive(state, seat, card)
    state = _ticked(state)
    if state.dealt_this_turn >= len(state.bodies(seat)):
        state = _pass_to(_served(state, seat), state.around(seat)[0])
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
    state = _ticked(fill_hands(state, shuffle))
    owed = state.dealt_this_turn < len(state.bodies(receiver))
    if owed and can_play(state, state.turn):
        return replace(state, receiver=receiver, prompted=False), facts
    return _settled(_pass_to(_served(state, receiver), receiver), shuffle), facts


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
    if set(seats) >= set(state.at_table) and not state.waiting:
        return shared_win(state), ()
    state = replace(state, exit=Exit(tuple(seats), None if state.dealt_this_turn else state.turn))
    fell = max(side.fell for side in state.sides) + 1
    for seat in seats:
        state = _clear(state, seat)
        state = state.with_side(seat, replace(state.sides[seat], fell=fell, out_at=state.clock))
    # A finale does not wait for those who are away.
    is_decided = state.finale and len(state.at_table) == 1
    return shared_win(state) if is_decided else _settled(state, shuffle), (WentOut(tuple(seats)),)


def shared_win(state: State) -> State:
    """Whoever is away neither wins nor loses."""
    return _won(state, state.at_table)


def begin_finale(state: State, shuffle: Shuffle) -> State:
    return _settled(replace(state, finale=Finale(state.still_in)), shuffle)


def step_away(state: State, players: Sequence[Player], shuffle: Shuffle) -> State:
    state = replace(state, away=tuple(dict.fromkeys((*state.away, *players))))
    if state.winners:
        return state
    if (pending := state.pending) and pending.side not in state.at_table:
        state, _ = _exchange(replace(state, pending=None), pending.side, pending.card, shuffle)
    if state.latest and state.latest.side not in state.at_table:
        state = replace(state, latest=None)
    if state.receiver is not None and state.receiver not in state.at_table:
        state = _pass_to(_served(state, state.receiver), state.turn)
    elif not state.sadistic and 0 < len(state.bodies(state.turn)) <= state.dealt_this_turn:
        state = _pass_to(_served(state, state.turn), (*state.around(state.turn), state.turn)[0])
    return _settled(state, shuffle)


def come_back(state: State, players: Collection[Player], shuffle: Shuffle) -> Result:
    """Each side gets the cards that it has missed."""
    seats = {state.seat_of(player) for player in players}.difference(state.at_table)
    state = replace(state, away=tuple(other for other in state.away if other not in players))
    facts: tuple[Fact, ...] = ()
    for seat in () if state.winners else state.still_in:
        if not set(players).isdisjoint(state.members(seat)):
            side, others = state.sides[seat], [s for s in state.at_table if s != seat]
            fewest = min((state.sides[other].count for other in others), default=0)
            # Where cards are given, there are no turns to miss.
            behind = fewest - side.count if state.sadistic and seat in seats else 0
            state = state.with_side(seat, replace(side, missed=0))
            state, more = _catch_up(state, seat, max(side.missed, behind), shuffle)
            facts += more
    return state, facts


def mix_in(state: State, cards: Sequence[Card], shuffle: Shuffle) -> State:
    deck = (*state.deck, *(card for card in cards if card not in state.deck))
    pile = shuffle((*state.pile, *range(len(state.deck), len(deck))))
    return _settled(replace(state, deck=deck, pile=tuple(pile)), shuffle)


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
        away=tuple(player for player in state.away if player not in side.members),
        honoured=False,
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
    # It may have been the last member of a team who was at the table.
    return step_away(replace(state, away=tuple(p for p in state.away if p != player)), (), shuffle)


def join(state: State, player: Player, spare: Sequence[Card], shuffle: Shuffle) -> Result:
    """A latecomer joins the smallest team, or catches up with whoever has the fewest cards."""
    if state.in_teams:
        seat = min(
            state.at_table or state.still_in, key=lambda seat: len(state.sides[seat].members)
        )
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
        side = state.sides[seat]
        state = state.with_side(seat, replace(side, untold=side.untold + cards))
    facts: tuple[Fact, ...] = ()
    for _ in range(0 if state.box else cards):
        state, card = take(state, seat, shuffle, purple=False)
        if card is not None:
            state, more = _receive(state, seat, card)
            facts += more
    return _settled(state, shuffle), facts


def _receive(state: State, seat: int, card: int | None) -> Result:
    heard = tuple(other for other in state.heard if other != card)
    state, dealt = replace(state, exit=None, heard=heard), Dealt(seat, card)
    if card is None:
        side = state.sides[seat]
        state = state.with_side(seat, replace(side, untold=side.untold + 1))
    elif state.deck[card].colour == "purple":
        pending = Pending(seat, card)
        return replace(state, pending=pending, latest=None, blanks=state.blanks + 1), (dealt,)
    else:
        state = _add(state, seat, Held(card, state.deck[card].text))
    return replace(state, latest=dealt), (dealt,)


def _exchange(state: State, seat: int, card: int, shuffle: Shuffle) -> Result:
    """Put a card under the pile, and deal another if there is one."""
    if seat not in state.at_table:  # the other waits until they are back
        return _owing(replace(state, pile=(*state.pile, card)), seat, 1), (Withdrawn(seat, card),)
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
    return replace(state, turn=seat, dealt_this_turn=0, receiver=None, prompted=False)


def _ticked(state: State) -> State:
    return replace(state, dealt_this_turn=state.dealt_this_turn + 1, clock=state.clock + 1)


def _served(state: State, seat: int) -> State:
    """The side has had this turn's cards, and owes one for each member who is away."""
    if not state.is_due(seat):
        return state
    if state.finale:
        due = tuple(other for other in state.finale.due if other != seat)
        state = replace(state, finale=replace(state.finale, due=due))
    return _owing(state, seat, max(len(state.members(seat)) - state.dealt_this_turn, 0))


def _owing(state: State, seat: int, cards: int) -> State:
    side = state.sides[seat]
    if len(state.bodies(seat)) == len(side.members):
        return state
    return state.with_side(seat, replace(side, missed=side.missed + cards))


def _won(state: State, winners: tuple[int, ...]) -> State:
    if state.pending:
        state = replace(state, spent=(*state.spent, state.pending.card))
    return replace(state, winners=winners, pending=None, latest=None)


def _settled(state: State, shuffle: Shuffle) -> State:
    """End the game, or rest the turn on a side that can play. If none can, all hold on."""
    if len(state.still_in) == 1:
        return _won(state, state.still_in)
    state = fill_hands(state, shuffle)
    order = [s for s in (state.turn, *state.around(state.turn)) if s in state.still_in]
    seat = next((seat for seat in order if can_play(state, seat)), None)
    if seat is None:
        seat = next((seat for seat in order if seat in state.posing), order[0])
    elif not state.sadistic:
        for skipped in (s for s in order[: order.index(seat)] if s not in state.at_table):
            state = state if skipped == state.turn else _pass_to(state, skipped)
            state = _pass_to(_served(state, skipped), seat)
    return state if seat == state.turn else _pass_to(state, seat)
