"""Plain words from a text that was copied out of a web page, a chat, Markdown or a terminal."""

import html
import re

from voice_host.games.yogi.decks.rows import FREE_TEXT, Row

_SIGNS = re.compile(r"[<&\\*~`\x1b]")
# Only tags that we know, so that "Say <your name>" stays as it is.
_ATTRIBUTES = r"(?:\s++[\w-]++=[^<>]*+)?\s*+/?"
_BREAK = re.compile(rf"(?i)</?(?:br|p|div|li|ul|ol|h[1-6]){_ATTRIBUTES}>")
_STYLE = re.compile(
    rf"(?i)</?(?:a|b|i|u|em|strong|span|font|mark|small|sub|sup|code|ins){_ATTRIBUTES}>"
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_STRUCK = re.compile(r"(?i)<(s|del|strike)>([^<>]*)</\1>|~~([^~]+)~~")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|`)(?!\s)([^*`]+)(?<![\s\\])\1(?![\w*])")
_ENTITY = re.compile(r"&#?\w+;")  # `html.unescape` alone would also take the &not in "this&nothing"
_ESCAPED_SIGN = re.compile(r"\\(?=[^\w\s]|_)")
_ESCAPED_NEWLINE = re.compile(r"(?:\\r)?\\n(?![a-z])|(?<!\w)\\n")


def strip_markup(row: Row) -> None:
    for column in FREE_TEXT:
        if column in row.cells:
            row.cells[column], struck = _without_markup(row.cells[column])
            row.note_struck(column, struck)


def _without_markup(text: str) -> tuple[str, str]:
    """The plain text, and the words that were struck out of it."""
    if not _SIGNS.search(text):
        return text, ""
    text = _TERMINAL_COLOUR.sub("", text)
    text = _EMPHASIS.sub(r"\2", _STYLE.sub("", _BREAK.sub("\n", text)))
    struck = " ".join(found[2] or found[3] or "" for found in _STRUCK.finditer(text))
    text = _ESCAPED_SIGN.sub("", _ESCAPED_NEWLINE.sub("\n", _STRUCK.sub("", text)))
    text = re.sub(r"(?<=\w)\\(?=\w)", "/", text).replace("\\", " ")  # as in left\right
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text), struck
