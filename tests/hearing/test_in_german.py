"""German through the real recognizer, in espeak-ng's voice, and the models that serve it."""

import json
import subprocess
from functools import cache

import pytest
import soundfile

from tests.support.hearing import pause, said
from tests.support.tables import run
from voice_host import models
from voice_host.audio import LISTENING_RATE
from voice_host.audio.files import read_audio
from voice_host.audio.samples import joined
from voice_host.dialogue.agenda import expectation_for
from voice_host.doctor import checks, first_run
from voice_host.frontends import room
from voice_host.frontends.loop import Loop
from voice_host.hearing.listener import Listener
from voice_host.hearing.loading import installed_models, load_recognizer
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.system.errors import BadInput, HostError
from voice_host.system.settings import Settings
from voice_host.table import Table
from voice_host.table.assembly import load_host


@cache
def german():
    return load_host(language="de")


@pytest.fixture
def gesagt(tmp_path):
    def say(text):
        path = tmp_path / "said.wav"
        subprocess.run(["espeak-ng", "-v", "de+m3", "-s", "145", "-w", path, text], check=True)
        return joined(read_audio(path)) / 2

    return say


def test_hear_follows_the_language_of_its_file(tmp_path, gesagt):
    sentences = {"licht": "mach das Licht an", "wetter": "wie wird das Wetter"}
    intents = {name: {"data": [{"sentences": [text]}]} for name, text in sentences.items()}
    (tmp_path / "haus.yaml").write_text(json.dumps({"language": "de", "intents": intents}))
    audio = joined([pause(1), gesagt("Wie wird das Wetter?"), pause(1)])
    soundfile.write(tmp_path / "a.wav", audio, LISTENING_RATE)
    heard = run("hear", "--intents", tmp_path / "haus.yaml", tmp_path / "a.wav")
    assert json.loads(heard.stdout)["intent"] == "wetter"


def test_a_first_pass_serves_only_the_language_that_it_learned():
    model = WhisperModel(models.ensure("whisper-tiny-rooms"), "fr")
    assert model.adapted
    assert model.first_pass is None


def test_long_talk_during_a_turn_is_dismissed_without_a_transcript(gesagt, monkeypatch):
    recognizer = load_recognizer(german().locale)
    listener = Listener(recognizer)
    listener.expect(expectation_for(german(), "yogi.turn", ("Anna", "Ben")))
    monkeypatch.delattr(WhisperModel, "transcribe")
    talk = gesagt("Gestern fuhren sämtliche Straßenbahnen wegen Glatteis verspätet ins Depot " * 2)
    heard = listener.feed(joined([pause(1), talk, pause(2), gesagt("Nächste Karte."), pause(1)]))
    assert [u.meaning.intent for u in heard if u.meaning] == ["draw_card"]


def switched(tmp_path, then):
    """The last report, after "speak German" and some more words."""
    recording = joined([pause(1), said("Speak German."), pause(3), then, pause(2)])
    soundfile.write(tmp_path / "in.wav", recording, LISTENING_RATE)
    loop = Loop(Table(None, load_host()))
    files = {"audio_in": tmp_path / "in.wav", "audio_out": tmp_path / "out.wav"}
    room.host_room(loop, Settings(voice="system"), **files)
    return loop.table.report


def test_the_recognizer_follows_a_spoken_switch(tmp_path, gesagt):
    report = switched(tmp_path, gesagt("Sprich Englisch."))
    assert (report.language, report.heard.split()[0]) == ("en", "Sprich")


def test_if_it_cannot_the_old_language_still_leads_back(tmp_path, monkeypatch, caplog):
    def only_english(locale, *choice):
        if locale.code != "en":
            raise HostError("No model.")
        return load_recognizer(locale, *choice)

    monkeypatch.setattr("voice_host.frontends.room.ear.load_recognizer", only_english)
    assert switched(tmp_path, said("Speak English.")).language == "en"
    assert "Still listening in the language before" in caplog.text


def test_a_model_of_another_language_is_no_fallback(monkeypatch):
    monkeypatch.setattr(models, "installed", lambda name: name.startswith("vosk"))
    assert [model.name for model in installed_models("de")] == ["vosk-de"]
    with pytest.raises(BadInput, match="Use --model vosk-de"):
        load_recognizer(german().locale, model="vosk-en")


def test_the_doctor_names_a_model_of_another_language(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    first = next(checks.installed_models(german().locale, Settings(model="vosk-en")))
    assert "vosk-en does not hear the language 'de'" in first.text


def test_the_first_run_fetches_the_languages_own(tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr(first_run, "install", lambda model: fetched.append(model.name))
    first_run.fetch_models(german(), Settings(recognizer="vosk"), tmp_path)
    assert fetched == ["vosk-de", "piper-thorsten"]
