"""A game's lines, sentences and hints in one language, and merging them into the host's."""

from collections import ChainMap
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from voice_host.language.hints import GameHints, Hints
from voice_host.language.load import read_messages
from voice_host.language.locale import Locale
from voice_host.language.meaning import Clue
from voice_host.system.paths import bundled
from voice_host.system.records import converted, read_bundled, read_record


@dataclass(frozen=True)
class _Block:
    sentences: list[str]


@dataclass(frozen=True)
class _Intent:
    data: list[_Block]


class _Value(msgspec.Struct, rename={"said": "in"}):
    said: str
    out: Any


@dataclass(frozen=True)
class _List:
    values: list[str | _Value] | None = None
    range: dict[str, Any] | None = None
    wildcard: bool = False

    def __post_init__(self) -> None:
        if not (self.values or self.range or self.wildcard):
            raise ValueError("a list needs values, a range or `wildcard: true`")


@dataclass(frozen=True)
class _Sentences:
    """The shape of a game's hassil file, which hassil itself would check only when it is used."""

    intents: dict[str, _Intent]
    lists: dict[str, _List] = field(default_factory=dict)
    expansion_rules: dict[str, str] = field(default_factory=dict)
    clues: dict[str, list[Clue]] = field(default_factory=dict)


@dataclass(frozen=True)
class GameTexts:
    lines: dict[str, Any]
    sentences: dict[str, Any]
    hints: GameHints
    messages: dict[str, str]

    @property
    def names(self) -> list[dict[str, str]]:
        """What the players may call the game."""
        values = self.sentences.get("lists", {}).get("game", {}).get("values", ())
        return [v if isinstance(v, dict) else {"in": v, "out": v} for v in values]

    @property
    def templates(self) -> list[str]:
        blocks = (
            block for intent in self.sentences["intents"].values() for block in intent["data"]
        )
        rules = self.sentences.get("expansion_rules", {}).values()
        lists = self.sentences.get("lists", {}).values()
        values = (value for listed in lists for value in listed.get("values", ()))
        clues = (clue for listed in self.sentences.get("clues", {}).values() for clue in listed)
        return [
            *(
                text
                for clue in clues
                for text in (*clue.get("needs", ()), *clue.get("takes", ()), clue.get("unless", ""))
            ),
            *(template for block in blocks for template in block["sentences"]),
            *(value["in"] for value in values if isinstance(value, dict)),
            *rules,
        ]


def read_game_texts(game: str, folder: Path, language: str) -> GameTexts:
    """From the language's folder in the game's. Our own games' sentences are in `intents/`."""
    intents, hints = folder / "intents.yaml", folder / "hearing.yaml"
    if not intents.exists() and (ours := bundled(f"intents/{language}/{game}.yaml")).exists():
        intents = ours
    lines, sentences = read_bundled(folder / "lines.yaml"), read_bundled(intents)
    converted(sentences, _Sentences, intents)
    return GameTexts(
        lines,
        sentences,
        read_record(hints, GameHints) if hints.exists() else GameHints(),
        read_messages(folder),
    )


def with_games(locale: Locale, games: Mapping[str, GameTexts]) -> Locale:
    """Each game sees the host's sentences and its own. Of other games it sees only the names."""
    names = [value for own in games.values() for value in own.names]
    choice = {"game": {"values": names}}

    def sentences(own: Mapping[str, Any]) -> dict[str, Any]:
        merged: dict[str, Any] = _merged(locale.sentences[None], own)
        return merged | {"lists": merged["lists"] | choice}

    hints = _with_titles(locale.hints[None], games.values())
    return replace(
        locale,
        lexicon=locale.lexicon.with_spellings_from([own.sentences for own in games.values()]),
        phrasebook=locale.phrasebook.with_games({game: own.lines for game, own in games.items()}),
        sentences={None: sentences({})} | {g: sentences(own.sentences) for g, own in games.items()},
        hints={None: hints} | {g: _with_game(hints, own.hints) for g, own in games.items()},
        messages=dict(ChainMap(dict(locale.messages), *(own.messages for own in games.values()))),
    )


def _with_titles(hints: Hints, games: Collection[GameTexts]) -> Hints:
    """Adds every game's title and sound-alikes, since any game may be asked for at any time."""
    titles = [own.lines["title"] for own in games]
    alikes = {word: others for own in games for word, others in own.hints.sound_alikes.items()}
    return replace(
        hints,
        usual=_for_each(titles, hints.usual),
        decoys=_for_each([title.lower() for title in titles], hints.decoys),
        capitals=[*hints.capitals, *(word for title in titles for word in title.split())],
        sound_alikes=hints.sound_alikes | alikes,
    )


def _for_each(titles: list[str], texts: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {
        intent: list(dict.fromkeys(text.replace("{game}", t) for text in listed for t in titles))
        for intent, listed in texts.items()
    }


def _with_game(hints: Hints, game: GameHints) -> Hints:
    return replace(
        hints,
        usual=_merged(hints.usual, game.usual),
        decoys=_merged(hints.decoys, game.decoys),
        harmless=hints.harmless | game.harmless,
        likely_free=_merged(hints.likely_free, game.likely_free),
        prompts=hints.prompts | game.prompts,
        trials=game.trials,
    )


def _merged(base: Any, more: Any) -> Any:
    """A deep merge that joins lists, so a game can add sentences to one of the host's intents."""
    if isinstance(base, Mapping) and isinstance(more, Mapping):
        return {**base, **{key: _merged(base.get(key), value) for key, value in more.items()}}
    return base + more if isinstance(base, list) and isinstance(more, list) else more
