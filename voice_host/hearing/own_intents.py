"""Listening for the sentences of a user's own hassil file, in place of the host's."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from voice_host.language.load import base_language, languages
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation
from voice_host.system.errors import BadInput
from voice_host.system.records import WordsLoader, read_bundled


def language_of_intents(path: Path) -> str | None:
    """The language that a hassil file names, if the host has it."""
    try:
        named = base_language(str(read_bundled(path).get("language")))
    except BadInput:  # `load_intents` says what is wrong
        return None
    return named if named in languages() else None


def load_intents(locale: Locale, path: Path) -> Locale:
    try:
        loaded = with_intents(locale, yaml.load(path.read_bytes(), WordsLoader))
        # hassil parses a template only when it first needs it.
        loaded.understand("", Expectation(tuple(loaded.intents().intents)))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except KeyError as error:
        raise BadInput(f"{path} is not a hassil intents file: {error} is missing.") from error
    except Exception as error:  # hassil has no one error type for a malformed file
        raise BadInput(f"{path} is not a hassil intents file: {error}") from error
    return loaded


def with_intents(locale: Locale, document: Mapping[str, Any]) -> Locale:
    """Without the hints about our intents, whose names the document may use for others."""
    none: frozenset[str] = frozenset()
    hints = replace(locale.hints[None], usual={}, decoys={}, harmless=none, waking=none)
    return replace(
        locale,
        lexicon=locale.lexicon.with_spellings_from(document),
        sentences={None: {"language": locale.code, **document}},
        hints={None: replace(hints, digit_by_digit=True)},
    )
