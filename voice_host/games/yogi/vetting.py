"""What a filling asks of people, as far as its words tell.

One list of words can refuse a filling. But it counts as known only if the deck suggests it, or if
the host knows every word of it: see `suitability.py` for what becomes of the others.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, takewhile

from voice_host.games.yogi.cards import BLANK, Card
from voice_host.games.yogi.decks.terms import Terms
from voice_host.games.yogi.fillings import FillingWords, Sentence, complete
from voice_host.games.yogi.state import Filling, Pending, State
from voice_host.games.yogi.suitability import verdict
from voice_host.kit import Names
from voice_host.kit.language import key_of

REACH = 2  # words from an owner to the thing: "Cy's empty glass"


@dataclass(frozen=True)
class Vetter:
    words: FillingWords
    terms: Terms

    def is_unsafe(self, state: State, sentence: Sentence, names: Names) -> bool:
        """At any table, whatever its limits."""
        card, words = _open_card(state), self.words
        if self._among(words.private, key_of(names.written(sentence.filling))):
            return True
        dangers = self._among(words.dangerous, key_of(names.written(sentence.text)))
        added = dangers - self._among(words.dangerous, key_of(card.text))
        return bool(added) and not self._is_at_a_distance(card)

    def vetted(self, state: State, sentence: Sentence, names: Names) -> Filling:
        card, words = _open_card(state), self.words
        keys = key_of(names.written(sentence.filling)).split()
        players = {player: key_of(names[player]) for player in state.players}
        owners = {key_of(names.syntax.possessive(name)) for name in players.values()}
        strange = [key for key in keys if key not in {*players.values(), *owners}]
        suggested = sentence in (complete(state, idea, names, words) for idea in card.suggestions)
        near = self._knows(strange, words.within_reach)
        harmless = self._knows(strange, words.within_reach | words.harmless)
        easy = harmless or (suggested and card.easy)
        if self._is_at_a_distance(card):
            return Filling(Card("green", sentence.text, easy=easy, guessed=card.guessed))
        known = {"needs": near, "touches": harmless}
        unknown = [mark for mark in known if not known[mark]]
        touches = self._touches(keys, list(players.values()))
        your = words.drawer_possessives - words.third_person
        own = dropwhile(lambda key: key not in your, keys) if touches else keys
        theirs = takewhile(lambda key: key not in your, keys) if touches else ()
        demands = Card(
            "green",
            sentence.text,
            easy=easy,
            touches=touches,
            needs=self.terms.needs(" ".join(own)),
            guessed=tuple(mark for mark in unknown if not suggested or mark in card.guessed),
        )
        named = names.mentioned(sentence.filling) if touches or not harmless else ()
        return Filling(demands, named, self.terms.needs(" ".join(theirs)))

    def with_all_vetted(self, state: State, names: Names) -> State:
        """A game that was saved in format 2 has fillings that never were."""
        for seat in state.still_in:
            side = state.sides[seat]
            cards = list(side.cards)
            for place, held in enumerate(cards):
                if held.filling and not held.vetted:
                    asking = replace(state, pending=Pending(seat, held.card))
                    vetted = self.vetted(asking, Sentence(held.text, held.filling), names)
                    cards[place] = replace(held, vetted=vetted)
                    state = state.with_side(seat, replace(side, cards=tuple(cards)))
        return state

    def ideas(self, state: State) -> tuple[str, ...]:
        """The open blank's suggestions that will do, or else spare ones."""
        pending = state.pending
        assert pending
        # A suggestion is the same whoever sits at the table.
        names = Names({p: f"{p:d}" for p in state.players}, self.words.lexicon.syntax)

        def will_do(idea: str) -> bool:
            sentence = complete(state, idea, names, self.words)
            if self.is_unsafe(state, sentence, names):
                return False
            filling = self.vetted(state, sentence, names)
            return not verdict(state, pending.side, pending.card, filling).objection

        for ideas in (_open_card(state).suggestions, self.words.spare.ordered):
            if fine := tuple(filter(will_do, ideas)):
                return fine
        return self.words.spare.ordered

    def _is_at_a_distance(self, card: Card) -> bool:
        """By the words just before its blank: "points at", but not "your lower arm against"."""
        stem = f" {key_of(card.text.partition(BLANK)[0])}"
        return stem.endswith(tuple(f" {phrase}" for phrase in self.words.at_a_distance))

    def _knows(self, keys: list[str], nouns: Collection[str]) -> bool:
        lexicon = self.words.lexicon
        known = {*nouns, *self.words.linking, *lexicon.phrases.sides}
        return all(word.key in known for word in lexicon.plain(" ".join(keys), names=True))

    def _touches(self, keys: list[str], players: list[str]) -> bool:
        """Whether it names another person, and not just something that they own."""
        words, lexicon = self.words, self.words.lexicon
        people, keys = (*players, *words.other_people), list(keys)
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


def _open_card(state: State) -> Card:
    assert state.pending
    return state.deck[state.pending.card]


@lru_cache(maxsize=1024)
def _pattern(phrase: str) -> re.Pattern[str]:
    return re.compile(r"\w*".join(map(re.escape, f" {phrase} ".split("*"))))
