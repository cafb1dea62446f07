"""The state of a race, and the facts that the rules report about it.

A piece's place is the number of steps that it has made along its own route: `START`, then 0 for its
entry, and from `Race.lap` on, its finish spaces. An untracked board has a lap of one step, since
all that is known there is whether a piece is waiting, on its way or home.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.games.yakari.board import ANIMALS, COLOURS, Board
from voice_host.kit import Player

START = -1
OLDEST_TODDLER, OLDEST_LITTLE = 3, 5
RIVAL = Player(-1)  # Yakari himself, who races a child who plays alone


@dataclass(frozen=True)
class Ways:
    """How this family plays."""

    pieces: int = 4  # a toddler among older children has one
    jump_over: bool = False
    little: bool = False  # Yakari helps at the third miss, and after a win gives the others rides
    real_die: bool = False
    ask: bool = True  # the players choose the piece
    toddler: bool = False  # a child with one piece is a toddler
    ask_big: bool = False  # even without `ask`, children of six and more choose
    minutes: int = 0  # that a race may take; 0 is no limit
    gentle: bool = False  # a child was frightened, so no story has any danger in it


@dataclass(frozen=True)
class Rider:
    """A player on the board."""

    player: Player
    colour: str
    pieces: tuple[int, ...]
    animal: str = ""  # the race gives one to a rider who has none
    age: int | None = None
    claimed: bool = True  # if not, the colour was never agreed, and a child may take it
    moves: int = 1  # in a turn; against a toddler, an older child has one for each piece
    wish: str = ""  # the animal that the child has asked for


@dataclass(frozen=True)
class Race:
    board: Board | None  # None if untracked
    ways: Ways
    riders: tuple[Rider, ...]
    turn: int | None = 0  # a seat; None after a win, unless the others play on
    rolled: str | None = None
    rolls: int = 0
    roller: Player | None = None  # who made the latest roll
    rival_rolled: str | None = None  # by Yakari, since that roll
    choosing: bool = False  # the roll has not been used yet
    misses: int = 0  # failed attempts in this turn
    bonus: bool = False  # this turn has gone on after a move, or after Yakari came up
    moves_left: int = 1  # in this turn
    moved: tuple[int, ...] = ()  # the pieces moved in this turn, the latest last
    winner: Player | None = None
    offer: bool = False  # the others have yet to say whether they play on
    winner_left: bool = False  # the winner has gone, and stays among the riders for the result
    last_round: tuple[Player, ...] | None = None  # in a race cut short, who still has a turn
    also_won: tuple[Player, ...] = ()  # level with the winner at the end of that round
    seconds_left: int | None = None  # an estimate, since the host has no clock
    story: str | None = None
    chapter: int = 0  # how many of the story's events are told, and then its ending
    remembered: dict[str, Any] = field(default_factory=dict)  # for the next set-up
    wishes: dict[str, Any] = field(default_factory=dict)  # options that must wait for a rematch

    def __post_init__(self) -> None:
        """A rider gets the animal that is printed on their colour, or else one that is free."""
        for seat, rider in enumerate(self.riders):
            if not rider.animal:
                printed = ANIMALS[palette(self.board).index(rider.colour) :][:1]
                taken = {other.animal for other in self.riders}
                animal = next(one for one in (*printed, *ANIMALS) if one not in taken)
                riders = list(self.riders)
                riders[seat] = replace(rider, animal=animal)
                object.__setattr__(self, "riders", tuple(riders))

    @property
    def lap(self) -> int:
        return len(self.board.track) if self.board else 1

    @property
    def seat(self) -> int:
        assert self.turn is not None, "the race is over"
        return self.turn

    @property
    def mover(self) -> Rider:
        return self.riders[self.seat]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(rider.player for rider in self.riders)

    @property
    def children(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player != RIVAL)

    @property
    def winners(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player in (self.winner, *self.also_won))

    @property
    def gone(self) -> tuple[Player, ...]:
        return (self.winner,) if self.winner and self.winner_left else ()

    @property
    def present(self) -> tuple[Rider, ...]:
        """The children at the table."""
        return tuple(rider for rider in self.riders if rider.player not in (RIVAL, *self.gone))

    @property
    def all_home(self) -> bool:
        return all(map(self.done, self.present))

    @property
    def free_colours(self) -> list[str]:
        taken = {rider.colour for rider in self.riders}
        return [colour for colour in palette(self.board) if colour not in taken]

    def rider(self, player: Player) -> Rider:
        return self.riders[self.players.index(player)]

    def on_track(self, rider: Rider) -> list[int]:
        """The player's pieces on the loop, the front one first."""
        pieces = (piece for piece, place in enumerate(rider.pieces) if 0 <= place < self.lap)
        return sorted(pieces, key=lambda piece: -rider.pieces[piece])

    def at_home(self, rider: Rider) -> int:
        return sum(place >= self.lap for place in rider.pieces)

    def done(self, rider: Rider) -> bool:
        return self.at_home(rider) == len(rider.pieces)

    def is_toddler(self, rider: Rider) -> bool:
        return self.ways.toddler and len(rider.pieces) == 1

    def chooses(self, rider: Rider) -> bool:
        return self.ways.ask or (self.ways.ask_big and (rider.age or 0) > OLDEST_LITTLE)

    def progress(self, rider: Rider) -> float:
        """From 0 to 1. On an untracked board, only the pieces that are home count."""
        if not self.board:
            return self.at_home(rider) / len(rider.pieces)
        steps = sum(min(place, self.lap) - START for place in rider.pieces)
        return steps / (len(rider.pieces) * (self.lap - START))

    def leaders(self, among: tuple[Rider, ...]) -> list[Rider]:
        best = max(map(self.progress, among))
        return [rider for rider in among if self.progress(rider) == best]

    def with_rider(self, player: Player, rider: Rider) -> "Race":
        return replace(self, riders=tuple(rider if r.player == player else r for r in self.riders))

    def with_piece(self, player: Player, piece: int, place: int) -> "Race":
        rider = self.rider(player)
        pieces = (*rider.pieces[:piece], place, *rider.pieces[piece + 1 :])
        return self.with_rider(player, replace(rider, pieces=pieces))


def palette(board: Board | None) -> tuple[str, ...]:
    return tuple(board.lanes) if board else COLOURS


def printed_on(board: Board | None, animal: str) -> str | None:
    """The colour whose pieces show this animal."""
    return dict(zip(ANIMALS, board.lanes, strict=False)).get(animal) if board else None


@dataclass(frozen=True)
class Move:
    piece: int
    origin: int
    target: int
    jumped: bool = False  # over a taken space


@dataclass(frozen=True)
class MovedUnseen:
    """On an untracked board: the player moves a piece of their own choice."""


@dataclass(frozen=True)
class Missed:
    """An attempt that was not Yakari."""

    last: bool


@dataclass(frozen=True)
class Helped:
    """Yakari brings in a piece after the last attempt."""

    move: Move


@dataclass(frozen=True)
class Carried:
    """Once somebody has won, Yakari takes a piece home. On an untracked board he takes all."""

    move: Move | None


@dataclass(frozen=True)
class Blocked:
    needed: tuple[str, ...]  # the symbols that would have moved a piece


@dataclass(frozen=True)
class SentBack:
    rider: Rider  # as they stood
    piece: int


@dataclass(frozen=True)
class Finished:
    rider: Rider


Fact = Move | MovedUnseen | Missed | Helped | Carried | Blocked | SentBack | Finished
Result = tuple[Race, tuple[Fact, ...]]
