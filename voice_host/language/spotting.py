"""Finding hassil's templates in the middle of an utterance, which hassil itself cannot."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from hassil import Intents
from hassil.intents import IntentData, SlotList, TextSlotList, TextSlotValue
from hassil.parse_expression import parse_sentence

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Clue, as_slots
from voice_host.language.readings import clauses
from voice_host.language.templates import Walk
from voice_host.language.words import Word, Words, spell, without_end, without_start

START, END = "start", "end"  # as rules, the edges of a clause
Slots = tuple[tuple[str, Any], ...]
Matches = list[tuple[int, Slots]]  # every place in the text where a part may end
Pattern = Callable[["Spotter", int], Matches]  # given the place where the part begins


class Spotter:
    def __init__(
        self, words: Words, intents: Intents, lists: Mapping[str, SlotList], lexicon: Lexicon
    ) -> None:
        self.words, self.intents, self.lists = words, intents, lists
        self._text = f" {spell(self.words)} "
        self._starts = [at + 1 for at, letter in enumerate(self._text) if letter == " "]
        self._known: dict[tuple[str, str, int], Matches] = {}  # many templates share their rules
        self._built_lists: dict[str, list[tuple[TextSlotValue, Pattern]]] = {}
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
        pattern, starts = _pattern(template), self._starts
        found = [
            (self.words[first : starts.index(end)], as_slots(slots))
            for first, start in enumerate(starts[:-1])
            for at, slots in pattern(self, start)
            if (end := self._after_space(at)) is not None and end > start
        ]
        return max(found, key=lambda stretch: len(stretch[0]), default=None)

    def _after_space(self, at: int) -> int | None:
        """None in the middle of a word."""
        if self._text[at - 1] == " ":
            return at
        return at + 1 if self._text[at] == " " else None

    def text_at(self, text: str, at: int) -> Matches:
        start, letters = self._after_space(at) if text.startswith(" ") else at, text.lstrip()
        if start is None or not self._text.startswith(letters, start):
            return []
        return [(start + len(letters), ())]

    def rule_at(self, name: str, at: int) -> Matches:
        if name in self._edges:
            return [(at, ())] if self._after_space(at) in self._edges[name] else []
        if (key := (name, "", at)) not in self._known:
            self._known[key] = _pattern(self.intents.expansion_rules[name].text or "")(self, at)
        return self._known[key]

    def list_at(self, name: str, slot: str, at: int) -> Matches:
        if (key := (name, slot, at)) not in self._known:
            self._known[key] = [
                (end, ((slot, value.value_out), *implied.items(), *inner))
                for value, pattern in self._values(name)
                for end, inner in pattern(self, at)
                for implied in [(value.metadata or {}).get("slots", {})]
            ]
        return self._known[key]

    def _values(self, name: str) -> list[tuple[TextSlotValue, Pattern]]:
        if name not in self._built_lists:
            listed = self.lists.get(name) or self.intents.slot_lists[name]
            values = listed.values if isinstance(listed, TextSlotList) else []
            self._built_lists[name] = [(value, _PATTERNS.build(value.text_in)) for value in values]
        return self._built_lists[name]


class _Patterns(Walk[Pattern]):
    """A pattern looks up rules and lists only when it is matched, so it serves every utterance."""

    def text(self, text: str) -> Pattern:
        text = text.lower()
        return lambda spotter, at: spotter.text_at(text, at)

    def sequence(self, parts: list[Pattern]) -> Pattern:
        def matches(spotter: Spotter, start: int) -> Matches:
            found: Matches = [(start, ())]
            for part in parts:
                found = [(end, own + more) for at, own in found for end, more in part(spotter, at)]
                if not found:
                    break
            return found

        return matches

    def choice(self, options: list[Pattern], optional: bool) -> Pattern:
        return lambda spotter, at: [found for option in options for found in option(spotter, at)]

    def rule(self, name: str, block: IntentData | None) -> Pattern:
        return lambda spotter, at: spotter.rule_at(name, at)

    def slot(
        self, name: str, slot: str, values: SlotList | None, block: IntentData | None
    ) -> Pattern:
        return lambda spotter, at: spotter.list_at(name, slot, at)


_PATTERNS = _Patterns(Intents("", {}), {})


@cache
def _pattern(template: str) -> Pattern:
    return _PATTERNS.build(parse_sentence(template).expression)
