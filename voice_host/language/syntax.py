"""What no word list can say about a language. Each has one of these, in `<code>/syntax.py`."""

from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar, runtime_checkable

T = TypeVar("T")


@runtime_checkable
class Syntax(Protocol):
    def possessive(self, owner: str) -> str:
        """From "Ana" to "Ana's"."""

    def owner(self, word: str) -> str | None:
        """From "ana's" to "ana". None for a word that is no possessive."""

    def definite(self, noun: str) -> str:
        """From "table" to "the table"."""

    def listed(self, items: Sequence[T]) -> list[T | str]:
        """The items with what stands between them, as in "Ana, Ben and Cy"."""

    def sentences(self, text: str) -> list[str]: ...

    def read_aloud(self, text: str) -> str:
        """With abbreviations, signs and numerals written out, where a voice gets them wrong."""

    def respelled(self, word: str) -> str:
        """With foreign letters in the language's own, where the accent changes the sound."""

    def name_spelling(self, name: str) -> str:
        """Equal for names that no listener could tell apart. A name comes in plain lower case."""

    def name_sound(self, name: str) -> Hashable:
        """Equal for names that are easily taken for each other."""
