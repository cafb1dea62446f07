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

STRIDE = 64  # frames turned into sound at a time; a second has 86
CONTEXT = 10  # extra frames on each side of a stride; those further away change nothing audible

onnxruntime.disable_telemetry_events()  # for Windows' own tracing, which has no other switch


def whole(voice: str) -> Any:
    return onnxruntime.InferenceSession(voice, _options())


class Stages:
    """Runs text to frames once, then frames to sound in short strides, which bounds memory."""

    def __init__(self, first: str, second: str) -> None:
        first_options, second_options = _options(), _options()
        # The first stage's weights are stored in half precision to save memory. Optimizing would
        # expand them all at load time, and the default execution order would during each run.
        first_options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        first_options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
        second_options.enable_cpu_mem_arena = True
        self._first = onnxruntime.InferenceSession(first, first_options)
        self._second = onnxruntime.InferenceSession(second, second_options)

    def run(self, _: None, inputs: Mapping[str, Any]) -> list[Values]:
        """The method of `InferenceSession` that Piper calls."""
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
    options.intra_op_num_threads = min(max((os.cpu_count() or 1) - 1, 1), 3)  # spare one core
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence
    options.enable_mem_pattern = False
    return options
