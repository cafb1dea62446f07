"""Telling the encoding of a text file from its bytes.

A file in a code page does not say which, and a few accents are too little for a detector alone.
So readings that no language would write are struck out first, Windows-1252 gets the benefit of
the doubt, and any other code page must be far likelier than the rest.
"""

import codecs
import re

WESTERN = "cp1252"
# What spreadsheets and editors save, on Windows around the world and on old Macs.
CODE_PAGES = (
    *(WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "cp1257"),
    *("cp932", "cp949", "gb18030", "cp850", "mac-roman"),
)
FAR_LIKELIER = 1.25
SAMPLE_BYTES = 50_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with UTF-16's mark, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# In Windows-1252, ß before a closing quote or an ellipsis is valid UTF-8 by chance.
_UTF8_BY_CHANCE = re.compile(rb"(?<=[A-Za-z\xe4\xf6\xfc])\xdf[\x80-\xbf]")
_CAPITAL = "[À-ÖØ-ÞŠŽŸŒ]"
_SIGN = "[‚ƒ„†‡ˆ‰•‹˜¡¢£¤¥¦§¨©«¬¯±¶¸¹³¾¿]"  # noqa: RUF001
_GARBLED = re.compile(
    rf"[a-z]{_CAPITAL} | [A-Z]{_CAPITAL}[a-z]"  # cafŽ, IÕm
    r"| [!?.,][ÓÕ] | \s[ÐÑ]\s"  # a Mac's quotes and dashes
    rf"| [A-Za-z]{_SIGN}[A-Za-z]"  # g³owa
    r"| [a-z]{2}[œ¹\u02c6](?![a-zà-ÿ]) | ƒ[a-z]"  # coœ, sob¹, ƒcole
    r"| [a-z][\u0370-\u04ff][a-z]",  # Greek or Cyrillic inside a Latin word
    re.VERBOSE,
)


class UnclearEncoding(Exception):
    """Holds the likeliest code page, if any fits."""

    def __init__(self, likeliest: str | None) -> None:
        self.likeliest = likeliest


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    # A file with any real UTF-8 in it is UTF-8: in a code page, it would be garbled silently.
    has_utf8 = not _UTF8_BY_CHANCE.sub(b"", data).decode("utf-8", "ignore").isascii()
    return "utf-8" if has_utf8 or data.isascii() else _code_page(data)


def _code_page(data: bytes) -> str:
    import chardet  # slow to load, and most files need none of it

    guesses = chardet.detect_all(
        data[:SAMPLE_BYTES], ignore_threshold=True, include_encodings=CODE_PAGES, compat_names=False
    )
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses if guess["encoding"]}
    readings = {page: text for page in (*odds, WESTERN) if (text := _reading(data, page))}
    if not readings:
        raise UnclearEncoding(None)
    best = next(iter(readings))
    rivals = [
        page
        for page, text in readings.items()
        if text != readings[best] and odds.get(page, 0) * FAR_LIKELIER > odds.get(best, 0)
    ]
    if readings[best] == readings.get(WESTERN) or WESTERN in rivals:
        return WESTERN
    if rivals:
        raise UnclearEncoding(best)
    return best


def _reading(data: bytes, code_page: str) -> str | None:
    try:
        text = data.decode(code_page)
    except UnicodeDecodeError:
        return None
    return None if _GARBLED.search(text) else text
