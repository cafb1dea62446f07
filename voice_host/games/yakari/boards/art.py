"""The drawings and the board as SVG, for paper and for the screen alike. They hold no words."""

from dataclasses import replace
from functools import cache
from math import atan2, cos, degrees, dist, sin
from pathlib import Path

from voice_host.games.yakari.board import Board
from voice_host.games.yakari.boards.layout import (
    BANK,
    BEND,
    HEIGHT,
    WIDTH,
    Point,
    Spot,
    along,
    layout,
)

INK = "#3d2c29"
PAINTS = {  # strong, and pale
    "red": ("#e0403a", "#fcdcd6"),
    "blue": ("#2563c9", "#d9e6fc"),
    "yellow": ("#f5bd16", "#fff3c4"),
    "green": ("#2f9440", "#d3efcd"),
    "orange": ("#f07d1a", "#ffe3c7"),
    "purple": ("#7a45bf", "#e8dcf8"),
    "pink": ("#ec6fae", "#fde0ef"),
    "brown": ("#8a5a35", "#ecdccb"),
    "black": ("#33333b", "#dedee3"),
    "white": ("#b9b9c2", "#ffffff"),
}
_HEAD = 6  # of an arrow
_DRAWINGS = Path(__file__).with_name("drawings")


@cache
def drawing(name: str) -> str:
    """One of the six symbols, or a piece of scenery, on a square of 100 by 100."""
    return (_DRAWINGS / f"{name}.svg").read_text(encoding="utf-8")


def board_svg(board: Board) -> str:
    """The whole board, in the units of `layout`."""
    places = layout(board)
    parts = [_landscape(places.track[0].radius)]
    spaces, stone = len(board.track), places.track[0].radius
    parts += [_arrow((n + 0.5) / spaces, stone) for n in range(spaces)]
    for colour, camp in places.camps.items():
        parts += [_start(camp.start, colour), _house(camp.finish, colour)]
    for colour, camp in places.camps.items():
        parts.append(_road(camp.way_out, stone, PAINTS[colour][1]))
        parts.append(_road(camp.way_home, camp.finish[0].radius, PAINTS[colour][0]))
        parts += [_paw(spot, colour) for spot in camp.start]
        parts += map(_stone, camp.finish, board.lanes[colour].finish)
    entries = {lane.entry: colour for colour, lane in board.lanes.items()}
    for n, (spot, symbol) in enumerate(zip(places.track, board.track, strict=True)):
        parts.append(_stone(spot, symbol, entries.get(n)))
    body = "".join(parts)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{body}</svg>'


def _landscape(stone: float) -> str:
    """A prairie, with a river round it for the stepping stones to lie in."""
    loop = (
        f'<rect x="{BANK}" y="{BANK}" width="{WIDTH - 2 * BANK}" height="{HEIGHT - 2 * BANK}" '
        f'rx="{BEND}" ry="{BEND}" fill="none"'
    )
    river = stone * 1.3 + 8
    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" ry="8" fill="#eaf4d3"/>',
        f'{loop} stroke="#f6ecc8" stroke-width="{river + 4:.1f}"/>',
        f'{loop} stroke="#b5e0f5" stroke-width="{river:.1f}"/>',
    ]
    corners = [(x, y) for x in (8, WIDTH - 8) for y in (8, HEIGHT - 8)]
    parts += [_placed("flower", x, y, 11) for x, y in corners]
    parts += [_placed("pine", x, y, 15) for x, y in ((229, 51), (140, 98), (52, 144))]
    return "".join(parts)


def _start(spots: tuple[Spot, ...], colour: str) -> str:
    """The start area is pale, like its arrow, so that children do not take it for the finish."""
    left, top, right, bottom = _around(spots, 1.5)
    return (
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
        f'height="{bottom - top:.1f}" rx="9.5" ry="9.5" fill="{PAINTS[colour][1]}"/>'
    )


