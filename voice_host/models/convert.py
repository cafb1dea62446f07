"""Turns a Whisper model in the hub's format into CTranslate2's, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file

from voice_host.models import first_pass_file
from voice_host.system.errors import BadInput

SECONDS_PER_TIMESTAMP = 0.02


def convert_whisper(source: Path, target: Path, trained: Path | None = None) -> None:
    """Reads config.json, model.safetensors and tokenizer.json, and writes an int8 model.

    `trained` is a folder with an adapter to merge, and the first passes that go with it.
    """
    adapter = load_file(trained / "adapter.safetensors") if trained else {}
    try:
        config = json.loads((source / "config.json").read_bytes())
        with safe_open(source / "model.safetensors", "np") as tensors:
            spec = _specify(config, _Weights(tensors, adapter, "model"))
        spec.register_vocabulary(_vocabulary(source, config["vocab_size"]))
        spec.validate()
    except (OSError, ValueError, LookupError, TypeError, SafetensorError) as error:
        raise BadInput(
            f"{source} holds no whole Whisper model ({error}). It needs config.json, "
            "model.safetensors and tokenizer.json: download them again."
        ) from error
    spec.optimize("int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))
    for first_pass in trained.glob(first_pass_file("*")) if trained else ():
        shutil.copyfile(first_pass, target / first_pass.name)


class _Weights:
    """The tensors under one dotted name, with an adapter's changes."""

    def __init__(self, tensors: Any, adapter: dict[str, Any], name: str) -> None:
        self._tensors, self._adapter, self._name = tensors, adapter, name

    def __truediv__(self, part: str) -> "_Weights":
        return _Weights(self._tensors, self._adapter, f"{self._name}.{part}")

    def __getitem__(self, part: str) -> Any:
        name = f"{self._name}.{part}"
        tensor = self._tensors.get_tensor(name).astype(np.float32, copy=False)
        name = name.removeprefix("model.")
        layer = name.removesuffix(".weight")
        if (up := self._adapter.get(f"{layer}.up")) is not None:
            return tensor + up.astype(np.float32) @ self._adapter[f"{layer}.down"]
        return tensor + self._adapter[name] if name in self._adapter else tensor


def _specify(config: dict[str, Any], model: _Weights) -> Any:
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, model / "encoder")
    _fill_linear(spec.encoder.conv1, model / "encoder.conv1")
    _fill_linear(spec.encoder.conv2, model / "encoder.conv2")
    _fill_stack(spec.decoder, model / "decoder")
    embeddings = model["decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    for number, layer in enumerate(spec.decoder.layer):
        weights = model / f"decoder.layers.{number}"
        _fill_norm(layer.attention.layer_norm, weights / "encoder_attn_layer_norm")
        _fill_attention(layer.attention, weights / "encoder_attn", ("q", "kv"))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = []
    # Scoring goes through `align`, whose timings are not used: one head keeps them cheap.
    spec.config.alignment_heads = [(config["decoder_layers"] - 1, 0)]
    return spec


def _fill_stack(stack: Any, model: _Weights) -> None:
    stack.position_encodings.encodings = model["embed_positions.weight"]
    _fill_norm(stack.layer_norm, model / "layer_norm")
    for number, layer in enumerate(stack.layer):
        weights = model / f"layers.{number}"
        _fill_norm(layer.self_attention.layer_norm, weights / "self_attn_layer_norm")
        _fill_attention(layer.self_attention, weights / "self_attn", ("qkv",))
        _fill_norm(layer.ffn.layer_norm, weights / "final_layer_norm")
        _fill_linear(layer.ffn.linear_0, weights / "fc1")
        _fill_linear(layer.ffn.linear_1, weights / "fc2")


def _fill_attention(attention: Any, weights: _Weights, fused: tuple[str, ...]) -> None:
    biases = {letter: weights[f"{letter}_proj.bias"] for letter in "qv"}
    biases["k"] = np.zeros_like(biases["v"])
    for linear, letters in zip(attention.linear[:-1], fused, strict=True):
        linear.weight = np.concatenate([weights[f"{letter}_proj.weight"] for letter in letters])
        linear.bias = np.concatenate([biases[letter] for letter in letters])
    _fill_linear(attention.linear[-1], weights / "out_proj")


def _fill_linear(linear: Any, weights: _Weights) -> None:
    linear.weight, linear.bias = weights["weight"], weights["bias"]


def _fill_norm(norm: Any, weights: _Weights) -> None:
    norm.gamma, norm.beta = weights["weight"], weights["bias"]


def _vocabulary(source: Path, size: int) -> list[str]:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    numbers = tokenizer["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokenizer["added_tokens"]
    }
    tokens = sorted(numbers, key=numbers.__getitem__)
    return tokens + [f"<|{n * SECONDS_PER_TIMESTAMP:.2f}|>" for n in range(size - len(tokens))]
