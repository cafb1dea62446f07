"""What words in writing probably mean, when they are no sentence of the grammar.

First a clause may be one. Failing that, there are clues. Either is exact about slots but blind to
the drift of the whole, which is what the classifier sees. So it has the last word: a guess that it
doubts is only asked about, or dropped as talk, and where there is no guess it offers its own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import msgspec

from voice_host.language.classifier import Classifier, tokens
from voice_host.language.clues import Search
from voice_host.language.matching import DECOY, Matcher
from voice_host.language.meaning import TALK, UNWELL, Clue, Expectation, Meaning
from voice_host.language.readings import clauses, with_name_corrected
from voice_host.language.several import several
from voice_host.language.words import LONGEST_TEXT, as_written, spell, tidy


@dataclass(frozen=True)
class Bars:
    """The odds that the classifier must give, for the words to be taken up at all."""

    guess: float  # against talk, where a clause or a clue has an intent
    urgent_guess: float
    alone: float  # for its own intent, where they have none
    urgent_alone: float


TYPED = Bars(guess=0.005, urgent_guess=0, alone=0.6, urgent_alone=0.3)
AFTER_A_QUESTION = Bars(guess=0.05, urgent_guess=0.05, alone=0.8, urgent_alone=0.6)
OVERHEARD = Bars(guess=0.9, urgent_guess=0.3, alone=0.985, urgent_alone=0.98)
CERTAIN = 0.9  # below this the host asks first
DECISIVE = 0.97  # from here the classifier alone may answer a question, and a transcript act
OUTVOTED = 0.1  # below this for a guess's own intent, the classifier's comes first


class Guesser:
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

    def weighed(self, expectation: Expectation) -> list[str]:
        """The intents that the classifier chooses from: those with a `likely` clue."""
        clues = self._clues[expectation.game]
        own = (name for name in expectation.intents if any(c.likely for c in clues.get(name, ())))
        return list(dict.fromkeys(self._matcher.means(name, expectation) for name in own))

    def interpret(self, text: str, expectation: Expectation) -> Meaning | None:
        if len(text) <= LONGEST_TEXT and not expectation.free:
            names = self._matcher.parts_of_names(expectation)
            text = with_name_corrected(tidy(text), names, self._matcher.lexicon)
        meaning = self._matcher.read(text, expectation, near=True)
        if meaning is DECOY:
            return None
        if meaning and self._matcher.is_sentence(text, expectation) and "name" not in meaning.slots:
            return self._as_sentence(text, expectation, meaning)
        guess = self._unwell(text, expectation, TYPED) or self._several(text, expectation)
        if guess and (guess.sure or not meaning):
            return guess
        return self._as_sentence(text, expectation, meaning)

    def _unwell(self, text: str, expectation: Expectation, bars: Bars) -> Meaning | None:
        if UNWELL not in expectation.intents:
            return None
        search = Search(
            tidy(text), expectation, {UNWELL: self._clues[None].get(UNWELL, [])}, self._matcher
        )
        odds = self._odds(text, expectation)
        if (clue := search.best(urgent=True)) and 1 - odds[TALK] >= bars.urgent_guess:
            return replace(clue, sure=clue.sure and odds[TALK] < 0.5)
        if odds.get(UNWELL, 0) >= max(0.5, bars.urgent_alone) and (found := search.likely(UNWELL)):
            return replace(found[0], sure=odds[UNWELL] >= DECISIVE and bars is TYPED)
        return None

    def _several(self, text: str, expectation: Expectation) -> Meaning | None:
        clues = self._clues[expectation.game]
        intents = [i for i in expectation.intents if any(c.beside for c in clues.get(i, ()))]
        search = partial(self._search, expectation=expectation)
        return several(search(text), intents, self._matcher, search)

    def _as_sentence(
        self, text: str, expectation: Expectation, meaning: Meaning | None
    ) -> Meaning | None:
        if meaning and meaning.called and meaning.intent not in expectation.answers:
            odds = self._odds(text, expectation)  # "Ben, slow down" may be for Ben
            return replace(meaning, sure=meaning.intent not in odds or odds[TALK] < 1 - CERTAIN)
        free = expectation.free.intent if expectation.free else None
        if meaning and (meaning.intent == free or meaning.intent not in expectation.answers):
            return meaning
        if meaning and not meaning.slots and self._matcher.is_sentence(text, expectation):
            return meaning  # no word is left for a clue
        search = self._search(text, expectation)
        # In "That hurts. Give me another card" the pain counts, and not the move.
        if meaning and not ((urgent := search.best(urgent=True)) and urgent.sure):
            return meaning
        return self._weigh(search, self._odds(text, expectation), TYPED) or meaning

    def overhear(self, text: str, expectation: Expectation) -> Meaning | None:
        """For the transcript of what a recognizer has dropped as talk."""
        odds = self._odds(text, expectation)
        if not expectation.direct and 1 - odds[TALK] < OVERHEARD.urgent_guess:
            return None  # most talk ends here, and costs no search
        # A sentence has been weighed already. Only pain and the like get a second chance.
        sentence = self._matcher.read(text, expectation, near=False)
        if sentence and not self._is_urgent(sentence.intent, expectation):
            return None
        search = self._search(text, replace(expectation, free=None))
        bars = AFTER_A_QUESTION if expectation.direct else OVERHEARD
        if unwell := self._unwell(text, expectation, bars):
            return unwell
        guess = self._weigh(search, odds, bars)
        guess = guess and (self._several(text, expectation) or guess)
        if guess and bars is OVERHEARD and not search.words[1:]:  # one word is too little to go by
            guess = guess if self._is_urgent(guess.intent, expectation) else None
        return replace(guess, sure=False) if guess and sentence else guess

    def is_decisive(self, text: str, guess: Meaning, expectation: Expectation) -> bool:
        """Whether the classifier leaves next to no odds for anything else."""
        return self._odds(text, expectation).get(guess.intent, 0) >= DECISIVE

    def _search(self, text: str, expectation: Expectation) -> Search:
        return Search(tidy(text), expectation, self._clues[expectation.game], self._matcher)

    def _odds(self, text: str, expectation: Expectation) -> dict[str, float]:
        words = self._matcher.words(tidy(text), expectation)
        names = self._matcher.parts_of_names(expectation)
        said = tokens(words, names, self._matcher.lexicon)
        return self._classifier.odds(said, expectation, self.weighed(expectation))

    def _weigh(self, search: Search, odds: Mapping[str, float], bars: Bars) -> Meaning | None:
        guess = urgent = search.best(urgent=True)
        if not (urgent and urgent.sure):
            plain = self._plain_guess(search)
            guess = plain if plain and (plain.sure or not urgent) else urgent
        if guess is None:
            return self._likeliest(search, odds, bars)
        if guess.intent not in odds:  # the classifier has no opinion of it
            return None if bars is OVERHEARD else guess
        meant, bar = 1 - odds[TALK], bars.urgent_guess if guess is urgent else bars.guess
        outvoted = guess is not urgent and odds[guess.intent] < OUTVOTED
        if outvoted and (likeliest := self._likeliest(search, odds, bars)):
            return likeliest
        sure = guess.sure and meant >= CERTAIN and not outvoted
        return replace(guess, sure=sure) if meant >= bar else None

    def _plain_guess(self, search: Search) -> Meaning | None:
        clause, expectation = self._by_clauses(search), search.expectation
        if clause and clause.intent not in expectation.answers:
            return clause
        # Likewise, "not that one, give me another" is no draw.
        clue = search.best(urgent=False)
        objects = clue and clue.sure and clue.intent not in expectation.answers
        return clue if objects or not clause else clause

    def _by_clauses(self, search: Search) -> Meaning | None:
        """A sentence with a remark before or after it: "pause the game, the pizza is here"."""
        parts, quoting = clauses(search.words), self._matcher.lexicon.quoting
        if len(parts) < 2 or any(part[-1].key in quoting for part in parts[:-1]):
            return None
        sentences = replace(search.expectation, free=None)
        meanings = (
            self._matcher.understand(as_written(search.text, p), sentences) for p in parts if p[1:]
        )
        found = [meaning for meaning in meanings if meaning]
        if len({meaning.intent for meaning in found}) != 1:
            return None
        return max(reversed(found), key=lambda meaning: len(meaning.slots))

    def _likeliest(self, search: Search, odds: Mapping[str, float], bars: Bars) -> Meaning | None:
        expectation = search.expectation
        supposes = spell(search.words[:1]) in self._matcher.lexicon.conditions
        # A pain may call for one intent or another, so their odds count together.
        urgent = {name: odds[name] for name in odds if self._is_urgent(name, expectation)}
        is_urgent = sum(urgent.values()) >= bars.urgent_alone
        intents = list(urgent) if is_urgent else [name for name in odds if odds[name] >= bars.alone]
        for intent in sorted(intents, key=odds.__getitem__, reverse=True):
            answers = expectation.direct and intent in expectation.answers
            enough = odds[intent] >= OUTVOTED and (search.words[1:] or is_urgent or answers)
            if enough and (is_urgent or not supposes) and (found := search.likely(intent)):
                meaning, clue = found
                return replace(meaning, sure=answers and odds[intent] >= DECISIVE and not clue.ask)
        return None

    def _is_urgent(self, intent: str, expectation: Expectation) -> bool:
        return any(clue.urgent for clue in self._clues[expectation.game].get(intent, ()))
