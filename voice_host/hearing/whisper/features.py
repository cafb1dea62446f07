"""The log-mel spectrogram that Whisper takes."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples

FFT = 400
HOP = 160
FAINT = 0.02  # of full scale; Whisper hears worse below it
RANGE = 8  # powers of ten below the loudest value
WINDOW = np.hanning(FFT + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, seconds: float, bands: int) -> Samples:
    """Bands by frames, with silence after the samples up to `seconds`."""
    if 0 < (peak := float(np.abs(samples).max(initial=0))) < FAINT:
        samples = samples * np.float32(FAINT / peak)
    padded = np.pad(samples, (FFT // 2, FFT))
    frames = sliding_window_view(padded, FFT)[::HOP] * WINDOW
    power = np.abs(np.fft.rfft(frames)).astype(np.float32) ** 2
    heard = np.log10(np.maximum(_filters(bands) @ power.T, 1e-10))
    mel = np.full((bands, 2 * round(seconds * LISTENING_RATE / HOP / 2)), -10, np.float32)
    mel[:, : heard.shape[1]] = heard[:, : mel.shape[1]]
    return np.asarray((np.maximum(mel, mel.max() - RANGE) + 4) / 4, np.float32)


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(LISTENING_RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(FFT, 1 / LISTENING_RATE)
    slopes = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(slopes, 0) * 2 / (high - low), np.float32)
