"""Words that are probably for the host, words that surely are, and talk."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, overhear, said, tell
from voice_host.dialogue.events import Heard, Typed
from voice_host.language.meaning import Meaning
from voice_host.table.assembly import load_host

MAYBE_A_CARD = "Ben, draw a card"  # on Ana's turn
UNSURE_DRAW = Heard("Draw a card.", Meaning("draw_card"), sure=False)
GIBBERISH = "colourless green ideas sleep furiously at night"


def yogi(**how):
    return open_table("yogi", no_purple=True, **how)


@pytest.mark.parametrize("event", [UNSURE_DRAW, Typed(MAYBE_A_CARD)])
def test_a_near_miss_is_asked_about(event):
    table = yogi()
    report = table.handle(event)
    assert (report.say, report.meaning, report.state["turn"]) == (["A card, Ana?"], None, "Ana")
    assert tell(table, "yes").state["turn"] == "Ben"


def test_a_no_or_a_silence_ends_the_check():
    for answer in ("no", None):
        report = tell(yogi(), MAYBE_A_CARD, answer)
        assert (report.question, report.state["turn"]) == ("yogi.turn", "Ana")


def test_talk_during_a_check_gets_nothing():
    assert tell(yogi(), MAYBE_A_CARD, "nice socks").lines == ()


@pytest.mark.parametrize("again", [UNSURE_DRAW, Typed("next card")])
def test_a_command_repeated_is_a_yes(again):
    table = yogi()
    table.handle(UNSURE_DRAW)
    assert table.handle(again).state["turn"] == "Ben"


def test_a_confession_is_a_yes_but_another_name_is_not():
    assert tell(yogi(), "Ben is out", "I dropped it").state["out"] == ["Ben"]
    assert tell(yogi(), "Ben is out", "Cy is out").state["out"] == []


def test_two_unclear_claims_put_nobody_out():
    table, claim = yogi(), Heard("Ben is out", Meaning("player_out", {"player": "Ben"}), sure=False)
    assert [table.handle(claim).state["out"] for _ in range(2)] == [[], []]


def test_the_question_behind_a_check_can_still_be_answered():
    table = open_table("yakari", "Mia,Tom", die="real")
    table.handle(Heard("Sun.", Meaning("symbol", {"symbol": "sun"}), sure=False))
    assert says(table.report, "yakari.check.symbol", addressee="Mia", symbol="sun")
    assert tell(table, "wave").state["rolled"] == "wave"


def test_a_guess_that_changes_nothing_is_simply_answered():
    report = yogi().handle(Heard("Who is still in?", Meaning("who_is_in"), sure=False))
    assert report.question == "yogi.turn"
    assert says(report, "yogi.count.none")


def test_a_doubtful_request_makes_no_move_unasked():
    report = open_table("yakari", "Mia,Tom").handle(Heard("Roll.", Meaning("roll_die"), sure=False))
    assert says(report, "yakari.check.roll_die", addressee="Mia") and report.state["rolls"] == 0


def test_a_transcript_that_leaves_no_doubt_is_obeyed():
    assert overhear(open_table("yakari", "Mia,Tom"), "she says roll").state["rolls"] == 1


def test_talk_that_is_only_something_like_a_yes_puts_nobody_out():
    table = yogi()
    state = tell(table, "Ben is out").state
    assert overhear(table, "and tender yes yes").state == state


@pytest.mark.parametrize("words", ["That hurts.", "Oh, my poor shoulder is throbbing."])
def test_a_pain_that_is_overheard_is_asked_about(words):
    table = yogi()
    tell(table, "draw a card")
    assert overhear(table, words).say[-1].endswith("?")


@pytest.mark.parametrize(
    "words",
    [
        *("Draw a card.", "Who wants to draw a card?", "And so the colonel rode back."),
        *("Of the other one.", "Pass the olives.", ""),
    ],
)
def test_overheard_talk_and_a_sentence_that_the_recognizer_dropped_get_nothing(words):
    assert overhear(yogi(), words).lines == ()


def test_a_call_to_the_host_is_told_once_what_it_can_do():
    table = yogi()
    assert '"draw a card"' in said(tell(table, f"host, {GIBBERISH}"))
    assert tell(table, f"host, {GIBBERISH}").lines == ()
    assert tell(table, "whose turn is it", f"host, {GIBBERISH}").lines


@pytest.mark.parametrize(
    "before",
    [(), ("pause",), ("Ben is out",), ("Ana and Ben are out", "yes"), (MAYBE_A_CARD,)],
    ids=str,
)
@pytest.mark.parametrize("words", [GIBBERISH, "blah", "um"])
def test_words_for_the_host_always_get_a_reply(before, words):
    table = yogi()
    state = tell(table, *before).state
    assert all(table.handle(Typed(words, for_host=True)).say for _ in range(6))
    assert table.report.state == state


def test_the_hint_is_given_once():
    table = yogi()
    first, second = (said(table.handle(Typed(GIBBERISH, for_host=True))) for _ in range(2))
    assert "draw a card" in first and "draw a card" not in second


def test_an_empty_line_gets_no_reply():
    assert yogi().handle(Typed(" ", for_host=True)).lines == ()


@pytest.mark.parametrize("words", ["yes", "me", "go", "I'm back", "shall we do a game of Yakari"])
def test_no_everyday_word_and_no_guess_wakes_a_resting_host(words):
    table = open_table("yakari", "Mia,Tom", host=load_host(always_on=True))
    assert tell(table, "pause", None).question == "resting"
    assert tell(table, words).lines == ()
    assert overhear(table, words).lines == ()


def test_a_question_that_follows_a_guess_takes_its_free_answer():
    table = yogi()
    table.handle(Heard("Can I play too?", Meaning("join"), sure=False))
    assert tell(table, "Zoe").state["players"][-1] == "Zoe"


@pytest.mark.parametrize(("called", "cards"), [("Ben", 1), ("Cy", 0)])
def test_any_member_of_the_team_may_be_called_to_draw(called, cards):
    table = open_table("yogi", teams="Ana+Ben,Cy+Di", no_purple=True)
    assert len(tell(table, f"{called}, draw a card").state["cards"]["Ana+Ben"]) == cards
