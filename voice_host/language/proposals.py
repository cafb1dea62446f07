"""What words may mean. Four readers propose meanings with evidence, and `decision.py` chooses.

From the most exact to the loosest, they are: a sentence of the grammar, a clause that is one, a
clue, and the classifier. The first reader that finds an intent gives it its slots, and each later
one adds its evidence.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log
from typing import Any

import msgspec

from voice_host.language.classifier import EDGE, Classifier, tokens
from voice_host.language.clues import Search
from voice_host.language.matching import Matcher
from voice_host.language.meaning import TALK, Clue, Expectation, Meaning
from voice_host.language.readings import with_name_corrected
from voice_host.language.several import for_several, in_a_row
from voice_host.language.words import LONGEST_TEXT

LEAST_LIKELY = 0.02  # the classifier proposes nothing below this probability


@dataclass(frozen=True)
class Proposal:
    meaning: Meaning
    source: str  # the reader that found it
    evidence: Mapping[str, float]


class Proposer:
    def __init__(
        self,
        matcher: Matcher,
        sentences: Mapping[str | None, Mapping[str, Any]],
        classifier: Classifier,
    ) -> None:
        self._matcher, self._classifier = matcher, classifier
        self._clues = {
            game: msgspec.convert(document.get("clues", {}), dict[str, list[Clue]])
            for game, document in sentences.items()
        }

    def classified(self, expectation: Expectation) -> list[str]:
        """The intents that the classifier chooses from: the free answer, and each `likely` one."""
        clues, free = self._clues[expectation.game], expectation.free
        own = (name for name in expectation.intents if any(c.likely for c in clues.get(name, ())))
        names = [self._matcher.means(name, expectation) for name in own]
        return list(dict.fromkeys([*names, free.intent] if free else names))

    def urgent(self, expectation: Expectation) -> set[str]:
        clues = self._clues[expectation.game]
        return {name for name in expectation.intents if any(c.urgent for c in clues.get(name, ()))}

    def propose(
        self, text: str, expectation: Expectation, typed: bool, heard: Sequence[Meaning] = ()
    ) -> list[Proposal]:
        """`heard` is what a recognizer has found in the sound. It gets the words' evidence too."""
        matcher = self._matcher
        text = matcher.lexicon.spoken(text) if len(text) <= LONGEST_TEXT else ""
        if not expectation.free:
            text = with_name_corrected(text, matcher.parts_of_names(expectation), matcher.lexicon)
        search = Search(text, expectation, self._clues[expectation.game], matcher)
        said = tokens(search.words, matcher.parts_of_names(expectation), matcher.lexicon)
        shares = self._classifier.probabilities(said, expectation, self.classified(expectation))
        found: dict[str, Proposal] = {}
        for new in self._read(search, typed, shares):
            first = found.get(new.meaning.intent, new)
            evidence = {new.source: 1, **new.evidence, **first.evidence}
            found[new.meaning.intent] = replace(first, evidence=evidence)
        proposals = list(found.values())
        for meaning in heard:
            if not any(proposal.meaning == meaning for proposal in proposals):
                source = "free" if expectation.is_free(meaning) else "recognizer"
                proposals.append(Proposal(meaning, source, {}))
        urgent, knows = self.urgent(expectation), self._classifier.knows
        pairs = [f"{one} {other}" for one, other in pairwise([EDGE, *said, EDGE])]
        shared = {
            "bias": 1,
            "length": log(1 + len(said)),
            "one word": len(said) == 1,
            "hedge": not matcher.lexicon.hedges.isdisjoint(said),
            # The classifier is too sure of itself where the wording is strange to it.
            "known words": sum(map(knows, said)) / max(1, len(said)),
            "known pairs": sum(map(knows, pairs)) / len(pairs),
            "strange pairs": log(1 + sum(not knows(pair) for pair in pairs)),
        }

        def in_context(proposal: Proposal) -> Proposal:
            intent = proposal.meaning.intent
            evidence = {
                **proposal.evidence,
                **shared,
                **_by_classifier(intent, shares, urgent),
                "urgent": intent in urgent,
                "urgent in known words": (intent in urgent) * shared["known pairs"],
                "answer": intent in expectation.answers,
                "asked for": intent in expectation.answers and expectation.direct,
            }
            return replace(proposal, evidence=evidence)

        return list(map(in_context, proposals))

    def _read(self, search: Search, typed: bool, shares: Mapping[str, float]) -> list[Proposal]:
        match = self._matcher.read(search.text, search.expectation, typed)
        if match and not match.meaning:  # a decoy
            return []
        meaning, urgent = match.meaning if match else None, self.urgent(search.expectation)
        if meaning and match and match.is_whole:
            return [Proposal(meaning, "sentence", {})]
        exact = self._exactly(search, meaning, urgent)
        loose = list(_loosely(search, shares))
        # Beside a pain, "give me another card" only says what to do about it.
        is_alarm = any(p.meaning.intent in urgent and p.evidence.get("firm clue") for p in loose)
        if is_alarm:
            loose = [proposal for proposal in loose if proposal.meaning.intent in urgent]
        if exact and (exact.meaning.intent in urgent or not is_alarm):
            return _with_support(exact, loose)
        if meaning and typed and search.expectation.is_free(meaning):
            if meaning.intent not in shares:  # the classifier could only choose something else
                loose = [p for p in loose if p.source == "clue" or p.meaning.intent in urgent]
            return [Proposal(meaning, "free", {}), *loose]  # by ear, the recognizer offers these
        return loose

    def _exactly(
        self, search: Search, matched: Meaning | None, urgent: set[str]
    ) -> Proposal | None:
        """By the grammar, where no single sentence accounts for all the words."""
        if several := for_several(search, self._matcher):
            return Proposal(several, "sentence", {})
        clauses = in_a_row(search, urgent, self._matcher)
        if clauses and (clauses.also or clauses.intent in urgent):
            return Proposal(clauses, "sentence", {})
        if matched and not search.expectation.is_free(matched):
            # "Ben, slow down" is said to Ben, whereas "Ben, draw a card" answers the host.
            is_to_host = not matched.called or matched.intent in (
                *search.expectation.answers,
                *urgent,
            )
            return Proposal(matched, "sentence", {}) if is_to_host else None
        return Proposal(clauses, "clause", {}) if clauses else None


def _loosely(search: Search, shares: Mapping[str, float]) -> Iterator[Proposal]:
    for meaning, evidence in search.clues():
        yield Proposal(meaning, "clue", evidence)
    for intent, probability in shares.items():
        if probability >= LEAST_LIKELY and (likely := search.likely(intent)):
            yield Proposal(likely, "classifier", {})


def _with_support(exact: Proposal, loose: Iterable[Proposal]) -> list[Proposal]:
    """Looser readers may agree with the grammar, but not overrule it."""
    return [exact, *(one for one in loose if one.meaning.intent == exact.meaning.intent)]


def _by_classifier(intent: str, shares: Mapping[str, float], urgent: set[str]) -> dict[str, float]:
    if intent not in shares:
        return {"unclassified": 1}
    # A pain may call for one intent or another, so these also count together.
    together = sum(shares.get(name, 0) for name in urgent) if intent in urgent else shares[intent]
    return {
        "its intent": _log_odds(shares[intent]),
        "its kind": _log_odds(together),
        "not talk": _log_odds(1 - shares[TALK]),
    }


def _log_odds(probability: float) -> float:
    """Between -7 and 7."""
    return log((probability + 0.001) / (1.001 - probability))
