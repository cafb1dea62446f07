"""A few words that give an intent away, in an utterance that is no sentence.

A clue is a few templates that must each occur somewhere, such as "hurts" and a part of the body.
Its evidence is how many words it covers, and what it leaves over.
"""

from collections.abc import Iterator
from functools import cached_property
from math import log
from typing import Any

from voice_host.language.matching import Matcher, plain_list
from voice_host.language.meaning import Clue, Expectation, Meaning
from voice_host.language.readings import clauses
from voice_host.language.spotting import Spotter
from voice_host.language.words import key_of, spell


class Search:
    """For the clues in one utterance."""

    def __init__(self, text: str, expectation: Expectation, matcher: Matcher) -> None:
        self.text, self.expectation, self.matcher = text, expectation, matcher
        self.words = matcher.words(text, expectation)
        self._clues, self._lexicon = matcher.clues(expectation), matcher.lexicon
        names = matcher.parts_of_names(expectation)
        owners = map(self._lexicon.syntax.possessive, names)
        self._everyday = self._lexicon.everyday.union(names, owners)

    def clues(self) -> list[tuple[Meaning, dict[str, float]]]:
        """The firmest first, and of equally firm ones, that which covers most words."""
        found = []
        for intent, clue in self._clues:
            if clue.likely or clue.beside or not (match := self._spotter.clue(clue)):
                continue
            covered, slots = match
            own = (part for part in clauses(self.words) if covered.intersection(part))
            left_over = {word.key for part in own for word in part if word not in covered}
            evidence = {
                "firm clue": not clue.ask,
                "covered": log(1 + len(covered)),
                "other words": log(1 + len(left_over - self._everyday)),
            }
            # "If I take a card" is only a remark.
            if clue.urgent or left_over.isdisjoint(self._lexicon.hedges):
                found.append((self._meaning(intent, clue, slots), evidence))
        return sorted(found, key=lambda one: (-one[1]["firm clue"], -one[1]["covered"]))

    def likely(self, meant: str) -> Meaning | None:
        """The classifier's intent with its slots, by the first `likely` clue that fits."""
        # A bare "nope" or "oh well" can answer a question, but asks for nothing.
        is_bare = all(word.key in self._lexicon.small_talk for word in self.words)
        for intent, clue in self._clues:
            if is_bare and not (self.expectation.direct and intent in self.expectation.answers):
                continue
            fits = clue.likely and self.matcher.means(intent, self.expectation) == meant
            if fits and (match := self._spotter.clue(clue)):
                return self._meaning(intent, clue, match[1])
        return None

    def beside(self, meant: str) -> dict[str, Any] | None:
        """The slots of a part that says nothing else, as in "... and his back"."""
        ignored = self._everyday - self._lexicon.hedges
        for intent, clue in self._clues:
            match = intent == meant and clue.beside and self._spotter.clue(clue)
            if match and all(word in match[0] or word.key in ignored for word in self.words):
                return match[1]
        return None

    def _meaning(self, intent: str, clue: Clue, slots: dict[str, Any]) -> Meaning:
        about_speaker = clue.about == "speaker"
        if about_speaker and self._is_only_called(slots.get("player", "")):
            slots = {slot: value for slot, value in slots.items() if slot != "player"}
        meant = self.matcher.means(intent, self.expectation)
        return Meaning(meant, slots, about_speaker=about_speaker)

    def _is_only_called(self, player: str) -> bool:
        """In "Ben, my knee hurts", it is not Ben's."""
        is_called = any(spell(clause) == key_of(player) for clause in clauses(self.words))
        return is_called and any(word.key in self._lexicon.first_person for word in self.words)

    @cached_property
    def _spotter(self) -> Spotter:
        lists = self.matcher.slot_lists(self.expectation)
        lists["stranger"] = plain_list(self._strangers())
        intents = self.matcher.intents(self.expectation.game)
        return Spotter(self.words, intents, lists, self._lexicon)

    def _strangers(self) -> Iterator[tuple[str, str]]:
        """Words that have a capital, and so may be the name of somebody new."""
        for word in self.words:
            written = self.text[word.start : word.end]
            name = self._lexicon.syntax.owner(written) or written
            if name[0].isupper() and not name.isupper() and word.key not in self._everyday:
                yield name.lower(), name
