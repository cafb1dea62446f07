"""Public recordings, and their division into three sets that share no speaker and no wording.

The model learns from the training set, all else is fitted on the fitting set, and every
published figure comes from the reporting set. German has one speaker, so only her sentences differ.
"""

import csv
import json
import re
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from voice_host.audio.files import read_audio
from voice_host.audio.samples import joined
from voice_host.language.words import key_of

TRAINING, FITTING, REPORTING = "training", "fitting", "reporting"
FOLDER = Path(__file__).parent
SCRIPTS = {
    path.stem: yaml.safe_load(path.read_text("utf-8")) for path in FOLDER.glob("sentences/*.yaml")
}
SENTENCES = SCRIPTS["en"]
REPORTED_WORDS = ("yes", "no", "stop", "go", "left", "right")
REPORTED_WORDS += ("one", "two", "three", "four", "five", "six", "seven", "eight")
TRAINED_WORDS = ("bed", "happy")
FITTED_WORD = "cat"
REPORTED_PHRASES = ("computer", "smart mirror", "view glass")
KEPT_FOR_FITTING = 5  # one in so many of the speakers and noises that could serve for training
GERMAN_REPORTED = 120  # sentences; the others are for fitting
ORDERS_FITTED = (
    3  # one in so many; the clips do not name their speakers, so the sets may share some
)


@dataclass(frozen=True)
class Recording:
    path: Path
    kind: str
    speaker: str
    text: str

    @property
    def language(self):
        return "de" if self.kind.endswith("german") else "en"

    def read(self):
        return joined(read_audio(self.path))


class Corpus:
    """A folder whose manifest.tsv and more.tsv have the columns path, kind, speaker and text."""

    def __init__(self, folder):
        self.order_grammar = folder / "orders/intents.yaml"
        self._all = [
            Recording(folder / row["path"], row["kind"], row["speaker"], row["text"])
            for name in ("manifest.tsv", "more.tsv")
            for row in _rows(folder / name)
        ]
        self._reported_speakers = {
            clip.speaker for clip in self._all if clip.text in REPORTED_WORDS
        }
        self._fitted_german = [c for c in self._all if c.kind == "german"][GERMAN_REPORTED:]

    def of(self, use, *kinds):
        return [clip for clip in self._all if clip.kind in kinds and self._use(clip) == use]

    def orders(self, use):
        """Long sentences with pauses in them, each with the slots that it should fill."""
        folder = self.order_grammar.parent
        labels = sorted(json.loads((folder / "labels.json").read_bytes()).items())
        return [
            (Recording(folder / name, "orders", name, ", ".join(slots.values())), slots)
            for number, (name, slots) in enumerate(labels)
            if use == (REPORTING if number % ORDERS_FITTED else FITTING)
        ]

    def sound(self, name):
        """A room or a noise."""
        return next(clip for clip in self._all if clip.path.stem == name).read()

    def held_out_wordings(self, language="en"):
        """What training must leave out, in the form that `wording` gives."""
        clips = [c for use in (FITTING, REPORTING) for c in self.of(use, *SPOKEN_KINDS)]
        scripted = wordings(FITTING, language) | wordings(REPORTING, language)
        return {wording(clip.text) for clip in clips} | scripted

    def _use(self, clip):
        match clip.kind:
            case "training" if clip.text == FITTED_WORD:
                return FITTING
            case "training" if clip.text not in TRAINED_WORDS:
                return _by_lot(clip.speaker)
            case "training-noise":
                return _by_lot(clip.path.stem.rsplit("-", 1)[0])  # the cuts of one source together
            case "german" if clip in self._fitted_german:
                return FITTING
            case "training" | "training-german":
                return TRAINING
            case "phrases":
                return REPORTING if clip.text in REPORTED_PHRASES else FITTING
            case "words" if clip.text not in REPORTED_WORDS:
                shared = clip.speaker in self._reported_speakers or clip.text in TRAINED_WORDS
                return None if shared else FITTING
        return REPORTING


SPOKEN_KINDS = ("training", "phrases", "words", "children", "chatter", "german")


def wording(text, names=()):
    """The words alone, with any player's name as a blank."""
    text = re.sub(r"\{\w+\}", "someone", text)
    return key_of(re.sub(rf"\b({'|'.join(names)})\b", "someone", text) if names else text)


@cache
def wordings(use, language="en"):
    """All that the synthetic speakers of one set say."""

    def texts(entry):
        if isinstance(entry, str):
            return [entry]
        inner = entry.values() if isinstance(entry, dict) else entry
        return [text for item in inner for text in texts(item)]

    return frozenset(map(wording, texts(SCRIPTS[language][use])))


def _by_lot(name):
    return FITTING if zlib.crc32(name.encode()) % KEPT_FOR_FITTING == 0 else TRAINING


def _rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
