"""The state of a race, and the facts that the rules report about it.

A piece's place is the number of steps that it has made along its own route: `START`, then 0 for its
entry, and from `Race.lap` on, its finish spaces. An untracked board has a lap of one step, since
all that is known there is whether a piece is waiting, on its way or home.
"""

from dataclasses import dataclass, replace

from voice_host.games.yakari.board import COLOURS, Board

START = -1


@dataclass(frozen=True)
class Ways:
    """How this family plays."""

    pieces: int = 4
    jump_over: bool = False
    little: bool = False  # Yakari helps at the third miss, and the others may play on after a win
    real_die: bool = False
    ask: bool = True  # the players choose the piece


@dataclass(frozen=True)
class Player:
    name: str
    colour: str
    pieces: tuple[int, ...]


@dataclass(frozen=True)
class Race:
    board: Board | None  # None if untracked
    ways: Ways
    players: tuple[Player, ...]
    turn: int | None = 0  # a seat; None after a win, unless the others play on
    rolled: str | None = None
    rolls: int = 0
    roller: str | None = None  # who made the latest roll
    choosing: bool = False  # the roll has not been used yet
    misses: int = 0  # failed attempts in this turn
    bonus: bool = False  # Yakari came up in this turn
    moved: tuple[int, ...] = ()  # the pieces moved in this turn, the latest last
    winner: str | None = None
    offer: bool = False  # the others have yet to say whether they play on
    winner_left: bool = False  # the winner has gone, and stays among the players for the result

    @property
    def lap(self) -> int:
        return len(self.board.track) if self.board else 1

    @property
    def seat(self) -> int:
        assert self.turn is not None, "the race is over"
        return self.turn

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def gone(self) -> tuple[str, ...]:
        return (self.winner,) if self.winner and self.winner_left else ()

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.name not in self.gone)

    @property
    def free_colours(self) -> list[str]:
        taken = {player.colour for player in self.players}
        return [colour for colour in palette(self.board) if colour not in taken]

    def player(self, name: str) -> Player:
        return self.players[self.names.index(name)]

    def on_track(self, player: Player) -> list[int]:
        """The player's pieces on the loop, the front one first."""
        pieces = (piece for piece, place in enumerate(player.pieces) if 0 <= place < self.lap)
        return sorted(pieces, key=lambda piece: -player.pieces[piece])

    def at_home(self, player: Player) -> int:
        return sum(place >= self.lap for place in player.pieces)

    def done(self, player: Player) -> bool:
        return self.at_home(player) == len(player.pieces)

    def with_player(self, name: str, player: Player) -> "Race":
        return replace(self, players=tuple(player if p.name == name else p for p in self.players))

    def with_piece(self, name: str, piece: int, place: int) -> "Race":
        player = self.player(name)
        pieces = (*player.pieces[:piece], place, *player.pieces[piece + 1 :])
        return self.with_player(name, replace(player, pieces=pieces))


def palette(board: Board | None) -> tuple[str, ...]:
    return tuple(board.lanes) if board else COLOURS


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
class Blocked:
    needed: tuple[str, ...]  # the symbols that would have moved a piece


@dataclass(frozen=True)
class SentBack:
    player: Player  # as they stood
    piece: int


@dataclass(frozen=True)
class Finished:
    player: Player


Fact = Move | MovedUnseen | Missed | Helped | Blocked | SentBack | Finished
Outcome = tuple[Race, tuple[Fact, ...]]
