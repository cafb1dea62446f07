"""Reading a language: from `intents/<code>/`, from its folder here, and from each game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from voice_host.language.hints import GameHints, Hints
from voice_host.language.lexicon import Lexicon, WordList
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation
from voice_host.language.phrasebook import Phrasebook
from voice_host.system.errors import BadInput, suggest
from voice_host.system.paths import bundled

T = TypeVar("T")

DEFAULT_LANGUAGE = "en"


class _Loader(yaml.CSafeLoader):
    """To YAML, a bare yes, no, on or off is a truth value. To a grammar it is a word."""


_Loader.yaml_implicit_resolvers = {
    initial: [rule for rule in rules if initial in "tTfF" or not rule[0].endswith(":bool")]
    for initial, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


@dataclass(frozen=True)
class _Block:
    sentences: list[str]


@dataclass(frozen=True)
class _Intent:
    data: list[_Block]


@dataclass(frozen=True)
class _Sentences:
    """The shape of a game's hassil file, which hassil itself would check only when it is used."""

    intents: dict[str, _Intent]
    lists: dict[str, dict[str, Any]] = field(default_factory=dict)
    expansion_rules: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class GameTexts:
    """A game's share of a language."""

    lines: dict[str, Any]
    sentences: dict[str, Any]
    hints: GameHints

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
        return [*(template for block in blocks for template in block["sentences"]), *rules]


def read_bundled(path: Path) -> dict[str, Any]:
    """A YAML file of ours, or of a game's; users' files go through `userfiles`."""
    try:
        content = yaml.load(path.read_bytes(), _Loader)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise BadInput(f"{path} must hold keys and values.")
    return content


def read_record(path: Path, record: type[T], **more: object) -> T:
    """Such a file as a dataclass, where a `WordList` is written with commas."""
    return _converted(read_bundled(path) | more, record, path)


def _converted(content: dict[str, Any], record: type[T], path: Path) -> T:
    def decode(wanted: type, value: Any) -> Any:
        return WordList.parse(value) if wanted is WordList else value

    try:
        return msgspec.convert(content, record, dec_hook=decode)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: {error}.") from error


def language_folder(language: str) -> Path:
    """The host's own lines, sheets and words for the screen."""
    here = Path(__file__).parent
    known = sorted(path.parent.name for path in here.glob("*/syntax.py"))
    if language not in known:
        raise BadInput(f"There is no language {language!r}. {suggest(language, known)}")
    return here / language


def read_game_texts(game: str, folder: Path, language: str) -> GameTexts:
    """From the language's folder in the game's. Our own games' sentences are in `intents/`."""
    intents, hints = folder / "intents.yaml", folder / "hearing.yaml"
    if not intents.exists() and (ours := bundled(f"intents/{language}/{game}.yaml")).exists():
        intents = ours
    lines, sentences = read_bundled(folder / "lines.yaml"), read_bundled(intents)
    _converted(sentences, _Sentences, intents)
    return GameTexts(
        lines, sentences, read_record(hints, GameHints) if hints.exists() else GameHints()
    )


def read_locale(language: str) -> Locale:
    """With no game in it yet."""
    folder, intents = language_folder(language), bundled(f"intents/{language}")
    syntax = import_module(f"{__package__}.{language}.syntax").syntax
    return Locale(
        language,
        read_record(intents / "words.yaml", Lexicon, syntax=syntax),
        Phrasebook.of(read_bundled(folder / "lines.yaml")),
        sentences={None: read_bundled(intents / "common.yaml")},
        hints={None: read_record(intents / "hearing.yaml", Hints)},
        **read_bundled(folder / "models.yaml"),
    )


def with_games(locale: Locale, games: Mapping[str, GameTexts]) -> Locale:
    """Each game sees the host's sentences and its own. Of the others it sees only the names."""
    names = [value for own in games.values() for value in own.names]
    choice = {"game": {"values": names}}

    def sentences(own: Mapping[str, Any]) -> dict[str, Any]:
        merged: dict[str, Any] = _merged(locale.sentences[None], own)
        return merged | {"lists": merged["lists"] | choice}

    titles = [own.lines["title"] for own in games.values()]
    hints = locale.hints[None].beside(titles, (own.hints for own in games.values()))
    return replace(
        locale,
        phrasebook=locale.phrasebook.with_games({game: own.lines for game, own in games.items()}),
        sentences={None: sentences({})} | {g: sentences(own.sentences) for g, own in games.items()},
        hints={None: hints} | {game: hints.during(own.hints) for game, own in games.items()},
    )


def _merged(base: Any, more: Any) -> Any:
    """So a game that lists one of the host's intents adds to its sentences."""
    if isinstance(base, Mapping) and isinstance(more, Mapping):
        return {**base, **{key: _merged(base.get(key), value) for key, value in more.items()}}
    return base + more if isinstance(base, list) and isinstance(more, list) else more


def load_intents(locale: Locale, path: Path) -> Locale:
    """The language with the sentences of any hassil file."""
    try:
        loaded = locale.with_intents(yaml.load(path.read_bytes(), _Loader))
        # hassil parses a template only when it first needs it.
        loaded.understand("", Expectation(tuple(loaded.intents().intents)))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except KeyError as error:
        raise BadInput(f"{path} is not a hassil intents file: {error} is missing.") from error
    except Exception as error:  # hassil has no one error type for a malformed file
        raise BadInput(f"{path} is not a hassil intents file: {error}") from error
    return loaded
