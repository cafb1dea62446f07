"""What the host says: a script gives cues, and the phrasebook words them as lines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voice_host.language.players import Player


@dataclass(frozen=True)
class Sound:
    name: str
    game: str | None = None  # whose line it is in; a game's own sounds come before the host's


@dataclass(frozen=True)
class Clip:
    """A player's own voice. A driver that no longer has the audio speaks the text."""

    key: str
    text: str


Part = str | Sound | Clip


@dataclass(frozen=True)
class Line:
    parts: tuple[Part, ...]  # for the voice
    written: str | None = None  # for the eye, where a name is not spoken as it is spelled

    @property
    def text(self) -> str:
        """The words alone; empty for a line that is only a sound."""
        if self.written is not None:
            return self.written
        words = (
            p.text if isinstance(p, Clip) else p for p in self.parts if not isinstance(p, Sound)
        )
        return " ".join("".join(words).split())


@dataclass(frozen=True)
class Cue:
    """The dotted key of a line, with the values for its `{fields}`."""

    key: str
    values: Mapping[str, "Value"] = field(default_factory=dict)


# A player is named, a cue is worded in place, and a sequence becomes "Ana, Ben and Cy".
Value = str | int | Player | Cue | Line | Sequence["Value"]


def cue(key: str, /, **values: Value) -> Cue:
    return Cue(key, values)


class CueMaker(Protocol):
    def __call__(self, key: str, /, **values: Value) -> Cue: ...


def cues_of(game: str) -> CueMaker:
    """A `cue` for the game's own lines. Call it `say`, and its keys are checked at the start."""
    return lambda key, /, **values: Cue(f"{game}.{key}", values)
