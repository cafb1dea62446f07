import os
import time
from contextlib import closing

import numpy as np
import pytest

from benchmarks.harness.virtual_audio import ONLY_48_KHZ_STEREO, wait_for
from voice_host.audio import SPEAKING_RATE, NoAudio
from voice_host.audio.devices import Devices, DevicesChanged
from voice_host.audio.samples import joined


def tone(seconds):
    times = np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE
    return (0.5 * np.sin(2 * np.pi * 440 * times)).astype(np.float32)


def sounding(samples, rate):
    """For how many seconds."""
    hundredths = samples[: len(samples) // 100 * 100].reshape(-1, 100)
    return (np.abs(hundredths).max(axis=1) > 0.1).sum() * 100 / rate


@pytest.fixture
def devices(virtual_audio):
    virtual_audio.start()
    with closing(Devices()) as devices:
        yield devices


def read_until_lost(devices):
    for _ in range(500):
        devices.read()


def test_a_speakerphone_with_only_48_khz_stereo_works(
    virtual_audio, devices, tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text(ONLY_48_KHZ_STEREO)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    virtual_audio.loop_back(0.1)
    devices.open()
    assert virtual_audio.pactl("list", "short", "source-outputs").count("2ch 48000Hz") == 1
    devices.play(tone(1))
    heard = joined(devices.read().heard for _ in range(100))
    assert np.abs(np.fft.rfft(heard)).argmax() / 2 == pytest.approx(440, abs=5)


@pytest.mark.parametrize("gains", [(0, 1), (1, -1)])
def test_both_channels_of_a_stereo_microphone_are_heard(virtual_audio, devices, gains):
    virtual_audio.unplug_microphone()
    virtual_audio.plug_microphone(channels=2)
    devices.open()
    assert virtual_audio.pactl("list", "short", "source-outputs").count("2ch 16000Hz") == 1
    virtual_audio.say(np.outer(tone(0.5), gains))
    blocks = [*devices.unread(), *(devices.read() for _ in range(50))]
    assert np.abs(joined(block.heard for block in blocks)).max() > 0.2


def test_the_speaker_stays_open_and_plays_whole_lines(virtual_audio, devices):
    def streams():
        return virtual_audio.pactl("list", "short", "sink-inputs")

    devices.open()
    before = wait_for(streams)
    with virtual_audio.record() as speaker:
        wait_for(lambda: speaker.blocks)
        for _ in range(2):
            devices.play(tone(0.3))
            time.sleep(0.6)
    assert sounding(speaker.samples, SPEAKING_RATE) == pytest.approx(0.6, abs=0.05)
    assert streams() == before


def test_stopping_drops_the_rest_of_a_line(devices):
    devices.open()
    devices.play(tone(5))
    wait_for(lambda: devices.read().played.any())
    devices.stop()
    assert devices.busy_until <= time.monotonic()
    assert not [devices.read() for _ in range(40)][-1].played.any()


def test_a_removed_microphone_is_not_replaced_by_the_speakers_monitor(virtual_audio, devices):
    devices.open()
    virtual_audio.unplug_microphone()
    with pytest.raises(NoAudio, match="speaker's own sound"):
        read_until_lost(devices)


def test_the_speakers_monitor_is_no_microphone(devices, monkeypatch):
    monkeypatch.setenv("PULSE_SOURCE", "spk.monitor")
    with pytest.raises(NoAudio, match="speaker's own sound"):
        devices.open()


@pytest.mark.usefixtures("devices")
def test_devices_are_found_by_part_of_a_name():
    with closing(Devices("DEFAU (hw:3,0)", None)) as named:
        named.open()
        assert len(named.read().heard) == 320


@pytest.mark.usefixtures("devices")
def test_an_unknown_name_is_in_the_message():
    with closing(Devices("Jabra")) as named, pytest.raises(NoAudio, match='called "Jabra"'):
        named.open()


@pytest.fixture
def cards(virtual_audio, tmp_path, monkeypatch):
    """The virtual device passes for each USB card that is plugged in, by making its file."""
    (tmp_path / "sitecustomize.py").write_text(USB_CARDS.format(folder=str(tmp_path)))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr("voice_host.audio.choosing.NODES", tmp_path)
    virtual_audio.start()
    return lambda name: (tmp_path / f"pcm{name}").touch()


USB_CARDS = """
import pathlib, sounddevice
from voice_host.audio import choosing

real, nodes = sounddevice.query_devices, sorted(pathlib.Path({folder!r}).glob("pcm*"))
cards = [real("default") | dict(name=node.name[3:] + " (hw:1,0)") for node in nodes]
sounddevice.query_devices = lambda *one, **kind: real(*one, **kind) if one or kind else cards
choosing._is_usb = lambda device: True
"""


def test_a_missing_device_has_a_stand_in_until_it_is_plugged_in(cards):
    cards("Anker")
    with closing(Devices("Jabra", "", stand_in=True)) as devices:
        devices.open()
        assert devices.listings()["microphone"] == ("Jabra", "Anker", ["Anker"])
        cards("Jabra")
        with pytest.raises(DevicesChanged):
            read_until_lost(devices)
        devices.open()
        assert devices.listings()["microphone"] == ("Jabra", "Jabra", ["Anker", "Jabra"])
        devices.choose("speaker", "Jabra")
        with pytest.raises(DevicesChanged):
            devices.read()
        devices.open()
        assert devices.listings()["speaker"].in_use == "Jabra"
        assert len(devices.read().heard) == 320
