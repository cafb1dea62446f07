"""Which models set-up fetches. The fetching itself is tested in tests/models/."""

import pytest

from tests.support.locale import EN
from voice_host.doctor import first_run, trial
from voice_host.hearing import loading
from voice_host.hearing.engines import default_model
from voice_host.system.errors import HostError
from voice_host.system.settings import Settings, load_settings
from voice_host.table.assembly import load_host


class Hub:
    def __init__(self):
        self.asked = []
        self.unreachable = set()
        self.scores = {}

    def install(self, model):
        self.asked.append(model.name)
        if model.name in self.unreachable:
            raise HostError(f"Could not download {model.name}.")

    def self_test(self, engine, _host, _settings):
        if engine not in self.scores:
            raise HostError(f"Could not download {default_model(EN, engine)}.")
        return trial.Score(default_model(EN, engine), *self.scores[engine])


@pytest.fixture
def hub(monkeypatch):
    hub = Hub()
    monkeypatch.setattr(first_run, "install", hub.install)
    monkeypatch.setattr(trial, "self_test", hub.self_test)
    monkeypatch.setattr(loading, "load_recognizer", lambda locale, engine="auto": engine)
    return hub


def test_the_default_gets_its_recognizer_and_a_voice(hub, tmp_path):
    hub.scores = {"auto": (5, 0.1)}
    first_run.fetch_models(load_host(), Settings(), tmp_path)
    assert hub.asked == [default_model(EN), EN.voice]


@pytest.mark.parametrize(
    ("whisper", "vosk", "chosen"),
    [
        ((5, 0.5), (5, 0.1), "auto"),  # quick enough as it is
        ((5, 2.0), (5, 0.5), "vosk"),
        ((5, 2.0), (3, 0.5), "auto"),
        ((5, 2.0), (5, 2.5), "auto"),
        ((0, 2.0), (0, 0.5), "auto"),
    ],
)
def test_vosk_is_chosen_only_where_it_is_right_and_quicker(hub, tmp_path, whisper, vosk, chosen):
    hub.scores = {"auto": whisper, "vosk": vosk}
    first_run.fetch_models(load_host(), Settings(), tmp_path)
    assert load_settings(tmp_path).recognizer == chosen


def test_a_slow_machine_that_cannot_fetch_vosk_keeps_whisper(hub, tmp_path, capsys):
    hub.scores = {"auto": (5, 2.0)}
    first_run.fetch_models(load_host(), Settings(), tmp_path)
    assert "Could not download vosk-en.\nKeeping whisper" in capsys.readouterr().err


def test_a_chosen_recognizer_is_kept_however_slow(hub, tmp_path):
    hub.scores = {"auto": (5, 2.0), "vosk": (5, 0.1)}
    first_run.fetch_models(load_host(), Settings(model="whisper-small", voice="system"), tmp_path)
    assert hub.asked == ["whisper-small"]
    assert load_settings(tmp_path).recognizer == "auto"


def test_a_machine_that_chose_vosk_needs_no_whisper(hub, tmp_path):
    first_run.fetch_models(load_host(), Settings(recognizer="vosk", voice="system"), tmp_path)
    assert hub.asked == ["vosk-en"]


def test_without_piper_the_system_voice_will_do(hub, tmp_path, capsys):
    hub.unreachable = {EN.voice}
    first_run.fetch_models(load_host(), Settings(recognizer="whisper"), tmp_path)
    assert "system's voice" in capsys.readouterr().err


def test_without_a_recognizer_set_up_fails(hub, tmp_path):
    hub.unreachable = {default_model(EN)}
    with pytest.raises(HostError):
        first_run.fetch_models(load_host(), Settings(), tmp_path)
