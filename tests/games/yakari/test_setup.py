import re

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yakari import table
from voice_host.dialogue.contract import Setup
from voice_host.games.yakari.options import Options
from voice_host.kit import Player
from voice_host.language.speech import cue
from voice_host.system.errors import BadInput
from voice_host.table import Table
from voice_host.table.assembly import load_host

NAMING = ("let's play Yakari", "Mia", "Tom", "that's everyone")
AGAIN = ("let's play Yakari", "yes", "yes")  # end this game, with the same players
CHILDREN = ("Mia", "Tom", "Zoe", "Sam")
PLAYERS = tuple(map(Player, range(1, 5)))
GAME = load_host().games["yakari"]


def named():
    here = open_table()
    tell(here, *NAMING)
    return here


def board_file(folder, finish="circle, sun, wave, feather"):
    path = folder / "board.yaml"
    path.write_text(
        "track: [yakari, sun, yakari, wave]\ncolours:\n"
        f"  green: {{entry: 0, finish: [{finish}]}}\n  pink: {{entry: 2, finish: [{finish}]}}\n"
    )
    return str(path)


def test_a_few_questions_set_up_the_little_game_with_the_box():
    here = named()
    state = tell(here, "yes", "yes", "red", "blue", "Tom").state
    assert (state["turn"], state["board"], state["die"]) == ("Tom", None, "real")
    assert here.conversation.state.ways.little


def test_three_questions_set_up_the_printed_game():
    state = tell(named(), "no", "no", "Mia").state
    assert (state["pieces"]["Mia"], state["die"]) == (["start"] * 4, "host")
    assert state["entries"] == {"Mia": 0, "Tom": 12}


def test_without_answers_the_defaults_decide():
    report = tell(named(), *[None] * 9)
    assert (report.question, len(report.state["pieces"]["Mia"])) == ("yakari.roll", 4)


def test_the_answers_are_remembered():
    here = named()
    assert says(tell(here, "yes", "yes", "start", *AGAIN), "yakari.recalled")
    state = tell(here, "start").state
    assert (len(state["pieces"]["Mia"]), state["board"]) == (3, None)


def test_a_remembered_answer_can_be_changed_for_good():
    here = named()
    tell(here, "yes", "yes", "start", *AGAIN, "we have no box", "Mia")
    assert tell(here, *AGAIN, "Mia").state["board"] is not None


def test_options_beat_what_is_remembered():
    options = Options(board="standard", preset="printed")
    setup = Setup("yakari", options, PLAYERS, remembered={"box": True, "preset": "little"})
    assert GAME.recall(setup).state.options == options


@pytest.mark.parametrize(
    ("wish", "way", "value"),
    [
        ("two pieces each", "pieces", 2),
        ("with jumping over", "jump_over", True),
        ("we have our own die", "real_die", True),
        ("you choose the pieces", "ask", False),
    ],
)
def test_every_way_can_be_chosen_by_voice(wish, way, value):
    here = named()
    tell(here, wish, "no", "no", "Mia")
    assert getattr(here.conversation.state.ways, way) == value


def test_five_pieces_are_refused():
    reply = tell(named(), "five pieces each")
    assert says(reply, "yakari.too_many_pieces", pieces=cue("yakari.pieces.4"))


def test_two_children_cannot_have_one_colour():
    here = named()
    reply = tell(here, "Tom is red", "Mia is red")
    assert says(reply, "yakari.colour_in_use", other="Tom", colour="red")
    assert tell(here, "no", "no", "Mia").state["colours"] == {"Mia": "yellow", "Tom": "red"}


@pytest.mark.parametrize(
    ("count", "colours", "little_pieces"),
    [(2, "red yellow", 3), (3, "red blue yellow", 2), (4, "red blue yellow green", 2)],
)
def test_colours_and_little_pieces_by_number_of_players(count, colours, little_pieces):
    state = table(CHILDREN[:count], preset="little").report.state
    assert list(state["colours"].values()) == colours.split()
    assert len(state["pieces"]["Mia"]) == little_pieces


