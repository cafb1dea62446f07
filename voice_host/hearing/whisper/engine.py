"""Whisper as an engine. It cannot stream, so all the audio is encoded anew at each pause."""

import os
from pathlib import Path

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.hearing.recognizer import Recognition
from voice_host.hearing.search import Lattice, search
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.hearing.whisper.rescoring import Rescoring, rescoring_for

LONGEST_TALK = 6 * LISTENING_RATE  # of longer talk only the end is heard, where a command would be


class WhisperEngine:
    def __init__(self, folder: Path, language: str) -> None:
        # Half of the cores are left to the voice and the sound server.
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        self._model = WhisperModel(folder, language, threads)
        adapted = "whisper-tiny-rooms" if self._model.multilingual else "whisper-tiny-en-rooms"
        self.like = adapted if self._model.adapted else "whisper-base"

    def prepare(self, space: SearchSpace) -> None:
        likeliest = space.usual_answers[:2]
        self._model.priors([space.written(text.split()) for text in likeliest])
        for text in likeliest:  # the grammar's states are built and cached as they are searched
            search(space.as_spoken, Lattice.of_text(text, space.phonetics))

    def begin(self, space: SearchSpace) -> "_Decoding":
        return _Decoding(self._model, space)


class _Decoding:
    def __init__(self, model: WhisperModel, space: SearchSpace) -> None:
        self._model, self._space = model, space
        self._pieces: list[Samples] = []
        self._latest: Rescoring | None = None
        self._has_more = False  # audio, than the latest has heard

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)
        self._has_more = True

    def recognize(self, thorough: bool = False) -> Recognition:
        if self._has_more or not self._latest:
            self._latest, self._has_more = self._encoded(), False
        return self._latest.recognition(thorough)

    def transcript(self) -> str:
        return (self._latest or self._encoded()).transcripts.best()

    def _encoded(self) -> Rescoring:
        samples = joined(self._pieces)
        samples = samples if self._space.expectation.direct else samples[-LONGEST_TALK:]
        return rescoring_for(self._model)(self._model, self._space, samples)
