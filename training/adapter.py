"""Step 2: trains the adapter and the first pass. A stopped run goes on from its checkpoint.

The loss has three parts. The encoder's states for the piece in a room must be near the teacher's
for the dry piece, which keeps what Whisper knows. The frozen decoder must write the words and then
stop. And the first pass must spell the words' sounds, by CTC.
"""

import argparse
import pickle
import time
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch.nn import functional

from benchmarks.hearing.corpus import TRAINING, Corpus
from training.network import SOUNDS, FirstPass, Whisper
from training.rooms import Rooms
from voice_host import models
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import from_pcm, joined, levelled, silence
from voice_host.hearing.whisper.features import log_mel
from voice_host.hearing.whisper.model import WhisperModel, fitting_window
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.table.assembly import load_host

SECONDS_A_STEP = 12  # of audio in each of a step's two batches
RATES = {"low_rank": 1.5e-3, "changes": 1.5e-4, "first_pass": 1.5e-3}
WARM_UP = 150
FAST = 1400  # steps at the full rates, which batches this small cannot bear for long
AVERAGED = 400  # the weights that are kept are a moving mean over so many steps
WEIGHTS = {"states": 1.5, "words": 1.0, "sounds": 0.7}
EMPTY = 0.05  # the share of pieces with no speech
NOISY_END = 0.2  # the share of batches whose noise holds the utterance open after the words
NO_WORDS = "..."  # a score leaves out the end token, so "nothing" needs a token of its own
REPEATS = {"so762": 1.5, "gsc": 0.7}  # how often a piece comes in one round
COMMON_TOKENS = 6000
SAVE_EVERY = 100


class Batches:
    """Pieces of about one length, in a new room each time."""

    def __init__(self, work, corpus, seed):
        self._dice = np.random.default_rng(seed)
        shards = sorted(work.glob("pieces-*.pickle"))
        self.pieces = [piece for shard in shards for piece in pickle.loads(shard.read_bytes())]
        talk = [clip for clip in corpus.of(TRAINING, "training") if " " in clip.text][::3]
        household = corpus.of(TRAINING, "training-noise")
        sounds = (joined(levelled(c.read(), 0.5) for c in clips) for clips in (talk, household))
        self._rooms = Rooms(*sounds, self._dice)
        teacher = WhisperModel(models.ensure("whisper-tiny"), "en")
        states = teacher.encode(silence(1, RATE), 8).states[0]
        self._nothing = {"source": "none", "text": NO_WORDS, "states": states}

    def __iter__(self):
        while True:
            yield from map(self._heard, self._round())

    def _round(self):
        dice, batches = self._dice, [[]]
        pieces = [
            piece
            for piece in self.pieces
            for _ in range(int(REPEATS.get(piece["source"], 1) + dice.random()))
        ]
        for piece in sorted(pieces, key=lambda p: len(p["pcm"]) + dice.uniform(0, 0.15 * RATE)):
            if len(batches[-1]) * (len(piece["pcm"]) / RATE + 0.48) > SECONDS_A_STEP:
                batches.append([])
            batches[-1].append(piece)
        return [batches[place] for place in dice.permutation(len(batches))]

    def _heard(self, pieces):
        dice, mels, shown = self._dice, [], []
        tail = min(0.05 + dice.exponential(0.7 if dice.random() < NOISY_END else 0.13), 2)
        length = max(len(piece["pcm"]) for piece in pieces) + round(tail * RATE)
        window = fitting_window(length / RATE)
        for piece in pieces:
            if dice.random() < EMPTY:
                piece, sound = self._nothing, self._rooms.empty(length)
            else:
                dry = np.pad(from_pcm(piece["pcm"].tobytes()), (0, length - len(piece["pcm"])))
                sound = self._rooms.heard(dry, piece["source"] == "so762" and dice.random() < 0.5)
            mels.append(log_mel(sound, window, 80))
            shown.append(piece)
        return torch.from_numpy(np.stack(mels)), shown


