import re

import numpy as np
import pytest

from tests.support.locale import EN
from tests.support.room import CountingVoice, voice_running
from voice_host.audio.samples import joined
from voice_host.language.speech import Clip, Line, Sound
from voice_host.speaking import narrator as module
from voice_host.speaking.cache import SpeechCache
from voice_host.speaking.narrator import MOST_CLIPS, Narrator, load_narrator
from voice_host.speaking.voices import VoiceFailed, system_voice
from voice_host.system import advice
from voice_host.system.errors import HostError

WORDS = np.full(8000, 0.1, np.float32)


@pytest.fixture
def voice():
    return CountingVoice()


@pytest.fixture
def narrator(voice, tmp_path):
    return Narrator([voice], SpeechCache(tmp_path), EN.syntax)


def pieces(narrator, *parts, speed=1, volume=1):
    return list(narrator.render([Line(parts)], speed, volume))


def test_the_first_sentence_comes_before_the_next_is_rendered(narrator, voice):
    first = next(narrator.render([Line(('Say "roll." Then wait!',))], 1))
    assert [first.text] == voice.rendered == ['Say "roll."']


def test_a_sentence_is_rendered_once_for_each_speed(narrator, voice):
    for speed in (1, 1, 1.2, 1.2):
        pieces(narrator, "Hello.", speed=speed)
    assert voice.rendered == ["Hello.", "Hello."]


def test_volume_scales_words_and_sounds(narrator):
    full, half = (
        joined(piece.samples for piece in pieces(narrator, Sound("gong"), "Out.", volume=volume))
        for volume in (1, 0.5)
    )
    assert half == pytest.approx(full / 2, abs=1e-4)


def test_the_cards_sound_does_not_delay_the_words(narrator):
    assert pieces(narrator, Sound("card"), "Green card.")[0].text == "Green card."


def test_a_very_long_sentence_is_split_and_nothing_is_lost(narrator, voice):
    text = " ".join(f"word{number}" for number in range(100))
    pieces(narrator, text)
    assert " ".join(voice.rendered) == text
    assert max(map(len, voice.rendered)) <= 100


def test_a_long_sentence_is_split_at_a_comma(narrator, voice):
    halves = ["Ana, keep one elbow on the table at all times,", "as if you were waiting for a bus."]
    pieces(narrator, " ".join(halves))
    assert voice.rendered == halves


def test_a_clip_is_played_and_never_stored(narrator, voice, tmp_path):
    (piece,) = pieces(narrator, Clip(narrator.keep(WORDS), "your knee"), ".")
    assert (piece.text, len(piece.samples)) == ("your knee", 11_025)
    assert voice.rendered == list(tmp_path.iterdir()) == []


def test_an_old_clip_is_forgotten_and_its_text_is_spoken(narrator, voice):
    oldest, *_ = (narrator.keep(WORDS) for _ in range(MOST_CLIPS + 1))
    pieces(narrator, "A hand on ", Clip(oldest, "your knee"), ".")
    assert voice.rendered == ["A hand on your knee."]


def test_a_voice_that_died_is_restarted(tmp_path, caplog):
    voice, spare = system_voice(EN), CountingVoice()
    narrator = Narrator([voice, spare], SpeechCache(tmp_path), EN.syntax)
    voice._child.kill()
    assert pieces(narrator, "Hello.")
    assert not spare.rendered
    assert "Starting the system en-us voice" in caplog.text
    narrator.close()


def test_a_voice_that_keeps_dying_gives_way_to_the_other(voice, tmp_path, caplog):
    narrator = Narrator(
        [voice_running("exit('bad model')"), voice], SpeechCache(tmp_path), EN.syntax
    )
    pieces(narrator, "One. Two.")
    assert voice.rendered == ["One.", "Two."]
    assert caplog.text.count("bad model") == 2


def test_with_no_voice_at_all_the_message_gives_the_fix(tmp_path):
    narrator = Narrator([voice_running("exit(1)")], SpeechCache(tmp_path), EN.syntax)
    with pytest.raises(VoiceFailed, match=re.escape(advice.system_voice())):
        pieces(narrator, "One. Two. Three.")


def test_asking_for_piper_without_it_says_what_to_do(monkeypatch):
    monkeypatch.setattr(module, "find_spec", lambda _: None)
    with pytest.raises(HostError, match="--voice system"):
        load_narrator("piper", EN)


def test_without_pipers_model_auto_takes_the_system_voice(monkeypatch, caplog):
    def no_network(_):
        raise HostError("No network.")

    monkeypatch.setattr(module.models, "ensure", no_network)
    narrator = load_narrator("auto", EN)
    assert pieces(narrator, "Hello.")
    assert "system's voice" in caplog.text
    narrator.close()
