import re
from itertools import combinations

import numpy as np
import pytest

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.samples import joined
from voice_host.speaking.sounds import EFFECTS, sound
from voice_host.system.paths import PACKAGE


def picture(name):
    frames = np.pad(joined(sound(name)), (0, SPEAKING_RATE))[: 20 * 1024].reshape(20, -1)
    energy = np.abs(np.fft.rfft(frames)).ravel()
    return energy / np.linalg.norm(energy)


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_is_short_and_has_no_click_at_either_end(name):
    samples = joined(sound(name))
    assert 0.1 < len(samples) / SPEAKING_RATE < 2
    assert 0.1 < np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, -1]]).max() < 0.005


def test_no_two_sounds_are_alike():
    assert max(picture(one) @ picture(other) for one, other in combinations(EFFECTS, 2)) < 0.6


def test_every_sound_in_the_lines_exists():
    lines = "\n".join(path.read_text() for path in PACKAGE.rglob("lines/en.yaml"))
    named = set(re.findall(r"""["' ]\[([a-z]+)\]""", lines))
    assert named
    assert named <= set(EFFECTS)
