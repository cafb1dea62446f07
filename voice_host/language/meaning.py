"""What the host listens for, and what it makes of the words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

TALK = "none"  # in place of an intent, for words that were not meant for the host
UNWELL = "unwell"


@dataclass(frozen=True)
class Meaning:
    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    # Players in the slots whose names only resemble what was said, as Tom does Tim:
    guessed: tuple[str, ...] = field(default=(), compare=False)
    # The sentence is about whoever said it, as "I'm out" is, unless it names a player:
    about_speaker: bool = field(default=False, compare=False)
    # A player whose name stood beside the sentence, as in "Ben, draw a card":
    called: str = field(default="", compare=False)
    # What else was asked for in the same breath, in order:
    also: tuple["Meaning", ...] = field(default=(), compare=False)


def as_slots(filled: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A slot that is filled several times becomes a list, under its plural."""
    values = defaultdict(list)
    for name, value in filled:
        values[name].append(value)
    return dict((name, v[0]) if len(v) == 1 else (f"{name}s", v) for name, v in values.items())


@dataclass(frozen=True)
class Clue:
    """Words that give an intent away. `intents/en/common.yaml` explains each entry."""

    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    unless: str = ""
    slots: dict[str, Any] = field(default_factory=dict)
    about: str = ""
    ask: bool = False
    urgent: bool = False
    beside: bool = False
    likely: bool = False


@dataclass(frozen=True)
class FreeSpeech:
    """An answer in the speaker's own words, which no grammar lists."""

    intent: str
    kind: Literal["name", "phrase", "action"]  # also the slot that carries the words
    hints: tuple[str, ...] = ()  # likely answers; they never limit what may be said


@dataclass(frozen=True)
class Expectation:
    """Everything that may be said just now. Hashable, so that work on it can be cached."""

    answers: tuple[str, ...]  # intents that answer the question, likeliest first
    commands: tuple[str, ...] = ()  # intents that are welcome at any time
    players: tuple[str, ...] = ()  # the values of the `{player}` list
    direct: bool = False  # a question was just asked, so a one-word answer is to be expected
    children: bool = False  # expect high voices, and longer pauses inside an answer
    free: FreeSpeech | None = None
    sounds: tuple[tuple[str, str], ...] = ()  # players, each with what the voice calls them
    game: str | None = None  # whose sentences count, beside the host's own
    keywords: tuple[str, ...] = ()  # the values of the `{keyword}` list
    preamble: bool = False  # the game has asked for other words first, so any may come before
    binding: bool = False  # a yes would confirm something, such as that a player is out
    addressed: tuple[str, ...] = ()  # the players who are to answer, if not just anybody

    def is_free(self, meaning: Meaning) -> bool:
        return self.free is not None and self.free.intent == meaning.intent

    @property
    def intents(self) -> tuple[str, ...]:
        return self.answers + self.commands
