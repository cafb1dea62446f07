"""hassil's templates: making them ready to match, and the one walk over their trees."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from hassil import Intents
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.intents import IntentData, RangeSlotList, SlotList, TextSlotList

from voice_host.language.words import split, tidy
from voice_host.system.errors import BadInput

T = TypeVar("T")
_REFERENCE_OR_TEXT = re.compile(r"\{[^}]*\}|<[^>]*>|((?:\\.|[^][(){}<>|;\\])+)")


def compiled(document: Mapping[str, Any]) -> Intents:
    """The templates are split into words just as the input is, so "peux-tu" is two in both."""
    intents = {
        name: {**intent, "data": [_split_section(block) for block in intent["data"]]}
        for name, intent in document["intents"].items()
    }
    return Intents.from_dict({**_split_section(document), "intents": intents})


def _split_section(section: Mapping[str, Any]) -> dict[str, Any]:
    """A whole file, or a block of sentences, which may have rules and lists of its own."""
    rules, lists = section.get("expansion_rules", {}), section.get("lists", {})
    return {
        **section,
        "sentences": [_split_template(template) for template in section.get("sentences", ())],
        "expansion_rules": {name: _split_template(rule) for name, rule in rules.items()},
        "lists": {name: _split_list(listed) for name, listed in lists.items()},
    }


def _split_list(listed: Mapping[str, Any]) -> Mapping[str, Any]:
    if "values" not in listed:
        return listed
    values = (v if isinstance(v, dict) else {"in": v, "out": v} for v in listed["values"])
    return {**listed, "values": [{**v, "in": _split_template(str(v["in"]))} for v in values]}


def _split_template(template: str) -> str:
    def words(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        # The text may go on across a bracket, as in "{player}'s". An x stands for what is there.
        text = tidy(f"x{found[1].rstrip('.')}x")
        return " ".join(text[word.start : word.end] for word in split(text))[1:-1]

    return _REFERENCE_OR_TEXT.sub(words, template).strip()


class Walk(ABC, Generic[T]):
    """Builds something from a template's parts, the innermost first. A subclass says what.

    Each rule and each list is built only once, so the work grows with the file, and not with the
    number of its sentences. `lists` are added to those of the intents.
    """

    def __init__(self, intents: Intents, lists: Mapping[str, SlotList]) -> None:
        self._rules, self._lists = intents.expansion_rules, {**intents.slot_lists, **lists}
        self._built: dict[tuple[str, int], T] = {}

    @abstractmethod
    def text(self, text: str) -> T:
        """Plain text, which may begin or end in the middle of a word."""

    @abstractmethod
    def sequence(self, parts: list[T]) -> T: ...

    @abstractmethod
    def choice(self, options: list[T], optional: bool) -> T:
        """If it is optional, the last option is an empty text."""

    @abstractmethod
    def slot(self, name: str, slot: str, values: SlotList | None, block: IntentData | None) -> T:
        """A list that fills a slot. `values` is None if no list has this name."""

    def permutation(self, parts: list[T]) -> T:
        return self.sequence(parts)

    def rule(self, name: str, block: IntentData | None) -> T:
        rule = (block and block.expansion_rules.get(name)) or self._rules.get(name)
        if not rule:
            raise undefined(f"<{name}>", "expansion_rules")
        return self.build(rule.expression, block)

    def build(self, part: Expression, block: IntentData | None = None) -> T:
        """`block` holds the template, and may have rules and lists of its own."""
        match part:
            case TextChunk():
                return self.text(part.original_text)
            case Alternative():
                return self.choice(self._items(part, block), part.is_optional)
            case Permutation():
                return self.permutation(self._items(part, block))
            case Group():
                return self.sequence(self._items(part, block))
        assert isinstance(part, RuleReference | ListReference)
        scope = id(block) if block and (block.expansion_rules or block.slot_lists) else 0
        if isinstance(part, RuleReference):
            if (key := (f"<{part.rule_name}>", scope)) not in self._built:
                self._built[key] = self.rule(part.rule_name, block)
        elif (key := (f"{part.list_name}:{part.slot_name}", scope)) not in self._built:
            values = self._values(part, block)
            self._built[key] = self.slot(part.list_name, part.slot_name, values, block)
        return self._built[key]

    def _items(self, group: Group, block: IntentData | None) -> list[T]:
        return [self.build(item, block) for item in group.items]

    def _values(self, reference: ListReference, block: IntentData | None) -> SlotList | None:
        if bounds := reference.get_inline_range():
            return RangeSlotList(None, *bounds)
        own = block.slot_lists if block else {}
        return own.get(reference.list_name) or self._lists.get(reference.list_name)


def undefined(reference: str, section: str) -> BadInput:
    return BadInput(f"A sentence in the intents uses {reference}. Define it under `{section}`.")


def words_of(intents: Intents) -> frozenset[str]:
    walk = _Vocabulary(intents, {})
    blocks = (block for intent in intents.intents.values() for block in intent.data)
    found = [walk.build(one.expression, block) for block in blocks for one in block.sentences]
    return frozenset(walk.sequence(found))


class _Vocabulary(Walk[set[str]]):
    def text(self, text: str) -> set[str]:
        return set(text.lower().split())

    def sequence(self, parts: list[set[str]]) -> set[str]:
        return set().union(*parts)

    def choice(self, options: list[set[str]], optional: bool) -> set[str]:
        return self.sequence(options)

    def slot(
        self, name: str, slot: str, values: SlotList | None, block: IntentData | None
    ) -> set[str]:
        listed = values.values if isinstance(values, TextSlotList) else ()
        return self.sequence([self.build(value.text_in, block) for value in listed])
