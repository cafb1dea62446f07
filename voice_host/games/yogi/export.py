"""What `voice-host export` makes of a deck: a CSV file that reads back as the same cards."""

import csv
from collections.abc import Mapping, Sequence
from io import StringIO

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import load_decks
from voice_host.games.yogi.decks.rows import AS_TEXT, FORMULA_SIGNS
from voice_host.games.yogi.decks.terms import read_terms
from voice_host.games.yogi.script import Yogi

COLUMNS = ("colour", "text", "gloss", "acts_as", "suggestions", "easy", "touches", "needs", "holds")


def export(game: Yogi, deck: str) -> bytes:
    cards, language = load_decks([deck], game.locale.code)
    written, sheet = read_terms(language).written, StringIO()
    # All in quotes, or a spreadsheet that splits at semicolons could find a formula inside a text.
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(written.get(column, column) for column in COLUMNS)
    writer.writerows(map(_as_text, _cells(card, written)) for card in cards)
    return sheet.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark


def _cells(card: Card, written: Mapping[str, str]) -> tuple[str, ...]:
    def word(value: str) -> str:
        return written.get(value, value)

    return (
        word(card.colour),
        card.text,
        card.gloss,
        word(card.acts_as) if card.colour == "purple" else "",
        _listed(card.suggestions),
        word("yes" if card.easy else "no"),
        # Guesses stay blank. Read back, they would count as declared, and so as safe.
        "" if "touches" in card.guessed else word("yes" if card.touches else "no"),
        "" if "needs" in card.guessed else _listed(card.needs) or word("none"),
        _listed(card.holds),
    )


def _listed(items: Sequence[str]) -> str:
    """A single item with a comma gets a trailing bar, or it would be split when read back."""
    cell = " | ".join(items)
    return f"{cell} |" if "," in cell and len(items) == 1 else cell


def _as_text(cell: str) -> str:
    return AS_TEXT + cell if cell.startswith(FORMULA_SIGNS) else cell