def test_explicit_options_beat_the_preset():
    ways = table(preset="little", pieces=1, choose="ask", jump_over=False).conversation.state.ways
    assert (ways.pieces, ways.ask, ways.jump_over, ways.little) == (1, True, False, True)


def test_each_house_rule_of_little_is_announced():
    opening = said(table(preset="little").report)
    for rule in ("three pieces", "jump over", "I pick", "House rules", "helps", "gets home"):
        assert rule in opening


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pieces": 5}, "pieces cannot be 5"),
        ({"minutes": -5}, "cannot be negative"),
        ({"die": "loaded"}, "host, real"),
        ({"colours": ["red", "Red"]}, "cannot both be red"),
        ({"colours": ["mauve"]}, "no colour 'mauve'"),
        ({"colours": ["red", "blue", "green"]}, "more colours than players"),
        ({"board": "missing.yaml"}, "no such file"),
        ({"board": "~nobody-here/board.yaml"}, "no such file"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(BadInput, match=message):
        table(**options)


def test_a_board_file_gives_its_colours_and_entries(tmp_path):
    state = table(board=board_file(tmp_path)).report.state
    assert (state["colours"]["Tom"], state["entries"]["Tom"]) == ("pink", 2)


def test_a_board_with_too_few_colours(tmp_path):
    with pytest.raises(BadInput, match="too few for 3 players"):
        table(CHILDREN[:3], board=board_file(tmp_path))


def test_too_many_children_named_by_voice_for_a_board(tmp_path):
    step = GAME.recall(
        Setup("yakari", GAME.prepare(Options(board=board_file(tmp_path)), 0), PLAYERS)
    )
    assert (step.state.players, step.cues[0].key) == (PLAYERS[:2], "yakari.no_colour_left")


def test_a_board_with_too_short_a_finish(tmp_path):
    with pytest.raises(BadInput, match=r"cannot be won .* --pieces 2"):
        table(board=board_file(tmp_path, "sun, wave"))


def test_a_saved_game_carries_its_board(tmp_path):
    with table(board=board_file(tmp_path), folder=tmp_path / "data") as here:
        before = tell(here, "roll", "roll").state
    (tmp_path / "board.yaml").unlink()
    with Table(tmp_path / "data", resume=True) as here:
        assert here.report.state == before


def test_with_the_box_each_child_is_asked_for_a_colour():
    here = named()
    assert tell(here, "yes", "yes").addressee == "Mia"
    reply = tell(here, "green", "the green one")
    assert says(reply, "yakari.colour_in_use", other="Mia", colour="green")
    assert tell(here, "pink", "Mia").state["colours"] == {"Mia": "green", "Tom": "pink"}


def test_with_the_box_a_colour_that_nobody_chose_is_never_said_and_is_free():
    here = table(board="untracked", die="real")
    heard = [here.report, tell(here, "Yakari"), tell(here, "where is everyone")]
    assert not re.search(r"\b(red|yellow)\b", " ".join(map(said, heard)))
    assert tell(here, "Mia is yellow").state["colours"]["Mia"] == "yellow"


@pytest.mark.parametrize("rolls", [[], ["sun"]])
def test_an_answer_corrected_after_the_opening_is_the_one_remembered(rolls):
    here = named()
    tell(here, "yes", "yes", "start", *rolls, "we have no box")
    assert tell(here, *AGAIN, "Mia").state["board"] is not None


def test_a_wish_that_came_too_late_holds_for_the_rematch():
    here = table(board="untracked", die="real")
    state = tell(here, "sun", "we have no box", "two pieces each", "Mia won", "yes").state
    assert (bool(state["board"]), state["die"], len(state["pieces"]["Mia"])) == (True, "host", 2)
