"""A deck's language. Its headings say how to read the file, and its cards what the host speaks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from voice_host.games.yogi.decks.rows import Row
from voice_host.games.yogi.decks.terms import plain, read_terms, texts_folder
from voice_host.kit.files import tr
from voice_host.kit.language import DEFAULT_LANGUAGE

LONGEST_HEADING = 30  # characters; no colour is longer either
CLEAR_LEAD = 2  # common words, before a single card is reported as being in another language

_QUOTATION = re.compile('["„“«»][^"„“”«»]*["“”«»]')


def language_of_headings(cells: Iterable[str]) -> str:
    """The language whose headings and colours fit best, or in a tie the default one."""
    counted: Counter[str] = Counter()
    for cell, times in Counter(cells).items():  # most cells repeat, and `plain` is slow
        if len(cell.strip()) <= LONGEST_HEADING:
            counted[plain(cell)] += times
    return max(_languages(), key=lambda language: read_terms(language).fit(counted))


def settle_language(rows: Sequence[Row], headings: str) -> str:
    """The language of most of the cards, or else of the headings. Sets the rows to be read in it.

    A card in another language gets a warning, as its words would be misread: in German, "Leg"
    means "put".
    """
    guesses = [_guess(row.cells.get("text", "")) for row in rows]
    votes = Counter(language for language, lead in guesses if lead)
    language = next((code for code in votes if 2 * votes[code] > len(rows)), headings)
    terms = read_terms(language).with_headings_of(read_terms(headings))
    for row, (own, lead) in zip(rows, guesses, strict=True):
        row.terms = terms
        if own != language and lead >= CLEAR_LEAD:
            row.doubts.append(
                tr(
                    "this card seems to be in another language ({own}) than the deck ({language}).",
                    own=own,
                    language=language,
                )
            )
    return language


def _guess(text: str) -> tuple[str, int]:
    """The language with the most common words in the text, and its lead over the next."""
    words = set(plain(_QUOTATION.sub(" ", text)).split())  # a card may quote any language
    found = Counter({code: len(words & read_terms(code).common_words) for code in _languages()})
    (best, most), (_, second) = found.most_common(2)
    return best, most - second


@cache
def _languages() -> tuple[str, ...]:
    found = sorted(path.parents[1].name for path in texts_folder("").glob("*/decks/terms.yaml"))
    return tuple(dict.fromkeys((DEFAULT_LANGUAGE, *found)))
