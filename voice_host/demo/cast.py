"""Synthetic players. They need only the system's voice."""

import numpy as np

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Samples, resampled
from voice_host.language.locale import Locale
from voice_host.speaking.voices import system_voice

VARIANTS = ("benjamin", "m3", "m1", "klatt2")  # among the clearest that espeak-ng has
LOUDNESS = 0.4
ROOM_NOISE = 3e-4


class Cast:
    """Each name has a voice of its own. A further attempt is slower, and in another's voice."""

    def __init__(self, locale: Locale) -> None:
        self._voices = [system_voice(locale, variant) for variant in VARIANTS]
        self._seats: dict[str, int] = {}

    def speak(self, who: str, words: str, attempt: int = 0) -> Samples:
        seat = self._seats.setdefault(who, len(self._seats))
        voice = self._voices[(seat + attempt) % len(self._voices)]
        return voice.render(words, 0.95 - 0.05 * attempt)

    def close(self) -> None:
        for voice in self._voices:
            voice.close()


def at_the_microphone(speech: Samples, before: float = 0.6, after: float = 1.6) -> Samples:
    """Speech between two pauses, in a quiet room."""
    pauses = round(before * LISTENING_RATE), round(after * LISTENING_RATE)
    heard = np.pad(LOUDNESS * resampled(speech, SPEAKING_RATE, LISTENING_RATE), pauses)
    noise = np.random.default_rng(len(heard)).normal(0, ROOM_NOISE, len(heard))
    return np.asarray(heard + noise, np.float32)
