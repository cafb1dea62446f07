"""Finding hassil's templates in the middle of an utterance, which hassil itself cannot.

A place is the number of letters before it, so a space between two words serves both.
"""

from collections.abc import Mapping
from functools import cache, reduce
from itertools import accumulate
from typing import Any

from hassil import Intents
from hassil.intents import IntentData, SlotList, TextSlotList
from hassil.parse_expression import parse_sentence

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Clue, as_slots
from voice_host.language.readings import clauses
from voice_host.language.templates import Walk
from voice_host.language.words import Word, Words, spell, without_end, without_start

Spans = list[tuple[int, int, tuple[tuple[str, Any], ...]]]  # each with a start, an end and slots
_parsed = cache(parse_sentence)


class Spotter(Walk[Spans]):
    """Finds each part of a template wherever it occurs, and joins the parts that touch."""

    def __init__(
        self, words: Words, intents: Intents, lists: Mapping[str, SlotList], lexicon: Lexicon
    ) -> None:
        super().__init__(intents, lists)
        self._words, self._text = words, f" {spell(words)} "
        self._places = list(accumulate((letter != " " for letter in self._text), initial=0))
        self._gaps = list(accumulate((len(word.key) for word in words), initial=0))
        self._occurrences = cache(self._find)
        parts = clauses(words)
        starts = [rest[0] for part in parts for rest in without_start(part, lexicon.openers)]
        ends = [rest[-1] for part in parts for rest in without_end(part, lexicon.closers)]
        self._edges = {  # of a clause, as two more rules
            "start": [self._gaps[words.index(word)] for word in starts],
            "end": [self._gaps[words.index(word) + 1] for word in ends],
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
        gaps, spans = self._gaps, self.build(_parsed(template).expression)
        found = [
            (self._words[gaps.index(start) : gaps.index(end)], as_slots(slots))
            for start, end, slots in sorted(spans, key=lambda span: span[0])
            if start in gaps and end in gaps and end > start
        ]
        return max(found, key=lambda stretch: len(stretch[0]), default=None)

    def _find(self, text: str) -> Spans:
        places, whole = self._places, self._text
        starts = (at for at in range(len(whole)) if whole.startswith(text, at))
        return list(dict.fromkeys((places[at], places[at + len(text)], ()) for at in starts))

    def text(self, text: str) -> Spans:
        return self._occurrences(text.lower()) if text.lower() in self._text else []

    def sequence(self, parts: list[Spans]) -> Spans:
        return reduce(_joined, parts) if parts and all(parts) else []

    def choice(self, options: list[Spans], optional: bool) -> Spans:
        return [span for option in options for span in option]

    def rule(self, name: str, block: IntentData | None) -> Spans:
        if name in self._edges:
            return [(at, at, ()) for at in self._edges[name]]
        return super().rule(name, block)

    def slot(
        self, name: str, slot: str, values: SlotList | None, block: IntentData | None
    ) -> Spans:
        return [
            (start, end, ((slot, value.value_out), *implied.items(), *inner))
            for value in (values.values if isinstance(values, TextSlotList) else ())
            for start, end, inner in self.build(value.text_in)
            for implied in [(value.metadata or {}).get("slots", {})]
        ]


def _joined(first: Spans, second: Spans) -> Spans:
    return [(start, end, a + b) for start, at, a in first for to, end, b in second if to == at]
