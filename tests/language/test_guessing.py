from pathlib import Path

import pytest

from benchmarks import wordings
from tests.support.locale import EN
from voice_host.dialogue.agenda import expectation_for
from voice_host.language.load import read_bundled
from voice_host.table.assembly import load_host

BENCHMARKS = Path(wordings.__file__).parent


def guessed(text, question="yogi.turn"):
    return EN.interpret(text, expectation_for(load_host(), question, ("Ana", "Ben")))


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("pause the game, the cat has got in", "pause", {}),
        ("go and grab me a fresh card", "draw_card", {}),
        ("so what exactly is Ben meant to be holding", "list_cards", {"player": "Ben"}),
        ("add Yusuf and Kit", "join", {"names": ["Yusuf", "Kit"]}),
        (
            "since the marathon Ben's left ankle is swollen",
            "limit_cards",
            {"player": "Ben", "limit": "left foot"},
        ),
    ],
)
def test_a_clause_or_a_clue_gives_the_meaning(text, intent, slots):
    meaning = guessed(text)
    assert (meaning.intent, meaning.sure) == (intent, True)
    assert meaning.slots.items() >= slots.items()


def test_a_word_about_something_else_makes_a_guess_unsure():
    assert guessed("grab me a fresh card, sunshine").sure
    assert not guessed("grab me a fresh card sunshine").sure
    assert guessed("grab me a fresh card for birthday wishes") is None


@pytest.mark.parametrize(
    "text", ["you never grab a fresh card", "if I grab a fresh card", "it doesn't hurt", "add salt"]
)
def test_a_hedge_makes_a_remark(text):
    assert guessed(text) is None


def test_the_hearing_benchmarks_near_misses_stay_talk():
    remarks = read_bundled(BENCHMARKS / "hearing/sentences.yaml")["fitting"]["near_misses"]
    assert [text for text in remarks if guessed(text.format(a="Ben"))] == []


@pytest.mark.parametrize("number", [1, 2])
def test_wordings_that_were_understood_still_are(number):
    results = wordings.measure(wordings.read(BENCHMARKS / f"said/regression-{number}.tsv"))
    shares = {name: hits / total for name, (hits, total) in wordings.measures(results).items()}
    assert shares["Understood"] >= 0.97
    assert shares["Pain, consent and a child's break"] == 1
    assert shares["Misunderstood"] <= 0.005
    assert shares["Table talk that makes a move"] == 0
