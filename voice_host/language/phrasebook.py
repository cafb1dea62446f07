"""Wording: cues in, lines out.

A key holds one wording, a list of them, or `{first: [...], then: [...]}` for hints that taper off.
A list is gone through in a shuffled cycle, so no wording comes twice running, and all that must be
remembered is how often each key has been used.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from voice_host.language.speech import Cue, Line, Part, Sound, Value

PLACEHOLDER = re.compile(r"(\{\w+\}|\[\w+\])")


@dataclass(frozen=True)
class Wordings:
    first: tuple[str, ...]
    then: tuple[str, ...]


class Phrasebook:
    def __init__(self, *sections: Mapping[str, Any]) -> None:
        self.wordings = {key: found for part in sections for key, found in _flatten(part)}

    def __contains__(self, key: str) -> bool:
        return key in self.wordings

    def word(
        self, cues: Iterable[Cue], seed: int, told: Mapping[str, int]
    ) -> tuple[tuple[Line, ...], dict[str, int]]:
        """The lines, and the new counts of how often each key has been used."""
        telling = _Telling(self.wordings, seed, dict(told))
        lines = (Line(_joined(telling.parts(cue))) for cue in cues)
        return tuple(line for line in lines if line.parts), telling.told

    def text(self, cue: Cue) -> str:
        """The same words every time, as for a button."""
        return Line(_joined(_Telling(self.wordings, 0, {}).parts(cue))).text


@dataclass
class _Telling:
    wordings: Mapping[str, Wordings]
    seed: int
    told: dict[str, int]

    def parts(self, value: Value) -> Iterator[Part]:
        match value:
            case str() | int():
                yield str(value)
            case Line():
                yield from value.parts
            case Cue():
                yield from self._fill(self._choose(value.key), value.values)
            case [*others, last] if others:
                for at, item in enumerate(others):
                    yield ", " * bool(at)
                    yield from self.parts(item)
                yield from self.parts(Cue("and_last", {"last": last}))
            case [only]:
                yield from self.parts(only)

    def _choose(self, key: str) -> str:
        wordings = self.wordings[key]
        times = self.told.get(key, 0)
        self.told[key] = times + 1
        if times < len(wordings.first):
            return wordings.first[times]
        cycle = _shuffled(wordings.then, f"{self.seed}:{key}")
        return cycle[times % len(cycle)]

    def _fill(self, template: str, values: Mapping[str, Value]) -> Iterator[Part]:
        # Only the template is searched, so braces or brackets in a value stay text.
        for at, piece in enumerate(PLACEHOLDER.split(template)):
            if at % 2 == 0:
                yield piece
            elif piece[0] == "[":
                yield Sound(piece[1:-1])
            else:
                yield from self.parts(values[piece[1:-1]])


@lru_cache(maxsize=4096)
def _shuffled(wordings: tuple[str, ...], seed: str) -> list[str]:
    return Random(seed).sample(wordings, len(wordings)) if len(wordings) > 1 else list(wordings)


def _joined(parts: Iterable[Part]) -> tuple[Part, ...]:
    """Neighbouring texts as one, so that a voice gets whole sentences."""
    joined: list[Part] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return tuple(part for part in joined if not isinstance(part, str) or part.strip())


def _flatten(section: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Wordings]]:
    for name, value in section.items():
        key = f"{prefix}{name}"
        if not isinstance(value, dict):
            yield key, Wordings((), _listed(value))
        elif value.keys() == {"first", "then"}:
            yield key, Wordings(_listed(value["first"]), _listed(value["then"]))
        else:
            yield from _flatten(value, f"{key}.")


def _listed(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)
