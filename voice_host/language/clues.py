"""A few words that give an intent away, in an utterance that is no sentence.

A clue is a few templates that must each occur somewhere, such as "hurts" and a part of the body.
Its evidence is how many words it covers, and what it leaves over.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import log
from typing import Any

from voice_host.language.matching import Matcher, plain_list
from voice_host.language.meaning import Clue, Expectation, Meaning
from voice_host.language.readings import clauses
from voice_host.language.spotting import Spotter
from voice_host.language.words import Word, Words, as_written, key_of, spell


class Search:
    """For the clues in one utterance."""

    def __init__(
        self,
        text: str,
        expectation: Expectation,
        clues: Mapping[str, Sequence[Clue]],
        matcher: Matcher,
    ) -> None:
        self.text, self.expectation = text, expectation
        self.words = matcher.words(text, expectation)
        self._clues, self._matcher, self._lexicon = clues, matcher, matcher.lexicon

    def within(self, words: Words) -> "Search":
        return Search(as_written(self.text, words), self.expectation, self._clues, self._matcher)

    def clues(self) -> list[tuple[Meaning, dict[str, float]]]:
        """The firmest first, and of equally firm ones, that which covers most words."""
        found = [
            (self._meaning(intent, clue, match[1]), evidence)
            for intent, clue in self._welcome()
            if not (clue.likely or clue.beside) and (match := self._spotter.clue(clue))
            for evidence in [self._evidence(clue, match[0])]
            if clue.urgent or not evidence["hedged"]  # "if I take a card" is only a remark
        ]
        return sorted(found, key=lambda one: (-one[1]["firm clue"], -one[1]["covered"]))

    def likely(self, meant: str) -> Meaning | None:
        """The classifier's intent with its slots, by the first `likely` clue that fits."""
        # A bare "nope" or "oh well" can answer a question, but asks for nothing.
        is_bare = all(word.key in self._lexicon.small_talk for word in self.words)
        for intent, clue in self._welcome():
            if is_bare and not (self.expectation.direct and intent in self.expectation.answers):
                continue
            fits = clue.likely and self._matcher.means(intent, self.expectation) == meant
            if fits and (match := self._spotter.clue(clue)):
                return self._meaning(intent, clue, match[1])
        return None

    def repeatable(self) -> set[str]:
        """The intents that one sentence may ask for several times."""
        return {intent for intent, clue in self._welcome() if clue.beside}

    def beside(self, intent: str) -> dict[str, Any] | None:
        """The slots of a part that says nothing else, as in "... and his back"."""
        for clue in self._clues.get(intent, ()):
            match = clue.beside and self._spotter.clue(clue)
            if match and self._left_over(self.words, match[0]) <= self._everyday - self._hedges:
                return match[1]
        return None

    def _welcome(self) -> Iterator[tuple[str, Clue]]:
        for intent in self.expectation.intents:
            yield from ((intent, clue) for clue in self._clues.get(intent, ()))

    def _meaning(self, intent: str, clue: Clue, slots: dict[str, Any]) -> Meaning:
        about_speaker = clue.about == "speaker"
        if about_speaker and self._is_only_called(slots.get("player", "")):
            slots = {slot: value for slot, value in slots.items() if slot != "player"}
        meant = self._matcher.means(intent, self.expectation)
        return Meaning(meant, slots, about_speaker=about_speaker)

    def _is_only_called(self, player: str) -> bool:
        """In "Ben, my knee hurts", it is not Ben's."""
        is_called = any(spell(clause) == key_of(player) for clause in clauses(self.words))
        return is_called and any(word.key in self._lexicon.first_person for word in self.words)

    def _evidence(self, clue: Clue, covered: set[Word]) -> dict[str, float]:
        own = [word for part in clauses(self.words) if covered.intersection(part) for word in part]
        beside, anywhere = (self._left_over(words, covered) for words in (own, self.words))
        return {
            "firm clue": not clue.ask,
            "urgent clue": clue.urgent,
            "covered": log(1 + len(covered)),
            "hedged": bool(beside & self._hedges),
            "other words": log(1 + len(beside - self._everyday)),
            "other clauses": log(1 + len(anywhere - beside - self._everyday)),
        }

    @staticmethod
    def _left_over(words: Sequence[Word], covered: set[Word]) -> set[str]:
        return {word.key for word in words if word not in covered}

    @property
    def _hedges(self) -> frozenset[str]:
        return self._lexicon.hedges

    @cached_property
    def _everyday(self) -> frozenset[str]:
        names = self._matcher.parts_of_names(self.expectation)
        return self._lexicon.everyday.union(names, map(self._lexicon.syntax.possessive, names))

    @cached_property
    def _spotter(self) -> Spotter:
        lists = self._matcher.slot_lists(self.expectation)
        lists["stranger"] = plain_list(self._strangers())
        intents = self._matcher.intents(self.expectation.game)
        return Spotter(self.words, intents, lists, self._lexicon)

    def _strangers(self) -> Iterator[tuple[str, str]]:
        """Words that have a capital, and so may be the name of somebody new."""
        for word in self.words:
            written = self.text[word.start : word.end]
            name = self._lexicon.syntax.owner(written) or written
            if name[0].isupper() and not name.isupper() and word.key not in self._everyday:
                yield name.lower(), name
