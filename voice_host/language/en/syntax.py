"""English grammar, as far as the host needs it."""

import re
from collections.abc import Collection, Hashable

from jellyfish import metaphone

from voice_host.language.en.reading import REWRITES
from voice_host.language.syntax import Syntax
from voice_host.language.words import rewritten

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


class English(Syntax):
    conjunction = "and"
    sentence_end, same_sounds, respellings = SENTENCE_END, SAME_SOUNDS, RESPELLINGS

    def possessive(self, owner: str) -> str:
        return f"{owner}'s"

    def owner(self, word: str, names: Collection[str] = ()) -> str | None:
        return word.removesuffix("'s") if word.endswith("'s") else None

    def definite(self, noun: str) -> str:
        return f"the {noun}"

    def read_aloud(self, text: str) -> str:
        return rewritten(text, REWRITES)

    def name_sound(self, name: str) -> Hashable:
        """The consonants as they sound, and the number of syllables, roughly."""
        return metaphone(name), len(re.findall("[aeiouy]+", re.sub("(?<=[^aeiouy])e$", "", name)))


syntax = English()
