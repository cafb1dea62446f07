"""Pieces of about one length, heard in a new room each time."""

import numpy as np

from benchmarks.hearing.corpus import TRAINING
from training.rooms import Rooms
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import from_pcm, joined, levelled

SECONDS = 12  # of audio in a batch
EMPTY = 0.05  # the share of pieces with no speech
NOISY_END = 0.2  # the share of batches whose noise holds the utterance open after the words
NO_WORDS = "..."  # a score leaves out the end token, so "nothing" needs a token of its own
NOTHING = {"source": "none", "text": NO_WORDS}
REPEATS = {"so762": 1.5, "gsc": 0.7}  # how often a piece comes in one round


class Batches:
    def __init__(self, corpus, seed):
        self._dice = np.random.default_rng(seed)
        talk = [clip for clip in corpus.of(TRAINING, "training") if " " in clip.text][::3]
        household = corpus.of(TRAINING, "training-noise")
        sounds = (joined(levelled(c.read(), 0.5) for c in clips) for clips in (talk, household))
        self._rooms = Rooms(*sounds, self._dice)

    def round(self, pieces, noisy_starts=0):
        """Each batch as its sounds and its pieces. A noisy start changes the words' timing."""
        dice, batches = self._dice, [[]]
        pieces = [
            piece
            for piece in pieces
            for _ in range(int(REPEATS.get(piece["source"], 1) + dice.random()))
        ]
        for piece in sorted(pieces, key=lambda p: len(p["pcm"]) + dice.uniform(0, 0.15 * RATE)):
            if len(batches[-1]) * (len(piece["pcm"]) / RATE + 0.48) > SECONDS:
                batches.append([])
            batches[-1].append(piece)
        for place in dice.permutation(len(batches)):
            lead = dice.uniform(0, 2.5) if dice.random() < noisy_starts else 0
            yield self._heard(batches[place], round(lead * RATE))

    def _heard(self, pieces, lead):
        dice, sounds, shown = self._dice, [], []
        tail = min(0.05 + dice.exponential(0.7 if dice.random() < NOISY_END else 0.13), 2)
        length = max(len(piece["pcm"]) for piece in pieces) + round(tail * RATE)
        for piece in pieces:
            if dice.random() < EMPTY:
                piece, sound = NOTHING, self._rooms.empty(lead + length)
            else:
                dry = np.pad(from_pcm(piece["pcm"].tobytes()), (lead, length - len(piece["pcm"])))
                sound = self._rooms.heard(dry, piece["source"] == "so762" and dice.random() < 0.5)
            sounds.append(sound)
            shown.append(piece)
        return sounds, shown
