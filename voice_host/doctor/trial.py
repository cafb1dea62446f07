"""Trying a recognizer on a few commands: how many it gets, and how quickly."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import numpy as np

from voice_host import models
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Samples, joined, levelled, resampled, silence
from voice_host.hearing.listener import Listener
from voice_host.hearing.recognizer import Recognizer
from voice_host.language.load import english, read_bundled
from voice_host.language.meaning import Expectation, Meaning
from voice_host.speaking import DEFAULT_VOICE
from voice_host.speaking.voices import piper_voice, system_voice
from voice_host.system.settings import Settings
from voice_host.table.assembly import load_host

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
    seconds: float  # that a player would wait for the recognizer
    misses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Script:
    greeting: str
    commands: Sequence[Command]


@cache
def script() -> Script:
    lines = read_bundled(Path(__file__).parent / "lines" / "en.yaml")
    commands = []
    for entry in lines["commands"]:
        expectation = load_host().expectation_for(entry["question"], tuple(lines["players"]))
        meaning = english().understand(entry["words"], expectation)
        commands.append(Command(entry["words"], expectation, meaning))
    return Script(lines["greeting"], commands)


def self_test(recognizer: Recognizer, settings: Settings) -> Score:
    """The host's voice says the commands."""
    piper = settings.voice != "system" and find_spec("piper") and models.installed(DEFAULT_VOICE)
    with closing(piper_voice(piper) if piper else system_voice()) as voice:
        said = [voice.render(command.words) for command in script().commands]
    lead_in = silence(1, LISTENING_RATE)
    takes = (resampled(levelled(speech, 0.3), SPEAKING_RATE, LISTENING_RATE) for speech in said)
    return score(recognizer, [joined([lead_in, take]) for take in takes])


def score(recognizer: Recognizer, takes: Sequence[Samples]) -> Score:
    """There is a take for each command of the script."""
    attempts = [
        _attempt(recognizer, command, take)
        for command, take in zip(script().commands, takes, strict=True)
    ]
    misses = tuple(miss for miss, _ in attempts if miss)
    return Score(recognizer.model, len(takes) - len(misses), median(s for _, s in attempts), misses)


def _attempt(recognizer: Recognizer, command: Command, samples: Samples) -> tuple[str, float]:
    """What went wrong, if anything, and the longest wait."""
    listener = Listener(recognizer, all_words=True)
    listener.expect(command.expectation)
    samples = joined([samples, silence(1, LISTENING_RATE)])
    utterances, longest = [], 0.0
    for block in np.split(samples, range(BLOCK, len(samples), BLOCK)):
        wall, processor = time.perf_counter(), time.process_time()
        utterances += listener.feed(block)
        # The lesser of the two, so that neither threads nor other programs make it look slow.
        longest = max(longest, min(time.perf_counter() - wall, time.process_time() - processor))
    utterances += listener.flush()
    meanings = [utterance.meaning for utterance in utterances if utterance.meaning]
    heard = " ".join(utterance.text.strip() for utterance in utterances)
    miss = "" if meanings == [command.meaning] else f'missed "{command.words}": heard "{heard}"'
    return miss, longest
