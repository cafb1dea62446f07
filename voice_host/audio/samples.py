"""Audio in memory: mono float32 between -1 and 1."""

from collections.abc import Iterable

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

SMOOTHING = 0.99  # the share of the channels' correlations that carries over to the next block
INVERTED = 0.5  # a channel counts as inverted if its correlation is below minus this


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def joined(pieces: Iterable[Samples]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *pieces])


def resampled(samples: Samples, rate: float, to: float) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


class Downmix:
    """Mixes blocks of any number of channels to one.

    A channel with reversed polarity would cancel the others, so it is inverted first.
    """

    def __init__(self) -> None:
        self._products: Samples | float = 0.0

    def __call__(self, frames: Samples) -> Samples:
        channels = frames.shape[1]
        if channels == 1:
            return frames[:, 0]
        self._products = SMOOTHING * self._products + frames.T @ frames
        products = self._products.tolist()  # so few numbers are quicker without NumPy
        loudness = [row[channel] ** 0.5 for channel, row in enumerate(products)]
        # The reference is the first loud channel. The loudest could change from block to block.
        lead = next(n for n, own in enumerate(loudness) if own >= max(loudness) / 2)
        shares = [
            (-1 if product < -INVERTED * loudness[lead] * own else 1) / channels
            for product, own in zip(products[lead], loudness, strict=True)
        ]
        return frames @ np.array(shares, np.float32)


def mono(frames: Samples) -> Samples:
    return Downmix()(frames)


def levelled(samples: Samples, peak: float) -> Samples:
    return samples * np.float32(peak / max(float(np.abs(samples).max(initial=0)), 1e-3))


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.asarray(samples.clip(-1, 1) * 32767, np.int16)


def from_pcm(data: bytes | memoryview) -> Samples:
    return np.frombuffer(data, np.int16) * np.float32(1 / 32768)
