"""Stand-ins and speech for tests of the room driver."""

import subprocess
import sys
import tempfile
from functools import cache

import numpy as np
import soundfile

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import levelled, resampled
from voice_host.language.meaning import Expectation
from voice_host.language.speech import Line
from voice_host.speaking.voices import Voice
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.report import Report
from voice_host.table.seating import Seating, line_up


@cache
def spoken(text, voice="rms", rate=LISTENING_RATE, speed=1.0):
    """By flite, which is clearer than espeak-ng and, unlike Piper, the same every time."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        pace = f"duration_stretch={1 / speed}"
        subprocess.run(["flite", "-voice", voice, "--setf", pace, "-t", text, "-o", file.name])
        samples, own_rate = soundfile.read(file.name, dtype="float32")
    loud = np.flatnonzero(abs(samples) > 0.01)
    return levelled(resampled(samples[loud[0] : loud[-1]], own_rate, rate), 0.9)


class ClearCast:
    def speak(self, who, words, attempt=0):
        return spoken(words, ("rms", "slt", "awb")[attempt % 3], SPEAKING_RATE)


def report(*lines, asked=1, wait=None, heard=None, meaning=None, choices=()):
    said = tuple(Line((line,)) for line in lines)
    expected = Expectation(())
    return Report(
        heard, meaning, said, "q", asked, None, choices, expected, wait, None, 1, 1, False
    )


def table_for(game, players="Ana,Ben,Cy", seed=1, folder=None, **options):
    host = load_host()
    lineup = line_up(host, Seating(game, players, options))
    return Table(folder, host, lineup=lineup, seed=seed)


def voice_running(code, name="broken", time_limit=20):
    return Voice(name, (sys.executable, "-c", code), time_limit)


class CountingVoice:
    """Hums for 10 ms a letter, and notes what it was asked to say."""

    def __init__(self, name="counting"):
        self.name = name
        self.rendered = []

    def start(self):
        pass

    def render(self, text, speed=1):
        self.rendered.append(text)
        times = np.arange(round(len(text) * SPEAKING_RATE / 100 / speed)) / SPEAKING_RATE
        return (0.5 * np.cos(2 * np.pi * 200 * times)).astype(np.float32)

    def close(self):
        pass
