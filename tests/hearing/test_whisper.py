"""Whisper can write anything at all, and none of it may break the search."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hearing.scripts import PARCELS
from tests.support.hearing import pause, question, said, whisper
from tests.support.locale import EN
from voice_host import models
from voice_host.hearing.calibration import Circumstances, calibrate
from voice_host.hearing.own_intents import load_intents, with_intents
from voice_host.hearing.search import Found
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper import rescoring
from voice_host.hearing.whisper.engine import _Decoding
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.hearing.whisper.transcripts import unrepeated
from voice_host.language.meaning import Expectation
from voice_host.language.words import key_of

PIECES = [
    *(
        "okay",
        "oh",
        "please",
        "draw a card",
        "Ben",
        "is out",
        "not",
        "your",
        "knee",
        "wants to play",
    ),
    *("send", "42", "2.5", "1,000", "red chairs to Oslo", "ha ha", "{player}", "小", "²", "'"),
    *(".", "...", ",", "?", "-", "*", "#"),
]


class Scribbler:
    """Writes the given words, and scores any others the worse, the further they are into a text."""

    first_pass, adapted = None, False

    def __init__(self, transcripts):
        self.transcripts = transcripts

    def encode(self, samples):
        return samples

    def transcribe(self, audio, limit, beams, prompt):
        return self.transcripts

    def score(self, audio, texts, prompt=""):
        return [-np.arange(1.0, max(1, len(text.split())) + 1) for text in texts]

    def priors(self, texts):
        return [8 * scores for scores in self.score(None, texts)]


@cache
def search_space(name):
    if name == "parcels":
        return SearchSpace(load_intents(EN, PARCELS), Expectation(("send", "book"), direct=True))
    if name == "digits":
        digits = load_intents(EN, PARCELS.with_name("digits.yaml"))
        return SearchSpace(digits, Expectation(("digits",), direct=True))
    return SearchSpace(EN, question(name))


@pytest.mark.parametrize(
    "name", ["yogi.turn", "yogi.blank", "lobby.name", "confirm", "parcels", "digits"]
)
@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join), min_size=1, max_size=2)
)
def test_any_transcript_gets_a_decision_on_what_is_expected(name, transcripts):
    expected = search_space(name)
    decoding = _Decoding(Scribbler(transcripts), expected)
    decoding.feed(pause(1.2))
    recognition = decoding.recognize()
    findings = calibrate(recognition.hypotheses, expected, Circumstances(), whisper().weights)
    assert {meaning.intent for meaning, _ in findings.meanings} <= set(expected.expectation.intents)


@pytest.mark.parametrize(
    ("transcript", "once"),
    [
        ("Draw a card. Draw a card. Draw a", "Draw a card."),
        ("next card next ca", "next card"),
        ("Well. A new one. A new one.", "Well. A new one."),
        ("the top of the table", "the top of the table"),
        ("your nose or your", "your nose or your"),
    ],
)
def test_whispers_repeats_are_dropped(transcript, once):
    assert unrepeated(transcript) == once


def test_the_evidence_says_what_was_transcribed_and_how_far_the_others_are_behind():
    decoding = _Decoding(Scribbler(["Draw a card."]), search_space("yogi.turn"))
    decoding.feed(pause(1.2))
    evidence = {found.text: found.evidence for found in decoding.recognize().hypotheses}
    assert [text for text, own in evidence.items() if own["transcribed"]] == ["Draw a card."]
    behind = [own["behind"] for own in evidence.values()]
    assert min(behind) == 0 < max(behind)


@pytest.mark.parametrize(
    ("asked", "words", "cost", "scored"),
    [
        ("yogi.turn", "draw a card", 10, True),
        ("yogi.turn", "hit me with another card", 10, False),
        ("yogi.turn", "hit me with another card", 0, True),
        ("confirm", "fair enough", 10, True),
    ],
)
def test_a_rare_wording_must_be_heard_better_unless_it_was_asked_for(
    monkeypatch, asked, words, cost, scored
):
    expected, found = search_space(asked), [Found(cost, tuple(words.split()), whole=True)]
    monkeypatch.setattr(
        rescoring, "search", lambda grammar, *_: found * (grammar is expected.as_spoken)
    )
    decoding = _Decoding(Scribbler(["Mumble."]), expected)
    decoding.feed(pause(1.2))
    assert (words in [key_of(h.text) for h in decoding.recognize().hypotheses]) == scored


@pytest.mark.parametrize(
    ("asked", "thorough", "scored"),
    [("confirm", True, True), ("confirm", False, False), ("yogi.turn", True, False)],
)
def test_a_second_look_after_a_question_scores_the_answers_that_the_search_lost(
    monkeypatch, asked, thorough, scored
):
    monkeypatch.setattr(rescoring, "search", lambda *_: [])
    decoding = whisper().engine.begin(search_space(asked))
    decoding.feed(said("marmalade"))
    texts = [key_of(found.text) for found in decoding.recognize(thorough).hypotheses]
    assert bool(texts) == scored
    assert set(texts) <= set(search_space(asked).usual_answers)


def test_words_score_well_in_a_window_of_any_length():
    model, words = WhisperModel(models.ensure("whisper-tiny-en-rooms"), "en"), said("next card")
    windows = np.arange(30, 50) / 25
    scores = [model.score(model.encode(words, w), ["Next card."])[0].sum() for w in windows]
    assert min(scores) > -10


@pytest.mark.parametrize(
    ("template", "transcript", "words"),
    [
        ("a (ten|twelve) inch pizza", "A 12-inch pizza.", "a twelve inch pizza"),
        ("gate (twenty one|two|one)", "Gate 21", "gate twenty one"),
        ("dial (one|two|zero)", "Dial 12, 0-1.", "dial one two zero one"),
        ("bus 12", "Bus 12.", "bus 12"),
        ("room {1..20:room}", "Room 12.", "room 12"),
    ],
)
def test_a_transcripts_numbers_are_spelled_as_the_grammar_has_them(template, transcript, words):
    locale = with_intents(EN, {"intents": {"say": {"data": [{"sentences": [template]}]}}})
    assert key_of(SearchSpace(locale, Expectation(("say",))).in_words(transcript)) == words
