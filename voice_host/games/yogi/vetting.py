"""Which fillings will do. It goes by words alone, so "change it" remains for all that it misses."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile
from typing import Literal

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.terms import Terms
from voice_host.games.yogi.fillings import FillingWords, Sentence, complete
from voice_host.games.yogi.pile import suitable
from voice_host.games.yogi.state import State
from voice_host.kit import Names
from voice_host.language.words import key_of

Objection = Literal["unsafe", "touching", "limit"]

REACH = 2  # words from an owner to the thing: "Cy's empty glass"


@dataclass(frozen=True)
class Vetter:
    words: FillingWords
    terms: Terms

    def objection(self, state: State, sentence: Sentence, names: Names) -> Objection | None:
        assert state.pending
        printed = key_of(state.deck[state.pending.card].text)
        whole = key_of(names.written(sentence.text))
        filling = key_of(names.written(sentence.filling))
        if self._among(self.words.private, filling):
            return "unsafe"
        if self._among(self.words.at_a_distance, printed):
            return None
        if self._among(self.words.dangerous, whole) - self._among(self.words.dangerous, printed):
            return "unsafe"
        touches = self._touches(filling, [key_of(name) for name in names.of(state.players)])
        if touches and "touching" in state.limits:
            return "touching"
        your = self.words.drawer_possessives - self.words.third_person
        drawers = dropwhile(lambda key: key not in your, filling.split())
        own = " ".join(drawers) if touches else filling
        trial = replace(state, deck=(Card("green", "", easy=True, needs=self.terms.needs(own)),))
        return None if suitable(trial, 0, state.pending.side) else "limit"

    def ideas(self, state: State) -> tuple[str, ...]:
        """The open blank's suggestions that will do, or else spare ones."""
        assert state.pending
        # A suggestion is the same whoever sits at the table.
        names = Names({p: f"{p:d}" for p in state.players}, self.words.lexicon.syntax)
        for ideas in (state.deck[state.pending.card].suggestions, self.words.spare.ordered):
            sentences = {idea: complete(state, idea, names, self.words) for idea in ideas}
            if fine := [
                i for i, made in sentences.items() if not self.objection(state, made, names)
            ]:
                return tuple(fine)
        return self.words.spare.ordered

    def _touches(self, filling: str, players: list[str]) -> bool:
        """Whether it names another person, and not just something that they own."""
        words, lexicon = self.words, self.words.lexicon
        people, keys = (*players, *words.other_people), filling.split()
        for at, key in enumerate(keys):
            owner, owned = lexicon.syntax.owner(key, people), set(keys[at + 1 : at + 1 + REACH])
            is_belonging = self._among(words.belongings, " ".join(owned))
            if is_belonging and key_of(lexicon.syntax.possessive(key)) == key:
                keys[at] = ""  # a possessive that is spelled like its name
            if not owner or owner in words.belongings or is_belonging:
                continue
            so_far = " ".join([*keys[:at], owner])
            if owned & lexicon.phrases.body_parts or so_far.endswith(people):
                return True
        return bool(self._among(people, " ".join(keys)))

    def _among(self, phrases: Collection[str], keys: str) -> set[str]:
        """A * in a phrase stands for the rest of a compound word."""
        typed = str.maketrans(self.words.lexicon.typed_as)
        keys = f" {keys.translate(typed)} "
        return {phrase for phrase in phrases if _pattern(phrase.translate(typed)).search(keys)}


@lru_cache(maxsize=1024)
def _pattern(phrase: str) -> re.Pattern[str]:
    return re.compile(r"\w*".join(map(re.escape, f" {phrase} ".split("*"))))
