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
class Past:
    """The evening's earlier games."""

    games: int = 0
    wins: dict[Player, int] = field(default_factory=dict)
    winners: tuple[Player, ...] = ()  # of the last that was won
    dealt: dict[str, int] = field(default_factory=dict)  # a card's text, and its latest game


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
        return self.members(*(s for s in self.still_in if self.sides[s].cards or s == waiting))

    @property
    def clockwise(self) -> tuple[Player, ...]:
        """The players as they sit, with latecomers last."""
        seated = [player for player in self.seating if self.in_teams and player in self.players]
        return tuple(dict.fromkeys((*seated, *self.players)))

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
        return tuple(seat for seat, side in enumerate(self.sides) if not side.out)

    @property
    def in_teams(self) -> bool:
        return any(len(side.members) > 1 for side in self.sides)

    @property
    def begun(self) -> bool:
        return bool(self.pending) or any(side.count or side.out for side in self.sides)

    @property
    def so_far(self) -> Past:
        """The evening with this game in it."""
        past, winners = self.past, self.members(*self.winners)
        if not (self.begun or self.winners):
            return past
        # A game that an earlier release saved has no `drawn`.
        cards = sorted(set(range(len(self.deck))).difference(self.pile).union(self.drawn))
        dealt = {self.deck[card].text: past.games + 1 for card in cards if not self.box}
        wins = {player: past.wins.get(player, 0) + 1 for player in winners}
        return Past(past.games + 1, past.wins | wins, winners or past.winners, past.dealt | dealt)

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

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        """The other sides that are still in, from the left-hand neighbour round to the right."""
        around = (*range(seat + 1, len(self.sides)), *range(seat))
        return tuple(other for other in around if not self.sides[other].out)

    def filler_for(self, seat: int) -> int:
        return self.clockwise_from(seat)[-1]

    def with_side(self, seat: int, side: Side) -> "State":
        return replace(self, sides=(*self.sides[:seat], side, *self.sides[seat + 1 :]))
