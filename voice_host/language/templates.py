"""hassil's templates: making them ready to match, and the words that they are made of."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from hassil import Intents
from hassil.expression import Expression, Group, ListReference, RuleReference, Sentence, TextChunk
from hassil.intents import SlotList, TextSlotList

from voice_host.language.words import split, tidy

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


def words_of(intents: Intents) -> frozenset[str]:
    words: set[str] = set()
    for intent in intents.intents.values():
        for data in intent.data:
            rules = {**intents.expansion_rules, **data.expansion_rules}
            lists = {**intents.slot_lists, **data.slot_lists}
            words.update(_words([s.expression for s in data.sentences], rules, lists))
    return frozenset(words)


def _words(
    parts: list[Expression], rules: dict[str, Sentence], lists: dict[str, SlotList]
) -> Iterator[str]:
    """Uses up its arguments, so a rule or a list is read once, however often it is named."""
    while parts:
        match parts.pop():
            case TextChunk(text=text):
                yield from text.lower().split()
            case Group(items=items):
                parts += items
            case RuleReference(rule_name=name) if name in rules:
                parts.append(rules.pop(name).expression)
            case ListReference(list_name=name):
                if isinstance(listed := lists.pop(name, None), TextSlotList):
                    parts += [value.text_in for value in listed.values]
