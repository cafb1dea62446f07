"""Continuous streams: clips with gaps between them, in a room, with noise throughout."""

import zlib
from functools import cache

import numpy as np

from benchmarks.hearing.corpus import FITTING, REPORTING
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import joined, silence

# The room, the noise, and the speech's level above it in dB.
CONDITIONS = {
    REPORTING: {
        "quiet": (None, None, None),
        "table": ("simulated_table", "cafe", 15),
        "far": ("arroyo_house_living_room_close_a", "cafe", 15),
        "hard": ("tiled kitchen", "kitchen_dishes", 10),
        "party": ("simulated_table", "babble_mixed", 12),
        "music": ("simulated_table", "music_jazz", 12),
    },
    FITTING: {
        "quiet": (None, None, None),
        "table": ("colonial_bedroom_no_treatment", "distant crowd", 15),
        "far": ("old_home_living_room", "distant crowd", 15),
        "hard": ("bare hall", "household", 10),
        "party": ("dining room", "crowd", 12),
        "music": ("dining room", "music_strings", 12),
    },
}
# In metres: the size, the talker and the microphone. Then the seconds of reverberation.
SIMULATED = {
    "tiled kitchen": ((6.5, 4.5, 2.8), (2.0, 1.7, 1.3), (3.8, 2.6, 0.8), 0.9),
    "bare hall": ((8.0, 5.0, 3.1), (5.9, 1.4, 1.6), (3.7, 2.3, 0.9), 0.8),
    "dining room": ((4.4, 3.9, 2.6), (1.1, 2.6, 1.2), (2.3, 1.8, 0.8), 0.5),
}
SOUND_SPEED = 343
SPEECH_LEVEL = 0.05
LEAD_IN = 8.0  # the host has heard the room for as long before anyone answers it


class Sounds:
    """Rooms and noises by name. Without a corpus, stand-ins take the place of recorded ones."""

    def __init__(self, corpus=None):
        self._corpus = corpus
        self.named = cache(self._make)

    def _make(self, name):
        if name in SIMULATED:
            return _simulated(*SIMULATED[name])
        if not self._corpus:
            return _stand_in(name)
        if name == "household":
            return _overlaid(self._corpus.of(FITTING, "training-noise"), 4)
        if name.endswith("crowd"):
            clips = [clip for clip in self._corpus.of(FITTING, "training") if " " in clip.text]
            return _overlaid(clips, 16 if name == "distant crowd" else 6)
        return self._corpus.sound(name)


def stream(clips, condition, sounds=None, gap=1.5):
    """The audio, and the start and end of each clip's words in seconds."""
    room, noise, ratio = condition
    sounds = sounds or Sounds()
    response = sounds.named(room) if room else np.ones(1)
    pieces, spans, clock = [silence(LEAD_IN, RATE)], [], LEAD_IN
    for clip in clips:
        first, last = (
            np.flatnonzero(_active(clip))[[0, -1]] * 0.02 + np.argmax(abs(response)) / RATE
        )
        spans.append((clock + first, clock + last + 0.02))
        wet = _convolved(np.concatenate([clip, silence(gap, RATE)]), response)
        pieces.append(np.float32(wet * SPEECH_LEVEL / np.sqrt(_powers(wet)[_active(wet)].mean())))
        clock += len(wet) / RATE
    audio = np.concatenate(pieces)
    if noise:
        loop = np.resize(np.float32(sounds.named(noise)), len(audio))
        audio += loop * SPEECH_LEVEL / np.sqrt(np.mean(loop**2)) * 10 ** (-ratio / 20)
    return audio.clip(-1, 1), spans


def _overlaid(clips, layers):
    sounds = [clip.read() for clip in clips]
    tracks = (joined(sound / sound.std() for sound in sounds[n::layers]) for n in range(layers))
    return sum(np.resize(track, 90 * RATE) for track in tracks)


def _simulated(size, talker, microphone, seconds):
    """By the image method, with the decay given rather than worked out from the walls."""
    reach, offsets = seconds * SOUND_SPEED, []
    for length, source, target in zip(size, talker, microphone, strict=True):
        walls = 2 * length * np.arange(-(reach // (2 * length)) - 1, reach // (2 * length) + 2)
        offsets.append(np.concatenate([walls + source, walls - source]) - target)
    metres = np.sqrt(sum(axis**2 for axis in np.ix_(*offsets))).ravel()
    metres = np.sort(metres[metres < reach])
    signs = np.random.default_rng(0).choice([-1, 1], len(metres))
    late = (metres - metres[0]) / SOUND_SPEED
    return np.bincount((late * RATE).astype(int), signs / metres * 10 ** (-3 * late / seconds))


def _stand_in(name):
    rooms = {room: kind for use in CONDITIONS.values() for kind, (room, _, _) in use.items()}
    if name in rooms:
        return _simulated(*SIMULATED["bare hall" if rooms[name] == "far" else "dining room"])
    random = np.random.default_rng(zlib.crc32(name.encode()))
    spectrum = np.fft.rfft(random.standard_normal(30 * RATE))
    return np.fft.irfft(spectrum / np.sqrt(np.maximum(np.arange(len(spectrum)), 3000)))


def _convolved(samples, response):
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]


def _powers(samples):
    return (samples[: len(samples) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)


def _active(samples):
    """The frames of 20 ms that are within 25 dB of the loudest."""
    powers = _powers(samples)
    return powers > powers.max() * 10**-2.5
