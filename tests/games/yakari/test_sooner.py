from functools import partial

import pytest

from tests.support.lines import says
from tests.support.tables import tell
from tests.support.yakari import position, table_at
from voice_host.table.assembly import load_host

WORDINGS = load_host().locale.phrasebook.wordings
racing = partial(position, real_die=True, Mia=[1], Tom=[13])


@pytest.mark.parametrize(
    ("words", "feeling"),
    [("It's not fair", "unfair"), ("I'm bored", "bored")],
)
def test_a_complaint_gets_a_kind_word_and_an_offer(words, feeling):
    report = tell(table_at(racing()), words)
    assert report.say[0] in WORDINGS[f"yakari.comfort.{feeling}"].then
    assert report.question == "confirm"
    assert says(report.say[1], "yakari.sooner.ask")


@pytest.mark.parametrize("answer", [["no"], [None], [], ["I'm bored"], ["yes", "undo that"]])
def test_without_a_yes_the_race_goes_on(answer):
    state = tell(table_at(racing()), "I'm bored", *answer, "sun", "wave").state
    assert (state["winners"], state["rolls"]) == ([], 2)


@pytest.mark.parametrize(
    ("rolls", "winners"),
    [(["sun", "wave"], ["Tom"]), (["wave", "sun"], ["Mia"]), (["sun", "sun"], ["Mia", "Tom"])],
)
def test_after_one_more_go_each_whoever_is_in_front_wins(rolls, winners):
    report = tell(table_at(racing()), "can we finish sooner", "yes", *rolls)
    assert (report.state["winners"], report.question) == (winners, "rematch")
    assert any(says(report, f"yakari.sooner.{end}") for end in ("ahead", "level", "over"))


def test_on_an_unseen_board_they_win_together():
    here = table_at(racing(board=None, Mia=["track"], Tom=["track"]))
    assert tell(here, "I'm bored", "yes", "sun", "wave").state["winners"] == ["Mia", "Tom"]


def test_the_round_ends_if_its_last_child_leaves():
    report = tell(table_at(racing()), "I'm bored", "yes", "sun", "Tom has stopped playing")
    assert report.state["winners"] == ["Mia"]
    assert says(report, "yakari.sooner.ahead")


def test_playing_on_can_be_cut_short_and_the_winner_stays():
    here = table_at(racing(Mia=[23, "finish:wave"], pieces=2, little=True))
    report = tell(here, "sun", "I'm bored", "yes", "wave")
    assert (report.state["winners"], report.question) == (["Mia"], "rematch")
