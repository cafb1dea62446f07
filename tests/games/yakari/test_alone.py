"""One child, against Yakari."""

from dataclasses import replace

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yakari import TOM, position, table, table_at
from voice_host.games.yakari import rules
from voice_host.games.yakari.state import RIVAL
from voice_host.language.speech import cue


def alone(**options):
    return table(["Mia"], **options)


def against_yakari(**keywords):
    race = position(real_die=True, **keywords)
    return race.with_rider(TOM, replace(race.rider(TOM), player=RIVAL))


def test_one_child_is_set_up_by_voice_and_not_asked_who_starts():
    here = open_table()
    reply = tell(here, "Yakari", "Mia", "that's everyone", "three", "no")
    assert says(reply, "lobby.ready.ask", name="Mia")
    report = tell(here, "yes")
    assert (report.state["players"], report.state["rival"]) == (["Mia", "Yakari"], "Yakari")
    assert report.addressee == "Mia"


def test_yakari_takes_his_turn_in_the_same_reply_and_one_undo_takes_back_both():
    here = alone(preset="toddler", die="real")
    before, report = here.report.state, tell(here, "sun")
    assert report.state["pieces"]["Yakari"] != ["start"]
    assert report.addressee == "Mia"
    assert says(report, "yakari.rival.next", animal="bunny")
    report = tell(here, "undo that")
    assert report.state == before
    assert says(report, "yakari.rival.undone", place=cue("yakari.space.start"))


def test_the_childs_picture_can_still_be_corrected():
    state = tell(alone(preset="toddler", die="real"), "sun", "not sun, feather").state
    assert (state["pieces"]["Mia"], state["rolls"]) == ([4], 1)


def test_yakari_has_one_roll_and_one_piece_out():
    race, _ = rules.roll(replace(against_yakari(Tom=[13]), turn=1), "yakari")
    assert (race.turn, race.rider(RIVAL).pieces) == (0, (6, -1, -1, -1))


def test_yakari_can_win_and_is_kind_about_it():
    here = table_at(against_yakari(Mia=[0], Tom=[11], pieces=1))
    while not here.report.state["winners"]:
        report = tell(here, "circle")
    assert report.state["winners"] == ["Yakari"]
    assert says(report, "yakari.rival.home", player="Mia")
    assert tell(here, "yes").addressee == "Mia"


def test_yakari_makes_way_for_a_second_child():
    assert tell(alone(), "roll", "Tom wants to play").state["players"] == ["Mia", "Tom"]


def test_the_child_may_have_yakaris_colour():
    assert tell(alone(), "I want yellow").state["colours"] == {"Mia": "yellow", "Yakari": "red"}


def test_a_child_called_yakari_is_told_from_him():
    assert len(table(["Yakari"]).report.state["pieces"]) == 2


@pytest.mark.parametrize(("words", "winner"), [("I won", "Mia"), ("Yakari won", "Yakari")])
def test_with_the_box_either_can_be_said_to_have_won(words, winner):
    assert tell(alone(board="untracked"), words).state["winners"] == [winner]


def test_an_empty_room_pauses_a_game_of_one():
    assert tell(alone(), *[None] * 8).question == "paused"
