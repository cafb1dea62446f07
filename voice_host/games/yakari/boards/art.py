"""The drawings and the board as SVG, for paper and for the screen alike. They hold no words."""

from dataclasses import replace
from functools import cache
from math import degrees
from pathlib import Path

from voice_host.games.yakari.board import Board
from voice_host.games.yakari.boards.layout import (
    BANK,
    BEND,
    CAMP_HEIGHT,
    CAMP_WIDTH,
    HEIGHT,
    WIDTH,
    Camp,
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
_DRAWINGS = Path(__file__).with_name("drawings")


@cache
def drawing(name: str) -> str:
    """One of the six symbols, or a piece of scenery, on a square of 100 by 100."""
    return (_DRAWINGS / f"{name}.svg").read_text(encoding="utf-8")


def board_svg(board: Board) -> str:
    """The whole board, in the units of `layout`."""
    places = layout(board)
    parts = [_landscape(places.track[0].radius)]
    for colour, camp in places.camps.items():
        parts.append(_camp(camp, colour, board.lanes[colour].finish))
    spaces = len(board.track)
    parts += [_arrow((n + 0.5) / spaces, places.track[0].radius) for n in range(spaces)]
    for colour in board.lanes:
        last = board.space(colour, spaces - 1)
        parts.append(_way_home(last / spaces, places.track[last].radius, colour))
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
    meadow = ("pine", "flower", "rabbit", "pine", "pony", "pine", "flower", "beaver", "pine")
    for n, name in enumerate(meadow):
        size = {"flower": 10, "pony": 19}.get(name, 15)
        parts.append(_placed(name, WIDTH / 2 + 23 * (n - 4), HEIGHT / 2 + 8 - size / 2, size))
    return "".join(parts)


def _camp(camp: Camp, colour: str, finish: tuple[str, ...]) -> str:
    strong, pale = PAINTS[colour]
    left = camp.x - CAMP_WIDTH / 2
    parts = [
        f'<rect x="{left}" y="{camp.y - CAMP_HEIGHT / 2}" width="{CAMP_WIDTH}" '
        f'height="{CAMP_HEIGHT}" rx="13" ry="13" fill="{pale}" stroke="{strong}"/>',
        f'<rect x="{left + 1.5}" y="{camp.finish[0].y - 12.5}" width="{CAMP_WIDTH - 3}" '
        f'height="25" rx="12" ry="12" fill="{strong}"/>',
    ]
    for spot in camp.start:
        parts.append(_disc(spot, "#ffffff", strong, 0.6))
        parts.append(_placed("paw", spot.x, spot.y, spot.radius * 1.3).replace(INK, strong))
    parts += [_stone(spot, symbol) for spot, symbol in zip(camp.finish, finish, strict=True)]
    return "".join(parts)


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
        f'scale({stone / 13:.2f})"><path d="M-1.3 -2.8L1.7 0L-1.3 2.8Z" fill="#3178ad"/></g>'
    )


def _way_home(share: float, stone: float, colour: str) -> str:
    """An arrow off the loop, from the last space of a colour's lap."""
    x, y, heading = along(share)
    return (
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees(heading) + 90:.0f}) '
        f'translate({stone:.1f} 0)"><path d="M-1 -2L3 -2L3 -4.5L7.5 0L3 4.5L3 2L-1 2Z" '
        f'fill="{PAINTS[colour][0]}"/></g>'
    )


def _placed(name: str, x: float, y: float, size: float) -> str:
    shapes = drawing(name).partition(">")[2].removesuffix("</svg>\n")
    corner = f"{x - size / 2:.2f} {y - size / 2:.2f}"
    return f'<g transform="translate({corner}) scale({size / 100:.4f})">{shapes}</g>'
