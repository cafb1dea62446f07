"""What no word list can say about a language. Each has one of these, in `<code>/syntax.py`."""

from collections.abc import Collection, Hashable, Sequence
from typing import Protocol, TypeVar, runtime_checkable

T = TypeVar("T")


@runtime_checkable
class Syntax(Protocol):
    def possessive(self, owner: str) -> str:
        """From "Ana" to "Ana's"."""

    def owner(self, word: str, names: Collection[str] = ()) -> str | None:
        """From "ana's" to "ana". None for a word that is no possessive. `names` settle doubts."""

    def definite(self, noun: str) -> str:
        """From "table" to "the table"."""

    def inflected(self, text: str, form: str) -> str:
        """As a line's `{field:form}` asks. Raises `ValueError` for an unknown form."""

    def gender(self, text: str) -> int:
        """Which of the words in a line's `{field:he|she|it|they}` goes with this noun phrase."""

    def agreeing(self, before: str, phrase: str) -> str:
        """The noun phrase as it must be to follow these words of a sentence."""

    def substituted(self, before: str, said: str, new: str, rest: str) -> str:
        """`new` and `rest`, where `new` is a person or an owner in place of the words `said`."""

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
