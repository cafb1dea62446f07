"""Trying a recognizer on a few commands: how many it gets, and how quickly."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Samples, joined, levelled, resampled, silence
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.host import Host
from voice_host.hearing.listener import Listener
from voice_host.hearing.recognizer import Recognizer
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.speech import cue
from voice_host.speaking.voices import installed_piper, render_in_any, system_voice
from voice_host.system.settings import Settings

PLAYERS = ("Ana", "Ben")
SLOW_SECONDS = 1.0
BLOCK = LISTENING_RATE // 10


@dataclass(frozen=True)
class Command:
    words: str
    expectation: Expectation
    meaning: Meaning | None


@dataclass(frozen=True)
class Score:
    model: str
    right: int
    seconds: float  # the median time that a player would wait for the recognizer
    misses: tuple[str, ...] = ()


def commands(host: Host) -> list[Command]:
    """The test commands: those under `trials` in each game's `hearing.yaml`, and in the host's."""
    found = []
    for game in (*host.games, None):
        for trial in host.locale.hints[game].trials:
            expectation = expectation_for(host, trial.question, PLAYERS)
            meaning = host.locale.understand(trial.words, expectation)
            found.append(Command(trial.words, expectation, meaning))
    return found


def greeting(locale: Locale) -> str:
    return locale.text(cue("doctor.greeting"))


def self_test(recognizer: Recognizer, host: Host, settings: Settings) -> Score:
    """A trial that needs no user: the host's own voice says the commands."""
    locale, asked = host.locale, commands(host)
    voices = [*installed_piper(locale), system_voice(locale)]
    if settings.voice == "system":
        voices.reverse()
    try:
        said = [render_in_any(voices, command.words) for command in asked]
    finally:
        voices[0].close()
    lead_in = silence(1, LISTENING_RATE)
    heard = (resampled(levelled(speech, 0.3), SPEAKING_RATE, LISTENING_RATE) for speech in said)
    return score(recognizer, asked, [joined([lead_in, speech]) for speech in heard])


def score(recognizer: Recognizer, asked: Sequence[Command], recordings: Sequence[Samples]) -> Score:
    """`recordings` has one for each command."""
    attempts = [_attempt(recognizer, *pair) for pair in zip(asked, recordings, strict=True)]
    misses = tuple(miss for miss, _ in attempts if miss)
    return Score(
        recognizer.model, len(recordings) - len(misses), median(s for _, s in attempts), misses
    )


def _attempt(recognizer: Recognizer, command: Command, samples: Samples) -> tuple[str, float]:
    """What went wrong, if anything, and the longest wait."""
    listener = Listener(recognizer, all_words=True)
    listener.expect(command.expectation)
    samples = joined([samples, silence(1, LISTENING_RATE)])
    utterances, longest = [], 0.0
    for block in np.split(samples, range(BLOCK, len(samples), BLOCK)):
        wall, processor = time.perf_counter(), time.process_time()
        utterances += listener.feed(block)
        # Other programs inflate the wall time, and threads the CPU time, so take the lesser.
        longest = max(longest, min(time.perf_counter() - wall, time.process_time() - processor))
    utterances += listener.flush()
    meanings = [utterance.meaning for utterance in utterances if utterance.meaning]
    heard = " ".join(utterance.text.strip() for utterance in utterances)
    miss = "" if meanings == [command.meaning] else f'missed "{command.words}": heard "{heard}"'
    return miss, longest
