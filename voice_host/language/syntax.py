"""What no word list can say about a language. Each has a subclass, in `<code>/syntax.py`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from voice_host.language.words import rewritten

T = TypeVar("T")
_rewritten = lru_cache(4096)(rewritten)  # many words are compared with every player's name


class Syntax(ABC):
    """The defaults suit a language that has neither cases nor genders."""

    conjunction: str  # before the last item of a list
    sentence_end: re.Pattern[str]
    same_sounds: tuple[tuple[str, str], ...]  # rewrites that level the spellings of a name
    respellings: Mapping[int, str]  # of foreign letters, where the accent changes the sound

    @abstractmethod
    def possessive(self, owner: str) -> str:
        """From "Ana" to "Ana's"."""

    @abstractmethod
    def owner(self, word: str, names: Collection[str] = ()) -> str | None:
        """From "ana's" to "ana". None for a word that is no possessive. `names` settle doubts."""

    @abstractmethod
    def definite(self, noun: str) -> str:
        """From "table" to "the table"."""

    @abstractmethod
    def read_aloud(self, text: str) -> str:
        """With abbreviations, signs and numerals written out, where a voice gets them wrong."""

    @abstractmethod
    def name_sound(self, name: str) -> Hashable:
        """Equal for names that are easily taken for each other."""

    def inflected(self, text: str, form: str) -> str:
        """As a line's `{field:form}` asks. Raises `ValueError` for an unknown form."""
        if form != "poss":
            raise ValueError("the only form is poss")
        return self.possessive(text)

    def gender(self, text: str) -> int:
        """Which of the words in a line's `{field:he|she|it|they}` goes with this noun phrase."""
        return 0

    def agreeing(self, before: str, phrase: str) -> str:
        """The noun phrase as it must be to follow these words of a sentence."""
        return phrase

    def substituted(self, before: str, said: str, new: str, rest: str) -> str:
        """`new` and `rest`, where `new` is a person or an owner in place of the words `said`."""
        return new + rest

    def listed(self, items: Sequence[T]) -> list[T | str]:
        """The items with what stands between them, as in "Ana, Ben and Cy"."""
        parts: list[T | str] = [*items[:1]]
        for at, item in enumerate(items[1:], 2):
            parts += [f" {self.conjunction} " if at == len(items) else ", ", item]
        return parts

    def sentences(self, text: str) -> list[str]:
        return self.sentence_end.split(text)

    def name_spelling(self, name: str) -> str:
        """Equal for names that no listener could tell apart. A name comes in plain lower case."""
        return _rewritten(name, self.same_sounds)
