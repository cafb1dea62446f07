"""Step 4: trains the decoder's adapter, on the finished encoder's states.

It learns how people talk at a game, what noise leaves of that, and not to repeat its prompt.
"""

import argparse
import random
import warnings
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn.attention import SDPBackend, sdpa_kernel

from benchmarks.hearing.corpus import TRAINING, Corpus
from benchmarks.hearing.voices import Speaker
from training import pieces, shards
from training.batches import Batches
from training.network import Vocabulary, Whisper, save_adapter
from training.sentences import any_prompt, own_words
from training.splicing import Splicer, with_words
from voice_host import models
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.hearing.whisper.tokens import Tokens

ADAPTER = "adapter-decoder.safetensors"
ALIGNED_SHARDS, SHARDS = 16, 48
A_SHARD = {"pieces": 340, "spliced": 200, "synthetic": 160, "german": 50}
NOISY_STARTS = 0.1
PROMPTED = 0.35  # the share of the batches
BATCHES_A_STEP = 6
RATES = {"low_rank": 6e-4, "changes": 6e-5}


class Material:
    """What the encoder makes of pieces in rooms."""

    def __init__(self, options):
        self._corpus, self._work = Corpus(options.recordings), options.work
        self._encoder = WhisperModel(models.ensure("whisper-tiny-rooms"), "en")
        self._pieces = cache(lambda: shards.read(self._work, "pieces"))
        self._splicer = cache(lambda: Splicer(shards.read(self._work, "aligned")))
        self._batches = cache(lambda: Batches(self._corpus, seed=random.getrandbits(32)))

    def aligned(self, number):
        clips = [clip for clip in self._corpus.of(TRAINING, "training") if " " in clip.text]
        return with_words(clips[number::ALIGNED_SHARDS])

    def shard(self, number):
        dice = random.Random(number)
        chosen = [
            *dice.sample(self._pieces(), A_SHARD["pieces"]),
            *islice(self._said("spliced", "en", self._splicer().say, dice), A_SHARD["spliced"]),
            *islice(self._said("synthetic", "en", _voice("en"), dice), A_SHARD["synthetic"]),
            *islice(self._said("german", "de", _voice("de"), dice), A_SHARD["german"]),
        ]
        return [
            (
                np.concatenate([self._encoder.encode(s).states for s in sounds]).astype(np.float16),
                [_label(piece, dice) for piece in shown],
            )
            for sounds, shown in self._batches().round(chosen, NOISY_STARTS)
        ]

    def _said(self, source, language, say, dice):
        for text, prompt in own_words(dice, self._corpus.held_out_wordings(language), language):
            samples = say(text, dice)
            if samples is not None and len(samples) < pieces.LONGEST * RATE:
                yield pieces.paced(source, samples, text, dice) | {"prompt": prompt}


def _voice(language):
    return lambda text, dice: pieces.trimmed(
        Speaker(dice.choice(pieces.VOICES[language]), round(dice.uniform(0.85, 1.25), 2)).say(text)
    )


def _label(piece, dice):
    language = "de" if piece["source"] == "german" else "en"
    return language, piece.get("prompt") or any_prompt(dice, language), piece["text"]


class Loss:
    """The cross-entropy of the words and of their end."""

    def __init__(self, whisper, batches):
        self._whisper, self._tokens = whisper, Tokens(models.ensure("whisper-tiny"))
        rows = (self._row(*label, False) for _, labels in batches for label in labels)
        self._vocabulary = Vocabulary(whisper, (n for _, wanted in rows for n in wanted if n >= 0))

    def __call__(self, batches, dice):
        parts = [self._outputs(*batch, dice.random() < PROMPTED) for batch in batches]
        return self._vocabulary.loss(*map(torch.cat, zip(*parts, strict=True)))

    def _outputs(self, states, labels, prompted):
        rows = [self._row(*label, prompted) for label in labels]
        tokens, wanted = (
            torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, part)), True, padding)
            for part, padding in zip(zip(*rows, strict=True), (0, -1), strict=True)
        )
        outputs = self._whisper.decode(tokens, torch.from_numpy(states).float())
        return outputs[wanted >= 0], wanted[wanted >= 0]

    def _row(self, language, prompt, text, prompted):
        """The tokens, and the one that should follow each, or -1."""
        special, encode = self._tokens.special, self._tokens.encode
        start = [special("startofprev"), *encode(f" {prompt}")] if prompted else []
        start += map(special, ("startoftranscript", language, "transcribe", "notimestamps"))
        words = encode(f" {text}")
        return start + words, [-1] * (len(start) - 1) + [*words, special("endoftext")]


def train(whisper, batches, bfloat16):
    """In one pass, so that nothing is learned by heart."""
    groups = [{"params": list(getattr(whisper, name).values())} for name in RATES]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    steps, loss_of = len(batches) // BATCHES_A_STEP, Loss(whisper, batches)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, list(RATES.values()), steps, pct_start=0.05, cycle_momentum=False
    )
    dice, losses = random.Random(0), []
    dice.shuffle(batches)
    for step in range(steps):
        # The plain attention is the quicker one on so few tokens.
        with torch.autocast("cpu", enabled=bfloat16), sdpa_kernel(SDPBackend.MATH):
            loss = loss_of(batches[step * BATCHES_A_STEP :][:BATCHES_A_STEP], dice)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(whisper.adapter.values(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if len(losses) % 100 == 0:
            print(f"step {len(losses)} of {steps}: {np.mean(losses[-100:]):.3f}", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m training.decoder", description=__doc__)
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="the folder with the pieces")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the weights")
    parser.add_argument("--share", type=float, default=1, help="of the adapter's changes to keep")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    options = parser.parse_args()
    warnings.filterwarnings("ignore", module="training.rooms")  # Praat, on pieces with no pitch
    material = Material(options)
    shards.make_missing(options.work, "aligned", ALIGNED_SHARDS, material.aligned)
    shards.make_missing(options.work, "states-decoder", SHARDS, material.shard)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    tensors = load_file(hf_hub_download("openai/whisper-tiny", "model.safetensors"))
    whisper = Whisper(tensors, "decoder")
    train(whisper, shards.read(options.work, "states-decoder"), options.bfloat16)
    save_adapter(whisper.adapter, options.out / ADAPTER, options.share)


if __name__ == "__main__":
    main()
