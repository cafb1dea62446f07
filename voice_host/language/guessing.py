"""What words in writing probably mean, when they are no sentence of the grammar.

First a clause may be one. Failing that, there are clues. A clue is a few templates that must each
occur somewhere, such as "hurts" and a part of the body. What it leaves over in its own clauses says
how far to trust it: everyday words change nothing, a negation or another hedge makes a remark, and
any other word is about something else. Of several clues, the one that covers most words wins.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from typing import Any

import msgspec

from voice_host.language.matching import DECOY, Matcher, plain_list
from voice_host.language.meaning import Clue, Expectation, Meaning
from voice_host.language.readings import clauses
from voice_host.language.spotting import Spotter
from voice_host.language.words import Word, Words, as_written, tidy

MOST_DOUBT = 1  # for the host to ask
SHORT_CLUE = 2  # words; it bears no doubt, or "draw the curtains" would be asked about


class Guesser:
    def __init__(self, matcher: Matcher, sentences: Mapping[str | None, Mapping[str, Any]]) -> None:
        self._matcher, self._lexicon = matcher, matcher.lexicon
        self._clues = {
            game: msgspec.convert(document.get("clues", {}), dict[str, list[Clue]])
            for game, document in sentences.items()
        }

    def interpret(self, text: str, expectation: Expectation) -> Meaning | None:
        meaning = self._matcher.read(text, expectation, near=True)
        if meaning is DECOY:
            return None
        free = expectation.free.intent if expectation.free else None
        if meaning and (meaning.intent == free or meaning.intent not in expectation.answers):
            return meaning
        text = tidy(text)
        # In "That hurts. Give me another card" the pain counts, and not the move.
        urgent = self._by_clues(text, expectation, urgent=True)
        if urgent and urgent.sure:
            return urgent
        meaning = meaning or self._guess(text, expectation)
        return meaning if meaning and (meaning.sure or not urgent) else urgent

    def _guess(self, text: str, expectation: Expectation) -> Meaning | None:
        clause = self._by_clauses(text, expectation)
        if clause and clause.intent not in expectation.answers:
            return clause
        # Likewise, "not that one, give me another" is no draw.
        clue = self._by_clues(text, expectation, urgent=False)
        objects = clue and clue.sure and clue.intent not in expectation.answers
        return clue if objects or not clause else clause

    def _by_clauses(self, text: str, expectation: Expectation) -> Meaning | None:
        """A sentence with a remark before or after it: "pause the game, the pizza is here"."""
        parts = clauses(self._matcher.words(text, expectation))
        if len(parts) < 2 or any(part[-1].key in self._lexicon.quoting for part in parts[:-1]):
            return None
        sentences = replace(expectation, free=None)
        meanings = (
            self._matcher.understand(as_written(text, p), sentences) for p in parts if p[1:]
        )
        found = [meaning for meaning in meanings if meaning]
        if len({meaning.intent for meaning in found}) != 1:
            return None
        return max(reversed(found), key=lambda meaning: len(meaning.slots))

    def _by_clues(self, text: str, expectation: Expectation, urgent: bool) -> Meaning | None:
        guesses = self._guesses(text, expectation, urgent)
        best = max(guesses, key=lambda guess: (guess[0].sure, guess[1]), default=None)
        return best[0] if best else None

    def _guesses(
        self, text: str, expectation: Expectation, urgent: bool
    ) -> Iterator[tuple[Meaning, int]]:
        """Each with the number of words that it covers."""
        matcher, lexicon = self._matcher, self._lexicon
        words, names = matcher.words(text, expectation), matcher.parts_of_names(expectation)
        everyday = lexicon.everyday.union(names, map(lexicon.syntax.possessive, names))
        lists = matcher.slot_lists(expectation)
        lists["stranger"] = plain_list(self._strangers(text, words, everyday))
        spotter = Spotter(words, matcher.intents(expectation.game), lists, lexicon)
        # While a free answer is being thought up, much is said that sounds like a command.
        intents = expectation.answers if expectation.free and not urgent else expectation.intents
        for intent in intents:
            for clue in self._clues[expectation.game].get(intent, ()):
                if clue.urgent != urgent or not (found := spotter.clue(clue)):
                    continue
                covered, slots = found
                if (doubt := self._doubt(clue, words, covered, everyday)) <= MOST_DOUBT:
                    sure, own = doubt <= 0 and not clue.ask, clue.about == "speaker"
                    meant = matcher.means(intent, expectation)
                    yield Meaning(meant, slots, about_speaker=own, sure=sure), len(covered)

    def _doubt(
        self, clue: Clue, words: Words, covered: set[Word], everyday: frozenset[str]
    ) -> float:
        """How many words about other things are left over, beyond those that the clue allows."""
        if clue.urgent:
            return 0
        own = (word for part in clauses(words) if covered.intersection(part) for word in part)
        beside = {word.key for word in own if word not in covered}
        doubt = len(beside - everyday) - clue.spare
        if beside & self._lexicon.hedges or (doubt > 0 and len(covered) <= SHORT_CLUE):
            return inf
        # One word is little to go by, so then the other clauses can make the host ask too.
        anywhere = {word.key for word in words if word not in covered} - everyday
        return max(doubt, MOST_DOUBT) if len(covered) == 1 and len(anywhere) > clue.spare else doubt

    def _strangers(
        self, text: str, words: Words, everyday: frozenset[str]
    ) -> Iterator[tuple[str, str]]:
        """Words that have a capital, and so may be the name of somebody new."""
        for word in words:
            written = text[word.start : word.end]
            name = self._lexicon.syntax.owner(written) or written
            if name[0].isupper() and not name.isupper() and word.key not in everyday:
                yield name.lower(), name
