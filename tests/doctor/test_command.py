"""The real command, on the virtual devices."""

import re
import shutil
import subprocess
import time

import pytest

from benchmarks.harness.virtual_audio import VirtualAudio
from tests.support.room import spoken
from tests.support.tables import COMMAND
from voice_host import models
from voice_host.audio import SPEAKING_RATE
from voice_host.doctor import trial
from voice_host.doctor.listen import Score, best
from voice_host.system.settings import load_settings
from voice_host.table.assembly import load_host


@pytest.fixture
def room(tmp_path):
    """With one recognizer and one voice installed, and no sound server yet."""
    folder = tmp_path / "models"
    folder.mkdir()
    for name in ("whisper-tiny-en-rooms", "piper-ljspeech"):
        (folder / name).symlink_to(models.ensure(name))
    (tmp_path / "settings.toml").write_text('model = "whisper-tiny-en-rooms" # mine\n')
    with VirtualAudio() as audio:
        audio.environment |= {"VOICE_HOST_MODELS": str(folder), "XDG_CONFIG_HOME": str(tmp_path)}
        yield audio


def doctor(room, data_dir, *options):
    command = [*COMMAND, "doctor", "--data-dir", str(data_dir), *options]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=room.environment, text=True, **pipes)


def test_a_working_set_up_passes(room, tmp_path):
    room.start()
    process = doctor(room, tmp_path)
    report, _ = process.communicate()
    assert process.returncode == 0, report
    assert "whisper-tiny-en-rooms recognizes a command in" in report


def test_every_fault_is_reported_with_its_fix(room, tmp_path):
    room.start()
    (tmp_path / "settings.toml").write_text('microphone = "Jabra"')
    damaged = tmp_path / "models" / "piper-john"
    damaged.mkdir()
    shutil.copy(models.ensure("piper-john") / "installed.json", damaged)
    (tmp_path / "models" / "whisper-tiny-en-rooms").unlink()
    (tmp_path / "file").touch()
    room.environment["XDG_CACHE_HOME"] = str(tmp_path / "file")
    process = doctor(room, tmp_path)
    report, errors = process.communicate()
    assert (process.returncode, errors) == (1, "")
    faults = [fault.split("\n  ok")[0] for fault in report.split("  FAILED")[1:]]
    signs = ('"Jabra"', "is not installed", "piper-john is damaged", "cannot write")
    for fault, sign in zip(faults, signs, strict=True):
        assert sign in fault
        assert "Fix: " in fault


def test_listening_without_a_microphone_says_so(room, tmp_path):
    (tmp_path / "settings.toml").write_text('voice = "system"\nmicrophone = "Jabra"')
    process = doctor(room, tmp_path, "--listen")
    assert "Cannot use sound" in process.communicate()[1]
    assert process.returncode == 1


def test_listening_scores_the_recognizers_and_saves_the_best(room, tmp_path):
    speech = {c.words: spoken(c.words, rate=SPEAKING_RATE) / 4 for c in trial.commands(load_host())}
    room.start()
    report = ""
    with doctor(room, tmp_path, "--listen") as process:
        process.stdin.write("y\n")
        process.stdin.close()
        for line in process.stdout:
            report += line
            if line.startswith("Say: "):
                time.sleep(0.1)
                room.say(speech[line.split('"')[1]])
    assert process.returncode == 0, report
    assert "[####" in report
    assert "warning" not in report.partition("Recognizers")[0]
    assert re.search("whisper-tiny-en-rooms: [345] of 5 right", report)
    assert load_settings(tmp_path).model == "whisper-tiny-en-rooms"
    assert "# mine" in (tmp_path / "settings.toml").read_text()


def test_every_command_that_is_asked_for_can_be_understood():
    assert all(command.meaning for command in trial.commands(load_host()))


@pytest.mark.parametrize(
    ("other", "winner"),
    [
        (Score("other", right=5, seconds=0.9), "other"),
        (Score("other", right=4, seconds=0.1), "in use"),
        (Score("other", right=5, seconds=3.0), "in use"),
    ],
)
def test_the_best_is_accurate_and_quick_and_a_tie_changes_nothing(other, winner):
    assert best([other, Score("in use", right=4, seconds=0.5)], "in use").model == winner
