"""Tells what stands out from the room's steady noise, 32 ms at a time.

Whether that is speech is left to the recognizer, which misses less of it than a voice detector.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.samples import Samples

FRAME = 512  # samples
FRAME_MS = 32
WINDOW = np.hanning(FRAME).astype(np.float32) * 2.3 / FRAME  # scaled to give the mean power
SPEECH_BAND = slice(7, 200)  # 220 Hz to 6 kHz, which leaves out mains hum and rumble
# In dB above the room's floor.
ONSET = 7
SUSTAIN = 5
ECHO = 30  # dB below an utterance's peak, where only the room is still ringing
FAINT = 10  # dB below the peak, where a sound may be either noise or a soft word
# In dB of full scale.
SILENT = -70.0
QUIET_ROOM = -45.0
OPENING_FRAMES = 15
FLOOR_FRAMES = 250
FLOOR_PERCENTILE = 0.3
DIP_FRAMES = 45  # sound that never dips for so long is a new floor, such as a fan, and not speech


@dataclass(frozen=True)
class Loudness:
    """Of one frame, and of the room's steady noise, in dB of full scale."""

    level: float
    floor: float

    def starts_speech(self) -> bool:
        return self.level > self.floor + ONSET

    def sustains_speech(self, peak: float) -> bool:
        return self.level > max(self.floor + SUSTAIN, peak - ECHO)

    def is_faint(self, peak: float) -> bool:
        return self.level < peak - FAINT


class Detector:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=FLOOR_FRAMES)

    def measure(self, frame: Samples) -> Loudness:
        spectrum = np.fft.rfft(frame * WINDOW)[SPEECH_BAND]
        level = max(SILENT, 10 * math.log10(float(np.vdot(spectrum, spectrum).real) + 1e-12))
        self._levels.append(level)
        return Loudness(level, self._floor())

    def _floor(self) -> float:
        levels = list(self._levels)
        if len(levels) < OPENING_FRAMES:  # a recording may open with speech
            return min(*levels, QUIET_ROOM)
        share = FLOOR_PERCENTILE * len(levels) / FLOOR_FRAMES
        return max(sorted(levels)[int(len(levels) * share)], min(levels[-DIP_FRAMES:]))
