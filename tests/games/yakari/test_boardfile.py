import re
from pathlib import Path

import pytest

from voice_host.games.yakari.board import Board, Lane
from voice_host.games.yakari.boards.files import read_board
from voice_host.games.yakari.check import describe_board
from voice_host.system.errors import BadInput

CLEAN = """\
track: [yakari, circle, sun, yakari]
colours:
  red: {entry: 0, finish: [circle, sun]}
  blue: {entry: 3, finish: [sun, wave]}
"""
GERMAN = """\
Strecke: [Yakari, Kreis, Sonne, Yakari]
Farben:
  Rot: {Start: 0, Ziel: [Kreis, Sonne]}
  Blau: {Start: 3, Ziel: [Sonne, Welle]}
"""
BOARD = Board(
    ("yakari", "circle", "sun", "yakari"),
    {"red": Lane(0, ("circle", "sun")), "blue": Lane(3, ("sun", "wave"))},
)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "board.yaml").write_bytes(text.encode(encoding))
        return read_board(tmp_path / "board.yaml")

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace("colours", "colors"),
        "name: Our river\n" + CLEAN,
        CLEAN.replace("[yakari, circle, sun, yakari]", "yakari, circle, sun, yakari"),
        CLEAN.replace("entry: 3", "entry: '3'"),
        GERMAN,
        GERMAN.replace("Strecke", "track").replace("Welle", "wave"),
        "weg: am Fluss\n" + CLEAN.replace("entry: 3", "start: by the tree, entry: 3"),
    ],
)
def test_a_board_as_people_write_it(read, text):
    assert read(text) == BOARD


@pytest.mark.parametrize("green", ["Grün", "GRUEN", "gru\u0308n"])
def test_an_umlaut_may_be_written_any_way(read, green):
    assert list(read(GERMAN.replace("Blau", green)).lanes) == ["red", "green"]


def test_a_board_as_windows_saves_it(read):
    assert read(CLEAN.replace("\n", "\r\n"), "utf-16") == BOARD


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CLEAN, "", "line 1: the board is empty"),
        (CLEAN, "- sun", "line 1: a board needs 'track:' and 'colours:'"),
        ("yakari, circle, sun, yakari", "", "line 1: the track is empty"),
        ("[yakari, circle", "[" + "yakari, " * 58 + "sun", "line 1: the track has 61 spaces"),
        ("sun, wave", "sun, waev", "line 4: 'waev' is not a symbol. Did you mean wave?"),
        ("sun, wave", "sun, Wele", "line 4: 'wele' is not a symbol. Did you mean welle?"),
        ("blue", "rot", "line 4: red is given twice"),
        ("sun, wave", "sun, [wave]", "line 4: this is not a symbol"),
        ("sun, wave", "", "line 4: the finish is empty, so nobody can win"),
        ("sun, wave", "sun, sun", "line 4: this finish has sun twice"),
        ("entry: 3", "entry: 4", "line 4: entry 4 lies beyond the last space"),
        ("entry: 3", "entry: 1", "line 4: entry 1 is a circle, not a Yakari space"),
        ("entry: 3", "entry: 0", "line 4: two colours enter at 0"),
        ("entry: 3", "entry: -1", "line 4: an entry is the number of a space"),
        ("entry: 3", "entyr: 3", "line 4: blue needs 'entry:'"),
        ("blue", "teal", "line 4: 'teal' is not a colour"),
        ("blue", "Red", "line 4: red is given twice"),
        ("  blue", "#", "line 3: a board needs 2 to 4 colours"),
        ("track", "#" * 70_000 + "\ntrack", "the file is over"),
    ],
    ids=lambda value: value[:20],
)
def test_a_problem_is_named_with_its_line(read, old, new, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        read(CLEAN.replace(old, new))


def test_every_problem_is_reported_at_once(read):
    with pytest.raises(BadInput, match=r"line 1: 'moon'.*\n.*line 3: 'moon'.*\n.*line 4: 'moon'"):
        read(CLEAN.replace("sun", "moon"))


def test_the_description_has_a_space_a_line():
    assert describe_board(BOARD)[2:5] == ["2: sun", "3: yakari (blue enters)", "red finish: circle"]


def test_the_examples_in_the_docs_are_one_board(read):
    page = (Path(__file__).parents[3] / "docs/reference/boards.md").read_text("utf-8")
    english, german = map(read, re.findall("```yaml\n(.*?)```", page, re.S))
    assert len(english.track) == 12 and german == english
