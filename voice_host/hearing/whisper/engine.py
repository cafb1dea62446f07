"""Recognition in two passes: a rough hearing points into the grammar, and Whisper scores the finds.

With a model that has a first pass, that is the rough hearing, and the decoder never runs on most
talk. With any other, it is a transcript.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.hearing.grammar import OTHER_TALK, WILDCARDS
from voice_host.hearing.recognizer import Hypothesis, Recognition
from voice_host.hearing.repertoire import Repertoire
from voice_host.hearing.search import Found, Lattice, beginning, filled, search
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.language.words import key_of

LONGEST_TALK = 5 * LISTENING_RATE  # a command inside talk is at its end
SCORED = 6  # sentences of each grammar
BEAMS = 5
TOKENS_A_SECOND = 6
THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")
SENTENCE_END = re.compile(r"(?<=[.?!]) ")


class WhisperEngine:
    def __init__(self, folder: Path, language: str) -> None:
        # Half of the cores are left to the voice and the sound server.
        self._model = WhisperModel(
            folder, language, threads=min(4, max(1, (os.cpu_count() or 1) // 2))
        )
        self.like = "whisper-tiny-rooms" if self._model.first_pass else "whisper-base"

    def prepare(self, repertoire: Repertoire) -> None:
        likeliest = repertoire.usual_answers[:2]
        self._model.priors([repertoire.written(text.split()) for text in likeliest])
        for text in likeliest:  # the grammar unfolds as it is searched
            search(repertoire.as_spoken, Lattice.of_text(text, repertoire.phonetics))

    def begin(self, repertoire: Repertoire) -> "_Decoding":
        return _Decoding(self._model, repertoire)


class _Decoding:
    def __init__(self, model: WhisperModel, repertoire: Repertoire) -> None:
        self._model, self._repertoire = model, repertoire
        self._pieces: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def recognize(self) -> Recognition:
        samples = joined(self._pieces)
        samples = samples if self._repertoire.expectation.direct else samples[-LONGEST_TALK:]
        self._passes = _Passes(self._model, self._repertoire, samples)
        return self._passes.recognition()

    def transcript(self) -> str:
        return self._passes.transcripts[0]


@dataclass(frozen=True)
class _Guess:
    text: str
    cost: float
    talk: str = ""  # what came before it, as transcribed


class _Passes:
    def __init__(self, model: WhisperModel, repertoire: Repertoire, samples: Samples) -> None:
        self._model, self._repertoire = model, repertoire
        self._seconds = len(samples) / LISTENING_RATE
        self._audio = model.encode(samples)
        if first_pass := model.first_pass:
            costs = first_pass.costs(self._audio.states)
            self._lattice = Lattice(first_pass.sounds, costs, repertoire.phonetics)
        else:
            self._lattice = Lattice.of_text(self.transcripts[0], repertoire.phonetics)

    @cached_property
    def transcripts(self) -> list[str]:
        repertoire = self._repertoire
        beams = BEAMS if repertoire.expectation.free else 1
        found = self._model.transcribe(
            self._audio, round(2 + TOKENS_A_SECOND * self._seconds), beams
        )
        texts = (repertoire.in_words(unrepeated(THOUSANDS_COMMA.sub("", text))) for text in found)
        return list(dict.fromkeys(texts))

    def recognition(self) -> Recognition:
        repertoire, lattice = self._repertoire, self._lattice
        found = search(repertoire.as_spoken, lattice)
        guesses = self._understood(found)
        if repertoire.expectation.free and lattice.sounds:
            likely = search(repertoire.likely_free, lattice)
            guesses += self._understood(likely) + [
                self._as_heard(t) for t in self.transcripts if key_of(t)
            ]
            found = sorted(found + likely)
        elif not self._model.first_pass and lattice.sounds:
            # A transcript can be wholly wrong, and the likeliest answers still score well.
            guesses += [self._guess(text.split()) for text in repertoire.usual_answers[:SCORED]]
        if guesses:
            decoys = [entry for entry in search(repertoire.decoys, lattice) if entry.whole]
            guesses += [self._guess(entry.words) for entry in decoys[:1]]
        return Recognition(self._scored(guesses), beginning(found))

    def _understood(self, found: Sequence[Found]) -> list[_Guess]:
        guesses = (
            guess for entry in found[: 4 * SCORED] if entry.whole for guess in self._filled(entry)
        )
        understand = self._repertoire.understand
        return list(islice((g for g in guesses if understand(f"{g.talk} {g.text}")), SCORED))

    def _filled(self, found: Found) -> Iterator[_Guess]:
        repertoire = self._repertoire
        if WILDCARDS.isdisjoint(found.words):
            yield _Guess(repertoire.written(found.words), found.cost)
        elif words := filled(found.words, self.transcripts[0], repertoire.phonetics):
            talk, words = (words[0], words[1:]) if found.words[0] == OTHER_TALK else ("", words)
            yield _Guess(repertoire.written(words), found.cost, talk)

    def _guess(self, words: Sequence[str]) -> _Guess:
        return _Guess(self._repertoire.written(words), self._lattice.cost(words))

    def _as_heard(self, transcript: str) -> _Guess:
        # Only with a closing mark does a score say that the words end here.
        text = transcript if transcript[-1] in ".?!" else f"{transcript.rstrip(',;: -')}."
        return _Guess(text, self._lattice.cost(text.split()))

    def _scored(self, guesses: Sequence[_Guess]) -> tuple[Hypothesis, ...]:
        model = self._model
        unique = list({key_of(guess.text): guess for guess in guesses}.values())
        texts = [f"{g.talk}. {g.text}" if g.talk else g.text for g in unique]
        scores, priors = model.score(self._audio, texts), model.priors([g.text for g in unique])
        return tuple(
            Hypothesis(
                guess.text,
                {
                    "score": float(score[-len(prior) :].sum()),
                    "prior": float(prior.sum()),
                    "cost": guess.cost,
                    "heard": self._lattice.sounds,
                    "worst": float(score[-len(prior) :].min()),
                    "end": float(score[-1]),
                },
                after_talk=bool(guess.talk),
            )
            for guess, score, prior in zip(unique, scores, priors, strict=True)
        )


def unrepeated(transcript: str) -> str:
    """In a short window, a Whisper that was not trained for it says everything again."""
    words = transcript.split()
    keys = [key_of(word) for word in words]
    for size in range(1, len(words)):
        *whole, cut_off = keys[size:]
        restarts = whole or size == 1 or words[size - 1][-1] in ".?!"
        if restarts and whole == keys[: len(whole)] and keys[len(whole)].startswith(cut_off):
            return " ".join(words[:size])
    first, *others = SENTENCE_END.split(transcript)
    for sentence in others:
        if f" {key_of(sentence)}" in f" {key_of(first)}" and " " in sentence:
            break
        first += f" {sentence}"
    return first
