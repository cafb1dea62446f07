from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from voice_host.games.yakari.board import COLOURS, STANDARD, SYMBOLS, Board, Lane
from voice_host.games.yakari.boards.art import PAINTS, board_svg
from voice_host.games.yakari.boards.files import MAX_SPACES
from voice_host.games.yakari.boards.layout import HEIGHT, WIDTH, layout


@pytest.mark.parametrize("spaces", range(4, MAX_SPACES + 1))
def test_no_two_spaces_overlap_and_all_lie_on_the_sheet(spaces):
    lanes = {colour: Lane(n, SYMBOLS[: 6 - n]) for n, colour in enumerate(COLOURS[:4])}
    places = layout(Board(("yakari",) * spaces, lanes))
    spots = [
        *places.track,
        *(s for camp in places.camps.values() for s in camp.start + camp.finish),
    ]
    assert all(
        s.radius < s.x < WIDTH - s.radius and s.radius < s.y < HEIGHT - s.radius for s in spots
    )
    for one, other in combinations(spots, 2):
        assert dist((one.x, one.y), (other.x, other.y)) > one.radius + other.radius


def test_the_board_is_svg_with_every_colour_in_use():
    fills = {node.get("fill") for node in ElementTree.fromstring(board_svg(STANDARD)).iter()}
    assert {PAINTS[colour][0] for colour in STANDARD.lanes} <= fills


def test_every_colour_has_paint():
    assert tuple(PAINTS) == COLOURS
