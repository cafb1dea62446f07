"""Whether to act on what was heard, to ask about it, or to drop it.

The hypotheses compete with each other, and with "none of them", in one logistic model. Each one's
log odds are a weighted sum of its features: the engine's evidence, and what the host knows of the
moment. `training/decision.py` fits the weights. Hypotheses of one meaning add up, and the host does
whatever costs least on average.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from voice_host.hearing.recognizer import Hypothesis, Weights
from voice_host.hearing.repertoire import Repertoire
from voice_host.language.meaning import Meaning

# What no recording can tell, as factors on the odds. These are assumptions about players.
JUST_CALLED = 2.0  # for the answer, when the host has just asked for it
RESTING = 0.2
SECOND_TRY = 50.0  # times the probability that the first try had
APART = 1.0  # seconds of quiet, beyond which more says nothing

# What each mistake costs, where a missed command costs 1.
WRONG_MOVE = 5.0
WRONG_REMARK = 2.0  # a harmless intent
QUESTION = 0.6  # whatever the answer


class Choice(Enum):
    ACT = "taken"
    ASK = "unsure"
    DROP = "dropped"


@dataclass(frozen=True)
class Candidate:
    """A hypothesis as the model sees it. One that means nothing is a decoy."""

    text: str
    meaning: Meaning | None
    kind: str  # "command", "free" or "decoy": each has its own weights
    features: Mapping[str, float]


@dataclass(frozen=True)
class Decision:
    choice: Choice = Choice.DROP
    best: Candidate | None = None
    probability: float = 0
    candidates: tuple[Candidate, ...] = ()

    def __str__(self) -> str:
        if not self.best:
            return "nothing expected sounds like it: dropped"
        features = ", ".join(
            f"{name} {value:.1f}" for name, value in self.best.features.items() if value
        )
        return (
            f"{self.best.text!r} ({features}) is {self.probability:.0%} likely: {self.choice.value}"
        )


@dataclass(frozen=True)
class Moment:
    quiet_before: float = APART  # seconds since other talk
    just_called: bool = False
    first_try: Decision = Decision()  # the last utterance, if it was recent and not acted on


def decide(
    hypotheses: Sequence[Hypothesis], repertoire: Repertoire, moment: Moment, weights: Weights
) -> Decision:
    candidates = tuple(_candidate(hypothesis, repertoire, moment) for hypothesis in hypotheses)
    odds = [_odds(c, weights) * _assumed(c, repertoire, moment) for c in candidates]
    weighed = list(zip(odds, candidates, strict=True))
    ranked = [
        (sum(more for more, other in weighed if other.meaning == c.meaning), own, place)
        for place, (own, c) in enumerate(weighed)
        if c.meaning
    ]
    if not ranked:
        return Decision(candidates=candidates)
    total, _, place = max(ranked)
    best, probability = candidates[place], total / (1 + sum(odds))
    harmless = best.meaning is not None and best.meaning.intent in repertoire.harmless
    return Decision(cheapest(probability, harmless), best, probability, candidates)


def cheapest(probability: float, harmless: bool) -> Choice:
    costs = {
        Choice.DROP: probability,
        Choice.ACT: (1 - probability) * (WRONG_REMARK if harmless else WRONG_MOVE),
        Choice.ASK: math.inf if harmless else QUESTION,
    }
    return min(costs, key=costs.__getitem__)


def _candidate(hypothesis: Hypothesis, repertoire: Repertoire, moment: Moment) -> Candidate:
    text = hypothesis.text
    meaning, core = repertoire.understand(text), repertoire.core(text)
    kind = "free" if repertoire.is_free(text) else "command" if meaning else "decoy"
    answers = repertoire.is_answer(text)
    features = {
        **hypothesis.evidence,
        "length": math.log(1 + len(repertoire.phonetics.sounds(text))),
        "usual": repertoire.is_usual(text),
        "fillers": len(repertoire.lexicon.plain(text)) > len(core.split()),
        "answer": answers,
        "asked": answers and repertoire.expectation.direct,
        "apart": 0 if hypothesis.after_talk else min(moment.quiet_before, APART),
    }
    return Candidate(text, meaning, kind, features)


def _odds(candidate: Candidate, weights: Weights) -> float:
    own = weights[candidate.kind]
    log = own["bias"] + sum(own.get(name, 0) * value for name, value in candidate.features.items())
    return math.exp(min(log, 100))


def _assumed(candidate: Candidate, repertoire: Repertoire, moment: Moment) -> float:
    factor = RESTING if repertoire.is_resting else 1
    if moment.just_called and candidate.features["answer"]:
        factor *= JUST_CALLED
    first = moment.first_try
    if first.best and first.best.meaning == candidate.meaning:
        factor *= 1 + SECOND_TRY * first.probability
    return factor
