"""Sentences that nobody recorded, in real voices: joined from the words of other sentences."""

from collections import defaultdict

import numpy as np

from training.alignment import aligned
from voice_host.audio.samples import joined, levelled
from voice_host.language.words import key_of

FADE = np.linspace(0, 1, 48, dtype=np.float32)


def with_words(clips):
    return [(clip, aligned(clip.read(), clip.text)) for clip in clips]


class Splicer:
    def __init__(self, recordings):
        """`recordings` are as `with_words` gives them."""
        self._places = defaultdict(list)
        for clip, words in recordings:
            samples = levelled(clip.read(), 0.5)
            for place, word in enumerate(words):
                self._places[key_of(word.text)].append((clip.speaker, samples, words[place:]))

    def say(self, text, dice):
        """None if a word was never recorded."""
        keys = key_of(text).split()
        if not keys or not all(key in self._places for key in keys):
            return None
        voice, parts = dice.choice(min((self._places[key] for key in keys), key=len))[0], []
        while keys:
            # As many words at once as can be had, and then the same speaker.
            _, _, _, samples, words = max(
                (
                    (len(run := _shared(keys, words)), speaker == voice, dice.random(), sound, run)
                    for speaker, sound, words in _some(self._places[keys[0]], dice)
                ),
                key=lambda entry: entry[:3],
            )
            parts.append(_faded(samples[words[0].start : words[-1].end]))
            del keys[: len(words)]
        return joined(parts)


def _some(places, dice):
    """So that a sentence is not always made of the same parts."""
    return dice.sample(places, min(200, 1 + len(places) // 2))


def _shared(keys, words):
    same = [key == key_of(word.text) for key, word in zip(keys, words, strict=False)]
    return words[: [*same, False].index(False)]


def _faded(samples):
    samples = samples.copy()
    samples[: len(FADE)] *= FADE
    samples[-len(FADE) :] *= FADE[::-1]
    return samples
