"""Random voices, rooms, noises and microphones for training. None of them is a benchmark's."""

import numpy as np
import parselmouth
from scipy import fft, signal

from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import resampled

BANDS = (0, 500, 1500, 4000, 8001)


class Rooms:
    def __init__(self, talk, household, dice: np.random.Generator):
        self._talk, self._household, self._dice = talk, household, dice
        self._responses = [self._response() for _ in range(600)]

    def heard(self, dry, is_child=False):
        """The speech as a microphone on a table might get it, with the same timing."""
        dice = self._dice
        speech = dry if is_child else self._voice(dry)
        if dice.random() < 0.85:
            speech = self._in_a_room(speech)
        powers = (speech[: len(speech) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
        speech = speech / np.sqrt(powers[powers >= powers.max() / 300].mean() + 1e-12)
        ratio = dice.uniform(25, 70) if dice.random() < 0.2 else dice.uniform(4, 22)
        talkers = dice.integers(3, 9) if ratio < 11 else dice.integers(1, 9)
        return self._recorded(speech + self._noise(len(dry), talkers) * 10 ** (-ratio / 20))

    def empty(self, length):
        """Nobody is speaking, except perhaps a crowd."""
        return self._recorded(self._noise(length, talkers=self._dice.integers(6, 10)) / 2)

    def _voice(self, dry):
        dice, choice = self._dice, self._dice.random()
        if choice < 0.12:  # a child
            return _shifted(dry, dice.uniform(1.1, 1.35), dice.uniform(230, 380))
        if choice < 0.27:  # a shout: higher, brighter and more even
            raised = _shifted(dry, dice.uniform(1, 1.12), dice.uniform(180, 380))
            bright = signal.lfilter([1, -dice.uniform(0.5, 0.95)], 1, raised)
            return np.tanh(bright / (abs(bright).max() + 1e-9) * dice.uniform(1, 4))
        if choice < 0.45:  # somebody else
            return _shifted(dry, dice.uniform(0.87, 1.13), dice.uniform(85, 240))
        return dry

    def _noise(self, length, talkers):
        makers = (
            lambda: self._babble(length, talkers),
            lambda: self._in_a_room(self._stretch(self._household, length)),
            lambda: self._in_a_room(self._clatter(length)),
            lambda: self._coloured(self._dice.standard_normal(length), self._dice.uniform(0, 6)),
            lambda: self._in_a_room(self._music(length)),
        )
        chosen = self._dice.choice(5, self._dice.integers(1, 3), p=(0.45, 0.2, 0.12, 0.15, 0.08))
        return _unit(sum(_unit(makers[n]()) * self._dice.uniform(0.2, 1) for n in chosen))

    def _babble(self, length, talkers):
        voices = sum(_unit(self._stretch(self._talk, length)) for _ in range(talkers))
        return self._in_a_room(voices) if self._dice.random() < 0.5 else voices

    def _stretch(self, recording, length):
        speed = self._dice.uniform(0.85, 1.15)
        needed = round(length * speed) + 100
        start = self._dice.integers(len(recording) - needed)
        return resampled(recording[start : start + needed], RATE * speed, RATE)[:length]

    def _clatter(self, length):
        """Struck things, which ring for a moment, over a hiss."""
        dice, time = self._dice, np.arange(RATE // 4) / RATE
        sound = dice.standard_normal(length + len(time)) * 10 ** dice.uniform(-2.5, -0.7)
        for start in dice.integers(length, size=1 + dice.poisson(3 * length / RATE)):
            ringing = np.sin(2 * np.pi * dice.uniform(400, 7000, (4, 1)) * time).mean(axis=0)
            knock = dice.standard_normal(len(time)) * np.exp(-time * dice.uniform(40, 400))
            hit = ringing * np.exp(-time * dice.uniform(15, 100)) + knock
            sound[start : start + len(time)] += hit * dice.random()
        return sound[:length]

    def _music(self, length):
        dice, time = self._dice, np.arange(RATE, dtype=np.float32) / RATE
        sound, partials = np.zeros(length + 2 * RATE), np.arange(1, 7, dtype=np.float32)[:, None]
        for start in dice.integers(length + RATE, size=4 * (length + RATE) // RATE):
            pitch = 65 * 2 ** (int(dice.integers(48)) / 12)
            note = (np.sin(6.283 * pitch * partials * time) / partials ** dice.uniform(1, 2)).sum(0)
            sound[start : start + RATE] += note * np.exp(-time * dice.uniform(2, 10))
        return sound[RATE : RATE + length]

    def _recorded(self, sound):
        dice = self._dice
        sound = self._coloured(sound, dice.uniform(-1, 1)) if dice.random() < 0.6 else sound
        return (_unit(sound) * 10 ** dice.uniform(-2.3, -0.7)).clip(-1, 1).astype(np.float32)

    def _coloured(self, sound, fall):
        """With a bumpy spectrum that falls by so many dB an octave."""
        size = fft.next_fast_len(len(sound), real=True)
        octaves = np.log2(np.maximum(fft.rfftfreq(size, 1 / RATE), 62.5) / 62.5)
        gain = np.interp(octaves, np.linspace(0, 7, 12), self._dice.normal(0, 3.5, 12))
        spectrum = fft.rfft(sound, size) * 10 ** ((gain - fall * octaves) / 20)
        return fft.irfft(spectrum, size)[: len(sound)]

    def _in_a_room(self, sound):
        response = self._responses[self._dice.integers(len(self._responses))]
        return signal.fftconvolve(sound.astype(np.float32), response)[: len(sound)]

    def _response(self):
        """The direct sound, a few early reflections, and a tail whose high notes die first."""
        dice = self._dice
        seconds = dice.uniform(0.2, 1.25)
        time = np.arange(int(seconds * RATE)) / RATE
        hertz = fft.rfftfreq(len(time), 1 / RATE)
        spectrum = fft.rfft(dice.standard_normal(len(time)))
        echo = sum(
            fft.irfft(spectrum * ((low <= hertz) & (hertz < high)), len(time))
            * 10 ** (-3 * time / (seconds * dice.uniform(0.85, 1.1) * (1 - low / 12000)))
            for low, high in zip(BANDS, BANDS[1:], strict=False)  # noqa: RUF007
        )
        echo *= np.minimum(time / dice.uniform(0.003, 0.03), 1)
        echo /= np.linalg.norm(echo)
        echo[dice.integers(16, 500, 6)] += dice.normal(0, 0.2, 6)
        echo[0] = np.linalg.norm(echo) * 10 ** (dice.uniform(-14, 7) / 20)
        return echo.astype(np.float32)


def _shifted(dry, formants, pitch):
    sound = parselmouth.Sound(dry.astype(np.float64), RATE)
    changed = parselmouth.praat.call(sound, "Change gender", 75, 500, formants, pitch, 1, 1).values[
        0
    ]
    return np.pad(changed, (0, max(0, len(dry) - len(changed))))[: len(dry)]


def _unit(sound):
    return sound / (np.sqrt(np.mean(sound**2)) + 1e-9)
