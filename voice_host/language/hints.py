"""Hints that help the recognizers. `intents/en/hearing.yaml` explains each entry."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Trial:
    """A command for the doctor to try a recognizer on."""

    question: str
    words: str


@dataclass(frozen=True, kw_only=True)
class GameHints:
    """The hints that a game may add to the host's."""

    usual: dict[str, list[str]] = field(default_factory=dict)
    decoys: dict[str, list[str]] = field(default_factory=dict)
    harmless: frozenset[str] = frozenset()
    sound_alikes: dict[str, list[str]] = field(default_factory=dict)
    likely_free: dict[str, list[str]] = field(default_factory=dict)
    prompts: dict[str, str] = field(default_factory=dict)
    trials: tuple[Trial, ...] = ()

    @property
    def intents(self) -> set[str]:
        return {*self.usual, *self.decoys, *self.harmless}


@dataclass(frozen=True, kw_only=True)
class Hints(GameHints):
    spelling: list[tuple[str, str]]
    alike: list[str]
    asking: frozenset[str]
    capitals: list[str]
    hesitations: list[str]
    respellings: list[tuple[str, str]]
    waking: frozenset[str]
    trust_sounds: bool = False
    digit_by_digit: bool = False  # 259 in a transcript stands for "two five nine"
