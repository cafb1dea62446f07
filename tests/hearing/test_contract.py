"""What every recognizer must do. Whisper hears English, and Vosk the real Korean model's Korean."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from tests.support.hearing import KOREAN_MODEL, actions, listen, pause, said
from tests.support.locale import EN
from voice_host.audio.samples import joined
from voice_host.hearing.engines import default_model
from voice_host.hearing.listener import Listener
from voice_host.hearing.loading import load_recognizer
from voice_host.hearing.own_intents import with_intents
from voice_host.language.meaning import Expectation, FreeSpeech
from voice_host.language.words import key_of


@dataclass(frozen=True)
class Tongue:
    model: str
    next: str
    restart: str
    give: str
    player: str
    talk: str
    free: str
    word_of_free: str
    recognizer: object = None

    @property
    def asked(self):
        return Expectation(("next", "restart", "give"), players=(self.player,), direct=True)

    def hears(self, *pieces, expectation=None):
        return listen(self.recognizer, expectation or self.asked, *pieces)


ENGLISH = (
    "next card", "start again", "{player} wins", "Marcus",
    "the weather is lovely today", "flap your arms", "arms",
)  # fmt: skip
TONGUES = {
    "whisper with a first pass": Tongue(default_model(EN), *ENGLISH),
    "whisper as published": Tongue("whisper-base", *ENGLISH),
    "vosk": Tongue(
        str(KOREAN_MODEL), "다음 카드", "다시 시작", "{player} 카드", "민수",
        "나는 학교에 갑니다", "민수 카드", "민수",
    ),
}  # fmt: skip


@pytest.fixture(scope="module", params=TONGUES)
def tongue(request):
    tongue = TONGUES[request.param]
    blocks = {
        name: {"data": [{"sentences": [getattr(tongue, name)]}]} for name in tongue.asked.answers
    }
    language = with_intents(EN, {"language": "en", "intents": blocks})
    return replace(tongue, recognizer=load_recognizer(language, "auto", tongue.model))


def test_one_command_after_another(tongue):
    heard = tongue.hears(said(tongue.next), pause(1), said(tongue.restart))
    assert actions(heard) == [("next", {}), ("restart", {})]


def test_a_players_name_fills_its_slot(tongue):
    heard = tongue.hears(said(tongue.give.format(player=tongue.player)))
    assert actions(heard) == [("give", {"player": tongue.player})]


def test_unrelated_speech_is_an_utterance_without_a_meaning(tongue):
    (utterance,) = tongue.hears(said(tongue.talk))
    assert utterance.meaning is None
    assert utterance.text
    assert "dropped" in utterance.explanation


def test_a_command_that_is_not_expected_means_nothing(tongue):
    only_next = replace(tongue.asked, answers=("next",))
    assert actions(tongue.hears(said(tongue.restart), expectation=only_next)) == []


def test_a_question_with_no_sentences_is_harmless(tongue):
    assert actions(tongue.hears(said(tongue.next), expectation=Expectation(()))) == []


def test_free_speech_is_taken_in_the_speakers_words(tongue):
    anything = Expectation(("say",), direct=True, free=FreeSpeech("say", "action"))
    (utterance,) = tongue.hears(said(tongue.free), expectation=anything)
    assert tongue.word_of_free in utterance.meaning.slots["action"]


def test_a_burst_of_noise_means_nothing(tongue):
    noise = np.random.default_rng(1).normal(0, 0.1, 6000).astype(np.float32)
    assert not any(utterance.meaning for utterance in tongue.hears(noise))


def test_a_gap_inside_a_word_does_not_cut_it_in_two(tongue):
    speech = said(tongue.restart)
    loud = np.flatnonzero(abs(speech) > 0.02)
    first, second = np.split(speech, [loud[0] + (loud[-1] - loud[0]) * 3 // 4])
    decoding = tongue.recognizer.engine.begin(tongue.recognizer.search_space(tongue.asked))
    for piece in (joined([pause(0.25), first]), second):
        decoding.feed(piece)
        hypotheses = decoding.recognize().hypotheses
        decoding.transcript()
    assert tongue.restart in [key_of(hypothesis.text) for hypothesis in hypotheses]


def test_an_abandoned_utterance_leaves_nothing_behind(tongue):
    listener = Listener(tongue.recognizer)
    listener.expect(tongue.asked)
    listener.feed(joined([pause(0.5), said(tongue.talk)[:12_000]]))
    assert listener.in_speech
    listener.reset()
    assert actions(listener.feed(joined([pause(0.5), said(tongue.next), pause(1)]))) == [
        ("next", {})
    ]


def test_the_question_may_change_in_mid_word(tongue):
    listener = Listener(tongue.recognizer)
    audio = joined([pause(0.5), said(tongue.next), pause(1)])
    listener.feed(audio[:15_000])
    assert listener.in_speech
    listener.expect(tongue.asked)
    assert actions(listener.feed(audio[15_000:])) == [("next", {})]
