"""Turns cues into lines, with the wordings in `lines.yaml`.

A key holds one wording, a list of them, or `{first: [...], then: [...]}` for hints that taper off.
A list is gone through in a shuffled cycle, so no wording comes twice running, and all that must be
remembered is how often each key has been used.

A field may be inflected, as in `{symbol:dat}`, or choose a word that agrees with it, as in
`{name:is|are}`. docs/develop/adding-a-language.md has the notation.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from voice_host.language.players import Names, Player
from voice_host.language.speech import Clip, Cue, Line, Part, Sound, Value
from voice_host.system.errors import BadInput

PLACEHOLDER = re.compile(r"(\{\w+(?::[^{}]+)?\}|\[\w+\])")

Section = Mapping[str, Any]


@dataclass(frozen=True)
class Wordings:
    first: tuple[str, ...]
    then: tuple[str, ...]
    game: str | None = None

    @property
    def fields(self) -> set[str]:
        return {field for field, _ in self.placeholders}

    @property
    def placeholders(self) -> list[tuple[str, str]]:
        """Each field, with its form."""
        pieces = PLACEHOLDER.findall(" ".join((*self.first, *self.then)))
        return [piece[1:-1].partition(":")[::2] for piece in pieces if piece[0] == "{"]


@dataclass(frozen=True)
class Phrasebook:
    wordings: Mapping[str, Wordings]

    @classmethod
    def of(cls, lines: Section) -> "Phrasebook":
        return cls(dict(_flatten(lines, "", None)))

    def with_games(self, games: Mapping[str, Section]) -> "Phrasebook":
        """Each game's lines stand under its name."""
        added = (
            pair for game, lines in games.items() for pair in _flatten(lines, f"{game}.", game)
        )
        return Phrasebook({**self.wordings, **dict(added)})

    def __contains__(self, key: str) -> bool:
        return key in self.wordings

    def word(
        self, cues: Iterable[Cue], names: Names, seed: int, told: Mapping[str, int]
    ) -> tuple[tuple[Line, ...], dict[str, int]]:
        """The lines, and the new counts of how often each key has been used."""
        renderer = _Renderer(self.wordings, names, seed, dict(told))
        lines = (Line(_joined(renderer.parts(cue))) for cue in cues)
        return tuple(line for line in lines if line.parts), renderer.told

    def text(self, cue: Cue, names: Names) -> str:
        """The same words every time, as for a button."""
        return Line(_joined(_Renderer(self.wordings, names, 0, {}).parts(cue))).text


@dataclass
class _Renderer:
    wordings: Mapping[str, Wordings]
    names: Names
    seed: int
    told: dict[str, int]

    def parts(self, value: Value | Part) -> Iterator[Part]:
        match value:
            case Player():
                yield self.names[value]
            case str() | int():
                yield self.names.written(str(value))
            case Clip(key, text):
                yield Clip(key, self.names.written(text))
            case Sound():
                yield value
            case Cue():
                yield from self._fill(value)
            case _:
                items = value.parts if isinstance(value, Line) else self.names.syntax.listed(value)
                for item in items:
                    yield from self.parts(item)

    def _choose(self, key: str) -> str:
        wordings = self.wordings[key]
        times = self.told.get(key, 0)
        self.told[key] = times + 1
        if times < len(wordings.first):
            return wordings.first[times]
        cycle = _shuffled(wordings.then, f"{self.seed}:{key}")
        return cycle[times % len(cycle)]

    def _fill(self, cue: Cue) -> Iterator[Part]:
        # Only the template is searched, so braces or brackets in a value stay text.
        for at, piece in enumerate(PLACEHOLDER.split(self._choose(cue.key))):
            if at % 2 == 0:
                yield piece
            elif piece[0] == "[":
                yield Sound(piece[1:-1], self.wordings[cue.key].game)
            else:
                field, _, form = piece[1:-1].partition(":")
                if "|" in form:
                    yield self._agreeing_word(cue.values[field], form.split("|"))
                else:
                    yield from self._inflected(cue.values[field], form)

    def _inflected(self, value: Value, form: str) -> Iterator[Part]:
        syntax = self.names.syntax
        if not form:
            yield from self.parts(value)
        elif isinstance(value, tuple | list):
            for at, item in enumerate(syntax.listed([(item,) for item in value])):
                own = form.removesuffix("cap").strip() if at else form
                yield from [item] if isinstance(item, str) else self._inflected(item[0], own)
        else:
            for part in _joined(self.parts(value)):
                yield syntax.inflected(part, form) if isinstance(part, str) else part

    def _agreeing_word(self, value: Value, words: list[str]) -> str:
        """Two words are singular and plural. More are one for each gender, then the plural."""
        if isinstance(value, tuple | list) and len(value) == 1:
            return self._agreeing_word(value[0], words)
        if type(value) is int:
            return words[0 if value == 1 else -1].replace("#", str(value))
        if isinstance(value, tuple | list):
            return words[-1]
        if len(words) == 2:
            return words[0]
        scratch = replace(self, told=dict(self.told))  # a copy, so that this counts as no use
        gender = self.names.syntax.gender(Line(_joined(scratch.parts(value))).text)
        return words[min(gender, len(words) - 1)]


@lru_cache(maxsize=4096)
def _shuffled(wordings: tuple[str, ...], seed: str) -> list[str]:
    return Random(seed).sample(wordings, len(wordings)) if len(wordings) > 1 else list(wordings)


def _joined(parts: Iterable[Part]) -> tuple[Part, ...]:
    """Joins neighbouring texts, so that a voice gets whole sentences."""
    joined: list[Part] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return tuple(part for part in joined if not isinstance(part, str) or part.strip())


def _flatten(section: Section, prefix: str, game: str | None) -> Iterator[tuple[str, Wordings]]:
    for name, value in section.items():
        key = f"{prefix}{name}"
        if not isinstance(value, dict):
            yield key, Wordings((), _listed(key, value), game)
        elif value.keys() == {"first", "then"}:
            yield key, Wordings(_listed(key, value["first"]), _listed(key, value["then"]), game)
        else:
            yield from _flatten(value, f"{key}.", game)


def _listed(key: str, value: object) -> tuple[str, ...]:
    wordings: list[Any] = value if isinstance(value, list) else [value]
    if not wordings or not all(isinstance(wording, str) for wording in wordings):
        raise BadInput(f"the line {key} is not text. Put quotes around it.")
    return tuple(wordings)
