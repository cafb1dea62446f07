"""Text as a sequence of words, and the trimming that every kind of matching shares."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

LONGEST_TEXT = 500
WORD = re.compile(r"[^\W_]+(?:['.][^\W_]+)*|[&+]")
BREAK = re.compile(r"[,;:.!?…]+[\"')]*\s")


@dataclass(frozen=True)
class Word:
    key: str  # in lower case, without punctuation
    start: int  # where it stands in the text
    end: int
    pause_before: str = ""  # the punctuation that ends the clause before it
    guessed: str = ""  # the player whose name was put in place of a similar one


Words = tuple[Word, ...]
Rewrites = Sequence[tuple[str, str | Callable[[re.Match[str]], str]]]  # as `re.sub` takes them


def tidy(text: str) -> str:
    """One line of printable text, with plain apostrophes."""
    text = unicodedata.normalize("NFC", text).replace("\u2019", "'").replace("\u2018", "'")
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())


def rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


def split(text: str) -> Words:
    words: list[Word] = []
    for found in WORD.finditer(text):
        pause = BREAK.search(text, words[-1].end, found.start()) if words else None
        mark = pause[0].strip() if pause else ""
        words.append(Word(found[0].lower(), found.start(), found.end(), mark))
    return tuple(words)


def spell(words: Sequence[Word]) -> str:
    """The words' keys, joined by spaces."""
    return " ".join(word.key for word in words)


def key_of(text: str) -> str:
    """The text in lower case and without punctuation, for comparing."""
    return " ".join(word.lower() for word in WORD.findall(tidy(text)))


def as_written(text: str, words: Sequence[Word]) -> str:
    """The part of the text that the words came from, with any brackets and quotes on them."""
    start, end = words[0].start, words[-1].end
    while start and text[start - 1] not in " ,;:.…":
        start -= 1
    while end < len(text) and text[end] not in " ,":
        end += 1
    return text[start:end].rstrip(".!?;:…")


def without_start(words: Words, phrases: Collection[str]) -> Iterator[Words]:
    """The words, then what is left as one leading phrase after another is taken off."""
    while words:
        yield words
        sizes = [n for n in range(1, min(len(words), 4) + 1) if spell(words[:n]) in phrases]
        words = words[max(sizes) :] if sizes else ()


def without_end(words: Words, phrases: Collection[str]) -> Iterator[Words]:
    while words:
        yield words
        sizes = [n for n in range(1, min(len(words), 4) + 1) if spell(words[-n:]) in phrases]
        words = words[: -max(sizes)] if sizes else ()


def trimmed(words: Words, starts: Collection[str], ends: Collection[str]) -> Words:
    """The words without any leading `starts` or trailing `ends`, but never trimmed to nothing."""
    words = [(), *without_start(words, starts)][-1]
    return [(), *without_end(words, ends)][-1]


def said_once(words: Words) -> Words:
    """Drop what is said twice running: a stammer, or a child's "roll roll roll" for one roll."""
    for size in range(1, len(words) // 2 + 1):
        for at in range(len(words) - 2 * size + 1):
            if spell(words[at : at + size]) == spell(words[at + size : at + 2 * size]):
                return said_once(words[:at] + words[at + size :])
    return words
