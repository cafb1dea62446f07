"""How written words sound, roughly."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from hassil.numbers import get_rbnf_engine
from rapidfuzz.distance import Levenshtein


class Phonetics:
    """`exceptions` to the spelling rules are sorted lines: a word, a space, and its sounds."""

    def __init__(
        self,
        language: str,
        spelling: Sequence[tuple[str, str]],
        alike: Sequence[str],
        exceptions: bytes = b"",
    ) -> None:
        self.language = language
        self._exceptions = exceptions.splitlines()
        self._rules = [(re.compile(pattern), sound) for pattern, sound in spelling]
        self._families = {sound: family for family in alike for sound in family}
        self._of_word = lru_cache(8192)(self._spell)

    def sounds(self, text: str) -> str:
        """The text's phonemes, each written as one letter."""
        return "".join(map(self._of_word, text.split()))

    def alike(self, sound: str) -> str:
        """The sounds that are easily mistaken for this one, itself included."""
        return self._families.get(sound, sound)

    def roughly(self, sounds: str) -> str:
        return "".join(self.alike(sound)[0] for sound in sounds)

    def distance(self, one: str, other: str) -> float:
        """0 if two texts sound the same, and 1 if they have nothing in common."""
        return Levenshtein.normalized_distance(self.sounds(one), self.sounds(other))

    def _spell(self, word: str) -> str:
        letters = unicodedata.normalize("NFKD", spoken(word, self.language).lower())
        parts = re.sub(r"[^\w' ]", "", letters).split()
        return "".join(self._listed(part) or self._by_rule(part) for part in parts)

    def _listed(self, word: str) -> str:
        start = f"{word} ".encode()
        place = bisect_left(self._exceptions, start)
        line = b"".join(self._exceptions[place : place + 1])
        return line.removeprefix(start).decode() if line.startswith(start) else ""

    def _by_rule(self, word: str) -> str:
        if word.endswith("'s"):
            return self._of_word(word.removesuffix("'s")).removesuffix("s") + "s"
        for pattern, sound in self._rules:
            word = pattern.sub(sound, word)
        return word


def spoken(word: str, language: str) -> str:
    """A number in words; any other word as it is."""
    if not re.fullmatch(r"-?\d{1,12}(\.\d{1,3})?", word):
        return word
    number = float(word) if "." in word else int(word)
    return str(get_rbnf_engine(language).format_number(number).text).replace("-", " ")
