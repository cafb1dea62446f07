"""The decision by itself: given odds in, a choice out."""

import json
import math

import pytest

from tests.support.hearing import search_space
from voice_host.hearing.decision import Choice, Moment, decide
from voice_host.hearing.loading import DECISIONS
from voice_host.hearing.recognizer import Hypothesis

ACT, ASK, DROP = Choice.ACT, Choice.ASK, Choice.DROP
PLAIN = {kind: {"bias": 0, "log odds": 1} for kind in ("command", "free", "misheard", "decoy")}
DRAW, NEXT, TURN = "Draw a card.", "Next card.", "Whose turn is it?"
RARE = "Hit me with another card."


def decided(odds, question="yogi.turn", weights=PLAIN, **moment):
    hypotheses = [Hypothesis(text, {"log odds": math.log(value)}) for text, value in odds.items()]
    return decide(hypotheses, search_space(question), Moment(**moment), weights)


@pytest.mark.parametrize(
    ("odds", "choice", "text"),
    [
        ({DRAW: 100}, ACT, DRAW),
        ({DRAW: 2}, ASK, DRAW),
        ({DRAW: 0.5}, DROP, DRAW),
        # A wrong answer to this changes nothing, so it needs less, and is never asked about.
        ({TURN: 2}, ACT, TURN),
        ({TURN: 1.2}, DROP, TURN),
        # Wordings of one meaning add up, and other meanings take away.
        ({DRAW: 2, NEXT: 1.9}, ACT, DRAW),
        ({"Ben is out.": 200, "Ana is out.": 100}, ASK, "Ben is out."),
        ({"Ben is out.": 100, "Ana is out.": 100, "Olivia is out.": 101}, DROP, "Olivia is out."),
        ({DRAW: 100, "Don't draw a card.": 200}, DROP, DRAW),
        ({"Don't draw a card.": 200}, DROP, None),
        ({}, DROP, None),
    ],
)
def test_it_does_what_costs_least(odds, choice, text):
    decision = decided(odds)
    assert (decision.choice, decision.best and decision.best.text) == (choice, text)
    assert choice.value in str(decision)


@pytest.mark.parametrize(("text", "choice"), [(DRAW, ACT), ("Undo that.", ASK)])
def test_a_call_favours_its_answer(text, choice):
    assert decided({text: 2}).choice is ASK
    assert decided({text: 2}, just_called=True).choice is choice


@pytest.mark.parametrize(
    ("first", "choice"), [({NEXT: 0.6}, ACT), ({NEXT: 0.01}, DROP), ({"Undo that.": 0.6}, DROP)]
)
def test_two_doubtful_hearings_of_one_meaning_add_up(first, choice):
    assert decided({DRAW: 0.6}, first_try=decided(first)).choice is choice


@pytest.mark.parametrize(
    ("first", "second", "quiet_before", "counts"),
    [
        (RARE, RARE, 2, True),
        (RARE, DRAW, 2, True),
        (DRAW, RARE, 2, False),
        (DRAW, DRAW, 0.4, False),
    ],
)
def test_a_second_try_follows_a_wait_in_the_same_or_the_taught_words(
    first, second, quiet_before, counts
):
    again = decided({second: 0.6}, first_try=decided({first: 0.6}), quiet_before=quiet_before)
    assert (again.choice is ACT) == counts


@pytest.mark.parametrize(
    ("question", "text", "shape"),
    [
        ("yogi.blank", "Your left knee.", {"opens a phrase": True, "names a thing": True}),
        ("yogi.blank", "Pineapple.", {"opens a phrase": False, "names a thing": False}),
        ("lobby.name", "Zelda.", {"name": 1}),
    ],
)
def test_a_free_answer_is_judged_by_its_shape_too(question, text, shape):
    assert shape.items() <= decided({text: 9}, question).best.features.items()


@pytest.mark.parametrize(
    ("odds", "misheard", "choice"),
    [
        ({"Your nose.": 50}, -3, ACT),
        ({"Your nose.": 50, "Your toes.": 40}, -3, ASK),
        ({"Your nose.": 1}, 3, ASK),  # surely an answer, whatever its words
        ({"Your nose.": 1}, -3, DROP),
    ],
)
def test_a_free_answer_is_played_back_if_only_its_words_are_in_doubt(odds, misheard, choice):
    weights = {**PLAIN, "misheard": {"bias": misheard, "log odds": 1}}
    assert decided(odds, "yogi.blank", weights).choice is choice


def test_a_resting_host_wants_more():
    invitation = {"Let's play Yakari.": 6}
    assert decided(invitation, "lobby.game").choice is ACT
    assert decided(invitation, "resting").choice is not ACT


@pytest.mark.parametrize("path", sorted(DECISIONS.glob("*/*.json")), ids=lambda path: path.stem)
def test_every_stored_decision_favours_words_that_stand_apart(path):
    weights = json.loads(path.read_bytes())["weights"]
    in_talk, apart = (decided({DRAW: 1}, weights=weights, quiet_before=s) for s in (0.1, 5))
    assert in_talk.probability < apart.probability


def test_a_scrap_of_sound_is_too_short_for_a_sentence():
    weights = {"command": {"bias": 0, "log odds": 1, "haste": -2}}
    choices = [decided({DRAW: 5}, weights=weights, lasted=s).choice for s in (0.1, 0.9, 3)]
    assert choices == [DROP, ACT, ACT]


@pytest.mark.parametrize(
    "fitted", ["en/whisper-tiny-en-rooms", "en/whisper-tiny-rooms", "de/whisper-tiny-rooms"]
)
def test_the_better_a_decoy_is_heard_the_less_likely_is_the_command(fitted):
    weights = json.loads((DECISIONS / f"{fitted}.json").read_bytes())["weights"]

    def beside_a_decoy(score):
        scores = {"Ben is not out.": score, "Ben is out.": -9}
        heard = [Hypothesis(text, {"score": own, "prior": -30}) for text, own in scores.items()]
        return decide(heard, search_space("yogi.turn"), Moment(), weights).probability

    assert beside_a_decoy(-2) < beside_a_decoy(-9) < beside_a_decoy(-20)
