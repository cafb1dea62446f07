"""Stand-ins and speech for tests of the room driver."""

import sys
from functools import cache

import numpy as np

from benchmarks.harness import speech
from voice_host.audio import SPEAKING_RATE
from voice_host.language.meaning import Expectation
from voice_host.language.speech import Line
from voice_host.speaking.voices import Voice
from voice_host.table.report import Report

spoken = cache(speech.spoken)


class ClearCast:
    def speak(self, who, words, attempt=0):
        return spoken(words, ("rms", "slt", "awb")[attempt % 3], SPEAKING_RATE)


def report(*lines, asked=1, wait=None, heard=None, meaning=None, choices=()):
    said = tuple(Line((line,)) for line in lines)
    expected = Expectation(())
    return Report(
        heard, meaning, said, "q", asked, None, choices, expected, wait, None, 1, 1, False
    )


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