class Losses:
    def __init__(self, whisper, first_pass, pieces):
        self._whisper, self._first_pass = whisper, first_pass
        self._tokens = Tokens(models.ensure("whisper-tiny"))
        # The rarest tokens would be a tenth of the work, and hardly change the sum.
        used = {token for piece in pieces for token in self._numbers(piece)}
        kept = torch.tensor(sorted(used | set(range(COMMON_TOKENS))))
        self._vocabulary = whisper.frozen["decoder.embed_tokens.weight"][kept]
        self._kept = kept

    def __call__(self, mel, pieces):
        states = self._whisper.encode(mel)
        known = min(states.shape[1], *(len(piece["states"]) for piece in pieces))
        taught = torch.from_numpy(np.stack([piece["states"][:known] for piece in pieces]))
        return {
            "states": functional.mse_loss(states[:, :known].float(), taught.float()),
            "words": self._words(states, pieces),
            "sounds": self._sounds(states, pieces),
        }

    def _numbers(self, piece):
        language = "de" if piece["source"] == "german" else "en"
        start = map(
            self._tokens.special, ("startoftranscript", language, "transcribe", "notimestamps")
        )
        return [
            *start,
            *self._tokens.encode(f" {piece['text']}"),
            self._tokens.special("endoftext"),
        ]

    def _words(self, states, pieces):
        rows = [torch.tensor(self._numbers(piece)) for piece in pieces]
        tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
        outputs = self._whisper.decode(tokens[:, :-1].clamp(min=0), states)[:, 3:]
        wanted = tokens[:, 4:]
        logits = outputs[wanted >= 0] @ self._vocabulary.T
        return functional.cross_entropy(logits, torch.searchsorted(self._kept, wanted[wanted >= 0]))

    def _sounds(self, states, pieces):
        labels = [
            [SOUNDS.index(s) for s in load_host().locale.phonetics.sounds(p["text"]) if s in SOUNDS]
            for p in pieces
        ]
        heard = self._first_pass(states).transpose(0, 1)
        sizes = torch.tensor([len(label) for label in labels])
        each = functional.ctc_loss(
            heard,
            torch.tensor([sound for label in labels for sound in label], dtype=torch.long),
            torch.full_like(sizes, len(heard)),
            sizes,
            blank=len(SOUNDS),
            reduction="none",
            zero_infinity=True,
        )
        english = torch.tensor([piece["source"] != "german" for piece in pieces])
        return (each * english).sum() / ((sizes + 1) * english).sum().clamp(min=1)


def export(named, values, folder):
    """`values` are in the order of the names."""
    folder.mkdir(parents=True, exist_ok=True)
    values = iter(values)
    for file, names in named.items():
        halved = {name: next(values).half() for name in names}
        save_file(halved, folder / f"{file}.safetensors", {"sounds": SOUNDS, "language": "en"})


def start_from(named, folder):
    for file, own in named.items():
        for name, value in load_file(folder / f"{file}.safetensors").items():
            own[name].data.copy_(value)


def keep(progress, checkpoint):
    torch.save(progress, checkpoint.with_suffix(".part"))
    checkpoint.with_suffix(".part").replace(checkpoint)


def resume(checkpoint, parameters, optimizer):
    """Gives the steps done, and the moving mean of the weights."""
    done, mean, values, moments = torch.load(checkpoint)
    for parameter, value in zip(parameters, values, strict=True):
        parameter.data.copy_(value)
    optimizer.load_state_dict(moments)
    return done, mean


def train(options):
    torch.manual_seed(0)
    whisper = Whisper(load_file(hf_hub_download("openai/whisper-tiny", "model.safetensors")))
    first_pass = FirstPass()
    groups = {
        "low_rank": list(whisper.low_rank.values()),
        "changes": list(whisper.changes.values()),
        "first_pass": list(first_pass.parameters()),
    }
    parameters = [parameter for group in groups.values() for parameter in group]
    optimizer = torch.optim.AdamW(
        [{"params": group} for group in groups.values()], betas=(0.9, 0.98), fused=True
    )
    checkpoint, done = options.work / "checkpoint.pt", 0
    named = {"adapter": whisper.adapter, "first-pass": dict(first_pass.named_parameters())}
    if options.start:
        done = FAST
        start_from(named, options.start)
    mean = [parameter.detach().clone() for parameter in parameters]
    if checkpoint.exists():
        done, mean = resume(checkpoint, parameters, optimizer)
    batches = Batches(options.work, Corpus(options.recordings), seed=done)
    losses, stream = Losses(whisper, first_pass, batches.pieces), iter(batches)
    sums, began = defaultdict(float), time.monotonic()
    for step in range(done + 1, options.steps + 1):
        pace = np.interp(step, (0, WARM_UP, FAST, FAST + 1, options.steps), (0, 1, 1, 0.3, 0.05))
        for group, name in zip(optimizer.param_groups, groups, strict=True):
            group["lr"] = RATES[name] * float(pace)  # a checkpoint cannot hold NumPy's
        for _ in range(2):
            with torch.autocast("cpu", enabled=options.bfloat16):
                parts = losses(*next(stream))
            sum(WEIGHTS[name] * loss for name, loss in parts.items()).backward()
            for name, loss in parts.items():
                sums[name] += loss.item() / 2 / SAVE_EVERY
        for group in groups.values():
            torch.nn.utils.clip_grad_norm_(group, 2)
        optimizer.step()
        optimizer.zero_grad()
        for kept, parameter in zip(mean, parameters, strict=True):
            kept.lerp_(parameter.data, 1 / np.clip((step - FAST) / 2, 1, AVERAGED))
        if step % SAVE_EVERY == 0 or step == options.steps:
            keep((step, mean, parameters, optimizer.state_dict()), checkpoint)
            export(named, mean, options.out)
            figures = ", ".join(f"{name} {loss:.3f}" for name, loss in sums.items())
            print(f"step {step}, {time.monotonic() - began:.0f} s: {figures}", flush=True)
            sums.clear()


def main():
    parser = argparse.ArgumentParser("python -m training.adapter", description=__doc__)
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="the folder with the pieces")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the weights")
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--start", type=Path, help="weights to go on from, at the slow rates")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    warnings.filterwarnings("ignore", module="training.rooms")  # Praat, on pieces with no pitch
    torch.set_flush_denormal(True)
    train(parser.parse_args())


if __name__ == "__main__":
    main()
