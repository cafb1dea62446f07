"""From an engine's own scores to probabilities, which mean the same for every engine.

The hypotheses compete with each other, and with "none of them", in one logistic model. Each one's
log odds are a weighted sum of its features: the engine's scores, and the circumstances in which it
was said. `training/calibration.py` fits the weights for each model. Nothing is decided here.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from voice_host.hearing.recognizer import Hypothesis, Weights
from voice_host.hearing.search_space import SearchSpace
from voice_host.language.meaning import Meaning
from voice_host.language.phrases import opens_phrase

# What no recording can tell, as factors on the odds. These are assumptions about players.
JUST_CALLED = 2.0  # for the answer, when the host has just asked for it
RESTING = 0.2
SECOND_TRY = 50.0  # times the probability that the first try had
APART = 1.0  # seconds of quiet, beyond which more says nothing
PACE = 10  # sounds a second, in unhurried speech
GARBLED = 0.63  # below this share of a free answer's probability, its exact words are in doubt


@dataclass(frozen=True)
class Wording:
    """A hypothesis as the model sees it. Each kind has its own weights.

    A decoy means nothing. Nor does "misheard", which stands beside each free answer for the chance
    that the speaker did answer, but in words that no hypothesis has.
    """

    text: str
    meaning: Meaning | None
    kind: Literal["command", "free", "misheard", "decoy"]
    answers: bool  # the question, as a command for any time does not
    features: Mapping[str, float]
    probability: float = 0


@dataclass(frozen=True)
class Findings:
    """What a recognizer has found in a sound."""

    wordings: tuple[Wording, ...] = ()  # the likeliest first

    @cached_property
    def meanings(self) -> list[tuple[Meaning, float]]:
        """The likeliest first. One free answer stands for all, as the host says its words back."""
        firsts = [w for w in self.wordings if w.meaning and self.wording_of(w.meaning) is w]
        firsts.sort(key=self._exactly, reverse=True)
        found = [(w.meaning, self._exactly(w)) for w in firsts if w.kind == "command"]
        found += [(w.meaning, self._answered) for w in firsts if w.kind == "free"][:1]
        return sorted(((m, p) for m, p in found if m), key=lambda pair: -pair[1])

    @property
    def probability(self) -> float:
        return self.meanings[0][1] if self.meanings else 0

    def wording_of(self, meaning: Meaning | None) -> Wording | None:
        return next((w for w in self.wordings if meaning and w.meaning == meaning), None)

    def is_garbled(self, wording: Wording) -> bool:
        return wording.kind == "free" and self._exactly(wording) < GARBLED * self._answered

    def _exactly(self, wording: Wording) -> float:
        return sum(w.probability for w in self.wordings if w.meaning == wording.meaning)

    @property
    def _answered(self) -> float:
        return sum(w.probability for w in self.wordings if w.kind in ("free", "misheard"))


@dataclass(frozen=True)
class Circumstances:
    quiet_before: float = APART  # seconds since other talk
    just_called: bool = False
    lasted: float = math.inf  # seconds for which the words stood out from the noise
    first_try: Findings = Findings()  # the last utterance, if it was recent and not acted on


def calibrate(
    hypotheses: Sequence[Hypothesis], space: SearchSpace, when: Circumstances, weights: Weights
) -> Findings:
    heard = [_wording(hypothesis, space, when) for hypothesis in hypotheses]
    heard += [replace(w, meaning=None, kind="misheard") for w in heard if w.kind == "free"]
    odds = [_odds(wording, weights) * _assumed(wording, space, when) for wording in heard]
    weighed = (
        replace(wording, probability=own / (1 + sum(odds)))
        for wording, own in zip(heard, odds, strict=True)
    )
    return Findings(tuple(sorted(weighed, key=lambda wording: -wording.probability)))


def _wording(hypothesis: Hypothesis, space: SearchSpace, when: Circumstances) -> Wording:
    text = hypothesis.text
    meaning, answers = space.understand(text), space.is_answer(text)
    sounds = len(space.phonetics.sounds(text))
    features = {
        **hypothesis.evidence,
        "length": math.log(1 + sounds),
        "haste": math.log(max(1, sounds / when.lasted / PACE)),
        "one word": " " not in space.core(text),
        "usual": space.is_usual(text),
        "fillers": len(space.lexicon.plain(text)) > len(space.core(text).split()),
        "asked for": answers and space.expectation.direct,
        "apart": min(when.quiet_before, APART),
    }
    if space.is_free(text):
        return Wording(text, meaning, "free", answers, features | _shape(text, space))
    return Wording(text, meaning, "command" if meaning else "decoy", answers, features)


def _shape(text: str, space: SearchSpace) -> dict[str, float]:
    """Any words can be a free answer, but some look more like one."""
    free, lexicon = space.expectation.free, space.lexicon
    keys, lists = [word.key for word in lexicon.plain(text)], lexicon.phrases
    if free and free.kind == "name":
        return {"name": 1, "name's length": math.log(len(text))}
    return {
        "opens a phrase": opens_phrase(keys, lexicon),
        "names a thing": any(key in lists.body_parts or key in lists.things for key in keys),
        "words": math.log(len(keys)),
    }


def _odds(wording: Wording, weights: Weights) -> float:
    own = weights[wording.kind]
    log = own["bias"] + sum(own.get(name, 0) * value for name, value in wording.features.items())
    return math.exp(min(log, 100))


def _assumed(wording: Wording, space: SearchSpace, when: Circumstances) -> float:
    factor = RESTING if space.is_resting else 1
    if when.just_called and wording.answers:
        factor *= JUST_CALLED
    if _is_second_try(wording, when):
        factor *= 1 + SECOND_TRY * when.first_try.probability
    return factor


def _is_second_try(wording: Wording, when: Circumstances) -> bool:
    """A player waits for the host, and then says the same again, or what the host has taught."""
    first = when.first_try
    if not first.meanings or first.wordings[0].kind == "decoy":
        return False
    again = any(earlier.text == wording.text for earlier in first.wordings)
    same = first.meanings[0][0] == wording.meaning and (again or bool(wording.features["usual"]))
    return same and when.quiet_before >= APART
