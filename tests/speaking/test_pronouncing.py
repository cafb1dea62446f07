"""What reaches a voice, and what its phonemizer makes of that."""

import subprocess
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from piper.phonemize_espeak import EspeakPhonemizer

from tests.support.locale import EN
from tests.support.room import CountingVoice
from voice_host.language.speech import Line
from voice_host.speaking.cache import SpeechCache
from voice_host.speaking.narrator import Narrator


@pytest.fixture(scope="module")
def sentences(tmp_path_factory):
    narrator = Narrator(
        [CountingVoice()], SpeechCache(tmp_path_factory.mktemp("speech")), EN.syntax
    )
    return lambda text: narrator.sentences([Line((text,))])


def system_phonemes(text):
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us", text]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


@cache
def _phonemizer():
    """Starting a second one frees memory that espeak still reads."""
    return EspeakPhonemizer()


def piper_phonemes(text):
    return _phonemizer().phonemize("en", text)


@pytest.mark.parametrize("phonemes", [system_phonemes, piper_phonemes])
@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Bow to Mr. Cho and Ms. Park.", "Bow to mister Cho and miz Park."),
        ("Be Dr. Watson on Baker St.", "Be doctor Watson on Baker street."),
        ("Be St. George, e.g. on a horse.", "Be saint George, for example on a horse."),
        ("Be J. K. Simmons.", "Be jay kay Simmons."),
        ("Lift max. 2 fingers, min. 3 times.", "Lift at most two fingers, at least three times."),
        ("Turn 1/2 a circle.", "Turn half a circle."),
        ("Lean 3/4 of the way.", "Lean three quarters of the way."),
        ("Take 2½ steps.", "Take two and a half steps."),
        ("Look up/down.", "Look up or down."),
        ("Pay $7 or £1.", "Pay seven dollars or one pound."),
        ("Pay 2.50 €.", "Pay two euros fifty cents."),
        ("Hold a $10 note.", "Hold a ten dollar note."),
        ("Wear Henry VIII's hat.", "Wear Henry the eighth's hat."),
        ("Be Elizabeth I, in Rocky IV.", "Be Elizabeth the first, in Rocky four."),
        ("KEEP IT UP FOR US!", "Keep it up for us!"),
        ("WEAR A HAT, AJ.", "Wear a hat, AJ."),
        ("Hop 2-3 times, then clap 4x.", "Hop two to three times, then clap four times."),
        ("Stay 30 cm from player #1.", "Stay thirty centimetres from player number one."),
        ("Grin 😀 and wave 👋🏽 ❤️ 👨‍👩‍👧 🇩🇪 :) <3!", "Grin and wave!"),
        ("Thảo Nguyễn is next.", "Thao Nguyen is next."),
        ("Tha\u0309o is next.", "Thao is next."),
        ("Đức and Şirin are out.", "Duc and Shirin are out."),
        ("Наташа wins.", "Natasha wins."),
    ],
)
def test_home_made_text_sounds_like_its_words(sentences, phonemes, written, said):
    (sentence,) = sentences(written)
    assert _sounds(phonemes(sentence)) == _sounds(phonemes(said))


def _sounds(phonemes):
    """Without stress and the gaps between words, but with the pauses."""
    marks = "\N{MODIFIER LETTER VERTICAL LINE}\N{MODIFIER LETTER LOW VERTICAL LINE} "
    return [sound for clause in phonemes for sound in clause if sound not in marks]


@pytest.mark.parametrize(
    "text",
    [
        "Tell Henry I won.",
        "Say santé to Malcolm X.",
        "Ben 2 is a DJ on TV at 12:30.",
        "Be a cat, a dog, etc. for a while.",
    ],
)
def test_what_a_voice_says_well_is_left_alone(sentences, text):
    assert sentences(text) == [text]


def test_sentences_still_end(sentences):
    assert len(sentences("DO NOT MOVE. KEEP STILL. Mr. T. Ana is next... go on.")) == 5


def test_a_line_of_emoji_is_silent(sentences):
    assert sentences("🎉🎉") == []


PIECES = st.sampled_from([*"$€/-.#x' 0129", "½", "Mr", "St", "Henry ", "IX", "ft", "vs", "İ"])


@given(st.lists(PIECES | st.characters()).map("".join))
def test_any_text_can_be_said(sentences, text):
    assert all(sentence.isprintable() for sentence in sentences(text))
