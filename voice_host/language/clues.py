"""A few words that give an intent away, in an utterance that is no sentence.

A clue is a few templates that must each occur somewhere, such as "hurts" and a part of the body.
What it leaves over in its own clauses says how far to trust it: everyday words change nothing, a
negation or another hedge makes a remark, and any other word is about something else. Of several
clues, the one that covers most words wins.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import Any

from voice_host.language.matching import Matcher, plain_list
from voice_host.language.meaning import Clue, Expectation, Meaning
from voice_host.language.readings import clauses
from voice_host.language.spotting import Spotter
from voice_host.language.words import Word, key_of, spell

MOST_DOUBT = 1  # for the host to ask
SHORT_CLUE = 2  # words; it bears no doubt, or "draw the curtains" would be asked about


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
        self._clues, self._matcher = clues, matcher
        self._lexicon = lexicon = matcher.lexicon
        self.words, names = matcher.words(text, expectation), matcher.parts_of_names(expectation)
        self._everyday = lexicon.everyday.union(names, map(lexicon.syntax.possessive, names))
        lists = matcher.slot_lists(expectation)
        lists["stranger"] = plain_list(self._strangers(text))
        self._spotter = Spotter(self.words, matcher.intents(expectation.game), lists, lexicon)

    def best(self, urgent: bool) -> Meaning | None:
        guesses = self._guesses(urgent)
        best = max(guesses, key=lambda guess: (guess[0].sure, guess[1]), default=None)
        return best[0] if best else None

    def beside(self, intent: str) -> dict[str, Any] | None:
        """The slots of a part that says nothing else, as in "... and his back"."""
        for clue in self._clues.get(intent, ()):
            found = clue.beside and self._spotter.clue(clue)
            if found and self._doubt(clue, found[0]) <= 0:
                return found[1]
        return None

    def likely(self, meant: str) -> tuple[Meaning, Clue] | None:
        """The classifier's intent with its slots, by the first `likely` clue that fits."""
        for intent, clue in self._welcome():
            fits = clue.likely and self._matcher.means(intent, self.expectation) == meant
            if fits and (found := self._spotter.clue(clue)):
                own = clue.about == "speaker"
                slots = self._without_listener(found[1]) if own else found[1]
                return Meaning(meant, slots, about_speaker=own), clue
        return None

    def _without_listener(self, slots: dict[str, Any]) -> dict[str, Any]:
        """In "Ben, my knee hurts", it is not Ben's."""
        name = key_of(str(slots.get("player", "")))
        is_called = any(spell(clause) == name for clause in clauses(self.words))
        if is_called and any(word.key in self._lexicon.first_person for word in self.words):
            return {slot: value for slot, value in slots.items() if slot != "player"}
        return slots

    def _welcome(self) -> Iterator[tuple[str, Clue]]:
        """While a free answer is being thought up, much is said that sounds like a command."""
        expected = self.expectation
        for intent in expected.intents:
            for clue in self._clues.get(intent, ()):
                if clue.urgent or not expected.free or intent in expected.answers:
                    yield intent, clue

    def _guesses(self, urgent: bool) -> Iterator[tuple[Meaning, int]]:
        """Each with the number of words that it covers."""
        for intent, clue in self._welcome():
            stands_alone = not (clue.likely or clue.beside) and clue.urgent == urgent
            if not (stands_alone and (found := self._spotter.clue(clue))):
                continue
            covered, slots = found
            if (doubt := self._doubt(clue, covered)) <= MOST_DOUBT:
                sure, own = doubt <= 0 and not clue.ask, clue.about == "speaker"
                meant = self._matcher.means(intent, self.expectation)
                slots = self._without_listener(slots) if own else slots
                yield Meaning(meant, slots, about_speaker=own, sure=sure), len(covered)

    def _doubt(self, clue: Clue, covered: set[Word]) -> float:
        """How many words about other things are left over, beyond those that the clue allows."""
        if clue.urgent:
            return 0
        own = (word for part in clauses(self.words) if covered.intersection(part) for word in part)
        beside = {word.key for word in own if word not in covered}
        doubt = len(beside - self._everyday) - clue.spare
        if beside & self._lexicon.hedges or (doubt > 0 and len(covered) <= SHORT_CLUE):
            return inf
        # One word is little to go by, so then the other clauses can make the host ask too.
        anywhere = {word.key for word in self.words if word not in covered} - self._everyday
        return max(doubt, MOST_DOUBT) if len(covered) == 1 and len(anywhere) > clue.spare else doubt

    def _strangers(self, text: str) -> Iterator[tuple[str, str]]:
        """Words that have a capital, and so may be the name of somebody new."""
        for word in self.words:
            written = text[word.start : word.end]
            name = self._lexicon.syntax.owner(written) or written
            if name[0].isupper() and not name.isupper() and word.key not in self._everyday:
                yield name.lower(), name
