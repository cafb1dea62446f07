"""Children of different ages, and a parent with little time."""

from dataclasses import replace
from statistics import mean

import pytest

from benchmarks import yakari as benchmark
from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yakari import TOM, position, table, table_at
from voice_host.games.yakari import rules


def siblings(ages="Mia is three and Tom is six", **options):
    here = table(die="real", **options)
    tell(here, ages)
    return here


def ending(here):
    return f"yakari.story.{here.conversation.state.story}.ending"


def to_the_end(here):
    while here.report.question != "rematch":
        tell(here, here.report.choices[0])
    return here.report


@pytest.mark.parametrize("ages", [(3, 4), (3, 6), (4, 6)])
def test_each_comes_first_about_as_often_and_the_other_is_soon_home(ages):
    raced = [benchmark.race(ages, seed) for seed in range(300)]
    assert 0.4 <= mean(one.first for one in raced) <= 0.6
    assert max(one.turns_behind for one in raced) <= 3
    choices = mean(one.choices for one in raced)
    assert choices >= 5 if 6 in ages else choices == 0


def test_the_older_childs_two_moves_are_announced_and_explained():
    here = siblings()
    assert says(here.report, "yakari.opening.moves", players="Tom")
    assert says(tell(here, "explain the rules"), "yakari.opening.moves", players="Tom")
    assert tell(here, "sun", "wave").addressee == "Tom"
    report = tell(here, "circle", "a new one")
    assert (report.addressee, report.state["pieces"]["Tom"]) == ("Mia", [15, 13])


def test_an_older_child_who_begins_has_one_move():
    here = siblings("Mia is six and Tom is three")
    assert says(here.report, "yakari.opening.one_move")
    assert tell(here, "sun").addressee == "Tom"


def test_a_lost_roll_is_none_of_the_two_moves():
    race = replace(position(Tom=["finish:sun", 11], pieces=2, little=True), turn=1)
    race = race.with_rider(TOM, replace(race.rider(TOM), moves=2))
    assert rules.roll(race, "sun")[0].mover.player == TOM


def test_with_the_box_the_older_child_is_not_asked_about_new_pieces():
    here = siblings(board="untracked")
    turns = [tell(here, picture).addressee for picture in ("sun", "wave", "Yakari", "sun")]
    assert turns == ["Tom", "Tom", "Tom", "Mia"]


def test_children_of_six_play_by_the_rulebook():
    here = siblings("Mia is six and Tom is seven")
    assert here.conversation.state.ways == table(die="real").conversation.state.ways
    assert {rider.moves for rider in here.conversation.state.riders} == {1}


def test_one_childs_age_leads_to_the_others():
    report = tell(open_table(), "Yakari", "Mia and Tom", "that's everyone", "Mia is four")
    assert (report.question, report.addressee) == ("yakari.setup.age", "Tom")


def test_the_story_ends_when_the_last_child_is_home():
    race = position(Mia=[23], Tom=[13], pieces=1, little=True, real_die=True)
    here = table_at(replace(race, story="egg"))
    won = tell(here, "sun")
    assert says(won, "yakari.rides") and not says(won, ending(here))
    assert says(tell(here, "square"), ending(here))


@pytest.mark.parametrize("answers", [["no"], ["yes", "sun"]])
def test_with_the_box_the_ending_waits_for_the_answer(answers):
    here = table(preset="little", board="untracked", die="real")
    assert not says(tell(here, "Mia won"), ending(here))
    report = tell(here, *answers)
    assert says(report, ending(here)) and report.question == "rematch"


def test_a_rematch_does_not_hand_out_the_colours_again():
    report = tell(table(board="untracked"), "Mia won", "yes")
    assert says(report, "yakari.opening.again") and not says(report, "yakari.opening.pieces")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "we have five minutes"),
        ("en", "dinner is in 5 minutes"),
        ("de", "wir haben nur fünf Minuten"),
    ],
)
def test_five_minutes_make_a_shorter_race(language, words):
    here = table(preset="little", language=language)
    report = tell(here, words)
    assert says(report, "yakari.opening.minutes") and report.state["pieces"]["Mia"] == ["start"]
    assert says(tell(here, {"en": "undo", "de": "rückgängig"}[language]), "yakari.undo.way.minutes")
    assert len(here.report.state["pieces"]["Mia"]) == 3


def test_a_time_given_in_mid_race_ends_it_with_a_last_round_and_spares_the_rematch():
    here = table()
    assert len(tell(here, "roll", "we have two minutes").state["pieces"]["Mia"]) == 4
    assert to_the_end(here).state["rolls"] < 20
    assert here.conversation.told["yakari.sooner.time_up"] == 1
    tell(here, "yes")
    assert here.conversation.state.seconds_left is None


def test_more_time_calls_off_the_last_round():
    here = table(minutes=1, die="real")
    assert says(tell(here, "Yakari", "sun"), "yakari.sooner.time_up")
    assert not tell(here, "we have lots of time", *["sun"] * 6).state["winners"]


def test_a_child_who_gets_home_in_the_last_round_takes_the_others_along():
    here = table_at(position(Mia=[1], Tom=[11], pieces=1, little=True, real_die=True))
    assert says(tell(here, "can we finish sooner", "yes", "sun", "sun"), "yakari.rides")
    assert says(tell(here, "square"), "yakari.all_home")


@pytest.mark.parametrize(
    ("language", "words", "minutes"),
    [
        ("en", "we have 15 minutes", 15),
        ("en", "twelve minutes left", 12),
        ("de", "noch 20 Minuten", 20),
    ],
)
def test_minutes_are_understood_in_words_and_digits(language, words, minutes):
    here = table(language=language)
    tell(here, words)
    assert repr(here.conversation.state.ways.minutes) == str(minutes)
