"""The settings as the page asks for them. The last test has a real room behind them."""

import json
import threading

import numpy as np
import pytest

from benchmarks.harness.virtual_audio import wait_for
from tests.support.lines import says
from tests.support.room import spoken
from tests.support.screen import Hosted, hosting
from tests.support.settings import FakeRoom
from tests.support.tables import open_table
from voice_host.audio import SPEAKING_RATE, devices
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import host_room, live
from voice_host.frontends.screen import serve_screen
from voice_host.system.settings import Settings, load_settings, save_settings
from voice_host.table import Table
from voice_host.table.assembly import load_host


def change(hosted, **values):
    return hosted.request("POST", f"{hosted.root}settings", json.dumps(values)).body["outcome"]


@pytest.fixture
def hosted():
    with hosting(open_table()) as hosted:
        hosted.loop.room = FakeRoom()
        yield hosted


def test_the_volume_replaces_louder_and_its_ceiling_holds_in_another_language(hosted):
    hosted.say("louder")
    assert change(hosted, volume=0.8) == "saved"
    assert hosted.say("repeat")[-1].volume == 0.8
    assert change(hosted, volume=0.4, max_volume=0.5) == change(hosted, language="de") == "saved"
    last = hosted.say("lauter", "lauter")[-1]
    assert (last.language, last.volume) == ("de", 0.5)
    saved = load_settings(hosted.folder)
    assert (saved.volume, saved.max_volume, saved.language) == (0.4, 0.5, "de")


def test_a_new_language_drops_a_model_that_cannot_hear_it(hosted):
    save_settings(hosted.folder, model="vosk-en")
    change(hosted, language="de")
    assert load_settings(hosted.folder).model is None


def test_the_language_stays_in_a_game_and_without_its_recognizer(hosted):
    hosted.loop.room.offline = True
    assert change(hosted, language="de") == "refused"
    hosted.say("Yogi Guru")
    assert change(hosted, language="de") == "inGame"
    assert load_settings(hosted.folder).language is None


def test_nothing_but_the_offered_choices_is_saved(hosted):
    for values in (
        {"model": "/etc"},
        {"screen": False},
        {"speaker": 'x"\nmodel = "y'},
        {"language": "../en"},
        {"voice": "piper"},
        {"volume": 0},
        {"max_volume": "loud"},
    ):
        assert change(hosted, **values) == "refused", values
    assert hosted.request("POST", f"{hosted.root}settings", b"\xff{").status == 400
    assert load_settings(hosted.folder) == Settings()


def test_a_faulty_settings_file_is_named_and_left_alone(hosted):
    (path := hosted.folder / "settings.toml").write_text("volumme = 1")
    reply = hosted.request("POST", f"{hosted.root}settings", '{"speaker": "Jack"}').body
    assert "volumme" in reply["remarks"][0] and path.read_text() == "volumme = 1"
    assert hosted.loop.room.listings()["speaker"].wanted == ""


def test_only_a_paired_screen_has_settings():
    with hosting(open_table(), "0.0.0.0:0") as hosted:
        for path in ("/wrong/settings", "/wrong/tests/microphone", "/wrong/tests/doctor"):
            assert hosted.request("POST", path, '{"volume": 1}').status == 403


def test_the_tests_of_a_real_room(virtual_audio, tmp_path, monkeypatch):
    for limit in ("OPENING_SECONDS", "STARTING_SECONDS", "STALLED_SECONDS", "BACKLOG_SECONDS"):
        monkeypatch.setattr(devices, limit, 60)
    monkeypatch.setattr(live, "TRIAL_SECONDS", 2)
    command = np.tile(0.4 * spoken("Let's play Yakari.", "rms", SPEAKING_RATE), 6)
    loop, reports = Loop(Table(None, load_host(always_on=True))), []
    loop.watch(reports.append)
    room = threading.Thread(target=host_room, args=(loop, Settings(voice="system")))
    with virtual_audio.start().record() as speaker, serve_screen(loop, "0", tmp_path) as link:
        hosted = Hosted(loop, link, tmp_path)
        room.start()
        try:
            wait_for(lambda: loop.level is not None)
            assert change(hosted, microphone="default", voice="system") == "saved"
            wait_for(lambda: loop.room.listings()["microphone"].in_use == "default")
            threading.Thread(target=virtual_audio.say, args=(command,), daemon=True).start()
            wait_for(lambda: (loop.level or -90) > -40)
            assert hosted.request("POST", "/tests/microphone").body["level"] > -40
            wait_for(lambda: speaker.last_sound, what="the recording to be played back")
            hosted.request("POST", "/tests/speaker")
            wait_for(lambda: any(says(report, "notice.speaker_test") for report in reports))
            report = hosted.request("POST", "/tests/doctor").body["report"]
            assert "Voices" in report and "Devices" not in report
        finally:
            loop.stop()
            room.join()
