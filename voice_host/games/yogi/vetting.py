"""Which fillings will do. It goes by words alone, so "change it" remains for all that it misses."""

from collections.abc import Collection
from dataclasses import dataclass, replace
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
        if _among(self.words.private, filling):
            return "unsafe"
        if _among(self.words.at_a_distance, printed):
            return None
        if _among(self.words.dangerous, whole) - _among(self.words.dangerous, printed):
            return "unsafe"
        touches = self._touches(filling, [key_of(name) for name in names.of(state.players)])
        if touches and "touching" in state.limits:
            return "touching"
        your = self.words.drawer_possessives.ordered[0]
        own = f" {filling} ".partition(f" {your} ")[2] if touches else filling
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
            if not owner or owner in words.belongings or owned & words.belongings:
                continue
            so_far = " ".join([*keys[:at], owner])
            if owned & lexicon.phrases.body_parts or so_far.endswith(people):
                return True
        return bool(_among(people, filling))


def _among(phrases: Collection[str], keys: str) -> set[str]:
    return {phrase for phrase in phrases if f" {phrase} " in f" {keys} "}
