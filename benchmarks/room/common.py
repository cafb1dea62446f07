"""What these benchmarks share: options, rooms, games to play, and readings from /proc."""

import os
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.hearing.corpus import REPORTING, SENTENCES, Corpus
from benchmarks.hearing.streams import Sounds
from voice_host.audio.samples import Samples

Recognizer = Annotated[str, typer.Option(help="auto, vosk or whisper.")]
Model = Annotated[str | None, typer.Option(help="The recognizer's model.")]
Voice = Annotated[str, typer.Option(help="auto, piper or system.")]
RecordingsFolder = Annotated[Path | None, typer.Option(help="Real rooms, noise and talk.")]

PLAYERS = "Ana,Ben,Cy,Di"
WORDINGS = {
    "yogi.turn": (
        *SENTENCES[REPORTING]["commands"]["yogi.turn"][:13],  # the ways to ask for a card
        "Whose turn is it?",
        "What are Ben's cards?",
    ),
    "yogi.blank": [f"{text}." for text in SENTENCES[REPORTING]["fillings"][::3]],
    "yakari.roll": ("Roll.", "Roll the die.", "Roll the dice."),
    "confirm": ("No.",),
}


def words_for(question, choices, turn):
    wordings = WORDINGS.get(question) or choices[:1]
    return wordings[turn % len(wordings)]


def sounds(recordings):
    """Rooms and noises by name."""
    if recordings is None:
        print("No --recordings: rooms and noise are synthetic.")
    return Sounds(recordings and Corpus(recordings)).named


def model_arguments(recognizer, model, voice):
    return ["--recognizer", recognizer, "--voice", voice, *(["--model", model] if model else [])]


def convolved(samples, response) -> Samples:
    """With its whole tail, and about as loud as before."""
    length = len(samples) + len(response) - 1
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length]
    return (wet * np.linalg.norm(samples) / (np.linalg.norm(wet) + 1e-9)).astype(np.float32)


def family(pid):
    """A process and all that it started."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    children = [int(child) for task in tasks for child in _read(task / "children").split()]
    return [pid, *(member for child in children for member in family(child))]


def megabytes(pid):
    """Resident memory of the whole family; a library that several use counts for each."""
    pages = (_read(Path(f"/proc/{member}/statm")).split() for member in family(pid))
    return sum(int(fields[1]) for fields in pages if fields) * os.sysconf("SC_PAGESIZE") / 1e6


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int(_read(task / "schedstat").partition(" ")[0] or 0) for task in tasks) / 1e9


def _read(path):
    try:
        return path.read_text()
    except OSError:  # it has just ended
        return ""
