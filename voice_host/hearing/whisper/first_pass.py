"""A small, cheap CTC network that reads speech sounds from the encoder's states.

`training/network.py` has the same network in PyTorch.
"""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_host.audio.samples import Samples

FRAME_SECONDS = 0.04


class FirstPass:
    def __init__(self, path: Path) -> None:
        with safe_open(path, "np") as file:
            self.sounds: str = file.metadata()["sounds"]
            names = file.keys()
            self._tensors = {name: file.get_tensor(name).astype(np.float32) for name in names}
        self._blocks = sorted({name.rpartition(".")[0] for name in names} - {"entry", "exit"})

    def costs(self, states: Samples) -> Samples:
        """For every frame, how much less likely each sound and the blank are than the likeliest."""
        x = self._linear("entry", states.reshape(-1, 2 * states.shape[-1]))
        for block in self._blocks:
            y = np.pad(_normalized(x), ((1, 1), (0, 0)))
            x = x + np.maximum(self._linear(block, np.hstack([y[:-2], y[1:-1], y[2:]])), 0)
        logits = self._linear("exit", _normalized(x))
        return np.asarray(logits.max(axis=1, keepdims=True) - logits, np.float32)

    def _linear(self, name: str, x: Samples) -> Samples:
        return np.asarray(x @ self._tensors[f"{name}.weight"].T + self._tensors[f"{name}.bias"])


def _normalized(x: Samples) -> Samples:
    x = x - x.mean(axis=1, keepdims=True)
    return np.asarray(x / np.sqrt((x * x).mean(axis=1, keepdims=True) + 1e-5))
