"""Where a board's spaces lie, in millimetres on one landscape sheet.

The loop runs clockwise round the edge. Inside it each colour has a camp, with a row of places for
the waiting pieces and a row of finish spaces. That fits every board, however close its entries are.
"""

from dataclasses import dataclass
from itertools import permutations
from math import cos, dist, pi, sin

from voice_host.games.yakari.board import PIECES, Board

WIDTH, HEIGHT = 280, 194
CAMP_WIDTH, CAMP_HEIGHT = 96, 50
BANK = 17  # from the sheet's edge to the middle of the loop
BEND = 30  # the radius of the loop's corners

_ACROSS, _DOWN = WIDTH - 2 * (BANK + BEND), HEIGHT - 2 * (BANK + BEND)
_LAP = 2 * (_ACROSS + _DOWN + pi * BEND)
_CAMPS = ((87, 63), (193, 63), (193, 131), (87, 131))


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Camp:
    x: float  # its centre
    y: float
    start: tuple[Spot, ...]
    finish: tuple[Spot, ...]


@dataclass(frozen=True)
class Layout:
    track: tuple[Spot, ...]
    camps: dict[str, Camp]


def layout(board: Board) -> Layout:
    spaces = len(board.track)
    radius = min(13, 0.41 * _LAP / spaces)
    track = tuple(Spot(*along(n / spaces)[:2], radius) for n in range(spaces))
    entries = [(track[lane.entry].x, track[lane.entry].y) for lane in board.lanes.values()]
    centres = min(
        permutations(_CAMPS, len(entries)),
        key=lambda places: sum(dist(*pair) ** 2 for pair in zip(entries, places, strict=True)),
    )
    camps = {}
    for (colour, lane), (x, y) in zip(board.lanes.items(), centres, strict=True):
        inwards = 1 if y < HEIGHT / 2 else -1
        start = _row(x, y - 13 * inwards, min(max(PIECES), len(lane.finish)), 9)
        camps[colour] = Camp(x, y, start, _row(x, y + 11 * inwards, len(lane.finish), 10.5))
    return Layout(track, camps)


def along(share: float) -> tuple[float, float, float]:
    """The point and the heading, in radians, at a share of the loop. It begins at the top left."""
    left = ((share - 1 / 8) * _LAP + _ACROSS / 2) % _LAP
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


def _row(x: float, y: float, count: int, radius: float) -> tuple[Spot, ...]:
    pitch = (CAMP_WIDTH - 6) / max(count, 4)
    radius = min(radius, pitch * 0.46)
    return tuple(Spot(x + pitch * (n - (count - 1) / 2), y, radius) for n in range(count))