def _paw(spot: Spot, colour: str) -> str:
    strong = PAINTS[colour][0]
    paw = _placed("paw", spot.x, spot.y, spot.radius * 1.3).replace(INK, strong)
    return _disc(spot, "#ffffff", strong, 0.6) + paw


def _house(spots: tuple[Spot, ...], colour: str) -> str:
    strong, pale = PAINTS[colour]
    left, top, right, bottom = _around(spots, 1.5)
    middle, edge = (left + right) / 2, f'stroke="{INK}" stroke-width="0.5"'
    chimney = middle + (right - left) / 5
    return (
        f'<rect x="{chimney:.1f}" y="{top - 8.5:.1f}" width="4.5" height="8" '
        f'fill="#a9714b" {edge}/>'
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
        f'height="{bottom - top:.1f}" fill="{strong}" {edge}/>'
        f'<path d="M{left - 2:.1f} {top:.1f}L{middle:.1f} {top - 9:.1f}'
        f'L{right + 2:.1f} {top:.1f}Z" fill="{strong}" {edge}/>'
    ) + _disc(Spot(middle, top - 4, 2.4), pale, INK, 0.5)


def _around(spots: tuple[Spot, ...], margin: float) -> tuple[float, float, float, float]:
    reach, xs = spots[0].radius + margin, [spot.x for spot in spots]
    return min(xs) - reach, spots[0].y - reach, max(xs) + reach, spots[0].y + reach


def _road(points: tuple[Point, ...], goal: float, paint: str) -> str:
    """An arrow whose tip touches the spot at its end. `goal` is that spot's radius."""
    *way, (x, y) = points
    while len(way) > 1 and dist(way[-1], (x, y)) < goal + _HEAD:
        way.pop()
    heading = atan2(y - way[-1][1], x - way[-1][0])
    neck = x - (goal + _HEAD - 1) * cos(heading), y - (goal + _HEAD - 1) * sin(heading)
    line = "M" + "L".join(f"{at[0]:.1f} {at[1]:.1f}" for at in (*way, neck))
    width = 4 if len(points) == 2 else 1.8
    return (
        f'<path d="{line}" fill="none" stroke="{INK}" stroke-width="{width + 0.9:.1f}"/>'
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees(heading):.0f}) '
        f'translate({-goal:.1f} 0)"><path d="M0 0L-{_HEAD} -5L-{_HEAD} 5Z" fill="{paint}" '
        f'stroke="{INK}" stroke-width="0.5"/></g>'
        f'<path d="{line}" fill="none" stroke="{paint}" stroke-width="{width:.1f}"/>'
    )


def _stone(spot: Spot, symbol: str, entry: str | None = None) -> str:
    if entry:
        strong, pale = PAINTS[entry]
        disc = _disc(replace(spot, radius=spot.radius * 0.92), pale, strong, spot.radius * 0.22)
    else:
        disc = _disc(spot, "#fffdf6", "#8d7f74", 0.5)
    return disc + _placed(symbol, spot.x, spot.y, spot.radius * 1.52)


def _disc(spot: Spot, fill: str, edge: str, width: float) -> str:
    return (
        f'<circle cx="{spot.x:.1f}" cy="{spot.y:.1f}" r="{spot.radius:.1f}" '
        f'fill="{fill}" stroke="{edge}" stroke-width="{width:.1f}"/>'
    )


def _arrow(share: float, stone: float) -> str:
    x, y, heading = along(share)
    return (
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees(heading):.0f}) '
        f'scale({stone / 13:.2f})"><path d="M-2 -2.4L2.2 0L-2 2.4L-1 0Z" fill="#24608f"/></g>'
    )


def _placed(name: str, x: float, y: float, size: float) -> str:
    shapes = drawing(name).partition(">")[2].removesuffix("</svg>\n")
    corner = f"{x - size / 2:.2f} {y - size / 2:.2f}"
    return f'<g transform="translate({corner}) scale({size / 100:.4f})">{shapes}</g>'
