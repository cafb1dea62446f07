"""Reading a language: from `intents/<code>/` and from its folder here."""

from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from voice_host.language.classifier import Classifier
from voice_host.language.hints import Hints
from voice_host.language.lexicon import Lexicon, WordList
from voice_host.language.locale import DEFAULT_LANGUAGE, Locale
from voice_host.language.meaning import TALK
from voice_host.language.phrasebook import Phrasebook
from voice_host.system.errors import BadInput, suggest
from voice_host.system.paths import bundled

T = TypeVar("T")

CLASSIFIER = "classifier.msgpack"
PRONUNCIATIONS = "pronunciations.txt"


class WordsLoader(yaml.CSafeLoader):
    """Reads a bare yes, no, on or off as a word, where standard YAML would make it a boolean."""


WordsLoader.yaml_implicit_resolvers = {
    initial: [rule for rule in rules if initial in tuple("tTfF") or not rule[0].endswith(":bool")]
    for initial, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def read_bundled(path: Path) -> dict[str, Any]:
    """A YAML file of ours, or of a game's; users' files go through `userfiles`."""
    try:
        content = yaml.load(path.read_bytes(), WordsLoader)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise BadInput(f"{path} must hold keys and values.")
    return content


def read_record(path: Path, record: type[T], **more: object) -> T:
    """A bundled YAML file as a dataclass. A `WordList` is written as comma-separated text."""
    return converted(read_bundled(path) | more, record, path)


def converted(content: dict[str, Any], record: type[T], path: Path) -> T:
    def decode(wanted: type, value: Any) -> Any:
        return WordList.parse(value) if wanted is WordList else value

    try:
        return msgspec.convert(content, record, dec_hook=decode)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: {error}.") from error


def languages() -> list[str]:
    """The codes of the installed languages, with the default first."""
    codes = (path.parent.name for path in Path(__file__).parent.glob("*/syntax.py"))
    return sorted(codes, key=lambda code: (code != DEFAULT_LANGUAGE, code))


def base_language(tag: str) -> str:
    """From "de-CH" to "de"."""
    return tag.lower().replace("_", "-").partition("-")[0]


def language_folder(language: str) -> Path:
    """The host's own lines, sheets and words for the screen."""
    if language not in languages():
        raise BadInput(f"There is no language {language!r}. {suggest(language, languages())}")
    return Path(__file__).parent / language


def read_locale(language: str) -> Locale:
    """The host's own part of a language. `with_games` adds the games."""
    folder, intents = language_folder(language), bundled(f"intents/{language}")
    syntax = import_module(f"{__package__}.{language}.syntax").syntax
    words, sentences = read_bundled(intents / "words.yaml"), read_bundled(intents / "common.yaml")
    lexicon = converted(words | {"syntax": syntax}, Lexicon, intents / "words.yaml")
    listed = intents / PRONUNCIATIONS
    return Locale(
        language,
        lexicon.with_spellings_from((words, sentences)),
        Phrasebook.of(read_bundled(folder / "lines.yaml")),
        sentences={None: sentences},
        hints={None: read_record(intents / "hearing.yaml", Hints)},
        classifier=_read_classifier(intents / CLASSIFIER),
        **read_bundled(folder / "models.yaml"),
        pronunciations=listed.read_bytes() if listed.exists() else b"",
        messages=read_messages(folder),
    )


def read_messages(folder: Path) -> dict[str, str]:
    """Translations of messages. English has no file, since the messages in the code are English."""
    path = folder / "messages.yaml"
    return read_bundled(path) if path.exists() else {}


def _read_classifier(path: Path) -> Classifier:
    if not path.exists():  # it has no opinion, so sentences, clauses and clues decide
        return Classifier(b"", b"", {TALK: []})
    return msgspec.msgpack.decode(path.read_bytes(), type=Classifier)
