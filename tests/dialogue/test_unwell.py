"""Somebody is unwell."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, overhear, said, tell
from tests.support.yogi import PURPLE, green, greens, stacked, texts
from voice_host.dialogue.events import Heard
from voice_host.language.meaning import Meaning
from voice_host.table import Table
from voice_host.table.assembly import load_host

DRAW = "draw a card"


def playing(**options):
    table = stacked(greens(20), **options)
    tell(table, table.report.choices[0], table.report.choices[0])
    return table


@pytest.mark.parametrize(
    ("language", "words", "grave"),
    [
        ("en", "Ana has chest pain", True),
        ("en", "Ana can't breathe", True),
        ("en", "Call an ambulance", True),
        ("en", "oh god, somebody ring 999", True),
        ("en", "Ben has passed out. Draw a card.", True),
        ("en", "I think I'm going to faint", False),
        ("en", "Cy isn't feeling well", False),
        ("en", "Ben just fell over", False),
        ("en", "Ben is injured", False),
        ("de", "Mir ist schwindelig", False),
        ("de", "Ana kriegt keine Luft", True),
        ("de", "Ruft schnell einen Krankenwagen", True),
        ("de", "Ben ist vom Stuhl gefallen", False),
    ],
)
def test_the_game_pauses_at_once_and_nothing_else_happens(language, words, grave):
    table = playing(language=language)
    before = table.report.state
    report = tell(table, words)
    assert (report.meaning.intent, report.question, report.state) == ("unwell", "paused", before)
    assert says(report.say[0], "unwell.adults", language) and "Pose" not in said(report)
    assert says(report, "unwell.grave") is grave


@pytest.mark.parametrize(
    "steps",
    [
        (),
        ("Yogi Guru",),
        ("Yogi Guru", "Ana and Ben", "that's everyone"),
        ("Yogi Guru", "Ana and Ben", "let's start", "let's start", "Ben is out"),
        ("Yogi Guru", "Ana and Ben", "let's start", "let's start", "Ben is out", "yes"),
        ("Yogi Guru", "Ana and Ben", "let's start", "let's start", "can I play too"),
        ("Yogi Guru", "Ana and Ben", "let's start", "let's start", "pause"),
        ("Yakari", "Mia and Tom", "that's everyone"),
    ],
    ids=str,
)
@pytest.mark.parametrize("words", ["I feel dizzy", "Grandpa has fainted"])
def test_at_every_question(steps, words):
    table = open_table()
    names = tell(table, *steps).expectation.players
    report = tell(table, words)
    assert (report.meaning.intent, report.question) == ("unwell", "paused")
    assert report.expectation.players == names


def test_it_is_no_filling_and_the_blank_waits():
    table = stacked([PURPLE, *greens(3)])
    assert tell(table, DRAW, "Cy is choking").question == "paused"
    assert tell(table, "carry on").question == "yogi.blank"


def test_children_fetch_a_grown_up_and_help_is_no_list_of_commands():
    table = open_table("yakari", "Mia,Tom")
    first, second = tell(table, "Mia is choking"), tell(table, "help")
    assert first.question == second.question == "paused" and first.say == second.say
    assert says(first, "unwell.children") and says(first, "unwell.grave")


def test_it_counts_even_when_it_is_said_over_the_host():
    table = playing()
    assert overhear(table, "draw a card", asked=-1).lines == ()
    assert overhear(table, "I feel dizzy and sick", asked=-1).question == "paused"


@pytest.mark.parametrize(
    ("answer", "question"),
    [
        ("yes", "yogi.turn"),
        ("no, we're fine", "yogi.turn"),
        (DRAW, "yogi.turn"),
        ("no", "paused"),
        ("Ben fell", "paused"),
    ],
)
def test_in_doubt_the_host_asks_whether_everyone_is_all_right(answer, question):
    table = playing()
    report = table.handle(Heard("Ben fell", Meaning("unwell"), sure=False))
    assert says(report, "unwell.check") and len(report.say) == 1
    assert (tell(table, answer).question, table.report.state["out"]) == (question, [])


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "I'm dying of laughter"),
        ("en", "I was sick last week"),
        ("en", "I'm not dizzy"),
        ("en", "I'm sick of this weather"),
        ("de", "Ich sterbe vor Lachen"),
        ("de", "Gestern war mir schlecht"),
    ],
)
def test_a_figure_of_speech_is_talk(language, words):
    assert tell(playing(language=language), words).say == []


def test_no_card_is_read_until_the_game_goes_on():
    table = stacked([green(99, needs=("knees",)), *greens(9)])
    assert "Pose 0" not in said(tell(table, DRAW, "Ana fell over", "Ana has hurt her knee"))
    assert "Pose 0" in said(tell(table, "carry on"))


@pytest.mark.parametrize(("language", "words"), [("en", "Ana feels faint"), ("de", "Ana ist übel")])
def test_that_player_may_sit_out_without_being_out(language, words):
    table = playing(language=language)
    report = tell(table, tell(table, words).choices[1])
    assert (report.question, report.state["players"]) == ("yogi.turn", ["Ben", "Cy"])
    assert report.state["out"] == [] and texts(report, "Ben")[0] in said(report)


def test_nobody_wins_because_the_other_is_unwell():
    report = tell(playing(players="Ana,Ben"), "Ana feels faint", "Ana sits out")
    assert (report.question, report.state["winners"]) == ("paused", [])


def test_the_table_may_end_at_once_or_come_back_after_a_restart(tmp_path):
    table = playing(folder=tmp_path)
    tell(table, "Ana has fainted")
    table.close()
    with Table(tmp_path, resume=True) as table:
        assert says(tell(table, "help"), "unwell.grave")
        assert tell(table, "stop the game").ended


def test_a_resting_host_speaks_only_for_an_emergency():
    table = open_table(host=load_host(always_on=True))
    assert tell(table, "I feel sick").say == []
    assert says(tell(table, "call an ambulance"), "unwell.grave")


@pytest.mark.parametrize(("language", "words"), [("en", "Stop!"), ("de", "Stopp!"), ("de", "Halt")])
def test_a_lone_stop_pauses_without_a_question(language, words):
    assert tell(playing(language=language), words).question == "paused"
