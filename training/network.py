"""Whisper in PyTorch, frozen but for an adapter on its encoder, and the first pass on top."""

from functools import cache

import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional

from voice_host.table.assembly import load_host

HEADS = 6
LAYERS = 4
RANK = 32
LINEARS = (*(f"self_attn.{part}_proj" for part in ("q", "k", "v", "out")), "fc1", "fc2")
SOUNDS = "abdefghijklmnoprstuvwyACEINOQRSTUW"  # the blank follows them
WIDTH = 256
BLOCKS = 3


class Whisper:
    """Tensors keep the hub's names. A linear layer's adapter is its `.down` and its `.up`."""

    def __init__(self, tensors):
        self.frozen = {name.removeprefix("model."): value for name, value in tensors.items()}
        self.low_rank, self.changes = {}, {}
        for name in (f"encoder.layers.{n}.{linear}" for n in range(LAYERS) for linear in LINEARS):
            outputs, inputs = self.frozen[f"{name}.weight"].shape
            self.low_rank[f"{name}.down"] = nn.Parameter(
                torch.randn(RANK, inputs) / inputs**0.5 / 2
            )
            self.low_rank[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, RANK))
        for name, value in self.frozen.items():
            if name.startswith("encoder.") and value.dim() != 2:  # convolutions, norms and biases
                self.changes[name] = nn.Parameter(torch.zeros_like(value))

    @property
    def adapter(self):
        return self.low_rank | self.changes

    def encode(self, mel):
        x = mel
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(functional.conv1d(x, *self._pair(name), stride, padding=1))
        x = x.transpose(1, 2)
        x = x + self.frozen["encoder.embed_positions.weight"][: x.shape[1]]
        for layer in (f"encoder.layers.{n}" for n in range(LAYERS)):
            x = x + self._attend(f"{layer}.self_attn", x)
            x = x + self._feed_forward(layer, x)
        return self._norm("encoder.layer_norm", x)

    def decode(self, tokens, states):
        x = self.frozen["decoder.embed_tokens.weight"][tokens]
        x = x + self.frozen["decoder.embed_positions.weight"][: x.shape[1]]
        for layer in (f"decoder.layers.{n}" for n in range(LAYERS)):
            x = x + self._attend(f"{layer}.self_attn", x, causal=True)
            x = x + self._attend(f"{layer}.encoder_attn", x, states)
            x = x + self._feed_forward(layer, x)
        return self._norm("decoder.layer_norm", x)

    def _attend(self, name, x, source=None, causal=False):
        x = self._norm(f"{name}_layer_norm", x)
        source = x if source is None else source
        parts = (
            self._linear(f"{name}.{letter}_proj", y).unflatten(2, (HEADS, -1)).transpose(1, 2)
            for letter, y in zip("qkv", (x, source, source), strict=True)
        )
        mixed = functional.scaled_dot_product_attention(*parts, is_causal=causal)
        return self._linear(f"{name}.out_proj", mixed.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer, x):
        x = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
        return self._linear(f"{layer}.fc2", functional.gelu(x))

    def _linear(self, name, x):
        y = functional.linear(x, *self._pair(name))
        if f"{name}.up" not in self.low_rank:
            return y
        return y + x @ self.low_rank[f"{name}.down"].T @ self.low_rank[f"{name}.up"].T

    def _norm(self, name, x):
        return functional.layer_norm(x, x.shape[-1:], *self._pair(name))

    def _pair(self, name):
        return [
            self.frozen[key] + self.changes[key] if key in self.changes else self.frozen.get(key)
            for key in (f"{name}.weight", f"{name}.bias")
        ]


class FirstPass(nn.Module):
    """From the encoder's states to a sound every 40 ms. The product has the same in NumPy."""

    def __init__(self, states=384):
        super().__init__()
        self.entry = nn.Linear(2 * states, WIDTH)
        self.blocks = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in range(BLOCKS))
        self.exit = nn.Linear(WIDTH, len(SOUNDS) + 1)

    def forward(self, states):
        x = self.entry(states.reshape(len(states), -1, self.entry.in_features))
        for block in self.blocks:
            y = functional.pad(functional.layer_norm(x, [WIDTH]), (0, 0, 1, 1))
            y = block(torch.cat([y[:, :-2], y[:, 1:-1], y[:, 2:]], dim=2)).relu()
            x = x + functional.dropout(y, 0.1, self.training)
        return self.exit(functional.layer_norm(x, [WIDTH])).log_softmax(2)


def sounds_loss(heard, pieces):
    """CTC's, for each sound of the pieces' words."""
    labels = [_sounds(p["text"], "de" if p["source"] == "german" else "en") for p in pieces]
    sizes = torch.tensor([len(label) for label in labels])
    total = functional.ctc_loss(
        heard.transpose(0, 1),
        torch.tensor([sound for label in labels for sound in label], dtype=torch.long),
        torch.full_like(sizes, heard.shape[1]),
        sizes,
        blank=len(SOUNDS),
        reduction="sum",
        zero_infinity=True,
    )
    return total / (sizes + 1).sum()


@cache
def _sounds(text, language):
    return [SOUNDS.index(s) for s in _phonetics(language).sounds(text) if s in SOUNDS]


@cache
def _phonetics(language):
    return load_host(language=language).locale.phonetics


def save_first_pass(tensors, path):
    save_file({name: value.half() for name, value in tensors.items()}, path, {"sounds": SOUNDS})
