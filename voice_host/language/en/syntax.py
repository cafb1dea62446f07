"""English grammar, as far as the host needs it."""

import re
from collections.abc import Collection, Hashable, Sequence
from typing import TypeVar

from jellyfish import metaphone

from voice_host.language.syntax import Syntax

T = TypeVar("T")

# A full stop before a small letter ends only an abbreviation.
SENTENCE_END = re.compile(r'(?:(?<=[!?:])|(?<=[.!?]["”])|(?<=\.\.\.)|(?<=\.)(?!\s+[a-z]))\s+')
SAME_SOUNDS = (
    ("ph", "f"),
    ("c(?=[eiy])", "s"),
    ("c(?!h)|q", "k"),
    ("(?<=[aeiou])h(?![aeiouy])", ""),
    ("(ee|ie|ey)$|y", "i"),
    (r"([^aeiou])\1e$|([^aeiou])\2", r"\1\2"),
)
RESPELLINGS = str.maketrans(
    {**dict.fromkeys("čć", "ch"), **dict.fromkeys("šşșś", "sh"), "ž": "zh"}
    | {**dict.fromkeys("ČĆ", "Ch"), **dict.fromkeys("ŠŞȘŚ", "Sh"), "Ž": "Zh"}
)


class English:
    def possessive(self, owner: str) -> str:
        return f"{owner}'s"

    def owner(self, word: str, names: Collection[str] = ()) -> str | None:
        return word.removesuffix("'s") if word.endswith("'s") else None

    def definite(self, noun: str) -> str:
        return f"the {noun}"

    def inflected(self, text: str, form: str) -> str:
        if form != "poss":
            raise ValueError("the only form is poss")
        return self.possessive(text)

    def gender(self, text: str) -> int:
        return 0

    def agreeing(self, before: str, phrase: str) -> str:
        return phrase

    def substituted(self, before: str, said: str, new: str, rest: str) -> str:
        return new + rest

    def listed(self, items: Sequence[T]) -> list[T | str]:
        parts: list[T | str] = [*items[:1]]
        for item in items[1:-1]:
            parts += [", ", item]
        if len(items) > 1:
            parts += [" and ", items[-1]]
        return parts

    def sentences(self, text: str) -> list[str]:
        return SENTENCE_END.split(text)

    def read_aloud(self, text: str) -> str:
        from voice_host.language.en.reading import written_out  # a typed game needs none of it

        return written_out(text)

    def respelled(self, word: str) -> str:
        return word.translate(RESPELLINGS)

    def name_spelling(self, name: str) -> str:
        for pattern, sound in SAME_SOUNDS:
            name = re.sub(pattern, sound, name)
        return name

    def name_sound(self, name: str) -> Hashable:
        """The consonants as they sound, and the number of syllables, roughly."""
        return metaphone(name), len(re.findall("[aeiouy]+", re.sub("(?<=[^aeiouy])e$", "", name)))


syntax: Syntax = English()
