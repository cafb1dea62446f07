"""Cuts a Piper voice into its two stages, so that a long sentence takes little memory.

The first turns a whole sentence into latent frames. The second, which needs most of the memory,
turns frames into sound, and can be run on a few at a time.
"""

from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper
from onnx.utils import Extractor

from voice_host.models import stage_files

FIRST_WEIGHT_OF_SOUND = "dec.conv_pre.weight"
LARGE = 10_000  # values in a tensor


def cut_into_stages(voice: Path) -> None:
    """Write the stages beside the voice. One with another architecture is left uncut."""
    try:
        model = onnx.load(voice)
    except DecodeError:
        return
    graph = model.graph
    frames = [node.input[0] for node in graph.node if FIRST_WEIGHT_OF_SOUND in node.input]
    inputs = [given.name for given in graph.input]
    if not frames or "sid" in inputs:  # the second stage would need the speaker's number too
        return
    shape: list[int | str] = [1, "channels", "frames"]
    graph.value_info.append(helper.make_tensor_value_info(frames[0], onnx.TensorProto.FLOAT, shape))
    extractor, (first, second) = Extractor(model), stage_files(voice)
    onnx.save(_in_half_precision(extractor.extract_model(inputs, frames)), first)
    onnx.save(extractor.extract_model(frames, [graph.output[0].name]), second)


def _in_half_precision(model: onnx.ModelProto) -> onnx.ModelProto:
    """Store large weights as float16, and cast each to float32 just before it is used."""
    graph, casts = model.graph, {}
    for tensor in graph.initializer:
        name, values = tensor.name, numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size > LARGE:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            casts[name] = helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
    nodes = []
    for node in graph.node:
        nodes += [*(casts.pop(name) for name in node.input if name in casts), node]
    del graph.node[:], graph.value_info[:]
    graph.node.extend(nodes)
    return model
