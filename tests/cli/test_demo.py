import os
import subprocess
import sys

import pytest
import soundfile

from tests.support.lines import says


def demo(folder, *arguments):
    (folder / "alsa.conf").touch()
    no_devices = os.environ | {"ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
    options = ["--voice", "system", "--data-dir", str(folder / "data")]
    command = [sys.executable, "-m", "voice_host", "demo", *arguments, *options]
    return subprocess.run(command, env=no_devices, capture_output=True, text=True)


def test_the_yogi_demo_is_saved_for_listening(tmp_path):
    done = demo(tmp_path, "--audio-out", str(tmp_path / "demo.wav"))
    assert (done.returncode, done.stderr) == (0, "")
    for taken in ("draw_card", "ignored", "fill_blank", "player_out"):
        assert f": {taken})" in done.stdout
    assert done.stdout.count(": yes)") == 2
    assert soundfile.info(tmp_path / "demo.wav").duration == pytest.approx(130, abs=70)
    assert not (tmp_path / "data").exists()


def test_yakari_is_played_to_the_end_by_voice_with_no_audio_device(tmp_path):
    done = demo(tmp_path, "yakari")
    assert done.returncode == 0
    assert "no speaker" in done.stderr
    assert done.stdout.count(": roll_die)") >= 6
    assert says(done.stdout.splitlines()[-1], "rematch.ask")


def test_the_german_demo_is_heard_and_captioned_in_german(tmp_path):
    done = demo(tmp_path, "yakari", "--language", "de")
    assert done.returncode == 0, done.stderr
    assert done.stdout.count(": roll_die)") >= 4
    assert "Spielleitung:" in done.stdout
    assert "Host:" not in done.stdout
    assert "heard" not in done.stdout
