"""What differs between Windows, a Mac and Linux, in a folder with more than English letters."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import numpy as np
import pytest

from benchmarks.harness.virtual_audio import wait_for
from tests.support.hearing import KOREAN_MODEL
from tests.support.tables import COMMAND, json_lines, run
from voice_host.audio.cancellers import WebRtcCanceller
from voice_host.audio.streams import BLOCK
from voice_host.cli.start import adopt_language
from voice_host.hearing.vosk.engine import VoskEngine
from voice_host.system.settings import load_settings

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Jürgen & 李").mkdir()
    return folder


def test_a_killed_game_resumes(folder):
    options = ["--text", "--json", "--data-dir", str(folder)]
    game = ["play", "yogi", "--players", "Jürgen,Zoë,Ana", "--no-purple"]
    with subprocess.Popen([*COMMAND, *game, *options], **PIPES) as host:
        host.stdin.write("draw a card\r\nZoë is out\r\nyes\r\n".encode())
        host.stdin.flush()
        announced = [json.loads(host.stdout.readline()) for _ in range(4)][-1]
        host.kill()
    assert announced["state"]["out"] == ["Zoë"]
    assert json_lines(run("--resume", *options))[0]["state"] == announced["state"]


def test_the_browser_is_sent_to_a_screen_that_answers(folder):
    link = folder / "link"
    note = "print(__import__('sys').argv[1], end='', file=open('link', 'w'), flush=True)"
    browser = shlex.join([Path(sys.executable).as_posix(), "-c", note, "%s"])
    command = [*COMMAND, "--text", "--open", "--data-dir", str(folder)]
    with subprocess.Popen(command, cwd=folder, env=os.environ | {"BROWSER": browser}, **PIPES):
        address = wait_for(lambda: link.exists() and link.read_text())
        with urlopen(address) as page, urlopen(f"{address}main.js") as script:
            assert b"main.js" in page.read()
            assert script.headers.get_content_type() == "text/javascript"


@pytest.mark.parametrize(
    ("computer", "settings", "language"),
    [("de_AT.UTF-8", "", "de"), ("de_DE", 'language = "en"', "en"), ("fr_FR.UTF-8", "", None)],
)
def test_a_double_click_takes_the_computers_language(
    folder, monkeypatch, computer, settings, language
):
    monkeypatch.setenv("LC_ALL", computer)
    (folder / "settings.toml").write_text(settings)
    adopt_language(folder)
    assert load_settings(folder).language == language


def test_a_sheet_is_printed_in_our_own_font(folder):
    command = [*COMMAND, "print", "phrases", "--language", "de", "--output", folder / "Sätze.pdf"]
    printed = subprocess.run(command, capture_output=True)
    assert (printed.returncode, printed.stderr) == (0, b"")
    assert "Sätze.pdf" in printed.stdout.decode()
    assert b"Fredoka" in (folder / "Sätze.pdf").read_bytes()


def test_the_echo_canceller_runs():
    played = np.random.default_rng(0).normal(0, 0.1, (100, BLOCK)).astype(np.float32)
    canceller = WebRtcCanceller()
    left = [canceller.cancel(block / 2, block) for block in played]
    assert np.std(left[50:]) < 0.005


def test_vosk_loads_its_model_from_such_a_folder(folder):
    model, here = folder / "model", Path.cwd()
    (shutil.copytree if sys.platform == "win32" else os.symlink)(KOREAN_MODEL, model)
    assert VoskEngine(model)._model.vosk_model_find_word("카드") >= 0
    assert Path.cwd() == here
