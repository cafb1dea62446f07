from itertools import combinations
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest

from voice_host.games.yakari.board import COLOURS, STANDARD, SYMBOLS, Board, Lane
from voice_host.games.yakari.boards.art import PAINTS, board_svg
from voice_host.games.yakari.boards.files import MAX_SPACES, read_board
from voice_host.games.yakari.boards.layout import HEIGHT, WIDTH, layout

CROWDED = Path(__file__).parents[2] / "samples/crowded-board.yaml"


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


def centre(spot):
    return spot.x, spot.y


@pytest.mark.parametrize("board", [STANDARD, read_board(CROWDED)], ids=["standard", "crowded"])
def test_the_arrows_lead_from_the_paws_to_the_entry_and_from_the_lap_into_the_house(board):
    places = layout(board)
    for colour, camp in places.camps.items():
        entry, last = (places.track[board.space(colour, step)] for step in (0, -1))
        assert dist(camp.way_out[0], centre(camp.start[0])) < 0.01
        assert dist(camp.way_out[-1], centre(entry)) < 0.01
        assert dist(camp.way_home[0], centre(last)) < 0.01
        assert dist(camp.way_home[-1], centre(camp.finish[0])) < 0.01
        paws = [spot for other in places.camps.values() for spot in other.start]
        assert all(dist(at, centre(paw)) > paw.radius for at in camp.way_home for paw in paws)


def test_on_the_standard_board_every_arrow_is_short_and_straight():
    roads = [way for c in layout(STANDARD).camps.values() for way in (c.way_out, c.way_home)]
    assert all(len(road) == 2 and dist(*road) < 40 for road in roads)
