"""Whether to act on what was heard, to ask about it, or to drop it.

The hypotheses compete with each other, and with "none of them", in one logistic model. Each one's
log odds are a weighted sum of its features: the engine's evidence, and what the host knows of the
moment. `training/decision.py` fits the weights. Hypotheses of one meaning add up, and the host does
whatever costs least on average.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import compress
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

# What each mistake costs, where a missed command costs 1.
WRONG_MOVE = 2.0
WRONG_REMARK = 1.5  # a harmless intent, or a free answer's words, which are read back
QUESTION = 0.55  # whatever the answer


class Choice(Enum):
    ACT = "taken"
    ASK = "unsure"
    DROP = "dropped"


@dataclass(frozen=True)
class Candidate:
    """A hypothesis as the model sees it. Each kind has its own weights.

    A decoy means nothing. Nor does "misheard", which stands beside each free answer for the chance
    that the speaker did answer, but in words that no hypothesis has.
    """

    text: str
    meaning: Meaning | None
    kind: Literal["command", "free", "misheard", "decoy"]
    answers: bool  # the question, as a command for any time does not
    features: Mapping[str, float]


@dataclass(frozen=True)
class Decision:
    choice: Choice = Choice.DROP
    best: Candidate | None = None
    probability: float = 0
    candidates: tuple[Candidate, ...] = ()
    remark: bool = False  # a decoy was likelier than any other words, so this was no first try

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
    lasted: float = math.inf  # seconds for which the words stood out from the noise
    first_try: Decision = Decision()  # the last utterance, if it was recent and not acted on


def decide(
    hypotheses: Sequence[Hypothesis], space: SearchSpace, moment: Moment, weights: Weights
) -> Decision:
    heard = [_candidate(hypothesis, space, moment) for hypothesis in hypotheses]
    twins = (replace(c, meaning=None, kind="misheard") for c in heard if c.kind == "free")
    candidates = (*heard, *twins)
    odds = [_odds(c, weights) * _assumed(c, space, moment) for c in candidates]

    def probability(among: Iterable[bool]) -> float:
        return sum(compress(odds, among)) / (1 + sum(odds))

    ranked = [
        (probability(other.meaning == c.meaning for other in candidates), own, place)
        for place, (own, c) in enumerate(zip(odds, candidates, strict=True))
        if c.meaning
    ]
    if not ranked:
        return Decision(candidates=candidates)
    right, _, place = max(ranked)
    best = candidates[place]
    if best.kind == "free":
        choice = _for_free_answer(
            right, probability(c.kind in ("free", "misheard") for c in candidates)
        )
    else:
        choice = _for_command(right, bool(best.meaning and best.meaning.intent in space.harmless))
    likeliest = candidates[odds.index(max(odds))]
    return Decision(choice, best, right, candidates, remark=likeliest.kind == "decoy")


def _for_command(right: float, harmless: bool) -> Choice:
    act = (1 - right) * (WRONG_REMARK if harmless else WRONG_MOVE)
    return _cheapest(drop=right, act=act, ask=math.inf if harmless else QUESTION)


def _for_free_answer(right: float, answered: float) -> Choice:
    """In place of asking, the host takes it, and plays it back in the speaker's own voice."""
    talk, misheard = (1 - answered) * WRONG_MOVE, (answered - right) * WRONG_REMARK
    return _cheapest(drop=answered, act=talk + misheard, ask=talk + answered * QUESTION)


def _cheapest(drop: float, act: float, ask: float) -> Choice:
    costs = {Choice.DROP: drop, Choice.ACT: act, Choice.ASK: ask}
    return min(costs, key=costs.__getitem__)


def _candidate(hypothesis: Hypothesis, space: SearchSpace, moment: Moment) -> Candidate:
    text = hypothesis.text
    meaning, answers = space.understand(text), space.is_answer(text)
    sounds = len(space.phonetics.sounds(text))
    features = {
        **hypothesis.evidence,
        "length": math.log(1 + sounds),
        "haste": math.log(max(1, sounds / moment.lasted / PACE)),
        "one word": " " not in space.core(text),
        "usual": space.is_usual(text),
        "fillers": len(space.lexicon.plain(text)) > len(space.core(text).split()),
        "asked for": answers and space.expectation.direct,
        "apart": min(moment.quiet_before, APART),
    }
    if space.is_free(text):
        return Candidate(text, meaning, "free", answers, features | _shape(text, space))
    return Candidate(text, meaning, "command" if meaning else "decoy", answers, features)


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


def _odds(candidate: Candidate, weights: Weights) -> float:
    own = weights[candidate.kind]
    log = own["bias"] + sum(own.get(name, 0) * value for name, value in candidate.features.items())
    return math.exp(min(log, 100))


def _assumed(candidate: Candidate, space: SearchSpace, moment: Moment) -> float:
    factor = RESTING if space.is_resting else 1
    if moment.just_called and candidate.answers:
        factor *= JUST_CALLED
    if _is_second_try(candidate, moment):
        factor *= 1 + SECOND_TRY * moment.first_try.probability
    return factor


def _is_second_try(candidate: Candidate, moment: Moment) -> bool:
    """A player waits for the host, and then says the same again, or what the host has taught."""
    first = moment.first_try
    if not first.best or first.remark or first.best.meaning != candidate.meaning:
        return False
    again = any(earlier.text == candidate.text for earlier in first.candidates)
    return moment.quiet_before >= APART and (again or bool(candidate.features["usual"]))
