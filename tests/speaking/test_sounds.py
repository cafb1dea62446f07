import re
from itertools import combinations

import numpy as np
import pytest

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.samples import joined
from voice_host.speaking import sounds
from voice_host.speaking.sounds import sound
from voice_host.table.assembly import load_host
from voice_host.table.installed import sound_effects

OWN = sound_effects(load_host().games.values())
EFFECTS = sounds.EFFECTS | {name: effect for own in OWN.values() for name, effect in own.items()}


def picture(name):
    frames = np.pad(joined(sound(EFFECTS[name])), (0, SPEAKING_RATE))[: 20 * 1024].reshape(20, -1)
    energy = np.abs(np.fft.rfft(frames)).ravel()
    return energy / np.linalg.norm(energy)


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_is_short_and_has_no_click_at_either_end(name):
    samples = joined(sound(EFFECTS[name]))
    assert 0.1 < len(samples) / SPEAKING_RATE < 2
    assert 0.1 < np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, -1]]).max() < 0.005


def test_no_two_sounds_are_alike():
    """The countdown's bars are one tune, so they may resemble each other."""
    pairs = (pair for pair in combinations(EFFECTS, 2) if not all("rise" in name for name in pair))
    assert max(picture(one) @ picture(other) for one, other in pairs) < 0.6


def test_every_sound_in_the_lines_exists():
    named = {
        (wordings.game, name)
        for wordings in load_host().locale.phrasebook.wordings.values()
        for name in re.findall(r"\[(\w+)\]", " ".join(wordings.first + wordings.then))
    }
    assert named
    assert all(name in sounds.EFFECTS | sounds.PAUSES | OWN.get(game, {}) for game, name in named)
