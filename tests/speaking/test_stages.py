"""A Piper voice in two stages sounds as it does whole."""

from contextlib import closing

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from tests.support.locale import EN
from voice_host import models
from voice_host.audio import SPEAKING_RATE
from voice_host.models.stages import cut_into_stages
from voice_host.speaking.sessions import STRIDE, Stages, whole
from voice_host.speaking.voices import piper_voice


@pytest.fixture
def uncut(tmp_path):
    """As a voice lies that was installed without the onnx package."""
    for file in models.ensure(EN.voice).glob("*.onnx*"):
        (tmp_path / file.name).symlink_to(file)
    return next(tmp_path.glob("*.onnx"))


def spectrum(sound):
    return abs(np.fft.rfft(sound.reshape(-1, 64) * np.hanning(64))).mean(axis=0)


def test_the_stages_give_the_whole_voices_sound(uncut):
    cut_into_stages(uncut)
    stages = Stages(*map(str, models.stage_files(uncut)))
    phonemes = np.random.default_rng(0).integers(14, 39, (1, 90))
    without_chance = np.array([0, 1, 0], np.float32)
    inputs = {"input": phonemes, "input_lengths": np.array([90]), "scales": without_chance}
    frames = stages.frames(inputs)
    assert frames.shape[-1] > 2 * STRIDE
    sound, expected = stages.sound(frames), whole(str(uncut)).run(None, inputs)[0].ravel()
    assert abs(sound - stages.sound(frames, frames.shape[-1])).max() < 0.01 * abs(sound).max()
    # Half precision may round a phoneme's length the other way, so the samples cannot be compared.
    assert len(sound) == pytest.approx(len(expected), rel=0.02)
    assert spectrum(sound) == pytest.approx(spectrum(expected), rel=0.2)


def test_a_voice_without_stages_speaks(uncut):
    with closing(piper_voice(uncut.parent)) as voice:
        assert len(voice.render("Draw a card.")) > SPEAKING_RATE / 3


def test_a_network_of_another_make_is_left_whole(tmp_path):
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, [1])] for name in "xy"]
    graph = helper.make_graph([helper.make_node("Identity", ["x"], ["y"])], "other", *ends)
    onnx.save(helper.make_model(graph), tmp_path / "other.onnx")
    cut_into_stages(tmp_path / "other.onnx")
    assert [file.name for file in tmp_path.iterdir()] == ["other.onnx"]
