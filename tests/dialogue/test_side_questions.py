"""No side question is a trap. `test_random_evenings.py` checks the same wherever play leads."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import PURPLE, greens, stacked
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.events import Heard
from voice_host.language.meaning import Meaning
from voice_host.table import Table

DRAW = "draw a card"
OPENERS = {
    "en": ("how many cards have I got?", "add a new player", "rename Ana", "Ben is out", "quit"),
    "de": ("wie viele Karten habe ich", "neuer Spieler", "Ana umbenennen", "Ben ist raus"),
}
CANCELS = {"en": ("cancel", "never mind", "no"), "de": ("abbrechen", "schon gut", "vergiss es")}
CASES = [(language, words) for language in OPENERS for words in OPENERS[language]]
WIN = {"yogi": ("Tom and Zoe are out", "yes"), "yakari": ("all Mia's pieces are home",)}
OPTIONS = {"yogi": {"no_purple": True}, "yakari": {"board": "untracked"}}
GAMES = pytest.mark.parametrize("game", WIN)


def three(game, players="Mia,Tom,Zoe", **how):
    return open_table(game, players, **OPTIONS[game], **how)


@pytest.mark.parametrize(("language", "words"), CASES)
def test_cancel_ends_it_and_is_expected_only_then(language, words):
    table = open_table("yogi", language=language)
    before = table.report
    for cancel in CANCELS[language]:
        assert "cancel" in tell(table, words).expectation.intents
        report = tell(table, cancel)
        assert (report.question, report.state) == (before.question, before.state)
        assert "cancel" not in report.expectation.intents


@pytest.mark.parametrize(("language", "words"), CASES)
def test_a_draw_ends_it_and_is_obeyed_at_once(language, words):
    table = open_table("yogi", language=language, no_purple=True)
    draw = table.report.choices[0]
    report = tell(table, words, draw)
    assert (report.question, report.state["turn"]) == ("yogi.turn", "Ben")


@pytest.mark.parametrize(
    "words",
    [
        *((words,) for words in OPENERS["en"]),
        ("fix a name",),
        ("new game", "yes", "I have to go home"),
    ],
)
def test_hear_listens_for_what_a_game_does(words):
    table = open_table("yogi")
    report = tell(table, *words)
    alone = expectation_for(table.host, report.question, report.expectation.players)
    assert "cancel" in alone.intents and alone == report.expectation


def test_a_roll_ends_it_but_a_childs_everyday_word_does_not():
    table = open_table("yakari", "Mia,Tom")
    assert tell(table, "I have to go home", "me").question == "yakari.who"
    assert tell(table, "roll").state["rolled"]


def test_a_yes_does_not_get_past_it():
    assert tell(three("yogi"), *WIN["yogi"], "rename Tom", "yes").state["winners"] == ["Mia"]


def test_never_mind_does_not_mean_that_somebody_is_unwell():
    table = open_table("yogi")
    assert says(table.handle(Heard("Ben fell", Meaning("unwell"), sure=False)), "unwell.check")
    assert tell(table, "never mind").question == "yogi.turn"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Sam's here, he wants to play"),
        ("en", "this is Sam, can she join in?"),
        ("de", "Sam ist da, er will mitspielen"),
    ],
)
def test_a_name_that_was_given_is_not_asked_for(language, words):
    assert tell(open_table("yogi", language=language), words).state["players"][-1] == "Sam"


def test_a_pronoun_is_no_name():
    assert len(tell(open_table("yogi"), "he's here, he wants to play").state["players"]) == 3


@GAMES
@pytest.mark.parametrize("pause", [(), ("pause",)], ids=["asking", "paused"])
def test_people_come_go_and_mend_names_after_a_win(game, pause):
    table = three(game)
    tell(table, *WIN[game], *pause, "add a new player", "Lea", "call Lea Leona", "Tom is leaving")
    assert table.report.state["winners"] == ["Mia"]
    assert tell(table, "carry on", "yes").state["players"] == ["Mia", "Zoe", "Leona"]


def test_after_a_win_a_newcomer_joins_the_smallest_team_but_not_its_win():
    table = open_table("yogi", teams="Ana+Ben+Cy,Di+Ed")
    state = tell(table, "Ana is out", "yes", "Zoe wants to play").state
    assert (state["winners"], state["out"]) == (["Di+Ed"], ["Ana+Ben+Cy"])
    assert tell(table, "yes").state["players"] == ["Ana+Ben+Cy", "Di+Ed+Zoe"]


@GAMES
@pytest.mark.parametrize("answer", ["no", "new game"])
def test_people_come_go_and_mend_names_between_games(game, answer):
    table = three(game)
    tell(table, *WIN[game], answer, "Tom has gone home", "add a new player", "Lea", "call Lea Jo")
    tell(table, "I have to go home", "Zoe", f"let's play {game}", "let's start", "let's start")
    assert table.report.state["players"] == ["Mia", "Jo"]


def test_a_goodbye_after_the_last_game_does_not_wake_the_host():
    report = tell(three("yogi"), *WIN["yogi"], "no", "I have to go home")
    assert (report.question, report.say) == ("resting", [])


@GAMES
def test_a_saved_game_goes_on_with_those_who_are_here_now(tmp_path, game):
    three(game, "Mia,Tom", folder=tmp_path).close()
    with Table(tmp_path) as table:
        assert tell(table, "Tom is leaving", "Lea wants to play", "call Mia Jo").question == "offer"
        assert tell(table, "yes").state["players"] == ["Jo", "Lea"]


@pytest.mark.parametrize("before", [(), ("pause",), WIN["yakari"], ("play Yakari", "yes", "yes")])
def test_a_full_table_is_refused_before_the_name_is_asked_for(before):
    report = tell(three("yakari", "Mia,Tom,Zoe,Lea"), *before, "add a new player")
    assert says(report, "names.too_many", most=4) and report.question != "newcomer"


@pytest.mark.parametrize("names", [(), ("Tom",)])
def test_the_score_is_told_while_names_are_entered(names):
    report = tell(three("yogi"), *WIN["yogi"], "let's play Yogi Guru", "no", *names, "the score")
    assert says(report, "yogi.score.place.one", name="Mia") and report.question == "lobby.name"


def test_a_real_piece_is_reported_in_a_pause():
    table = three("yakari", die="real")
    report = tell(table, "Yakari", "pause", "Mia has a piece home")
    assert report.question == "paused" and "finish" in report.state["pieces"]["Mia"]


def test_a_swapped_purple_card_is_read_with_its_filling():
    table = stacked([PURPLE, *greens(5)])
    report = tell(table, DRAW, "your knee", DRAW, "swap Ana's card")
    assert "your knee" in said(report) and "blank" not in said(report)
