"""Finding hassil's templates in the middle of an utterance, which hassil itself cannot."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from typing import Any

from hassil import Intents
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import SlotList, TextSlotList
from hassil.parse_expression import parse_sentence

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Clue, as_slots
from voice_host.language.readings import clauses
from voice_host.language.words import Word, Words, spell, without_end, without_start

START, END = "start", "end"  # as rules, the edges of a clause
Slots = tuple[tuple[str, Any], ...]
Ways = Iterator[tuple[int, Slots]]


class Spotter:
    def __init__(
        self, words: Words, intents: Intents, lists: Mapping[str, SlotList], lexicon: Lexicon
    ) -> None:
        self.words, self.intents, self.lists = words, intents, lists
        self._text = f" {spell(self.words)} "
        self._starts = [at + 1 for at, letter in enumerate(self._text) if letter == " "]
        self._known: dict[tuple[Hashable, int], list[tuple[int, Slots]]] = {}
        self._edges: dict[str, set[int]] = {START: set(), END: set()}
        place = dict(zip(self.words, self._starts, strict=False))
        for clause in clauses(self.words):
            self._edges[START] |= {
                place[rest[0]] for rest in without_start(clause, lexicon.openers)
            }
            self._edges[END] |= {
                place[rest[-1]] + len(rest[-1].key) + 1
                for rest in without_end(clause, lexicon.closers)
            }

    def clue(self, clue: Clue) -> tuple[set[Word], dict[str, Any]] | None:
        """The words that it covers, and its slots."""
        covered: set[Word] = set()
        slots = dict(clue.slots)
        for template in (*clue.needs, *clue.takes):
            if found := self._longest(template):
                covered.update(found[0])
                slots = found[1] | slots
            elif template in clue.needs:
                return None
        return None if clue.unless and self._longest(clue.unless) else (covered, slots)

    def _longest(self, template: str) -> tuple[Words, dict[str, Any]] | None:
        expression, starts = _parsed(template), self._starts
        found = [
            (self.words[first : starts.index(end)], as_slots(slots))
            for first, start in enumerate(starts[:-1])
            for at, slots in self._ends(expression, start, ())
            if (end := self._after_space(at)) is not None and end > start
        ]
        return max(found, key=lambda stretch: len(stretch[0]), default=None)

    def _after_space(self, at: int) -> int | None:
        """None in the middle of a word."""
        if self._text[at - 1] == " ":
            return at
        return at + 1 if self._text[at] == " " else None

    def _ends(self, part: Expression, at: int, slots: Slots) -> Ways:
        """Every place where the part may end, if it begins here."""
        match part:
            case TextChunk(text=text):
                start = self._after_space(at) if text.startswith(" ") else at
                if start is not None and self._text.startswith(text.lstrip(), start):
                    yield start + len(text.lstrip()), slots
            case Alternative(items=items):
                yield from (way for item in items for way in self._ends(item, at, slots))
            case Group(items=items):
                ways = [(at, slots)]
                for item in items:
                    ways = [way for before in ways for way in self._ends(item, *before)]
                yield from ways
            case RuleReference(rule_name=name) if name in self._edges:
                if self._after_space(at) in self._edges[name]:
                    yield at, slots
            case RuleReference(rule_name=name):
                yield from self._once(name, at, slots, self._rule(name, at))
            case ListReference(list_name=name, slot_name=slot):
                yield from self._once((name, slot), at, slots, self._values(name, slot, at))

    def _once(self, named: Hashable, at: int, slots: Slots, ways: Ways) -> Ways:
        """Many templates name the same rules and lists."""
        if (named, at) not in self._known:
            self._known[named, at] = list(ways)
        return ((end, (*slots, *own)) for end, own in self._known[named, at])

    def _rule(self, name: str, at: int) -> Ways:
        return self._ends(self.intents.expansion_rules[name].expression, at, ())

    def _values(self, name: str, slot: str, at: int) -> Ways:
        listed = self.lists.get(name) or self.intents.slot_lists[name]
        for value in listed.values if isinstance(listed, TextSlotList) else ():
            implied = (value.metadata or {}).get("slots", {}).items()
            yield from self._ends(value.text_in, at, ((slot, value.value_out), *implied))


@cache
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression
