"""A game of Yogi Guru at one moment. Cards are known by their place in `deck`."""

from dataclasses import dataclass, field, replace

from voice_host.games.yogi.cards import Card
from voice_host.kit import Player

SEATS = range(2, 11)
HAND = 2


@dataclass(frozen=True)
class Filling:
    """What a purple card asks of people, beyond its printed words."""

    demands: Card  # of the drawer; its text is the whole sentence
    touched: tuple[Player, ...] = ()  # if they are named
    parts: tuple[str, ...] = ()  # of those players


@dataclass(frozen=True)
class Held:
    """An instruction in force."""

    card: int
    text: str  # it mentions players by id: see `Names.written`
    filling: str = ""  # the part of a purple card's text that the neighbour gave
    clip: str | None = None  # the neighbour's own voice, while a driver still has it
    vetted: Filling | None = None
    filler: tuple[Player, ...] = ()  # who thought of the filling, unless the host did
    since: int = 0  # `State.clock` when it was filled
    named: tuple[Player, ...] = ()  # in the filling


@dataclass(frozen=True)
class Side:
    """A player, or a team. One that has left the game has no members."""

    members: tuple[Player, ...]
    cards: tuple[Held, ...] = ()
    hand: tuple[int, ...] = ()
    untold: int = 0  # real cards, of which the host knows nothing more
    out: bool = False
    held_at_exit: int = 0
    lost: tuple[Held, ...] = ()  # its cards as it went out, in case it is let back in
    fell: int = 0  # 1 for the first to go out; those who went together have the same
    out_at: int = 0  # `State.clock`
    missed: int = 0  # cards that it owes, because a member is away

    @property
    def count(self) -> int:
        return self.held_at_exit if self.out else len(self.cards) + self.untold


@dataclass(frozen=True)
class Dealt:
    """A card that has just come to a side. With no `card`, it is a real one that is untold."""

    side: int
    card: int | None
    rejections: int = 0  # of its fillings
    rejected: tuple[str, ...] = ()  # those that had been read back


@dataclass(frozen=True)
class Pending:
    """A purple card that waits for its filling."""

    side: int
    card: int
    rejections: int = 0
    rejected: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exit:
    """Sides that have gone out since the last card was dealt."""

    sides: tuple[int, ...]
    turn: int | None  # whose it was, unless part of it had been played


@dataclass(frozen=True)
class Finale:
    due: tuple[int, ...]  # the sides that have yet to get their last card
    counted: bool = False  # the hold is over, and only slips may still be called


@dataclass(frozen=True)
class Feat:
    """What the closing ceremony may honour."""

    players: tuple[Player, ...]
    count: int = 0  # cards held; for a filling, the cards that were dealt while it lasted
    text: str = ""  # of a filling
    filler: tuple[Player, ...] = ()
    named: tuple[Player, ...] = ()


@dataclass(frozen=True)
class Feats:
    """Since the last ceremony."""

    most_cards: Feat | None = None
    first_fall: Feat | None = None
    filling: Feat | None = None


@dataclass(frozen=True)
class Past:
    """The evening's earlier games."""

    games: int = 0
    wins: dict[Player, int] = field(default_factory=dict)
    winners: tuple[Player, ...] = ()  # of the last that was won
    dealt: dict[str, int] = field(default_factory=dict)  # a card's text, and its latest game
    places: tuple[tuple[Player, ...], ...] = ()  # in the last that was won, the winners first
    outlasted: dict[Player, int] = field(default_factory=dict)  # sides, in all games
    feats: Feats = Feats()
    hurt: tuple[Player, ...] = ()  # have had a card swapped, or told of a limit


