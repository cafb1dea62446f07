"""From an engine's scores to probabilities, and what is decided on those alone."""

import json
import math

import pytest

from tests.support.hearing import search_space
from voice_host.decision import Choice, decide
from voice_host.hearing.calibration import Circumstances, calibrate
from voice_host.hearing.loading import CALIBRATIONS
from voice_host.hearing.recognizer import Hypothesis

ACT, ASK, DROP = Choice.ACT, Choice.ASK, Choice.DROP
PLAIN = {kind: {"bias": 0, "log odds": 1} for kind in ("command", "free", "misheard", "decoy")}
DRAW, NEXT, TURN = "Draw a card.", "Next card.", "Whose turn is it?"
RARE = "Hit me with another card."


def found(odds, question="yogi.turn", weights=PLAIN, **when):
    hypotheses = [Hypothesis(text, {"log odds": math.log(value)}) for text, value in odds.items()]
    return calibrate(hypotheses, search_space(question), Circumstances(**when), weights)


def decided(odds, question="yogi.turn", weights=PLAIN, **when):
    space, findings = search_space(question), found(odds, question, weights, **when)
    return decide(space.locale, space.expectation, "", findings.meanings)


@pytest.mark.parametrize(
    ("odds", "probability"),
    [
        ({DRAW: 3}, 3 / 4),
        ({DRAW: 2, NEXT: 1}, 3 / 4),
        ({DRAW: 2, TURN: 1}, 2 / 4),
        ({DRAW: 1, "Don't draw a card.": 2}, 1 / 4),
        ({"Don't draw a card.": 200}, 0),
        ({}, 0),
    ],
)
def test_wordings_of_one_meaning_add_up_and_all_others_take_away(odds, probability):
    assert found(odds).probability == pytest.approx(probability)
    assert decided(odds).probability == pytest.approx(probability, abs=0.001)


@pytest.mark.parametrize(("text", "choice"), [(DRAW, ACT), ("Undo that.", ASK)])
def test_a_call_favours_its_answer(text, choice):
    assert decided({text: 3}).choice is ASK
    assert decided({text: 3}, just_called=True).choice is choice


@pytest.mark.parametrize(
    ("first", "choice"), [({NEXT: 0.6}, ACT), ({NEXT: 0.01}, DROP), ({"Undo that.": 0.6}, DROP)]
)
def test_two_doubtful_hearings_of_one_meaning_add_up(first, choice):
    assert decided({DRAW: 0.6}, first_try=found(first)).choice is choice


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
    again = decided({second: 0.6}, first_try=found({first: 0.6}), quiet_before=quiet_before)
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
    assert shape.items() <= found({text: 9}, question).wordings[0].features.items()


@pytest.mark.parametrize(
    ("odds", "misheard", "choice", "garbled"),
    [
        ({"Your nose.": 50}, -3, ACT, False),
        ({"Your nose.": 50, "Your toes.": 40}, -3, ACT, True),
        ({"Your nose.": 1}, 3, ACT, True),  # surely an answer, whatever its words
        ({"Your nose.": 2}, -3, ASK, False),
        ({"Your nose.": 1}, -3, DROP, False),
    ],
)
def test_doubt_about_a_free_answers_words_is_no_reason_to_ask(odds, misheard, choice, garbled):
    weights = {**PLAIN, "misheard": {"bias": misheard, "log odds": 1}}
    findings = found(odds, "yogi.blank", weights)
    assert decided(odds, "yogi.blank", weights).choice is choice
    assert findings.is_garbled(findings.wording_of(findings.meanings[0][0])) == garbled


def test_a_resting_host_wants_more():
    invitation = {"Let's play Yakari.": 6}
    assert decided(invitation, "lobby.game").choice is ACT
    assert decided(invitation, "resting").choice is not ACT


@pytest.mark.parametrize("path", sorted(CALIBRATIONS.glob("*/*.json")), ids=lambda path: path.stem)
def test_every_stored_calibration_favours_words_that_stand_apart(path):
    weights = json.loads(path.read_bytes())["weights"]
    in_talk, apart = (decided({DRAW: 1}, weights=weights, quiet_before=s) for s in (0.1, 5))
    assert in_talk.probability < apart.probability


def test_a_scrap_of_sound_is_too_short_for_a_sentence():
    weights = {"command": {"bias": 0, "log odds": 1, "haste": -2}}
    choices = [decided({DRAW: 9}, weights=weights, lasted=s).choice for s in (0.1, 0.9, 3)]
    assert choices == [DROP, ACT, ACT]


@pytest.mark.parametrize(
    "fitted", ["en/whisper-tiny-en-rooms", "en/whisper-tiny-rooms", "de/whisper-tiny-rooms"]
)
def test_the_better_a_decoy_is_heard_the_less_likely_is_the_command(fitted):
    weights = json.loads((CALIBRATIONS / f"{fitted}.json").read_bytes())["weights"]

    def beside_a_decoy(score):
        scores = {"Ben is not out.": score, "Ben is out.": -9}
        heard = [Hypothesis(text, {"score": own, "prior": -30}) for text, own in scores.items()]
        return calibrate(heard, search_space("yogi.turn"), Circumstances(), weights).probability

    assert beside_a_decoy(-2) < beside_a_decoy(-9) < beside_a_decoy(-20)
