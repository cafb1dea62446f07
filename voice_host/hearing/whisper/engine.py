"""Recognition in two passes: a rough hearing points into the grammar, and Whisper scores the finds.

With a model that has a first pass for the language, that is the rough hearing, and the decoder
never runs on most talk. With any other, it is a transcript.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.hearing.grammar import OTHER_TALK, WILDCARDS
from voice_host.hearing.recognizer import Hypothesis, Recognition
from voice_host.hearing.search import HOPELESS, Found, Lattice, Words, beginning, filled, search
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper.first_pass import FRAME_SECONDS
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.language.meaning import Meaning
from voice_host.language.words import key_of

LONGEST_TALK = 6 * LISTENING_RATE  # of longer talk only the end is heard, where a command would be
LAST_SOUND = 0.25  # seconds for which it may go on after the first pass has heard it
SCORED = 6  # sentences of each grammar
MOST_SCORED = 8  # in all
DOUBT = 1.5  # widens the search, for each sign that the words are meant for the host
CLOSE = 12.0  # to the cheapest one's cost, to be worth scoring
RARE = 0.5  # of the search's limit, for a wording that is not usual
NEAR = 0.0  # the most that a sentence may cost, laid on a transcript
BEAMS = 8
LONGEST_ANSWER = 3.5  # seconds; what is longer is mostly talk, and not worth several transcripts
TOKENS_A_SECOND = 6
THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")
SENTENCE_END = re.compile(r"(?<=[.?!]) ")


class WhisperEngine:
    def __init__(self, folder: Path, language: str) -> None:
        # Half of the cores are left to the voice and the sound server.
        self._model = WhisperModel(
            folder, language, threads=min(4, max(1, (os.cpu_count() or 1) // 2))
        )
        adapted = "whisper-tiny-rooms" if self._model.multilingual else "whisper-tiny-en-rooms"
        self.like = adapted if self._model.adapted else "whisper-base"

    def prepare(self, space: SearchSpace) -> None:
        likeliest = space.usual_answers[:2]
        self._model.priors([space.written(text.split()) for text in likeliest])
        for text in likeliest:  # the grammar unfolds as it is searched
            search(space.as_spoken, Lattice.of_text(text, space.phonetics))

    def begin(self, space: SearchSpace) -> "_Decoding":
        return _Decoding(self._model, space)


class _Decoding:
    def __init__(self, model: WhisperModel, space: SearchSpace) -> None:
        self._model, self._space = model, space
        self._pieces: list[Samples] = []
        self._encoded = 0  # of the pieces

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def recognize(self, thorough: bool = False) -> Recognition:
        if self._encoded < len(self._pieces):
            self._encode()
        return self._passes.recognition(thorough)

    def transcript(self) -> str:
        if not self._encoded:
            self._encode()
        return self._passes.transcripts()[0]

    def _encode(self) -> None:
        self._encoded, samples = len(self._pieces), joined(self._pieces)
        samples = samples if self._space.expectation.direct else samples[-LONGEST_TALK:]
        self._passes = _Passes(self._model, self._space, samples)


@dataclass(frozen=True)
class _Guess:
    text: str
    talk: str = ""  # what came before it, as transcribed

    @property
    def whole(self) -> str:
        return f"{self.talk} {self.text}" if self.talk else self.text


class _Passes:
    def __init__(self, model: WhisperModel, space: SearchSpace, samples: Samples) -> None:
        self._model, self._space = model, space
        self._seconds = len(samples) / LISTENING_RATE
        self._audio = model.encode(samples)
        self._transcripts: list[str] = []
        self._beams = 0
        if first_pass := model.first_pass:
            costs = first_pass.costs(self._audio.states)
            self._lattice = Lattice(first_pass.sounds, costs, space.phonetics)
            last_sound = (len(costs) - self._lattice.blank_at_end) * FRAME_SECONDS
            self._wordless = max(0, self._seconds - last_sound - LAST_SOUND)
        else:
            self._lattice = Lattice.of_text(self.transcripts()[0], space.phonetics)
            self._wordless = 0

    def transcripts(self, beams: int = 1) -> list[str]:
        """The likeliest first."""
        beams = beams if self._seconds < LONGEST_ANSWER else 1
        if beams > self._beams:
            space, limit = self._space, round(2 + TOKENS_A_SECOND * self._seconds)
            # A Whisper that was not trained for short windows would repeat the examples.
            prompt = space.prompt or (space.examples if self._model.adapted else "")
            found = self._model.transcribe(self._audio, limit, beams, prompt)
            texts = (space.in_words(unrepeated(THOUSANDS_COMMA.sub("", t))) for t in found)
            self._beams, self._transcripts = beams, list(dict.fromkeys(texts))
        return self._transcripts

    def recognition(self, thorough: bool) -> Recognition:
        space, model = self._space, self._model
        direct, (lattice, limit) = space.expectation.direct, self._reach(thorough)
        found = search(space.as_spoken, lattice, limit)
        guesses = self._understood([entry for entry in found if self._is_credible(entry, limit)])
        if space.expectation.free and lattice.sounds:
            likely = search(space.likely_free, lattice, limit)
            guesses += self._understood(likely)
            guesses += [_Guess(_closed(text)) for text in self.transcripts(BEAMS) if key_of(text)]
            found = sorted(found + likely)
        elif lattice.sounds:
            if model.adapted and (thorough or not model.first_pass):
                guesses = self._as_transcribed() + guesses
            if not model.adapted or (direct and (thorough or not model.first_pass)):
                guesses += self._usual_answers()
        if guesses:
            decoys = [entry for entry in search(space.decoys, lattice) if entry.whole]
            guesses += [_Guess(space.written(entry.words)) for entry in decoys[:1]]
        hypotheses = self._scored(guesses)
        return Recognition(hypotheses, beginning(found), lattice.sounds > 0, self._wordless)

    def _reach(self, thorough: bool) -> tuple[Lattice, float]:
        """A question is open for a few seconds, and a turn for minutes of talk."""
        reasons = self._space.expectation.direct + thorough
        if reasons and self._model.first_pass:
            return self._lattice.doubted(DOUBT), HOPELESS * DOUBT ** (reasons - 1)
        return self._lattice, HOPELESS * DOUBT**reasons

    def _is_credible(self, entry: Found, limit: float) -> bool:
        """Talk is roughly like one of the rare wordings, since there are so many."""
        space = self._space
        if entry.cost <= limit * RARE or space.expectation.direct:
            return True
        return entry.whole and space.is_usual(" ".join(entry.words))

    def _as_transcribed(self) -> list[_Guess]:
        """What the first pass may have lost: the transcript, or the sentences nearest to it."""
        space, transcript = self._space, self.transcripts()[0]
        if space.is_command(transcript):
            return [_Guess(_closed(transcript))]
        lattice = Lattice.of_text(transcript, space.phonetics)
        found = search(space.as_spoken, lattice, HOPELESS / 2)
        return self._understood([entry for entry in found if entry.cost <= NEAR])[:2]

    def _usual_answers(self) -> list[_Guess]:
        """A rough hearing can be wholly wrong, and the likeliest answers still score well."""
        space = self._space
        usual = [_Guess(space.written(text.split())) for text in space.usual_answers]
        if self._model.first_pass:
            usual.sort(key=self._fit, reverse=True)
        return usual[:SCORED]

    def _understood(self, found: Sequence[Found]) -> list[_Guess]:
        """The cheapest, but no more than two wordings of one meaning."""
        whole = [entry for entry in found if entry.whole][: 3 * SCORED]
        close = (entry for entry in whole if entry.cost < whole[0].cost + CLOSE)
        guesses: list[_Guess] = []
        meanings: list[Meaning] = []
        for guess in (guess for entry in close for guess in self._filled(entry.words)):
            meaning = self._space.understand(guess.whole)
            if meaning and meanings.count(meaning) < 2:
                guesses.append(guess)
                meanings.append(meaning)
            if len(guesses) == SCORED:
                break
        return guesses

    def _filled(self, words: Words) -> Iterator[_Guess]:
        space = self._space
        if WILDCARDS.isdisjoint(words):
            yield _Guess(space.written(words))
            return
        after_talk = words[0] == OTHER_TALK
        for transcript in self.transcripts(1 if after_talk else BEAMS // 2):
            if full := filled(words, transcript, space.phonetics):
                talk, own = (full[0], full[1:]) if after_talk else ("", full)
                text = space.written(own)
                yield _Guess(text[0].lower() + text[1:] if talk else text, talk)

    def _fit(self, guess: _Guess) -> float:
        words = guess.text.split()
        return self._lattice.fit([OTHER_TALK, *words] if guess.talk else words)

    def _scored(self, guesses: Sequence[_Guess]) -> tuple[Hypothesis, ...]:
        """This is most of the work. A first pass spares it the poorer guesses, and the prompt."""
        space = self._space
        unique = {key_of(guess.text): guess for guess in reversed(guesses)}.values()
        if self._model.first_pass:
            return self._hypotheses(sorted(unique, key=self._fit, reverse=True)[:MOST_SCORED])
        free = [guess for guess in unique if space.is_free(guess.text)]
        others = [guess for guess in unique if guess not in free]
        return (*self._hypotheses(free, space.prompt), *self._hypotheses(others))

    def _hypotheses(self, guesses: Sequence[_Guess], prompt: str = "") -> tuple[Hypothesis, ...]:
        scores = self._model.score(self._audio, [guess.whole for guess in guesses], prompt)
        priors = self._model.priors([guess.text for guess in guesses])
        evidence = [
            self._evidence(guess, score[-len(prior) :], prior)
            for guess, score, prior in zip(guesses, scores, priors, strict=True)
        ]
        # Among sentences that are all expected, Whisper's liking for common words is no guide.
        gains = [own["score"] - own["prior"] for own in evidence]
        return tuple(
            Hypothesis(guess.text, {**own, "behind": max(gains) - gain})
            for guess, own, gain in zip(guesses, evidence, gains, strict=True)
        )

    def _evidence(self, guess: _Guess, scores: Samples, priors: Samples) -> dict[str, float]:
        """`scores` and `priors` are log probabilities of its tokens, with the audio and without."""
        fit = self._fit(guess)
        return {
            "score": float(scores.sum()),
            "each token": float(scores.mean()),
            "prior": float(priors.sum()),
            "worst token": float(scores.min()),
            "closing mark": float(scores[-1]),
            "sounds": fit,
            "each sound": fit / (1 + len(self._space.phonetics.sounds(guess.text))),
            "after talk": bool(guess.talk),
            "transcribed": key_of(guess.whole) in map(key_of, self._transcripts[:1]),
        }


def _closed(transcript: str) -> str:
    """Only with a closing mark does a score say that the words end here."""
    return transcript if transcript[-1] in ".?!" else f"{transcript.rstrip(',;: -')}."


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
