"""Recognition in two passes: a cheap lattice of sounds proposes sentences, and Whisper scores them.

`Rescoring` has the steps that all models share. Each kind of model has a subclass, which says where
the lattice comes from, and which sentences are scored beside those found in it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.hearing.grammar import OTHER_TALK, WILDCARDS
from voice_host.hearing.recognizer import Hypothesis, Recognition
from voice_host.hearing.search import (
    COST_LIMIT,
    Found,
    Lattice,
    WordSequence,
    beginning,
    filled,
    search,
)
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper.first_pass import FRAME_SECONDS
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.hearing.whisper.transcripts import Transcripts, with_closing_mark
from voice_host.language.meaning import Meaning
from voice_host.language.words import key_of

LAST_SOUND = 0.25  # seconds for which a sound may go on after the first pass has heard it
SCORED = 6  # sentences of each grammar
MOST_SCORED = 8  # in all
WIDENING = 1.5  # of the search, after a question, and again for a thorough one
COST_MARGIN = 12.0  # a sentence that costs so much more than the cheapest is not scored
RARE_SHARE = 0.5  # of the search's limit, for a wording that is not usual
TRANSCRIPT_LIMIT = 0.0  # the most that a sentence may cost to count as close to the transcript
BEAMS = 8


@dataclass(frozen=True)
class _Proposal:
    text: str
    talk: str = ""  # what came before it, as transcribed

    @property
    def whole(self) -> str:
        return f"{self.talk} {self.text}" if self.talk else self.text


class Rescoring(ABC):
    """Of one stretch of audio."""

    def __init__(self, model: WhisperModel, space: SearchSpace, samples: Samples) -> None:
        self._model, self._space = model, space
        self._seconds = len(samples) / LISTENING_RATE
        self._audio = model.encode(samples)
        self.transcripts = Transcripts(model, space, self._audio, self._seconds, self._prompt())
        self._lattice, self._wordless = self._first_pass()

    def recognition(self, thorough: bool) -> Recognition:
        space = self._space
        lattice, limit = self._widened(space.expectation.direct + thorough)
        found = search(space.as_spoken, lattice, limit)
        proposals = self._understood([entry for entry in found if self._is_credible(entry, limit)])
        if space.expectation.free and lattice.sounds:
            likely = search(space.likely_free, lattice, limit)
            proposals += self._understood(likely)
            free = filter(key_of, self.transcripts.several(BEAMS))
            proposals += [_Proposal(with_closing_mark(text)) for text in free]
            found = sorted(found + likely)
        elif lattice.sounds:
            proposals = self._supplemented(proposals, thorough)
        if proposals:
            decoys = [entry for entry in search(space.decoys, lattice) if entry.whole]
            proposals += [_Proposal(space.written(entry.words)) for entry in decoys[:1]]
        unique = {key_of(proposal.text): proposal for proposal in reversed(proposals)}
        hypotheses = self._scored(list(unique.values()))
        sounds = self._lattice.likeliest if space.hints.trust_sounds else ""
        return Recognition(hypotheses, beginning(found), lattice.sounds > 0, self._wordless, sounds)

    def _prompt(self) -> str:
        """What Whisper is told came before, when it transcribes."""
        return self._space.prompt or self._space.examples

    @abstractmethod
    def _first_pass(self) -> tuple[Lattice, float]:
        """The lattice, and the seconds at the end in which there are no words."""

    @abstractmethod
    def _widened(self, times: int) -> tuple[Lattice, float]:
        """The lattice to search, and the most that a sentence may cost."""

    @abstractmethod
    def _supplemented(self, proposals: list[_Proposal], thorough: bool) -> list[_Proposal]:
        """With the sentences that the search may have lost."""

    @abstractmethod
    def _scored(self, proposals: list[_Proposal]) -> tuple[Hypothesis, ...]:
        """This is most of the work."""

    def _is_credible(self, entry: Found, limit: float) -> bool:
        """There are so many rare wordings that talk often resembles one, so they must fit well."""
        if entry.cost <= limit * RARE_SHARE or self._space.expectation.direct:
            return True
        return entry.whole and self._space.is_usual(" ".join(entry.words))

    def _from_transcript(self) -> list[_Proposal]:
        """The transcript if it is a command, or else the sentences closest to it."""
        space, transcript = self._space, self.transcripts.best()
        if space.is_command(transcript):
            return [_Proposal(with_closing_mark(transcript))]
        lattice = Lattice.of_text(transcript, space.phonetics)
        found = search(space.as_spoken, lattice, COST_LIMIT / 2)
        return self._understood([entry for entry in found if entry.cost <= TRANSCRIPT_LIMIT])[:2]

    def _usual_answers(self) -> list[_Proposal]:
        """The lattice can be wholly wrong, and the right answer still score well."""
        return [_Proposal(self._space.written(text.split())) for text in self._space.usual_answers]

    def _understood(self, found: Sequence[Found]) -> list[_Proposal]:
        """The cheapest that mean something, but no more than two wordings of one meaning."""
        whole = [entry for entry in found if entry.whole][: 3 * SCORED]
        close = (entry for entry in whole if entry.cost < whole[0].cost + COST_MARGIN)
        proposals: list[_Proposal] = []
        meanings: list[Meaning] = []
        for proposal in (proposal for entry in close for proposal in self._filled(entry.words)):
            meaning = self._space.understand(proposal.whole)
            if meaning and meanings.count(meaning) < 2:
                proposals.append(proposal)
                meanings.append(meaning)
            if len(proposals) == SCORED:
                break
        return proposals

    def _filled(self, words: WordSequence) -> Iterator[_Proposal]:
        """The sentence, with words from each transcript in place of its wildcards."""
        space = self._space
        if WILDCARDS.isdisjoint(words):
            yield _Proposal(space.written(words))
            return
        after_talk = words[0] == OTHER_TALK
        for transcript in self.transcripts.several(1 if after_talk else BEAMS // 2):
            if full := filled(words, transcript, space.phonetics):
                talk, own = (full[0], full[1:]) if after_talk else ("", full)
                text = space.written(own)
                yield _Proposal(text[0].lower() + text[1:] if talk else text, talk)

    def _fit(self, proposal: _Proposal) -> float:
        words = proposal.text.split()
        return self._lattice.fit([OTHER_TALK, *words] if proposal.talk else words)

    def _hypotheses(self, proposals: list[_Proposal], prompt: str = "") -> tuple[Hypothesis, ...]:
        scores = self._model.score(self._audio, [own.whole for own in proposals], prompt)
        priors = self._model.priors([own.text for own in proposals])
        evidence = [
            self._evidence(proposal, score[-len(prior) :], prior)
            for proposal, score, prior in zip(proposals, scores, priors, strict=True)
        ]
        # Among sentences that are all expected, Whisper's liking for common words is no guide.
        gains = [own["score"] - own["prior"] for own in evidence]
        return tuple(
            Hypothesis(proposal.text, {**own, "behind": max(gains) - gain})
            for proposal, own, gain in zip(proposals, evidence, gains, strict=True)
        )

    def _evidence(self, proposal: _Proposal, scores: Samples, priors: Samples) -> dict[str, float]:
        """`scores` and `priors` are log probabilities of its tokens, with the audio and without."""
        fit = self._fit(proposal)
        return {
            "score": float(scores.sum()),
            "each token": float(scores.mean()),
            "prior": float(priors.sum()),
            "worst token": float(scores.min()),
            "closing mark": float(scores[-1]),
            "sounds": fit,
            "each sound": fit / (1 + len(self._space.phonetics.sounds(proposal.text))),
            "after talk": bool(proposal.talk),
            "transcribed": key_of(proposal.whole) in map(key_of, self.transcripts.made[:1]),
        }


class WithFirstPass(Rescoring):
    """Our adapted models: a small network gives the lattice, so most talk is never transcribed."""

    def _first_pass(self) -> tuple[Lattice, float]:
        network = self._model.first_pass
        assert network
        costs = network.costs(self._audio.states)
        lattice = Lattice(network.sounds, costs, self._space.phonetics)
        last_sound = (len(costs) - lattice.blank_at_end) * FRAME_SECONDS
        return lattice, max(0, self._seconds - last_sound - LAST_SOUND)

    def _widened(self, times: int) -> tuple[Lattice, float]:
        if not times:
            return self._lattice, COST_LIMIT
        return self._lattice.softened(WIDENING), COST_LIMIT * WIDENING ** (times - 1)

    def _supplemented(self, proposals: list[_Proposal], thorough: bool) -> list[_Proposal]:
        if not thorough:
            return proposals
        usual = self._usual_answers() if self._space.expectation.direct else []
        return self._from_transcript() + proposals + self._best_fitting(usual, SCORED)

    def _scored(self, proposals: list[_Proposal]) -> tuple[Hypothesis, ...]:
        return self._hypotheses(self._best_fitting(proposals, MOST_SCORED))

    def _best_fitting(self, proposals: list[_Proposal], most: int) -> list[_Proposal]:
        return sorted(proposals, key=self._fit, reverse=True)[:most]


class WithTranscript(Rescoring):
    """An adapted model, in a language that has no first pass: the transcript is the lattice."""

    def _first_pass(self) -> tuple[Lattice, float]:
        return Lattice.of_text(self.transcripts.best(), self._space.phonetics), 0

    def _widened(self, times: int) -> tuple[Lattice, float]:
        return self._lattice, COST_LIMIT * WIDENING**times

    def _supplemented(self, proposals: list[_Proposal], thorough: bool) -> list[_Proposal]:
        usual = self._usual_answers() if self._space.expectation.direct else []
        return self._from_transcript() + proposals + usual[:SCORED]

    def _scored(self, proposals: list[_Proposal]) -> tuple[Hypothesis, ...]:
        free = [own for own in proposals if self._space.is_free(own.text)]
        others = [own for own in proposals if own not in free]
        return (*self._hypotheses(free, self._space.prompt), *self._hypotheses(others))


class AsPublished(WithTranscript):
    """A Whisper without our adapter. Its transcripts of short audio are less reliable."""

    def _prompt(self) -> str:
        return self._space.prompt  # it would repeat example sentences

    def _supplemented(self, proposals: list[_Proposal], thorough: bool) -> list[_Proposal]:
        return proposals + self._usual_answers()[:SCORED]


def rescoring_for(model: WhisperModel) -> type[Rescoring]:
    if model.first_pass:
        return WithFirstPass
    return WithTranscript if model.adapted else AsPublished
