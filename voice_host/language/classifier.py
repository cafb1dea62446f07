"""How likely each intent is, beside table talk, from the words that were said and their sounds.

Each word, pair of words and short run of sounds has a row of weights. Their sum is the one hidden
layer of a small network, which `training/classifier.py` fits. The clues find the slots.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp, sqrt
from operator import mul
from typing import NamedTuple
from zlib import crc32

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import TALK, Expectation
from voice_host.language.words import Words

PLAYER, UNKNOWN, PAUSE, EDGE = "<player>", "<unknown>", ",", "|"


class Said(NamedTuple):
    tokens: Sequence[str]
    sounds: str  # they survive a wrong spelling or spacing
    rough_sounds: str  # with those alike that are easily mistaken for each other


@dataclass(frozen=True)
class Classifier:
    keys: bytes = b""  # of the features, sorted; four bytes each
    rows: bytes = b""  # one for each key, of signed bytes
    outputs: dict[str, list[float]] = field(default_factory=lambda: {TALK: []})  # for each intent

    def probabilities(
        self, said: Said, expectation: Expectation, intents: Iterable[str]
    ) -> dict[str, float]:
        """They add up to 1. An intent that it was not trained on is left out."""
        known = said._replace(tokens=[one if self.knows(one) else UNKNOWN for one in said.tokens])
        rows = list(filter(None, map(self._row, features(known, expectation))))
        hidden = [max(sum(column), 0) / sqrt(len(rows)) for column in zip(*rows, strict=True)]
        names = [name for name in (TALK, *intents) if name in self.outputs]
        scores = {name: sum(map(mul, self.outputs[name], hidden)) for name in names}
        shares = {name: exp(score - max(scores.values())) for name, score in scores.items()}
        return {name: share / sum(shares.values()) for name, share in shares.items()}

    def knows(self, token: str) -> bool:
        return bool(self._row(token))

    def _row(self, feature: str) -> Sequence[int]:
        """Empty, if training never met the feature."""
        keys, wanted, size = memoryview(self.keys).cast("I"), key(feature), len(self.outputs[TALK])
        at = bisect_left(keys, wanted)
        found = wanted in keys[at : at + 1]
        return memoryview(self.rows).cast("b")[at * size : (at + 1) * size] if found else ()


def key(feature: str) -> int:
    return crc32(feature.encode())


def tokens(words: Words, names: Collection[str], lexicon: Lexicon) -> list[str]:
    """Without swearing, and with all players alike."""
    found: list[str] = []
    for word in words:
        owner = lexicon.syntax.owner(word.key, names)
        found += [PAUSE] if word.pause_before and found else []
        if (owner or word.key) in names:
            found.append(lexicon.syntax.possessive(PLAYER) if owner else PLAYER)
        elif word.key not in lexicon.padding:
            found.append(word.key)
    return found


def features(said: Said, expectation: Expectation) -> set[str]:
    row = [EDGE, *said.tokens, EDGE]
    sounds, rough = (f"{EDGE}{own}{EDGE}" for own in (said.sounds, said.rough_sounds))
    return {
        *row,
        *(f"{one} {other}" for one, other in pairwise(row)),
        *(f"{one} _ {other}" for one, other in zip(row, row[2:], strict=False)),
        *(f"/{sounds[at : at + 3]}" for at in range(len(sounds) - 2)),
        *(f"~{rough[at : at + 4]}" for at in range(len(rough) - 3)),
        *(f"?{intent}" for intent in expectation.answers),
        f"#{len(said.tokens).bit_length()}",
        f"children: {expectation.children}",
    }
