import re
from pathlib import Path

import pytest

from tests.support.tables import open_table, tell
from tests.support.yakari import position, table, table_at
from voice_host.table.assembly import load_host

TODDLERS = {"pieces": 1, "toddler": True, "little": True, "jump_over": True, "real_die": True}
NAMING = ("Yakari", "Mia and Tom", "that's everyone")
# The toddlers' words, each model-labelled as known at three. Judge a new one before adding it.
KNOWN = set((Path(__file__).parents[2] / "samples/toddler-words.txt").read_text().split())
FOR_TODDLERS = r"toddler\..*|story\.\w+\.(opening|event.|ending|hop)|comfort\..*|sooner\..*"
FOR_TODDLERS += r"|roll\.(turn|bonus|again)|symbol\.again|for_you\.roll|animal\..*|all_home"
FOR_TODDLERS += r"|rival\.(opening|next|jump|into_house|rest|home)|looks\..*|hue\..*"


def at(**pieces):
    return table_at(position(**TODDLERS, **pieces))


def pieces_of(report):
    return [len(pieces) for pieces in report.state["pieces"].values()]


@pytest.mark.parametrize(
    ("pieces", "symbol", "expected"),
    [
        ({}, "sun", "Mia, a sun! Hop your pony to the first sun."),
        ({"Mia": [1]}, "Yakari", "Mia, Yakari! Hop your pony to the next Yakari."),
        ({"Mia": [1]}, "sun", "Mia, a sun! Hop your pony to the next sun."),
        ({"Mia": [1], "Tom": [2]}, "sun", "Mia, a sun! Hop your pony to the next sun with nobody"),
        ({"Mia": [22]}, "sun", "Mia, a sun! Hop your pony into the red house, to the sun!"),
        ({"Mia": [23]}, "square", "Mia, a square! Your pony stays there"),
    ],
)
def test_a_move_is_one_line_with_the_picture_and_the_animal(pieces, symbol, expected):
    assert tell(at(**pieces), symbol).say[0].startswith(expected)


def test_any_picture_sets_a_toddler_off():
    state = tell(at(), "wave", "sun").state
    assert state["pieces"] == {"Mia": [3], "Tom": [14]}


def test_the_race_goes_on_until_every_toddler_is_home():
    here = at(Mia=[23], Tom=[11])
    assert tell(here, "sun").addressee == "Tom"
    report = tell(here, "wave")
    assert (report.question, report.state["winners"]) == ("rematch", ["Mia"])


def test_a_toddler_hears_only_known_words():
    heard = " ".join(
        " ".join(wordings.first + wordings.then)
        for key, wordings in load_host().locale.phrasebook.wordings.items()
        if re.fullmatch(rf"yakari\.({FOR_TODDLERS})", key)
    )
    words = set(re.findall(r"[a-z']+", re.sub(r"\{\w+\}|\[\w+\]", " ", heard.lower())))
    assert len(words) > 200
    assert words - KNOWN == set()


@pytest.mark.parametrize(
    ("answers", "pieces"),
    [
        (["they are both three"], [1, 1]),
        (["we are toddlers"], [1, 1]),
        (["three and six"], [1, 2]),
        (["Tom is three and Mia is six"], [2, 1]),
        (["Tom is three", "five"], [2, 1]),
        (["she's three", "seven", "three"], [2, 1]),
        (["she's three", "I don't know"], [1, 1]),
        (["Tom is six", "Mia is three"], [1, 2]),
        (["three and six", "three pieces each"], [1, 3]),
        (["four and six"], [3, 3]),
        (["six and seven"], [4, 4]),
    ],
)
def test_ages_choose_the_game_and_the_pieces(answers, pieces):
    assert pieces_of(tell(open_table(), *NAMING, *answers, "no", "Mia")) == pieces


def test_an_older_child_chooses_and_keeps_their_pieces_in_later_games():
    here = table(preset="toddler", die="real")
    assert pieces_of(tell(here, "Tom is six")) == [1, 2]
    assert tell(here, "sun", "wave", "feather").question == "yakari.choose"
    assert pieces_of(tell(here, "let's play Yakari", "yes", "yes", "start")) == [1, 2]


def test_a_toddler_whose_older_sibling_has_left_races_yakari():
    here = table(preset="toddler", die="real")
    tell(here, "Tom is six")
    for picture in ["sun", "wave"] * 30:
        if here.report.question != "rematch":
            tell(here, "you choose" if here.report.question == "yakari.choose" else picture)
    assert here.report.question == "rematch"
    assert pieces_of(tell(here, "Tom has stopped playing", "yes")) == [1, 1]


@pytest.mark.parametrize("board", ["standard", "untracked"])
def test_an_animal_stays_with_its_child(board):
    colours = ["blue", "red"] if board == "standard" else ["purple", "pink"]
    here = table(board=board, colours=colours)
    toms = here.report.state["animals"]["Tom"]
    for words in ("Zoe wants to play", "Mia has stopped playing", "Sam wants to play", "undo that"):
        animals = tell(here, words).state["animals"]
        assert animals["Tom"] == toms
        assert len(set(animals.values())) == len(animals)


def test_the_animal_is_the_one_printed_on_the_colour():
    assert tell(table(), "Mia wants green").state["animals"] == {"Mia": "owl", "Tom": "rabbit"}
