"""A synthetic player who always sounds the same."""

import subprocess
import tempfile

import numpy as np
import soundfile

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import levelled, resampled


def spoken(text, voice="rms", rate=LISTENING_RATE, speed=1.0):
    """By flite, which is clearer than espeak-ng and, unlike Piper, the same every time."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        pace = f"duration_stretch={1 / speed}"
        subprocess.run(["flite", "-voice", voice, "--setf", pace, "-t", text, "-o", file.name])
        samples, own_rate = soundfile.read(file.name, dtype="float32")
    loud = np.flatnonzero(abs(samples) > 0.01)
    return levelled(resampled(samples[loud[0] : loud[-1]], own_rate, rate), 0.9)
