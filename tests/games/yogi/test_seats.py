"""Changing seats, and stepping away from them."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import PURPLE, blue, green, greens, stacked, texts
from voice_host.table import Table

DRAW, FOUR, TEAMS = "draw a card", "Ana,Ben,Cy,Di", "Ana+Ben,Cy+Di,Eve+Flo"


@pytest.mark.parametrize(
    ("language", "words", "order"),
    [
        ("en", "Di sits between Ana and Ben", "Ana Di Ben Cy"),
        ("en", "Di has moved between Ben and Ana", "Ana Di Ben Cy"),
        ("en", "Ben sits between Di and Ana", "Ana Cy Di Ben"),
        ("en", "Ana and Cy swap seats", "Cy Ben Ana Di"),
        ("en", "Di sits to the left of Ana", "Ana Di Ben Cy"),
        ("en", "Ana sits to the right of Di", "Ben Cy Ana Di"),
        ("en", "Ben sits between Ana and Di", "Ana Cy Di Ben"),
        ("de", "Di sitzt jetzt zwischen Ana und Ben", "Ana Di Ben Cy"),
        ("de", "Ana und Cy tauschen die Plätze", "Cy Ben Ana Di"),
    ],
)
def test_seats_change(language, words, order):
    table = open_table("yogi", FOUR, language=language)
    assert tell(table, words).state["players"] == order.split()
    report = tell(table, {"en": "undo that", "de": "rückgängig"}[language])
    assert says(report, "yogi.undo.change_seats") and report.state["players"] == FOUR.split(",")


def test_of_three_the_order_of_the_names_decides():
    report = tell(open_table("yogi"), "Ben sits between Cy and Ana")
    assert report.state["players"] == ["Ana", "Cy", "Ben"]


def test_nobody_sits_between_two_who_are_apart():
    table = open_table("yogi", "Ana,Ben,Cy,Di,Eve")
    assert says(tell(table, "Eve sits between Ana and Cy"), "yogi.seats.apart")
    assert says(tell(table, "Ana and Ana swap seats"), "yogi.seats.unclear")
    assert len(table.conversation.moments) == 1


def test_the_new_neighbour_fills_the_blank_and_the_seats_last():
    table = stacked([PURPLE, *greens(9)], FOUR)
    assert tell(table, DRAW).addressee == "Di"
    assert tell(table, "Di sits between Ana and Ben").addressee == "Cy"
    report = tell(table, "your knee", "Ana, Ben and Cy are out", "yes", "yes")
    assert (report.state["players"], report.addressee) == (["Ana", "Di", "Ben", "Cy"], "Di")


def test_teams_keep_their_members_and_change_their_order():
    report = tell(open_table("yogi", teams=TEAMS), "Cy and Eve swap seats")
    assert report.state["players"] == ["Ana+Ben", "Eve+Flo", "Cy+Di"]


def test_seats_change_in_set_up():
    table = open_table()
    tell(table, "yogi", "Ana, Ben, Cy and Di", "that's everyone", "in teams")
    assert says(tell(table, "Di sits between Ana and Ben"), "yogi.team.many", names="Ana and Di")
    assert tell(table, "let's start").state["players"] == ["Ana+Di", "Ben+Cy"]


@pytest.mark.parametrize(
    ("language", "draw", "away", "back"),
    [
        ("en", DRAW, "skip Ben", "Ben is back"),
        ("en", DRAW, "Ben is in the toilet", "I'm back"),
        ("en", DRAW, "Ben needs the loo", "Ben is back in"),
        ("de", "Karte ziehen", "Ben ist auf dem Klo", "Ben ist wieder da"),
        ("de", "Karte ziehen", "überspring Ben", "Ben ist wieder dabei"),
    ],
)
def test_who_steps_away_catches_up(language, draw, away, back):
    table = stacked(greens(20), language=language)
    report = tell(table, *[draw] * 4, away)
    assert (report.addressee, report.state["out"]) == ("Cy", [])
    report = tell(table, draw, draw, back)
    assert texts(report, "Ben") == ["Pose 1.", "Pose 6.", "Pose 7."]
    assert says(report, "yogi.take_up", name="Ben", cards="Pose 1.") and report.addressee == "Cy"


def test_who_is_away_fills_no_blank_gets_no_card_and_cannot_slip():
    table = stacked([PURPLE, *greens(9)])
    assert tell(table, "skip Cy", DRAW).addressee == "Ben"
    assert says(tell(table, "Cy's shoulder"), "yogi.blank.refused.away")
    assert says(tell(table, "Cy is out"), "yogi.away.not_out")
    table = stacked(greens(20), variant="sadistic")
    assert says(tell(table, "skip Cy", "give the first card to Cy"), "yogi.away.already")
    assert len(texts(tell(table, "the first card", "the first card", "Cy is back"), "Cy")) == 1


def test_an_open_blank_goes_back_when_its_drawer_steps_away():
    table = stacked([PURPLE, *greens(9)])
    assert tell(table, DRAW, "skip Ana").state["pending"] is None
    assert texts(tell(table, "Ana is back"), "Ana") == ["Pose 0."]


def test_a_game_of_two_waits_and_nobody_holds_a_pose():
    table = stacked(greens(9), "Ana,Ben")
    assert tell(table, DRAW, DRAW, "skip Ben", DRAW, "last round").question == "yogi.wait"
    report = tell(table, "Ben is back")
    assert "Pose 0." in said(report) and "Pose 1." in said(report) and report.addressee == "Ana"


def test_a_limit_reads_no_card_to_somebody_who_is_away():
    table = stacked([green(99, needs=("knees",)), *greens(9)])
    report = tell(table, DRAW, "skip Ana", "Ana is in a wheelchair")
    assert "Pose" not in said(report) and texts(report, "Ana") == []
    assert texts(tell(table, "Ana is back"), "Ana") == ["Pose 0."]


def test_a_team_cannot_count_on_a_member_who_is_away():
    table = stacked([green(99, needs=("knees",)), *greens(19)], teams="Ana+Ben,Cy+Di")
    assert texts(tell(table, "Ana is in a wheelchair", DRAW), "Ana+Ben") == ["Pose 99."]
    report = tell(table, "skip Ben")
    assert (texts(report, "Ana+Ben"), report.addressee) == (["Pose 0."], "Cy+Di")
    assert len(texts(tell(table, "Ben is back"), "Ana+Ben")) == 2


def test_stepping_away_and_coming_back_work_in_a_pause():
    table = stacked(greens(9))
    report = tell(table, DRAW, DRAW, "Ben feels dizzy", "skip Ben", "carry on")
    assert "Pose 0." in said(report) and "Pose 1." not in said(report)
    report = tell(table, "pause", "Ben is back")
    assert (report.question, report.state["away"]) == ("yogi.turn", [])
    for words in ((), ("Ben wants to play",)):
        report = tell(table, *words, "undo that")
        assert says(report, "yogi.undo.come_back") and says(report, "yogi.away.already", name="Ben")


def test_absence_outlasts_a_restart_and_a_rematch(tmp_path):
    with open_table("yogi", FOUR, folder=tmp_path) as table:
        tell(table, "skip Di", "Ana and Cy swap seats")
    with Table(tmp_path, resume=True) as table:
        table.begin()
        report = tell(table, "Ana, Ben and Cy are out", "yes")
        assert report.state["winners"] == ["Cy", "Ben", "Ana"]
        assert says(tell(table, "yes"), "yogi.away.noted", name="Di")


def test_a_blue_card_is_no_position_to_get_back_into():
    table = stacked([green(0), blue(1), *greens(20)[2:]])
    report = tell(table, *[DRAW] * 6, "Ben is in the toilet", "Ben is back")
    assert says(report, "yogi.take_up", name="Ben", cards="Pose 4.") and "trick" not in said(report)
    assert "trick 1" in said(tell(table, DRAW))  # when it is due
