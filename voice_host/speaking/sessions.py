"""Runs a Piper voice's network: in the stages of `models/stages.py` if it has them, else whole."""

import os
from collections.abc import Mapping
from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np
import onnxruntime  # type: ignore[import-untyped, unused-ignore]
from numpy.typing import NDArray

Values = NDArray[np.float32]

# In frames, of which a second has 86.
STRIDE = 64
CONTEXT = 10  # on either side, beyond which a frame changes nothing audible

onnxruntime.disable_telemetry_events()  # for Windows' own tracing, which has no other switch


def whole(voice: str) -> Any:
    return onnxruntime.InferenceSession(voice, _options())


class Stages:
    def __init__(self, first: str, second: str) -> None:
        frugal, steady = _options(), _options()
        # Optimizing would widen all the weights for good, and another order would at each run.
        frugal.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        frugal.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
        steady.enable_cpu_mem_arena = True
        self._first = onnxruntime.InferenceSession(first, frugal)
        self._second = onnxruntime.InferenceSession(second, steady)

    def run(self, _: None, inputs: Mapping[str, Any]) -> list[Values]:
        """As Piper calls a session."""
        return [self.sound(self.frames(inputs))]

    def frames(self, inputs: Mapping[str, Any]) -> Values:
        return np.asarray(self._first.run(None, inputs)[0])

    def sound(self, frames: Values, stride: int = STRIDE) -> Values:
        count, name, pieces = frames.shape[-1], self._second.get_inputs()[0].name, []
        cuts = np.linspace(0, count, 1 + ceil(count / stride), dtype=int)
        for start, end in pairwise(cuts):
            before = min(start, CONTEXT)
            window = frames[..., start - before : end + CONTEXT]
            (sound,) = self._second.run(None, {name: window})
            by_frame = sound.reshape(window.shape[-1], -1)
            pieces.append(by_frame[before : before + end - start].ravel())
        return np.concatenate(pieces)


def _options() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(max((os.cpu_count() or 1) - 1, 1), 3)  # one is for hearing
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence
    options.enable_mem_pattern = False
    return options
