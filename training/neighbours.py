"""Real words beside others that sound almost the same, from which a decision learns to choose."""

import random
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from wordfreq import word_frequency

from training.alignment import aligned, shuffled
from training.sentences import vocabulary
from voice_host.table.assembly import load_host

RIVALS = 2
NEAREST = 8


@dataclass(frozen=True)
class Piece:
    text: str
    speaker: str
    rivals: tuple[str, ...]
    samples: np.ndarray = field(compare=False, repr=False)

    def read(self):
        return self.samples


def with_rivals(clips):
    """One piece of each recording, of one or two words."""
    dice = random.Random(0)
    for clip in clips:
        samples = clip.read()
        pieces = shuffled(samples, aligned(samples, clip.text), dice)
        for piece, text in pieces:
            words = text.split()
            if len(words) < 3 and all(word in _sounds() for word in words):
                rivals = (" ".join(_neighbour(w, dice) for w in words) for _ in range(RIVALS))
                yield Piece(text, clip.speaker, tuple(rivals), piece)
                break


def _neighbour(word, dice):
    """Common words more often, as they are said, or rarity would give the rival away."""
    nearest = process.extract(_sounds()[word], _sounds(), scorer=Levenshtein.distance, limit=40)
    others = [other for _, distance, other in nearest if distance][:NEAREST]
    return dice.choices(others, [word_frequency(other, "en") for other in others])[0]


@cache
def _sounds():
    return {word: load_host().locale.phonetics.sounds(word) for word in vocabulary()}
