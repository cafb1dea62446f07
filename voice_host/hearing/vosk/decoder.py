"""One of Vosk's decoders, used for one utterance after another."""

import json
from dataclasses import dataclass, field
from typing import Any

import vosk

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined, to_pcm

# A decoder gets quicker as it expands its graph, but its memory grows, so it is renewed.
LIFETIME = 900.0  # seconds of audio
CLOSE_CALL = 1.0  # in log likelihood, between the best words and the second best


@dataclass(frozen=True)
class TimedWord:
    text: str
    start: float  # seconds into the utterance
    end: float


@dataclass
class BestPath:
    """The likeliest words."""

    words: list[TimedWord] = field(default_factory=list)
    likelihood: float = 0  # a logarithm, to compare with another decoder's on the same audio
    clear: bool = True  # no other words came close

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Decoder:
    """Its grammar is fixed: changing that of a Vosk recognizer leaks, and can crash.

    Asking Vosk for a result ends its utterance, perhaps in the middle of a word. So if another
    result is wanted, all the audio is decoded again.
    """

    def __init__(self, model: Any, *grammar: str) -> None:
        self._arguments = (model, LISTENING_RATE, *grammar)
        self._recognizer = self._new_recognizer()
        self._clock = self._began = 0.0
        self._pieces: list[Samples] = []
        self._streaming, self._decoded, self._best = False, 0, BestPath()

    def begin(self, eager: bool = True) -> None:
        """Unless `eager`, nothing is decoded before a result is wanted."""
        if self._streaming:
            self._recognizer.FinalResult()
        self._pieces, self._decoded, self._streaming = [], 0, eager
        self._restart()

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)
        if self._streaming:
            self._accept(samples)

    def result(self) -> BestPath:
        """The words since `begin`. More audio may follow."""
        if not self._streaming and self._decoded < len(self._pieces):
            self._restart()
            self._accept(joined(self._pieces))
        if self._decoded < len(self._pieces):
            self._keep(self._recognizer.FinalResult())
        self._streaming, self._decoded = False, len(self._pieces)
        return self._best

    def _restart(self) -> None:
        if self._clock > LIFETIME:
            self._recognizer, self._clock = self._new_recognizer(), 0.0
        self._began, self._best = self._clock, BestPath()

    def _accept(self, samples: Samples) -> None:
        self._clock += len(samples) / LISTENING_RATE
        if self._recognizer.AcceptWaveform(to_pcm(samples).tobytes()):
            self._keep(self._recognizer.Result())

    def _new_recognizer(self) -> Any:
        recognizer = vosk.KaldiRecognizer(*self._arguments)
        recognizer.SetWords(True)
        recognizer.SetMaxAlternatives(2)  # Vosk reports likelihoods only with alternatives
        return recognizer

    def _keep(self, result: str) -> None:
        best, *others = json.loads(result).get("alternatives") or [{"confidence": 0}]
        self._best.likelihood += best["confidence"]
        self._best.clear &= all(best["confidence"] - o["confidence"] > CLOSE_CALL for o in others)
        self._best.words += [
            TimedWord(word["word"], word["start"] - self._began, word["end"] - self._began)
            for word in best.get("result", ())
        ]
