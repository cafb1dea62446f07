"""Whether to act on words, to ask about them, or to let them pass. This is decided here alone.

The readers in `language/proposals.py` offer meanings with evidence. They compete with each other,
and with table talk, in one logistic model, whose weights `training/decision.py` fits. For speech,
the recognizer's probabilities are the starting point. The host then does whatever saves most on
average, by the table of costs below.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from math import exp, inf, log
from typing import NamedTuple

from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.proposals import Proposal
from voice_host.system.paths import bundled

WEIGHTS = bundled("models/decision.json")
UNHEARD = 0.02  # the odds against talk of whatever a recognizer did not find in the sound
SURE_SOUND = 10  # log odds above that, beyond which the sound is no further evidence
# Few people type the room's talk, so these need no evidence. Every tap is one or the other.
TYPED_ODDS = {"sentence": 1000, "free": 200}
TYPED_CLAUSE = 2  # its least odds: enough to be asked about, since typing again would not help

Found = Sequence[tuple[Meaning, float]]  # by a recognizer in a sound, with their probabilities


class Costs(NamedTuple):
    missed: float  # it was meant, and the host let it pass
    wrong: float  # it was not meant, and the host acted on it
    question: float


COSTS = {
    "move": Costs(missed=1, wrong=3, question=0.55),
    "harmless": Costs(missed=1, wrong=4, question=inf),  # asking would take as long as answering
    "urgent": Costs(missed=4, wrong=8, question=0.9),  # pain, consent, a break, being unwell
    "binding yes": Costs(missed=1, wrong=6, question=0.55),  # it may put somebody out
    "filling": Costs(missed=1, wrong=4, question=0.55),  # talk would be read out on a card
    "name": Costs(missed=1, wrong=10, question=0.55),  # talk would get a seat
    "out of turn": Costs(missed=1, wrong=inf, question=0.55),  # "Ben, draw a card", on Ana's turn
    "at rest": Costs(missed=1, wrong=2.5, question=inf),  # a resting host asks nothing
}


class Choice(Enum):
    ACT = "taken"
    ASK = "asked about"
    DROP = "dropped"


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    source: str
    start: float  # its log odds against talk, before any evidence
    evidence: Mapping[tuple[str, str], float]  # by the row and the name of its weight
    least_odds: float = 0

    @property
    def reasons(self) -> dict[str, float]:
        """What each piece of evidence adds to the log odds."""
        reasons = {"at first": self.start}
        for (row, name), value in self.evidence.items():
            reasons[name] = reasons.get(name, 0) + _weights().get(row, {}).get(name, 0) * value
        return reasons

    @property
    def odds(self) -> float:
        return max(self.least_odds, exp(sum(self.reasons.values())))


@dataclass(frozen=True)
class Decision:
    choice: Choice = Choice.DROP
    best: Candidate | None = None
    probability: float = 0

    @property
    def meaning(self) -> Meaning | None:
        """That which the host acts on or asks about."""
        return self.best.meaning if self.best and self.choice is not Choice.DROP else None

    def __str__(self) -> str:
        if not (best := self.best):
            return "nothing expected is like it: dropped"
        weightiest = sorted(best.reasons.items(), key=lambda reason: -abs(reason[1]))[:5]
        reasons = ", ".join(f"{name} {value:+.1f}" for name, value in weightiest if value)
        return (
            f"{best.meaning.intent}, by the {best.source} reading ({reasons}), "
            f"is {self.probability:.0%} likely: {self.choice.value}"
        )


def decide(
    locale: Locale,
    expectation: Expectation,
    text: str,
    heard: Found | None = None,
    sounds: str = "",
) -> Decision:
    """`text` is typed, or the transcript of what was `heard`. A recognizer may have none yet."""
    decision = _choose(candidates(locale, expectation, text, heard, sounds), locale, expectation)
    sentences, urgent = locale.syntax.sentences(text), locale.proposer.urgent(expectation)
    if decision.meaning and decision.meaning.intent not in urgent and len(sentences) > 1:
        for sentence in sentences:  # a plain command must not drown a pain beside it
            found = candidates(locale, expectation, sentence, heard and ())
            alone = _choose(found, locale, expectation)
            if alone.meaning and alone.meaning.intent in urgent:
                return alone
    return decision


def _choose(found: list[Candidate], locale: Locale, expectation: Expectation) -> Decision:
    odds = [candidate.odds for candidate in found]
    options = []
    for candidate, own in zip(found, odds, strict=True):
        costs, right = COSTS[_kind(candidate.meaning, locale, expectation)], own / (1 + sum(odds))
        savings = {
            Choice.DROP: 0,
            Choice.ASK: right * costs.missed - costs.question,
            Choice.ACT: right * costs.missed - (1 - right) * costs.wrong,
        }
        choice = max(savings, key=savings.__getitem__)
        options.append((savings[choice], right, Decision(choice, candidate, right)))
    return max(options, key=lambda option: option[:2])[2] if options else Decision()


def candidates(
    locale: Locale, expectation: Expectation, text: str, heard: Found | None, sounds: str = ""
) -> list[Candidate]:
    if heard is not None and not text:
        return [Candidate(one, "recognizer", _start(one, heard), {}) for one, _ in heard]
    likely = None if heard is None else [one for one, share in heard if share >= UNHEARD]
    proposals = locale.proposer.propose(text, expectation, likely, sounds)
    if locale.is_resting(expectation):  # it overhears a whole household, so it guesses at nothing
        proposals = [p for p in proposals if p.source == "sentence" or p.meaning in (likely or ())]
    return [_candidate(proposal, expectation, heard) for proposal in proposals]


def _candidate(proposal: Proposal, expectation: Expectation, heard: Found | None) -> Candidate:
    """A weight is a sum: a common one, and those for the reader, the channel and both.

    A meaning was typed, or heard in the sound, or found only in the transcript.
    """
    meaning, source, evidence = proposal.meaning, proposal.source, dict(proposal.evidence)
    if heard is None and source in TYPED_ODDS:
        return Candidate(meaning, source, log(TYPED_ODDS[source]), {})
    start, channel = 0.0, "typed"
    if heard is not None:
        above_unheard = max(0, _start(meaning, heard) - log(UNHEARD))
        start, channel = log(UNHEARD) + above_unheard, "heard" if above_unheard else "transcribed"
        evidence["the sound"] = min(above_unheard, SURE_SOUND)
    free = expectation.free
    reader = f"any {free.kind}" if free and free.intent == meaning.intent else source
    rows = ["any", reader, channel, f"{channel} {reader}"]
    weighed = {(row, name): value for row in rows for name, value in evidence.items() if value}
    least_odds = TYPED_CLAUSE if (channel, source) == ("typed", "clause") else 0
    return Candidate(meaning, source, start, weighed, least_odds)


def _start(meaning: Meaning, heard: Found) -> float:
    own, talk = sum(p for other, p in heard if other == meaning), 1 - sum(p for _, p in heard)
    return log((own + 1e-6) / (talk + 1e-6))


def _kind(meaning: Meaning, locale: Locale, expectation: Expectation) -> str:
    if locale.is_resting(expectation):
        return "at rest"
    if meaning.intent in locale.proposer.urgent(expectation):
        return "urgent"
    is_for_another = expectation.addressed and meaning.called not in ("", *expectation.addressed)
    if is_for_another and meaning.intent in expectation.answers:
        return "out of turn"
    if meaning.intent == "yes" and expectation.binding:
        return "binding yes"
    if expectation.free and expectation.is_free(meaning):
        return "name" if expectation.free.kind == "name" else "filling"
    return "harmless" if meaning.intent in locale.hints[expectation.game].harmless else "move"


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_bytes())["weights"]
    return weights
