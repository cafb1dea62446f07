"""Synthesized sound effects. Keep them short, soft and easy to tell apart.

The pitched ones share a pentatonic scale, so that any two go well together. A game adds its own
as `EFFECTS` in its module `sounds`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.samples import Samples, levelled, silence

Wave = NDArray[np.float64]
Overtones = Sequence[tuple[float, float]]  # frequency ratio and loudness

C4, E4, G4, A4 = 261.6, 329.6, 392.0, 440.0
C5, D5, E5, G5, A5, C6, E6, G6 = 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1318.5, 1568.0
WOOD: Overtones = ((1, 1), (3.9, 0.2))
BELL: Overtones = ((1, 1), (2, 0.3), (3, 0.1))
HORN: Overtones = ((1, 1), (2, 0.6), (3, 0.4), (4, 0.2), (5, 0.1))


@dataclass(frozen=True)
class Effect:
    make: Callable[[], Wave]
    alone: float  # seconds before the words may begin; the rest rings on beneath them
    peak: float = 0.45
    unless_shown: bool = False  # it is left out while a screen shows the game


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * SPEAKING_RATE), dtype=np.float64) / SPEAKING_RATE


def note(pitch: float, seconds: float, overtones: Overtones = BELL, bend: float = 1) -> Wave:
    """A struck note, which slides to `bend` times its pitch."""
    times = _times(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * bend ** (times / seconds)) / SPEAKING_RATE
    tone = sum(loudness * np.sin(ratio * phase) for ratio, loudness in overtones)
    return np.asarray(tone * np.minimum(times / 0.006, 1) * (1 - times / seconds) ** 2.5)


def hush(seconds: float, pitch: float) -> Wave:
    """Noise around a pitch, which swells and fades."""
    times = _times(seconds)
    pitches = np.fft.rfftfreq(len(times), 1 / SPEAKING_RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(len(times)))
    noise = np.fft.irfft(spectrum * np.exp(-2 * np.log2(pitches / pitch) ** 2), len(times))
    return np.asarray(noise / np.abs(noise).max() * np.sin(np.pi * times / seconds) ** 2)


def mix(*entries: tuple[float, Wave]) -> Wave:
    """Each entry is a start time in seconds, and a wave."""
    starts = [round(start * SPEAKING_RATE) for start, _ in entries]
    mixed = np.zeros(max(at + len(wave) for at, (_, wave) in zip(starts, entries, strict=True)))
    for at, (_, wave) in zip(starts, entries, strict=True):
        mixed[at : at + len(wave)] += wave
    return mixed


def run(pitches: Sequence[float], step: float, ring: float, overtones: Overtones = BELL) -> Wave:
    """Notes that start `step` seconds apart, and each last `ring` seconds."""
    return mix(*((n * step, note(pitch, ring, overtones)) for n, pitch in enumerate(pitches)))


def _rattle() -> Wave:
    bounces = ((0, 1250), (0.05, 980), (0.11, 1400), (0.18, 1100), (0.26, 1300), (0.36, 900))
    return mix(*((at, (1 - at) * note(pitch, 0.035, WOOD)) for at, pitch in bounces))


def _fanfare() -> Wave:
    chord = ((0.48, note(pitch, 0.9, HORN)) for pitch in (E5, G5, C6))
    return mix((0, run((G4, C5, E5, G5), 0.12, 0.22, HORN)), *chord)


EFFECTS = {
    "fanfare": Effect(_fanfare, 0.95),
    "rattle": Effect(_rattle, 0, peak=0.3),
    "ready": Effect(lambda: run((A4, D5), 0.2, 0.9), 0.5, peak=0.2),
}
WAIT_SECONDS = 2.0
_WAIT = Effect(lambda: np.zeros_like(_times(WAIT_SECONDS)), WAIT_SECONDS)
# Silence in which the players move a piece. It can be skipped while a screen moves it for them.
PAUSES = {"wait": _WAIT, "wait_unless_shown": replace(_WAIT, unless_shown=True)}


@cache
def sound(effect: Effect | None) -> tuple[Samples, Samples]:
    """The part of a sound that plays alone, and the part that rings on beneath what follows."""
    if effect is None:  # a line may name a sound that nobody has made yet
        return silence(0, SPEAKING_RATE), silence(0, SPEAKING_RATE)
    samples = levelled(effect.make().astype(np.float32), effect.peak)
    split = round(effect.alone * SPEAKING_RATE)
    return samples[:split], samples[split:]
