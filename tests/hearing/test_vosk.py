"""Vosk's handling of English, apart from its model, and of new names with the real Korean one."""

import json
from types import SimpleNamespace

import pytest

from tests.support import hearing
from tests.support.locale import EN
from voice_host.audio.samples import joined
from voice_host.decision import Choice, decide
from voice_host.hearing.calibration import Circumstances, calibrate
from voice_host.hearing.loading import CALIBRATIONS, load_recognizer
from voice_host.hearing.own_intents import with_intents
from voice_host.hearing.vosk.decoder import BestPath, TimedWord
from voice_host.hearing.vosk.engine import hypotheses
from voice_host.hearing.vosk.grammar import VoskGrammar
from voice_host.language.meaning import Expectation, Meaning

WEIGHTS = json.loads((CALIBRATIONS / "en" / "vosk-en.json").read_bytes())["weights"]


def search_space(asked):
    return hearing.search_space(asked, ("Ben", "Kristina", "Mia"))


def decoded(text, clear=True):
    return BestPath([TimedWord(word, at, at + 1) for at, word in enumerate(text.split())], 0, clear)


def compare(guided, free, misfit, expected):
    heard = hypotheses(guided, free, misfit, expected)
    findings = calibrate(heard, expected, Circumstances(), WEIGHTS)
    decision = decide(expected.locale, expected.expectation, "", findings.meanings)
    garbled = decision.meaning and findings.is_garbled(findings.wording_of(decision.meaning))
    sure = decision.choice is Choice.ACT and not garbled
    return SimpleNamespace(meaning=decision.meaning, sure=sure)


def lacking(*words):
    return lambda word: word not in words


def test_the_grammar_has_commands_decoys_and_a_way_out():
    phrases = json.loads(VoskGrammar(search_space("yogi.turn"), lacking()).json)
    assert {"draw a card", "ben is out", "don't draw", "[unk]", "[unk] wants to play"} <= set(
        phrases
    )
    assert all(phrase == phrase.lower() for phrase in phrases)


def test_a_word_that_the_model_lacks_gets_a_sound_alike():
    grammar = VoskGrammar(search_space("yakari.symbol"), lacking("yakari"))
    assert "yakari" not in " ".join(json.loads(grammar.json)).split()
    assert "yah car e" in json.loads(grammar.json)
    assert grammar.restore("i got yah car e") == "i got yakari"


def test_a_name_that_the_model_lacks_is_respelled():
    grammar = VoskGrammar(search_space("yogi.turn"), lacking("kristina"))
    assert "cristina is out" in json.loads(grammar.json)
    assert grammar.restore("cristina is out") == "kristina is out"


def test_true_words_are_not_taken_for_a_sound_alike():
    grammar = VoskGrammar(search_space("yogi.turn"), lacking("mia's", "mias"))
    assert grammar.restore("what are mia is cards") == "what are mia's cards"
    assert grammar.restore("mia is playing too") == "mia is playing too"


def test_a_model_with_none_of_the_words_gets_no_grammar():
    assert VoskGrammar(search_space("confirm"), lambda word: word == "[unk]").json is None


def test_a_model_without_unk_still_listens_for_the_words_around_a_name():
    phrases = json.loads(VoskGrammar(search_space("yogi.turn"), lacking("[unk]")).json)
    assert "wants to play" in phrases
    assert not any("[unk]" in phrase for phrase in phrases)


@pytest.mark.parametrize("forced", ["", "so we", "ben"])
def test_the_free_decoder_supplies_a_new_name_whatever_the_guided_one_made_of_it(forced):
    heard = hypotheses(
        f"{forced} wants to play".strip(), decoded("zoe once to pay"), 2, search_space("yogi.turn")
    )
    assert [h.text for h in heard if "wants to play" in h.text] == ["zoe wants to play"]


def test_talk_is_no_long_name():
    talk = decoded("the weather was so grey")
    assert compare("so wants to play", talk, 6, search_space("yogi.turn")).meaning is None


def test_a_real_model_without_unk_hears_a_new_name_inside_a_sentence():
    """In Korean: Minsu, who is not playing, starts again. Then comes a remark on the weather."""
    intents = {"join": "{name} 다시 시작", "give": "{player} 카드"}
    blocks = {name: {"data": [{"sentences": [text]}]} for name, text in intents.items()}
    language = with_intents(EN, {"lists": {"name": {"wildcard": True}}, "intents": blocks})
    recognizer = load_recognizer(language, "vosk", str(hearing.KOREAN_MODEL))
    asked = Expectation(tuple(intents), players=("수미",), direct=True)
    space = recognizer.search_space(asked)

    def newcomers(words):
        decoding = recognizer.engine.begin(space)
        decoding.feed(joined([hearing.pause(0.25), hearing.said(words), hearing.pause(0.3)]))
        meanings = [space.understand(one.text) for one in decoding.recognize().hypotheses]
        return [meaning.slots["name"] for meaning in meanings if meaning.intent == "join"]

    assert recognizer.engine._model.vosk_model_find_word("[unk]") < 0
    assert newcomers("민수 다시 시작") == ["민수"]
    assert newcomers("오늘 날씨가 정말 좋습니다") == []


def test_a_command_stands_when_the_free_words_fit_no_better():
    verdict = compare("draw a card", decoded("dry cart"), 0, search_space("yogi.turn"))
    assert (verdict.meaning, verdict.sure) == (Meaning("draw_card"), True)


def test_a_command_that_fits_a_little_worse_is_asked_about():
    verdict = compare("draw a card", decoded("dry cart"), 5, search_space("yogi.turn"))
    assert (verdict.meaning, verdict.sure) == (Meaning("draw_card"), False)


@pytest.mark.parametrize(
    ("guided", "free", "misfit"),
    [
        ("draw a card", "drive a car", 20),
        ("draw a card", "the weather is fine", 0),
        ("draw a card", "she wants to draw a card", 0),
        ("ben is out", "ben is not out", 0),
        ("a card draw", "a hard straw", 0),
    ],
)
def test_other_speech_is_dropped(guided, free, misfit):
    assert compare(guided, decoded(free), misfit, search_space("yogi.turn")).meaning is None


def test_a_likely_filling_mends_a_misheard_one():
    verdict = compare("your left ankle", decoded("you laugh uncle"), -1, search_space("yogi.blank"))
    assert verdict.meaning.slots == {"phrase": "your left ankle"}


def test_an_unclear_filling_is_kept_but_marked():
    free = decoded("a rubber duck", clear=False)
    verdict = compare("a book", free, 15, search_space("yogi.blank"))
    assert (verdict.meaning.slots, verdict.sure) == ({"phrase": "a rubber duck"}, False)
