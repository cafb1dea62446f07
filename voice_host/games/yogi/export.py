"""What `voice-host export` makes of a deck: a CSV file that reads back as the same cards."""

import csv
from collections.abc import Sequence
from io import StringIO

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.rows import AS_TEXT, FORMULA_SIGNS
from voice_host.games.yogi.script import Yogi

COLUMNS = ("colour", "text", "gloss", "acts_as", "suggestions", "easy", "touches", "needs", "holds")


def export(game: Yogi, deck: str) -> bytes:
    sheet = StringIO()
    # All in quotes, or a spreadsheet that splits at semicolons could find a formula inside a text.
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    writer.writerows(map(_as_text, _cells(card)) for card in game.read_deck(deck))
    return sheet.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 by its mark


def _cells(card: Card) -> tuple[str, ...]:
    return (
        card.colour,
        card.text,
        card.gloss,
        card.acts_as if card.colour == "purple" else "",
        _listed(card.suggestions),
        "yes" if card.easy else "no",
        "yes" if card.touches else "no",
        _listed(card.needs) or "none",
        _listed(card.holds),
    )


def _listed(items: Sequence[str]) -> str:
    """A cell without a bar is split at its commas."""
    cell = " | ".join(items)
    return f"{cell} |" if "," in cell and len(items) == 1 else cell


def _as_text(cell: str) -> str:
    return AS_TEXT + cell if cell.startswith(FORMULA_SIGNS) else cell
