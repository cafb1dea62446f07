from pathlib import Path

import pytest

from benchmarks import wordings
from tests.support.locale import EN
from voice_host.decision import Choice, decide
from voice_host.dialogue.agenda import expectation_for
from voice_host.language.meaning import Meaning
from voice_host.system.records import read_bundled
from voice_host.table.assembly import load_host

BENCHMARKS = Path(wordings.__file__).parent


def decided(text, question="yogi.turn", heard=None):
    return decide(EN, expectation_for(load_host(), question, ("Ana", "Ben")), text, heard)


def guessed(text, question="yogi.turn"):
    return decided(text, question).meaning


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
    assert meaning.intent == intent
    assert meaning.slots.items() >= slots.items()


def test_words_about_something_else_make_a_guess_less_likely():
    plain, other = (decided(f"grab me a fresh card{end}") for end in ("", " for her wedding album"))
    assert plain.probability > other.probability


@pytest.mark.parametrize(
    "text", ["you never grab a fresh card", "if I grab a fresh card", "it doesn't hurt", "add salt"]
)
def test_a_hedge_makes_a_remark(text):
    assert guessed(text) is None


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("would you kindly toss the next challenge my way", "draw_card", {}),
        ("Ben has bitten the dust", "player_out", {"player": "Ben"}),
        ("my right hip is really giving me grief", "limit_cards", {"limit": "right leg"}),
    ],
)
def test_where_no_clue_fits_the_classifier_proposes(text, intent, slots):
    meaning = guessed(text)
    assert meaning.intent == intent
    assert meaning.slots.items() >= slots.items()


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("daddy forgot to buy toilet paper", "yakari.roll"),
        ("Ben's looking rather orange", "yogi.give"),
        ("Ben, slow down", "yogi.turn"),
        ("I know that smirk", "yogi.blank"),
        ("open the other bottle", "yogi.blank"),
        ("peanuts anybody", "yogi.blank"),
    ],
)
def test_talk_that_has_the_words_of_a_command_is_at_most_asked_about(text, question):
    assert decided(text, question).choice is not Choice.ACT


def test_an_exclamation_may_lead_to_a_filling():
    assert guessed("I know, that lamp", "yogi.blank").slots == {"phrase": "that lamp"}


@pytest.mark.parametrize(
    "text", ["Ana is out, I mean Ben", "Ana's card fell, no wait, Ben's", "Ana let go, sorry, Ben"]
)
def test_a_name_may_be_corrected_at_the_end(text):
    assert guessed(text) == Meaning("player_out", {"player": "Ben"})


def test_the_classifier_knows_every_intent_that_it_is_asked_about():
    host = load_host()
    for topic in (topic for game in host.games.values() for topic in game.topics):
        weighed = EN.proposer.classified(expectation_for(host, topic.id, ("Ana", "Ben")))
        known = {*EN.classifier.outputs, "tell_action"}  # it has no examples of actions
        assert weighed and set(weighed) <= known


def test_the_hearing_benchmarks_near_misses_stay_talk():
    remarks = read_bundled(BENCHMARKS / "hearing/sentences/en.yaml")["fitting"]["near_misses"]
    remarks = [text.format(a="Ben") for text in remarks]
    for heard in (None, ()):
        assert [text for text in remarks if decided(text, heard=heard).choice is Choice.ACT] == []


@pytest.mark.parametrize("number", [1, 2, 3])
def test_wordings_that_were_understood_still_are(number):
    results = wordings.measure(wordings.read(BENCHMARKS / f"said/regression-{number}.tsv"))
    shares = {name: hits / total for name, (hits, total) in wordings.measures(results).items()}
    assert shares["Understood"] >= 0.92
    assert shares["Understood or rightly asked about"] >= 0.98
    assert shares["Pain, consent, a break and being unwell"] == 1
    assert shares["Misunderstood"] <= 0.005
    assert shares["Table talk that makes a move"] <= 0.01


def test_german_wordings_that_were_understood_still_are():
    results = wordings.measure(wordings.read(BENCHMARKS / "said/de/regression-1.tsv", "de"))
    shares = {name: hits / total for name, (hits, total) in wordings.measures(results).items()}
    assert shares["Understood"] >= 0.86
    assert shares["Pain, consent, a break and being unwell"] >= 0.98
    assert shares["Table talk that makes a move"] <= 0.01
