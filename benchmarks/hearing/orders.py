"""Picovoice's coffee orders, mixed with noise as its own benchmark does, so that figures compare.

Each recording is heard alone. Its ratio is that of the loudest 128 ms of the speech to those of the
noise. For clatter, that is milder than the ratio of mean powers that the other measures use.
"""

import zlib
from itertools import cycle

import numpy as np

from benchmarks.hearing.trials import Outcome, Tally, listen
from voice_host.audio import LISTENING_RATE

RATIOS = range(6, 25, 3)  # in dB; the orders take turns
WINDOW = 2048


def run_orders(recognizer, trials, noise):
    outcomes = []
    for trial, ratio in zip(trials, cycle(RATIOS)):
        audio = mixed(trial.clip.read(), noise, ratio, zlib.crc32(trial.clip.path.name.encode()))
        utterances = [utterance for utterance, _ in listen(recognizer, trial.expectation, audio)]
        outcomes.append(Outcome(trial, utterances, (0, len(audio) / LISTENING_RATE), []))
    return Tally(outcomes)


def mixed(speech, noise, ratio, offset):
    noise = np.take(noise, np.arange(len(speech)) + offset, mode="wrap")
    audio = speech + noise * np.sqrt(_peak(speech) / _peak(noise) / 10 ** (ratio / 10))
    return np.float32(audio / abs(audio).max() / 2)


def _peak(samples):
    return (samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW) ** 2).sum(axis=1).max()
