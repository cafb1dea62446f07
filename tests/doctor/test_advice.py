"""What the doctor and the host advise on Windows and a Mac."""

import re
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.locale import EN
from tests.support.room import CountingVoice, voice_running
from voice_host.doctor import checks, levels
from voice_host.system import advice
from voice_host.system.settings import Settings

ZEROS, HISS = np.zeros(320, np.float32), np.full(320, 1e-4, np.float32)


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_only_linux_is_told_of_linuxs_tools(monkeypatch, system):
    monkeypatch.setattr(advice, "SYSTEM", system)
    given = [advice.native_library("libportaudio2"), advice.system_voice(), advice.fonts()]
    given += [advice.microphone_level(), advice.other_host()]
    for text in given:
        of_linux = re.search("libportaudio2|espeak|fonts-noto|alsamixer|systemctl|apt", text)
        assert bool(of_linux) == (system == "linux"), text


@pytest.mark.parametrize(
    ("system", "heard", "state"),
    [
        ("darwin", [ZEROS] * 300, "FAILED"),
        ("darwin", [*[ZEROS] * 100, HISS], "ok"),
        ("linux", [ZEROS], "ok"),
    ],
)
def test_a_macs_microphone_that_gives_only_zeros_needs_permission(
    monkeypatch, system, heard, state
):
    blocks = (SimpleNamespace(heard=samples) for samples in heard)
    device = SimpleNamespace(open=lambda: None, close=lambda: None, read=lambda: next(blocks))
    monkeypatch.setattr(advice, "SYSTEM", system)
    monkeypatch.setattr(checks, "Devices", lambda *_, **__: device)
    microphone = next(checks.devices(Settings()))
    assert microphone.state == state
    assert ("Privacy & Security > Microphone" in microphone.fix) == (state == "FAILED")


def test_listening_names_the_permission_too(monkeypatch):
    monkeypatch.setattr(advice, "SYSTEM", "darwin")
    (finding,) = levels.judge(ZEROS, ZEROS, ZEROS)
    assert "Privacy & Security > Microphone" in finding.fix


@pytest.mark.parametrize(
    ("chosen", "broken", "states"),
    [
        ("auto", {"piper"}, ["ok", "warning"]),
        ("auto", {"system"}, ["warning", "ok"]),
        ("piper", {"piper"}, ["ok", "FAILED"]),
        ("auto", {"system", "piper"}, ["FAILED", "FAILED"]),
    ],
)
def test_a_broken_voice_is_a_failure_only_if_no_other_will_do(monkeypatch, chosen, broken, states):
    for name in ("system", "piper"):
        voice = voice_running("exit(1)") if name in broken else CountingVoice()
        monkeypatch.setattr(checks, f"{name}_voice", lambda _, voice=voice: voice)
    assert [finding.state for finding in checks.voices(EN, Settings(voice=chosen))] == states
