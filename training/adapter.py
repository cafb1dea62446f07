"""Step 2: trains the adapter, with a first pass. A stopped run goes on from its checkpoint.

The loss has three parts. The encoder's states for the piece in a room must be near the teacher's
for the dry piece, which keeps what Whisper knows. The frozen decoder must write the words and then
stop. And the first pass must spell the words' sounds, by CTC.

A step has two batches. Under `torchrun --nproc-per-node 2`, each has a core of its own.
"""

import argparse
import os
import time
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch import distributed
from torch.nn import functional

from benchmarks.hearing.corpus import Corpus
from training import shards
from training.batches import NOTHING, Batches
from training.network import FirstPass, Whisper, save_first_pass, sounds_loss
from training.pieces import BASES
from voice_host import models
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import silence
from voice_host.hearing.whisper.features import log_mel
from voice_host.hearing.whisper.model import WhisperModel, fitting_window

ADAPTER, FIRST_PASS = "adapter.safetensors", models.first_pass_file("en")
RATES = {"low_rank": 1.5e-3, "changes": 1.5e-4, "first_pass": 1.5e-3}
WARM_UP = 150
FAST = 1400  # steps at the full rates, which batches this small cannot bear for long
AVERAGED = 400  # the weights that are kept are a moving mean over so many steps
WEIGHTS = {"states": 1.5, "words": 1.0, "sounds": 0.7}
COMMON_TOKENS = 6000
SAVE_EVERY = 100
BATCHES = 2
PROCESS, PROCESSES = int(os.getenv("RANK", "0")), int(os.getenv("WORLD_SIZE", "1"))


def in_rooms(pieces, corpus, teacher, seed):
    """Endless batches, each as its spectrograms and its pieces."""
    batches = Batches(corpus, seed)
    nothing = {"states": teacher.encode(silence(1, RATE), 8).states[0]}
    while True:
        for sounds, shown in batches.round(pieces):
            mels = [log_mel(sound, fitting_window(len(sound) / RATE), 80) for sound in sounds]
            yield torch.from_numpy(np.stack(mels)), [nothing | piece for piece in shown]


class Losses:
    def __init__(self, whisper, first_pass, pieces, teacher):
        self._whisper, self._first_pass = whisper, first_pass
        self._tokens, self._multilingual = teacher.tokens, teacher.multilingual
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
            "sounds": sounds_loss(self._first_pass(states), pieces),
        }

    def _numbers(self, piece):
        language = "de" if piece["source"] == "german" else "en"
        task = [language, "transcribe"] if self._multilingual else []
        return [
            *map(self._tokens.special, ["startoftranscript", *task, "notimestamps"]),
            *self._tokens.encode(f" {piece['text']}"),
            self._tokens.special("endoftext"),
        ]

    def _words(self, states, pieces):
        rows = [torch.tensor(self._numbers(piece)) for piece in pieces]
        tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
        given = 4 if self._multilingual else 2
        outputs = self._whisper.decode(tokens[:, :-1].clamp(min=0), states)[:, given - 1 :]
        wanted = tokens[:, given:]
        logits = outputs[wanted >= 0] @ self._vocabulary.T
        return functional.cross_entropy(logits, torch.searchsorted(self._kept, wanted[wanted >= 0]))


def export(named, values, folder, share):
    """`values` are in the order of the names."""
    folder.mkdir(parents=True, exist_ok=True)
    values = iter(values)
    adapter, first_pass = ({name: next(values) for name in names} for names in named.values())
    shrunk = {n: v.half() * (1 if n.endswith(".down") else share) for n, v in adapter.items()}
    save_file(shrunk, folder / ADAPTER)
    save_first_pass(first_pass, folder / FIRST_PASS)


def start_from(named, folder):
    for file, own in named.items():
        for name, value in load_file(folder / file).items():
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


def add_up_gradients(parameters):
    """Of all processes, which so keep the same weights."""
    if PROCESSES == 1:
        return
    gradients = [parameter.grad for parameter in parameters]
    total = torch.cat([gradient.flatten() for gradient in gradients])
    distributed.all_reduce(total)
    for gradient, part in zip(gradients, total.split([g.numel() for g in gradients]), strict=True):
        gradient.copy_(part.view_as(gradient))


def train(options):
    torch.manual_seed(0)
    whisper = Whisper(load_file(hf_hub_download(BASES[options.base], "model.safetensors")))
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
    named = {ADAPTER: whisper.adapter, FIRST_PASS: dict(first_pass.named_parameters())}
    if options.onto:
        done = FAST
        start_from(named, options.onto)
    mean = [parameter.detach().clone() for parameter in parameters]
    if checkpoint.exists():
        done, mean = resume(checkpoint, parameters, optimizer)
    pieces = shards.read(options.work, "pieces")
    teacher = WhisperModel(models.ensure(options.base), "en")
    losses = Losses(whisper, first_pass, [*pieces, NOTHING], teacher)
    stream = in_rooms(pieces, Corpus(options.recordings), teacher, seed=done + PROCESS)
    sums, began = defaultdict(float), time.monotonic()
    for step in range(done + 1, options.steps + 1):
        pace = np.interp(step, (0, WARM_UP, FAST, FAST + 1, options.steps), (0, 1, 1, 0.3, 0.05))
        for group, name in zip(optimizer.param_groups, groups, strict=True):
            group["lr"] = RATES[name] * float(pace)  # a checkpoint cannot hold NumPy's
        for _ in range(BATCHES // PROCESSES):
            with torch.autocast("cpu", enabled=options.bfloat16):
                parts = losses(*next(stream))
            sum(WEIGHTS[name] * loss for name, loss in parts.items()).backward()
            for name, loss in parts.items():
                sums[name] += loss.item() * PROCESSES / BATCHES / SAVE_EVERY
        add_up_gradients(parameters)
        for group in groups.values():
            torch.nn.utils.clip_grad_norm_(group, 2)
        optimizer.step()
        optimizer.zero_grad()
        for kept, parameter in zip(mean, parameters, strict=True):
            kept.lerp_(parameter.data, 1 / np.clip((step - FAST) / 2, 1, AVERAGED))
        if PROCESS == 0 and (step % SAVE_EVERY == 0 or step == options.steps):
            keep((step, mean, parameters, optimizer.state_dict()), checkpoint)
            export(named, mean, options.out, options.share)
            figures = ", ".join(f"{name} {loss:.3f}" for name, loss in sums.items())
            print(f"step {step}, {time.monotonic() - began:.0f} s: {figures}", flush=True)
            sums.clear()


def main():
    parser = argparse.ArgumentParser("python -m training.adapter", description=__doc__)
    parser.add_argument("--base", choices=BASES, required=True, help="as for the pieces")
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="the folder with the pieces")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the weights")
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--onto", type=Path, help="weights to go on from, at the slow rates")
    parser.add_argument("--share", type=float, default=1, help="of the adapter's changes to keep")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    warnings.filterwarnings("ignore", module="training.rooms")  # Praat, on pieces with no pitch
    torch.set_flush_denormal(True)
    if PROCESSES > 1:
        distributed.init_process_group("gloo")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
