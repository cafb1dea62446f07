"""Reading a language: from `intents/<code>/` and from its folder here."""

from importlib import import_module
from pathlib import Path

from msgspec.msgpack import decode

from voice_host.language.classifier import Classifier
from voice_host.language.hints import Hints
from voice_host.language.lexicon import Lexicon
from voice_host.language.locale import DEFAULT_LANGUAGE, Locale
from voice_host.language.phrasebook import Phrasebook
from voice_host.system.errors import BadInput, suggest
from voice_host.system.paths import bundled
from voice_host.system.records import converted, read_bundled, read_record

CLASSIFIER = "classifier.msgpack"
PRONUNCIATIONS = "pronunciations.txt"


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
    fitted, listed = intents / CLASSIFIER, intents / PRONUNCIATIONS
    classifier = decode(fitted.read_bytes(), type=Classifier) if fitted.exists() else Classifier()
    return Locale(
        language,
        lexicon.with_spellings_from((words, sentences)),
        Phrasebook.of(read_bundled(folder / "lines.yaml")),
        sentences={None: sentences},
        hints={None: read_record(intents / "hearing.yaml", Hints)},
        classifier=classifier,
        **read_bundled(folder / "models.yaml"),
        pronunciations=listed.read_bytes() if listed.exists() else b"",
        messages=read_messages(folder),
    )


def read_messages(folder: Path) -> dict[str, str]:
    """Translations of messages. English has no file, since the messages in the code are English."""
    path = folder / "messages.yaml"
    return read_bundled(path) if path.exists() else {}
