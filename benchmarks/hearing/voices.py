"""Synthetic speakers. Each sentence is rendered once, and kept in the user's cache folder."""

import atexit
import hashlib
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

from benchmarks.hearing.corpus import FITTING, REPORTING
from voice_host import models
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import resampled
from voice_host.speaking.voices import piper_voice
from voice_host.system.paths import cache_dir

# A language's first kind of voice says whatever is not said by each kind.
VOICES = {
    "en": {
        FITTING: {"piper": ("john",), "flite": ("awb",), "espeak": ("en-us+m3",)},
        REPORTING: {"piper": ("ljspeech", "cori"), "flite": ("rms",), "espeak": ("en-gb+f3",)},
    },
    "de": {
        FITTING: {"espeak": ("de+m3", "de+m1", "de+f2", "de+f4")},
        REPORTING: {"espeak": ("de+f3", "de+m5")},
    },
}


@dataclass(frozen=True)
class Speaker:
    voice: str
    speed: float = 1.0
    pitch: float = 1.0  # raises the formants too, as a shorter throat does

    def say(self, text):
        key = hashlib.sha256(repr((self, text)).encode()).hexdigest()[:20]
        path = cache_dir() / "benchmark-speech" / f"{key}.wav"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}.wav")  # two benchmarks may run at once
            self._render(text, draft)
            draft.replace(path)
        samples, rate = soundfile.read(path, dtype="float32")
        return resampled(samples, rate * self.pitch, LISTENING_RATE)

    def _render(self, text, path: Path):
        engine, name = self.voice.split()
        speed = self.speed / self.pitch  # raising the pitch speeds it up again
        if engine == "piper":
            soundfile.write(path, _piper(name).render(text, speed), SPEAKING_RATE)
        elif engine == "flite":
            settings = ["--setf", f"duration_stretch={1.05 / speed}"]
            if self.pitch > 1.2:
                settings += ["--setf", "int_f0_target_mean=200"]
            subprocess.run(["flite", "-voice", name, *settings, "-t", text, "-o", path], check=True)
        else:
            pace = str(round(155 * speed))
            subprocess.run(["espeak-ng", "-v", name, "-s", pace, "-w", path, text], check=True)


@cache
def _piper(name):
    voice = piper_voice(models.ensure(f"piper-{name}"))
    atexit.register(voice.close)
    return voice


def speaker(use, random, kind="piper", child=False, language="en"):
    pitch = random.uniform(1.25, 1.45) if child else random.uniform(0.93, 1.1)
    speed = random.uniform(0.8, 1.0) if child else random.uniform(0.85, 1.15)
    voice = f"{kind} {random.choice(VOICES[language][use][kind])}"
    return Speaker(voice, round(speed, 2), round(pitch, 2))
