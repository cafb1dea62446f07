"""Where a board's spaces lie, in millimetres on one landscape sheet.

The loop runs clockwise round the edge. Inside it are eight plots, four for starts and four for
houses. A plot's door faces the loop, and its spots lie in a row behind the door. On the standard
board every door is opposite its space. On any other, a road follows the bank to it.
"""

from dataclasses import dataclass
from itertools import permutations
from math import cos, pi, sin

from voice_host.games.yakari.board import PIECES, Board

WIDTH, HEIGHT = 280, 194
BANK = 17  # from the sheet's edge to the track's centre line
BEND = 30  # the radius of the loop's corners

_ACROSS, _DOWN = WIDTH - 2 * (BANK + BEND), HEIGHT - 2 * (BANK + BEND)
_LAP = 2 * (_ACROSS + _DOWN + pi * BEND)
_VERGE = 20  # from the track's centre line to the nearest colour's area (its plot)
_OPPOSITE = 12  # a plot this close to its space, along the track, gets a straight arrow

Point = tuple[float, float]


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Camp:
    x: float  # the middle of its house
    y: float
    start: tuple[Spot, ...]  # from the door
    finish: tuple[Spot, ...]
    way_out: tuple[Point, ...]  # from the first start spot to the colour's entry
    way_home: tuple[Point, ...]  # from the last space of its lap to the first finish spot


@dataclass(frozen=True)
class Layout:
    track: tuple[Spot, ...]
    camps: dict[str, Camp]


@dataclass(frozen=True)
class _Plot:
    x: float  # of the spot at its door
    y: float
    inwards: int  # the way that its row runs: 1 is to the right
    door: float  # where it faces the track, as a fraction of a lap

    def row(self, count: int, length: float) -> tuple[Spot, ...]:
        pitch = length / max(count, 4)
        step = self.inwards * pitch
        return tuple(Spot(self.x + step * n, self.y, pitch * 0.46) for n in range(count))


_STARTS = (
    _Plot(156, 51, 1, 0),
    _Plot(228, 113, -1, 6 / 24),
    _Plot(124, 145, -1, 12 / 24),
    _Plot(52, 83, 1, 18 / 24),
)
_HOUSES = (
    _Plot(124, 53, -1, 23 / 24),
    _Plot(228, 83, -1, 5 / 24),
    _Plot(156, 145, 1, 11 / 24),
    _Plot(52, 115, 1, 17 / 24),
)


def layout(board: Board) -> Layout:
    spaces = len(board.track)
    radius = min(13, 0.41 * _LAP / spaces)
    track = tuple(Spot(*along(n / spaces)[:2], radius) for n in range(spaces))
    entries = [lane.entry / spaces for lane in board.lanes.values()]
    exits = [entry - 1 / spaces for entry in entries]
    starts, houses = _nearest(_STARTS, entries), _nearest(_HOUSES, exits)
    # Each road has its own distance from the loop, in case several run side by side.
    gap = (_VERGE - radius - 1) / (2 * len(entries))
    camps = {}
    for n, (colour, lane) in enumerate(board.lanes.items()):
        start = starts[n].row(min(max(PIECES), len(lane.finish)), 72)
        finish = houses[n].row(len(lane.finish), 86)
        way_out = _road(entries[n], starts[n], radius + gap * (2 * n + 1))[::-1]
        way_home = _road(exits[n], houses[n], radius + gap * (2 * n + 2))
        middle = (finish[0].x + finish[-1].x) / 2
        camps[colour] = Camp(middle, finish[0].y, start, finish, way_out, way_home)
    return Layout(track, camps)


def along(share: float) -> tuple[float, float, float]:
    """The point and the heading, in radians, at a share of the loop. It begins at the top."""
    left = ((share + 1 / 48) * _LAP + _ACROSS / 2) % _LAP
    x, y = float(BANK + BEND), float(BANK)
    for side, length in enumerate((_ACROSS, _DOWN, _ACROSS, _DOWN)):
        heading = side * pi / 2
        straight = min(left, length)
        turn = min((left - straight) / BEND, pi / 2)
        x += straight * cos(heading) + BEND * (sin(heading + turn) - sin(heading))
        y += straight * sin(heading) - BEND * (cos(heading + turn) - cos(heading))
        left -= length + BEND * pi / 2
        if left <= 0:
            break
    return x, y, heading + turn


def _nearest(plots: tuple[_Plot, ...], shares: list[float]) -> tuple[_Plot, ...]:
    def detours(chosen: tuple[_Plot, ...]) -> float:
        return sum(_ahead(at, plot.door) ** 2 for at, plot in zip(shares, chosen, strict=True))

    return min(permutations(plots, len(shares)), key=detours)


def _ahead(origin: float, target: float) -> float:
    """The shorter way round the loop, as a share of it. Backwards is negative."""
    return (target - origin + 0.5) % 1 - 0.5


def _road(share: float, plot: _Plot, inset: float) -> tuple[Point, ...]:
    """From a space of the loop to a plot's first spot."""
    way = _ahead(share, plot.door)
    steps = round(abs(way) * _LAP / 6) if abs(way) * _LAP > _OPPOSITE else 0
    bank = (along(share + way * step / steps) for step in range(steps + 1 if steps else 0))
    beside = ((x - inset * sin(heading), y + inset * cos(heading)) for x, y, heading in bank)
    return along(share)[:2], *beside, (plot.x, plot.y)
