"""A board is data: a loop of symbols, and for each colour an entry and its finish spaces."""

from dataclasses import dataclass

YAKARI = "yakari"
SYMBOLS = (YAKARI, "circle", "sun", "wave", "feather", "square")
COLOURS = ("red", "blue", "yellow", "green", "orange", "purple", "pink", "brown", "black", "white")
ANIMALS = ("pony", "beaver", "rabbit", "owl")  # on the pieces, in the order of a board's colours
LANES = range(2, 5)
SEATS = range(1, 5)
PIECES = range(1, 5)


@dataclass(frozen=True)
class Lane:
    entry: int
    finish: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    track: tuple[str, ...]
    lanes: dict[str, Lane]  # by colour

    def route(self, colour: str) -> tuple[str, ...]:
        """The symbols that a piece passes: one lap from its entry, then its finish spaces."""
        lane = self.lanes[colour]
        return self.track[lane.entry :] + self.track[: lane.entry] + lane.finish

    def space(self, colour: str, step: int) -> int:
        """The space of the loop that lies `step` spaces after a colour's entry."""
        return (self.lanes[colour].entry + step) % len(self.track)

    @property
    def room(self) -> int:
        """How many pieces every colour can bring home."""
        return min(len(lane.finish) for lane in self.lanes.values())


STANDARD = Board(
    track=SYMBOLS * 4,
    lanes={colour: Lane(6 * index, SYMBOLS[1:5]) for index, colour in enumerate(COLOURS[:4])},
)
