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
# Where the transcript is a sentence of the grammar:
TRANSCRIBED = 0.4  # its least odds, which are enough to ask about a pain
AGREEING = 3  # the factor on the recognizer's odds
ANY_NAME = 0.12  # the factor for a heard name: much talk passes for one, and its words tell nothing
# Nobody types the room's talk, so these need no evidence. Every tap is one or the other.
TYPED_ODDS = {"sentence": 1000, "free": 200}

Found = Sequence[tuple[Meaning, float]]  # by a recognizer in a sound, with their probabilities


class Costs(NamedTuple):
    missed: float  # it was meant, and the host let it pass
    wrong: float  # it was not meant, and the host acted on it
    question: float


COSTS = {
    "move": Costs(missed=1, wrong=3, question=0.55),
    "harmless": Costs(missed=1, wrong=2.5, question=inf),  # asking would take as long as answering
    "urgent": Costs(missed=4, wrong=4, question=1),  # pain, consent, a break, being unwell
    "binding yes": Costs(missed=1, wrong=6, question=0.55),  # it may put somebody out
    "free answer": Costs(missed=1, wrong=4, question=0.55),  # talk would become a name or a filling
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

    @property
    def reasons(self) -> dict[str, float]:
        """What each piece of evidence adds to the log odds."""
        reasons = {"at first": self.start}
        for (row, name), value in self.evidence.items():
            reasons[name] = reasons.get(name, 0) + _weights().get(row, {}).get(name, 0) * value
        return reasons

    @property
    def odds(self) -> float:
        return exp(sum(self.reasons.values()))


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
    locale: Locale, expectation: Expectation, text: str, heard: Found | None = None
) -> Decision:
    """`text` is typed, or the transcript of what was `heard`. A recognizer may have none yet."""
    decision, urgent = (
        _choose(locale, expectation, text, heard),
        locale.proposer.urgent(expectation),
    )
    sentences = locale.syntax.sentences(text)
    if decision.meaning and decision.meaning.intent not in urgent and len(sentences) > 1:
        for sentence in sentences:  # a plain command must not drown a pain beside it
            alone = _choose(locale, expectation, sentence, heard and ())
            if alone.meaning and alone.meaning.intent in urgent:
                return alone
    return decision


def _choose(locale: Locale, expectation: Expectation, text: str, heard: Found | None) -> Decision:
    found = candidates(locale, expectation, text, heard)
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
    locale: Locale, expectation: Expectation, text: str, heard: Found | None
) -> list[Candidate]:
    if heard is not None and not text:
        return [Candidate(one, "recognizer", _start(one, heard), {}) for one, _ in heard]
    likely = [meaning for meaning, probability in heard or () if probability >= UNHEARD]
    proposals = locale.proposer.propose(text, expectation, heard is None, likely)
    if locale.is_resting(expectation):  # it overhears a whole household, so it guesses at nothing
        proposals = [p for p in proposals if p.source == "sentence" or p.meaning in likely]
    return [_candidate(proposal, heard) for proposal in proposals]


def _candidate(proposal: Proposal, heard: Found | None) -> Candidate:
    """A weight is a sum: a common one, and those for the reader, the channel and both."""
    meaning, source = proposal.meaning, proposal.source
    if heard is None and source in TYPED_ODDS:
        return Candidate(meaning, source, log(TYPED_ODDS[source]), {})
    channel = "typed" if heard is None else "spoken"
    rows = ["any", source, channel, f"{channel} {source}"]
    start = 0 if heard is None else max(log(UNHEARD), _start(meaning, heard))
    if heard is not None and source == "sentence":
        return Candidate(meaning, source, max(log(TRANSCRIBED), start + log(AGREEING)), {})
    if heard is not None and meaning.intent == "give_name":
        return Candidate(meaning, source, start + log(ANY_NAME), {})
    if heard is not None and "unclassified" in proposal.evidence and source != "clue":
        return Candidate(meaning, source, start, {})  # the fit knows nothing of such intents
    evidence = proposal.evidence.items()
    return Candidate(meaning, source, start, {(r, n): v for r in rows for n, v in evidence if v})


def _start(meaning: Meaning, heard: Found) -> float:
    own, talk = sum(p for other, p in heard if other == meaning), 1 - sum(p for _, p in heard)
    return log((own + 1e-6) / (talk + 1e-6))


def _kind(meaning: Meaning, locale: Locale, expectation: Expectation) -> str:
    if locale.is_resting(expectation):
        return "at rest"
    if meaning.intent in locale.proposer.urgent(expectation):
        return "urgent"
    if meaning.intent == "yes" and expectation.binding:
        return "binding yes"
    if expectation.is_free(meaning):
        return "free answer"
    return "harmless" if meaning.intent in locale.hints[expectation.game].harmless else "move"


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_bytes())["weights"]
    return weights
