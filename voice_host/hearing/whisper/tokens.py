"""Whisper's tokens, from the vocabulary alone: a converted model often comes with no tokenizer."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, pairwise
from pathlib import Path

import numpy as np

PIECES = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")
# The vocabulary spells each byte as one printable character.
_PRINTABLE = {*range(33, 127), *range(161, 173), *range(174, 256)}
_SPARE = count(256)
LETTERS = [chr(byte if byte in _PRINTABLE else next(_SPARE)) for byte in range(256)]
BYTES = {letter: byte for byte, letter in enumerate(LETTERS)}


class Tokens:
    def __init__(self, folder: Path) -> None:
        if (listed := folder / "vocabulary.json").exists():
            tokens: list[str] = json.loads(listed.read_bytes())
        else:
            tokens = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
        # These take 2 MB, where a list and a dictionary would take 8.
        self._all = "".join(tokens)
        self._starts = np.cumsum([0, *map(len, tokens)])
        self._hashes = np.array([*map(hash, tokens)])
        self._by_hash = self._hashes.argsort()
        self._end = self.special("endoftext")
        self._merged = lru_cache(4096)(self._merge)

    def special(self, name: str) -> int:
        return self._known(f"<|{name}|>")

    def encode(self, text: str) -> list[int]:
        return [number for piece in PIECES.findall(text) for number in self._merged(piece)]

    def decode(self, numbers: Iterable[int]) -> str:
        letters = "".join(self._token(number) for number in numbers if number < self._end)
        return bytes(BYTES[letter] for letter in letters).decode(errors="ignore")

    def _merge(self, piece: str) -> list[int]:
        """Byte-pair encoding: a token's number is also the rank of the merge that makes it."""
        parts = [LETTERS[byte] for byte in piece.encode(errors="ignore")]
        while ranked := [
            (number, place)
            for place, (left, right) in enumerate(pairwise(parts))
            if (number := self._number(left + right)) is not None
        ]:
            place = min(ranked)[1]
            parts[place : place + 2] = [parts[place] + parts[place + 1]]
        return [self._known(part) for part in parts]

    def _token(self, number: int) -> str:
        return self._all[self._starts[number] : self._starts[number + 1]]

    def _number(self, token: str) -> int | None:
        place = self._hashes.searchsorted(hash(token), sorter=self._by_hash)
        number = int(self._by_hash.take(place, mode="clip"))
        return number if self._token(number) == token else None

    def _known(self, token: str) -> int:
        if (number := self._number(token)) is None:
            raise KeyError(token)
        return number
