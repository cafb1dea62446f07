"""Hints that help the recognizers. `intents/en/hearing.yaml` explains each entry."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

GAME = "{game}"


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
    digit_by_digit: bool = False  # 259 in a transcript stands for "two five nine"

    def with_titles(self, titles: Sequence[str], games: Iterable[GameHints]) -> "Hints":
        """Adds every game's title and sound-alikes, since any game may be asked for at any time."""
        alikes = {word: others for game in games for word, others in game.sound_alikes.items()}
        return replace(
            self,
            usual=_for_each(titles, self.usual),
            decoys=_for_each([title.lower() for title in titles], self.decoys),
            capitals=[*self.capitals, *(word for title in titles for word in title.split())],
            sound_alikes=self.sound_alikes | alikes,
        )

    def with_game(self, game: GameHints) -> "Hints":
        return replace(
            self,
            usual=_joined(self.usual, game.usual),
            decoys=_joined(self.decoys, game.decoys),
            harmless=self.harmless | game.harmless,
            likely_free=_joined(self.likely_free, game.likely_free),
            prompts=self.prompts | game.prompts,
            trials=game.trials,
        )

    def for_user_intents(self) -> "Hints":
        """Drops the hints about our intents, whose names a user's own file may use for others."""
        none: frozenset[str] = frozenset()
        return replace(self, usual={}, decoys={}, harmless=none, waking=none, digit_by_digit=True)


def _for_each(titles: Sequence[str], texts: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {
        intent: list(dict.fromkeys(text.replace(GAME, t) for text in listed for t in titles))
        for intent, listed in texts.items()
    }


def _joined(one: Mapping[str, list[str]], other: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {key: [*one.get(key, ()), *other.get(key, ())] for key in {**one, **other}}
