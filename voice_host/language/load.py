"""Reading a language from `intents/`, or from any hassil file."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import yaml

from voice_host.language.lexicon import Lexicon, WordList
from voice_host.language.meaning import Expectation
from voice_host.system.errors import BadInput
from voice_host.system.paths import bundled

if TYPE_CHECKING:
    from voice_host.language.matching import Language

FOLDER = bundled("intents/en")
NOT_GRAMMARS = ("words", "hearing")


class _Loader(yaml.CSafeLoader):
    """To YAML, a bare yes, no, on or off is a truth value. To a grammar it is a word."""


_Loader.yaml_implicit_resolvers = {
    initial: [rule for rule in rules if initial in "tTfF" or not rule[0].endswith(":bool")]
    for initial, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def read_bundled(path: Path) -> Any:
    """One of our own YAML files; users' files go through `userfiles`."""
    return yaml.load(path.read_bytes(), _Loader)


@cache
def english_lexicon() -> Lexicon:
    words = read_bundled(FOLDER / "words.yaml")
    return msgspec.convert(words, Lexicon, dec_hook=lambda _, text: WordList.parse(text))


@cache
def english() -> "Language":
    paths = (path for path in sorted(FOLDER.glob("*.yaml")) if path.stem not in NOT_GRAMMARS)
    return _language(*map(read_bundled, paths))


def load_language(path: Path) -> "Language":
    try:
        language = _language(read_bundled(path))
        # hassil parses a template only when it first needs it.
        language.understand("", Expectation(tuple(language.intents.intents)))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except KeyError as error:
        raise BadInput(f"{path} is not a hassil intents file: {error} is missing.") from error
    except Exception as error:  # hassil has no one error type for a malformed file
        raise BadInput(f"{path} is not a hassil intents file: {error}") from error
    return language


def _language(*files: dict[str, Any]) -> "Language":
    # hassil is slow to import, and checking a deck needs none of it.
    from hassil import Intents
    from hassil.util import merge_dict

    from voice_host.language.matching import Language

    merged: dict[str, Any] = {"language": "en"}
    for content in files:
        merge_dict(merged, content)
    return Language(Intents.from_dict(merged), english_lexicon())
