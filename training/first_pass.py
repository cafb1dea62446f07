"""Step 3: trains a language's first pass on the finished encoder.

The encoder no longer changes, so its states are made once and gone over many times. A language
with few speakers also learns from English ones, whose sounds are written in the same letters.
"""

import argparse
import random
import warnings
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from benchmarks.hearing.corpus import TRAINING, Corpus
from training import pieces, shards
from training.batches import Batches
from training.network import FirstPass, save_first_pass, sounds_loss
from voice_host import models
from voice_host.hearing.whisper.model import WhisperModel

SHARDS = {"en": 32, "de": 12}
PIECES_A_SHARD = 600
GERMAN_SHARES = {"recorded": 0.2, "synthetic": 0.5, "english": 0.3}
NOISY_STARTS = 0.1
PASSES = 6
BATCHES_A_STEP = 4
PEAK_RATE = 1.5e-3
HIDDEN = 0.1  # the share of the states' values that each step drops


class Material:
    """What the encoder makes of pieces in rooms."""

    def __init__(self, options):
        self._language, self._corpus = options.language, Corpus(options.recordings)
        self._encoder = WhisperModel(models.ensure(options.model), "en")
        self._pieces = shards.read(options.work, "pieces")
        self._batches = cache(lambda: Batches(self._corpus, seed=random.getrandbits(32)))

    def shard(self, number):
        chosen = self._english(number) if self._language == "en" else self._german(number)
        return [
            (
                np.concatenate([self._encoder.encode(s).states for s in sounds]).astype(np.float16),
                [{"source": piece["source"], "text": piece["text"]} for piece in shown],
            )
            for sounds, shown in self._batches().round(chosen, NOISY_STARTS)
        ]

    def _english(self, number):
        english = [piece for piece in self._pieces if piece["source"] != "german"]
        random.Random(0).shuffle(english)
        start = number * PIECES_A_SHARD
        return [english[n % len(english)] for n in range(start, start + PIECES_A_SHARD)]

    def _german(self, number):
        dice = random.Random(number)
        counts = {kind: round(share * PIECES_A_SHARD) for kind, share in GERMAN_SHARES.items()}
        clips = self._corpus.of(TRAINING, "training-german")
        spoken = [(clip.read(), clip.text) for clip in dice.sample(clips, counts["recorded"])]
        spoken += pieces.synthetic(self._corpus, dice, counts["synthetic"], "de")
        real = [p for p in self._pieces if p["source"] not in ("german", "synthetic")]
        german = [pieces.paced("german", samples, text, dice) for samples, text in spoken]
        return german + dice.sample(real, counts["english"])


def train(network, batches):
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = len(batches) // BATCHES_A_STEP
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, PEAK_RATE, total_steps=PASSES * steps, pct_start=0.1
    )
    for number in range(PASSES):
        random.Random(number).shuffle(batches)
        total = 0
        for step in range(steps):
            for states, shown in batches[step * BATCHES_A_STEP :][:BATCHES_A_STEP]:
                kept = torch.rand(len(states), 1, states.shape[-1]) > HIDDEN
                loss = sounds_loss(network(torch.from_numpy(states) * (kept / (1 - HIDDEN))), shown)
                loss.backward()
                total += loss.item()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        print(f"pass {number + 1}: {total / steps / BATCHES_A_STEP:.3f}", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m training.first_pass", description=__doc__)
    parser.add_argument("model", help="a name from the catalogue, installed with the new adapter")
    parser.add_argument("--language", choices=SHARDS, default="en")
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="the folder with the pieces")
    parser.add_argument("--out", type=Path, required=True, help="it starts from the English one")
    options = parser.parse_args()
    warnings.filterwarnings("ignore", module="training.rooms")  # Praat, on pieces with no pitch
    name = f"states-{options.language}"
    shards.make_missing(options.work, name, SHARDS[options.language], Material(options).shard)
    torch.manual_seed(0)
    network = FirstPass()
    network.load_state_dict(load_file(options.out / models.first_pass_file("en")))
    train(network, shards.read(options.work, name))
    save_first_pass(network.state_dict(), options.out / models.first_pass_file(options.language))


if __name__ == "__main__":
    main()
