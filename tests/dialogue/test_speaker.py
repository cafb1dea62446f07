"""Who "I" is."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yakari import position, table_at
from tests.support.yogi import PURPLE, greens, stacked, texts
from voice_host.dialogue.events import Heard

DRAW = "draw a card"


def test_swap_my_card_swaps_the_speakers_and_not_the_latest():
    table = stacked(greens(9))
    assert tell(table, DRAW, DRAW, "swap my card").question == "yogi.who"
    report = tell(table, "Ana")
    assert (texts(report, "Ana"), texts(report, "Ben")) == (["Pose 2."], ["Pose 1."])


def test_swap_that_card_needs_no_speaker():
    assert texts(tell(stacked(greens(9)), DRAW, DRAW, "swap that card"), "Ben") == ["Pose 2."]


@pytest.mark.parametrize(
    "words",
    ["what are my cards", "what was my first card", "swap my first card", "I have a bad back"],
)
def test_it_takes_one_name_and_nothing_changes_until_then(words):
    table = stacked(greens(9))
    before = tell(table, DRAW, DRAW).state
    assert tell(table, words, "Ana and Ben").question == "yogi.who"
    assert table.report.state == before
    assert "Ana" in said(tell(table, "Ana")) and table.report.question == "yogi.turn"


def test_several_may_own_up_to_being_out():
    table = open_table("yogi", "Ana,Ben,Cy,Di")
    assert tell(table, "we're out", "Ben and Cy").state["out"] == ["Ben", "Cy"]


def test_unclear_words_are_about_their_speaker_too():
    table = stacked(greens(9))
    meaning = table.host.locale.understand("swap my card", tell(table, DRAW, DRAW).expectation)
    assert table.handle(Heard("swap my card", meaning, sure=False)).question == "confirm"
    assert tell(table, "yes").question == "yogi.who"


def test_a_child_is_asked_only_where_the_race_does_not_tell():
    riding = {"Mia": ["track"], "Tom": ["track"], "Zoe": ["track"]}
    table = table_at(position(None, real_die=True, **riding))
    assert tell(table, "sun", "I'm home").state["pieces"]["Mia"][0] == "finish"
    assert tell(table, "I got sent back").question == "yakari.who"
    assert set(tell(table, "Zoe").state["pieces"]["Zoe"]) == {"start"}


def test_it_works_in_set_up_too():
    table = open_table()
    assert says(tell(table, "yakari", "I want green"), "who.names_first")
    report = tell(table, "Mia and Tom", "I want green", "Tom", "let's start", "let's start")
    assert report.state["colours"]["Tom"] == "green"


def test_a_filling_follows_a_rename_and_its_card_stays_as_it_was():
    table = stacked([PURPLE, *greens(5)])
    tell(table, DRAW, "my shoulder and Ben's ear")
    state = table.conversation.state
    report = tell(table, "call Cy Otter", "call Ben Bob")
    assert texts(report, "Ana") == ["A hand on Otter's shoulder and Bob's ear."]
    assert "Otter's shoulder" in said(tell(table, "what are Ana's cards"))
    assert table.conversation.state is state
