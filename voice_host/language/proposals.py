"""What words may mean. Four readers propose meanings with evidence, and `decision.py` chooses.

From the most exact to the loosest, they are: a sentence of the grammar, a clause that is one, a
clue, and the classifier. The first reader that finds an intent gives it its slots, and each later
one adds its evidence.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import log

from voice_host.language.classifier import EDGE, Classifier, Said, tokens
from voice_host.language.clues import Search
from voice_host.language.matching import Matcher
from voice_host.language.meaning import TALK, Expectation, Meaning
from voice_host.language.phonetics import Phonetics
from voice_host.language.readings import with_name_corrected
from voice_host.language.several import for_several, in_a_row
from voice_host.language.words import spell

LEAST_LIKELY = 0.02  # the classifier proposes nothing below this probability


@dataclass(frozen=True)
class Proposal:
    meaning: Meaning
    source: str  # the reader that found it
    evidence: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Proposer:
    matcher: Matcher
    classifier: Classifier
    phonetics: Phonetics

    def classified(self, expectation: Expectation) -> list[str]:
        """The intents that the classifier chooses from: the free answer, and each `likely` one."""
        likely = (intent for intent, clue in self.matcher.clues(expectation) if clue.likely)
        names = [self.matcher.means(intent, expectation) for intent in likely]
        return list(dict.fromkeys([*names, expectation.free.intent] if expectation.free else names))

    def urgent(self, expectation: Expectation) -> set[str]:
        return {intent for intent, clue in self.matcher.clues(expectation) if clue.urgent}

    def propose(
        self, text: str, expectation: Expectation, heard: Sequence[Meaning] | None, sounds: str
    ) -> list[Proposal]:
        """What a recognizer has `heard` gets the words' evidence too. Typed words have None."""
        lexicon, names = self.matcher.lexicon, self.matcher.parts_of_names(expectation)
        text = lexicon.spoken(text)
        text = text if expectation.free else with_name_corrected(text, names, lexicon)
        search = Search(text, expectation, self.matcher)
        sounds = sounds or self.phonetics.sounds(spell(search.words))
        said = Said(tokens(search.words, names, lexicon), sounds, self.phonetics.roughly(sounds))
        shares = self.classifier.probabilities(said, expectation, self.classified(expectation))
        found: dict[str, Proposal] = {}
        for new in self._read(search, heard is None, shares):
            first = found.get(new.meaning.intent, new)
            evidence = {new.source: 1, **new.evidence, **first.evidence}
            found[new.meaning.intent] = replace(first, evidence=evidence)
        read = [proposal.meaning for proposal in found.values()]
        unread = [Proposal(meaning, "recognizer") for meaning in heard or () if meaning not in read]
        return [
            replace(one, evidence={**one.evidence, **evidence})
            for one in (*found.values(), *unread)
            for evidence in [self._evidence(one.meaning.intent, said.tokens, shares, expectation)]
        ]

    def _read(self, search: Search, typed: bool, shares: Mapping[str, float]) -> list[Proposal]:
        expectation, urgent = search.expectation, self.urgent(search.expectation)
        meaning, is_whole = self.matcher.read(search.text, expectation, typed)
        if is_whole:
            as_a_clue = {"firm clue": 1, "covered": log(1 + len(search.words))}
            return [Proposal(meaning, "sentence", as_a_clue)] if meaning else []
        exact = _exactly(search, meaning, urgent)
        loose = [Proposal(one, "clue", evidence) for one, evidence in search.clues()]
        # Beside a pain, "give me another card" only says what to do about it.
        is_alarm = any(one.meaning.intent in urgent and one.evidence["firm clue"] for one in loose)
        likely = (search.likely(name) for name, share in shares.items() if share >= LEAST_LIKELY)
        loose += [Proposal(one, "classifier") for one in likely if one]
        loose = [one for one in loose if one.meaning.intent in urgent or not is_alarm]
        if exact and (exact.meaning.intent in urgent or not is_alarm):
            # Looser readers may agree with the grammar, but not overrule it.
            return [exact, *(one for one in loose if one.meaning.intent == exact.meaning.intent)]
        if meaning and typed and expectation.is_free(meaning):  # by ear, the recognizer offers it
            if meaning.intent not in shares:  # the classifier could only choose something else
                loose = [p for p in loose if p.source == "clue" or p.meaning.intent in urgent]
            return [Proposal(meaning, "free"), *loose]
        return loose

    def _evidence(
        self, intent: str, said: Sequence[str], shares: Mapping[str, float], now: Expectation
    ) -> dict[str, float]:
        urgent = self.urgent(now)
        evidence = {
            "bias": 1,
            "length": log(1 + len(said)),
            "one word": len(said) == 1,
            "hedge": not self.matcher.lexicon.hedges.isdisjoint(said),
            "urgent": intent in urgent,
            "answer": intent in now.answers,
            "asked for": intent in now.answers and now.direct,
        }
        if intent not in shares:
            return evidence | {"unclassified": 1}
        # A pain may call for one intent or another, so these also count together.
        kind = urgent if intent in urgent else {intent}
        pairs = [f"{one} {other}" for one, other in pairwise([EDGE, *said, EDGE])]
        return evidence | {
            "its intent": _log_odds(shares[intent]),
            "its kind": _log_odds(sum(shares.get(name, 0) for name in kind)),
            "not talk": _log_odds(1 - shares[TALK]),
            # The classifier is too sure of itself where the wording is strange to it.
            "known pairs": sum(map(self.classifier.knows, pairs)) / len(pairs),
        }


def _exactly(search: Search, matched: Meaning | None, urgent: set[str]) -> Proposal | None:
    """By the grammar, where no single sentence accounts for all the words."""
    clauses = for_several(search) or in_a_row(search, urgent)
    if clauses and (clauses.also or clauses.intent in urgent):
        return Proposal(clauses, "sentence")
    if matched and not search.expectation.is_free(matched):
        # "Ben, slow down" is said to Ben, whereas "Ben, draw a card" answers the host.
        is_to_host = not matched.called or matched.intent in (*search.expectation.answers, *urgent)
        return Proposal(matched, "sentence") if is_to_host else None
    return Proposal(clauses, "clause") if clauses else None


def _log_odds(probability: float) -> float:
    """Between -7 and 7."""
    return log((probability + 0.001) / (1.001 - probability))
