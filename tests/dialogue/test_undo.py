"""Undo takes back the last step, and names it. `test_random_evenings.py` checks that everywhere."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yakari import position, table_at
from tests.support.yogi import PURPLE, greens, stacked
from voice_host.table import Table

DRAW, UNDO = "draw a card", "undo that"
WIN = ("Ben and Cy are out", "yes")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ("Yogi Guru", "Ed and Ana", "call Ed Eddie", UNDO)),
        ("en", ("Yogi Guru", "Ana and Ed", "no, it's Eddie", UNDO)),
        ("de", ("Yogi Guru", "Ed und Ana", "nenn Ed Eddie", "rückgängig")),
    ],
)
def test_a_mended_name_in_set_up(language, words):
    report = tell(open_table(language=language), *words)
    assert says(report, "undo.rename", called="Eddie", name="Ed")
    assert sorted(report.expectation.players) == ["Ana", "Ed"]


def test_a_mended_name_leaves_the_filled_card():
    table = stacked([PURPLE, *greens(5)])
    before = tell(table, DRAW, "your knee").state
    assert tell(table, "call Ben Benny", UNDO).state == before
    assert says(tell(table, UNDO), "yogi.undo.blank") and table.report.question == "yogi.blank"


def test_the_last_card_is_reached_past_a_mended_name():
    table = stacked(greens(5))
    state = tell(table, DRAW, "call Ben Benny", "undo the last card").state
    assert (state["players"][1], state["cards"]["Ana"]) == ("Benny", [])


def test_a_no_to_another_game_leaves_the_win():
    table = open_table("yogi")
    report = tell(table, *WIN, "no", UNDO)
    assert says(report, "undo.no_rematch")
    assert (report.question, report.state["winners"]) == ("rematch", ["Ana"])
    assert says(tell(table, UNDO), "undo.win") and not table.report.state["winners"]


def test_a_chosen_piece_leaves_the_roll():
    table = table_at(position(real_die=True, Mia=[1, 8], Tom=[9]))
    rolled = tell(table, "wave")
    report = tell(table, "the front one", UNDO)
    assert says(report, "yakari.undo.choose")
    assert (report.question, report.state) == ("yakari.choose", rolled.state)


def test_each_answer_of_a_set_up_is_a_step_and_so_is_the_start():
    table = open_table()
    steps = {
        "Yogi Guru": "undo.lobby.game",
        "Ana and Ben": "undo.give_name",
        "that's everyone": "undo.lobby.name",
        "sadistic": "yogi.undo.choose_variant",
        "no": "yogi.undo.setup.purple",
        "yes": "yogi.undo.setup.spares",
        "Ben": "undo.start",
    }
    asked = [table.report.question, *(tell(table, words).question for words in steps)]
    for line, question in zip(reversed(steps.values()), asked[-2::-1], strict=True):
        assert says(tell(table, UNDO), line) and table.report.question == question
    assert says(tell(table, UNDO), "undo.nothing")


def test_a_yes_after_an_undone_no_brings_the_purple_cards_back():
    table = open_table()
    tell(table, "Yogi Guru", "Ana and Ben", "that's everyone", "classic", "no", "yes", UNDO, UNDO)
    tell(table, "yes", "let's start")
    assert table.conversation.state.limits == ()


@pytest.mark.parametrize(
    ("words", "line"), [("pause", "pause"), ("quieter", "volume"), ("slower", "speed")]
)
def test_a_setting_is_taken_back_only_straight_after_it(words, line):
    table = stacked(greens(5))
    before = tell(table, DRAW)
    report = tell(table, words, UNDO)
    assert says(report, f"undo.{line}")
    assert (report.state, report.question) == (before.state, before.question)
    assert (report.volume, report.speed) == (before.volume, before.speed)
    changed = tell(table, words, "carry on")
    report = tell(table, DRAW, UNDO, UNDO)
    assert report.state["cards"]["Ana"] == []
    assert (report.volume, report.speed) == (changed.volume, changed.speed)


def test_a_limit_goes_with_the_question_that_it_raised():
    table = stacked(greens(5))
    assert tell(table, "Ben has a bad knee").question == "yogi.side"
    assert says(tell(table, UNDO), "yogi.limit.lifted") and not table.conversation.limits


def test_a_move_is_still_named_after_a_restart(tmp_path):
    with open_table("yogi", folder=tmp_path, no_purple=True) as table:
        tell(table, DRAW, "Zoe wants to play")
    with Table(tmp_path, resume=True) as table:
        assert says(tell(table, UNDO), "undo.join", name="Zoe")
        assert says(tell(table, UNDO), "yogi.undo.draw_card")
