"""For a game that handles words itself: its word lists, its own texts, and parts of lines."""

from voice_host.language.lexicon import Lexicon, WordList
from voice_host.language.load import languages
from voice_host.language.locale import DEFAULT_LANGUAGE, Locale
from voice_host.language.speech import Clip, Line, Part, Value, cue
from voice_host.language.words import key_of
from voice_host.system.records import read_bundled, read_record

__all__ = [
    "DEFAULT_LANGUAGE",
    "Clip",
    "Lexicon",
    "Line",
    "Locale",
    "Part",
    "Value",
    "WordList",
    "cue",
    "key_of",
    "languages",
    "read_bundled",
    "read_record",
]
