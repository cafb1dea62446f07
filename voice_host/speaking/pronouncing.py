"""Home-made text, rewritten so that a voice says what a person would.

These rules hold for any language in Latin letters. `Syntax.read_aloud` has each language's own.
"""

import re
import unicodedata

from voice_host.language.syntax import Syntax

_EMOTICON = re.compile(r"(?<!\S)(?:[:;]-?[()DPp]+|<3+)(?![^\s.,!?])")
_SPOKEN_SIGNS = "°\N{MULTIPLICATION SIGN}÷\N{MINUS SIGN}"
_APOSTROPHES = dict.fromkeys(map(ord, "\N{ACUTE ACCENT}\u02bb\u02bc\u2019"), "'")
_WORD = re.compile(r"[^\W\d_]+")


def pronounceable(text: str, syntax: Syntax) -> str:
    text = "".join(map(_unless_silent, _EMOTICON.sub("", text).translate(_APOSTROPHES)))
    text = unicodedata.normalize("NFKC", text).replace("\N{FRACTION SLASH}", "/")
    text = re.sub(r"(?<=\S) +(?=[,.!?](?!\S))", "", text)  # a gap left by an emoji
    return syntax.read_aloud(_WORD.sub(lambda word: _in_known_letters(word[0], syntax), text))


def _unless_silent(character: str) -> str:
    """Drops emoji and symbols, which espeak-ng would describe aloud, down to the skin tone."""
    if character.isascii() or character in _SPOKEN_SIGNS:
        return character
    category = unicodedata.category(character)
    if category in ("Cf", "Me") or "\ufe00" <= character <= "\ufe0f":  # joiners and styles
        return ""
    if category in ("So", "Sk", "Sm", "Cn") or character == "\N{INFORMATION SOURCE}":
        return " "
    is_fraction = unicodedata.decomposition(character).startswith("<fraction>")
    return f" {character}" if is_fraction else character  # or 1½ would become 11/2


def _in_known_letters(word: str, syntax: Syntax) -> str:
    """Transliterates a word with letters beyond Latin-1, or a voice might spell out their codes."""
    if max(word) <= "ÿ":
        return word
    from anyascii import anyascii

    return anyascii(word.translate(syntax.respellings))
