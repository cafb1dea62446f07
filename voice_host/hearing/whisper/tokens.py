"""Whisper's tokens, from the vocabulary alone: a converted model often comes with no tokenizer."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, pairwise
from pathlib import Path

PIECES = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")
# The vocabulary spells each byte as one printable character.
_PRINTABLE = {*range(33, 127), *range(161, 173), *range(174, 256)}
_SPARE = count(256)
LETTERS = [chr(byte if byte in _PRINTABLE else next(_SPARE)) for byte in range(256)]
BYTES = {letter: byte for byte, letter in enumerate(LETTERS)}


class Tokens:
    def __init__(self, folder: Path) -> None:
        if (listed := folder / "vocabulary.json").exists():
            self._tokens: list[str] = json.loads(listed.read_bytes())
        else:
            self._tokens = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
        self._numbers = {token: number for number, token in enumerate(self._tokens)}
        self._end = self.special("endoftext")
        self._merged = lru_cache(4096)(self._merge)

    def special(self, name: str) -> int:
        return self._numbers[f"<|{name}|>"]

    def encode(self, text: str) -> list[int]:
        return [number for piece in PIECES.findall(text) for number in self._merged(piece)]

    def decode(self, numbers: Iterable[int]) -> str:
        letters = "".join(self._tokens[number] for number in numbers if number < self._end)
        return bytes(BYTES[letter] for letter in letters).decode(errors="ignore")

    def _merge(self, piece: str) -> list[int]:
        """Byte-pair encoding: a token's number is also the rank of the merge that makes it."""
        parts = [LETTERS[byte] for byte in piece.encode(errors="ignore")]
        while ranked := [
            (self._numbers[left + right], place)
            for place, (left, right) in enumerate(pairwise(parts))
            if left + right in self._numbers
        ]:
            place = min(ranked)[1]
            parts[place : place + 2] = [parts[place] + parts[place + 1]]
        return [self._numbers[part] for part in parts]