@dataclass(frozen=True)
class State:
    deck: tuple[Card, ...]  # with the box: only the cards that the host was told
    pile: tuple[int, ...]
    sides: tuple[Side, ...]
    turn: int
    sadistic: bool = False
    box: bool = False
    fair: bool = True
    reach: bool = False
    revenge: bool = False
    harder: bool = False
    # Copied from the host's own record; see `limits.py`:
    limits: tuple[str, ...] = ()  # for the table
    personal: dict[Player, tuple[str, ...]] = field(default_factory=dict)
    answers: dict[Player, dict[str, bool]] = field(default_factory=dict)
    # The course of the game:
    spent: tuple[int, ...] = ()  # the cards of those who are out
    dealt_this_turn: int = 0
    receiver: int | None = None  # a team that is still owed cards in the sadistic variant
    pending: Pending | None = None
    latest: Dealt | None = None
    winners: tuple[int, ...] = ()
    gone: tuple[Player, ...] = ()  # players who have left since the win
    arrived: tuple[Player, ...] = ()  # have joined since the win, each as a side that is out
    exit: Exit | None = None
    drawn: tuple[int, ...] = ()  # every card that has left the pile, even if it is back
    order: tuple[int, ...] = ()  # the sides clockwise, once seats have been changed
    away: tuple[Player, ...] = ()  # for a while, and without losing
    finale: Finale | None = None
    clock: int = 0  # cards that have been drawn or given
    blanks: int = 0  # purple cards that have been dealt
    # What the host has said:
    heard: tuple[int, ...] = ()  # cards of which a prompt has reminded in full
    prompted: bool = False  # this turn's cards have been named
    finale_offered: bool = False
    honoured: bool = False  # this game has had its part in a ceremony
    # For the next game:
    past: Past = field(default_factory=Past)
    seating: tuple[Player, ...] = ()  # clockwise; team-mates need not sit together
    decks: tuple[str, ...] = ()  # see `Options.deck`
    spares: bool = False
    given: tuple[str, ...] = ()  # see `Options.given`

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(player for side in self.sides for player in side.members)

    @property
    def here(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player not in self.gone)

    @property
    def holders(self) -> tuple[Player, ...]:
        """Those who have a card, if only one with an open blank."""
        waiting = self.pending.side if self.pending else None
        return self.bodies(*(s for s in self.still_in if self.sides[s].cards or s == waiting))

    @property
    def clockwise(self) -> tuple[Player, ...]:
        """The players as they sit, with latecomers last."""
        seated = [player for player in self.seating if self.in_teams and player in self.players]
        return tuple(dict.fromkeys((*seated, *self.members(*self.ring))))

    @property
    def ring(self) -> tuple[int, ...]:
        """Every side, clockwise. A side keeps its number wherever it sits."""
        return tuple(dict.fromkeys((*self.order, *range(len(self.sides)))))

    @property
    def present(self) -> tuple[tuple[Player, ...], ...]:
        """Each side's members who are still at the table. Arrivals join the smallest teams."""
        late = self.arrived if self.winners and self.in_teams else ()
        sides = [[p for p in side.members if p not in (*self.gone, *late)] for side in self.sides]
        for player in (player for player in late if player in self.here):
            teams = [members for members in sides if members]
            smallest = min(teams, key=len) if len(teams) > 1 else sides[self.seat_of(player)]
            smallest.append(player)
        return tuple(map(tuple, sides))

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.ring if not self.sides[seat].out)

    @property
    def at_table(self) -> tuple[int, ...]:
        """The sides that are still in, and not away."""
        return tuple(seat for seat in self.still_in if self.bodies(seat))

    @property
    def waiting(self) -> bool:
        """Too few are at the table to play on, so nobody holds a pose."""
        return not self.winners and len(self.at_table) < SEATS[0]

    @property
    def posing(self) -> tuple[int, ...]:
        return () if self.waiting else self.at_table

    @property
    def referees(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.ring if self.sides[seat].out and self.bodies(seat))

    @property
    def in_teams(self) -> bool:
        return any(len(side.members) > 1 for side in self.sides)

    @property
    def begun(self) -> bool:
        return bool(self.pending) or any(side.count or side.out for side in self.sides)

    @property
    def focus(self) -> int:
        """The side that the table is looking at."""
        return self.pending.side if self.pending else self.turn

    @property
    def untold_for(self) -> int | None:
        """The side that has just got a real card, whose colour nobody has said yet."""
        return self.latest.side if self.latest and self.latest.card is None else None

    def limits_of(self, player: Player) -> tuple[str, ...]:
        return (*self.limits, *self.personal.get(player, ()))

    def members(self, *seats: int) -> tuple[Player, ...]:
        return tuple(player for seat in seats for player in self.sides[seat].members)

    def seat_of(self, player: Player) -> int:
        return next(seat for seat, side in enumerate(self.sides) if player in side.members)

    def bodies(self, *seats: int) -> tuple[Player, ...]:
        return tuple(player for player in self.members(*seats) if player not in self.away)

    def around(self, seat: int) -> tuple[int, ...]:
        """The other sides that are still in, from the left-hand neighbour round to the right."""
        at = self.ring.index(seat)
        others = (*self.ring[at + 1 :], *self.ring[:at])
        return tuple(other for other in others if not self.sides[other].out)

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        """The same without those who are away, as long as that leaves any."""
        return tuple(filter(self.bodies, self.around(seat))) or self.around(seat)

    def filler_for(self, seat: int) -> int:
        if self.revenge and self.referees:
            return self.referees[self.blanks % len(self.referees)]
        return self.clockwise_from(seat)[-1]

    def receivers(self, seat: int) -> tuple[int, ...]:
        """To whom a side may give a card."""
        if self.receiver is not None:
            return (self.receiver,)
        return tuple(filter(self.is_due, self.clockwise_from(seat)))

    def is_due(self, seat: int) -> bool:
        """Whether it may get another card."""
        return not self.finale or seat in self.finale.due

    def with_side(self, seat: int, side: Side) -> "State":
        return replace(self, sides=(*self.sides[:seat], side, *self.sides[seat + 1 :]))
