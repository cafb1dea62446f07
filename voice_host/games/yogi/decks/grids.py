"""The rows of a deck that was saved as a table. CSV files and workbooks share most of this."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from voice_host.games.yogi.decks.rows import COLOURS, ESSENTIAL, Row, quoted
from voice_host.games.yogi.decks.terms import Terms
from voice_host.kit import BadInput
from voice_host.kit.files import tr
from voice_host.kit.workbooks import Cell, Record, Sheet

HEADER_WITHIN = 100  # rows
_MISSPELT_WITHIN = 1000  # cells that are searched for a misspelt heading
# An error stays in a sheet as text when it is pasted as a value, or saved as CSV.
_ERROR = re.compile(r"#(?:(?:DIV/0|ERROR|NULL|NUM|REF|SPILL|VALUE)!|NAME\?|N/A)|Err:\d{3}")


class Grid:
    """Reads the records under a header, from top to bottom."""

    def __init__(self, header: Record, path: Path, terms: Terms) -> None:
        self._terms = terms
        self.places: dict[str, int] = {}
        self._headings = {place: cell.text.strip() for place, cell in header.cells.items()}
        self._merged: dict[str, tuple[Cell, int]] = {}  # by column, with the last row covered
        for place, heading in self._headings.items():
            column = terms.column(heading)
            if column and self.places.setdefault(column, place) != place:
                raise BadInput(
                    tr(
                        "{path}, row {number}: columns {one} and {place} both mean {column}, so it "
                        "is unclear which one counts. Remove or rename one.",
                        path=path,
                        number=header.number,
                        one=self.places[column] + 1,
                        place=place + 1,
                        column=tr(column),
                    )
                )

    def row(self, record: Record) -> Row | None:
        """None for a row that is empty, a comment or the header again."""
        merged = {c: cell for c, (cell, last) in self._merged.items() if record.number <= last}
        own = {
            column: record.cells[place]
            for column, place in self.places.items()
            if place in record.cells and column not in merged
        }
        self._merged |= {
            column: (cell, record.number + cell.height - 1)
            for column, cell in own.items()
            if cell.height > 1
        }
        # Other columns do not count: a column of tick boxes says FALSE all the way down.
        if not any(_has_content(own[column]) for column in ESSENTIAL if column in own):
            return None
        cells = own | merged
        texts = dict.fromkeys(self.places, "") | {c: cell.text for c, cell in cells.items()}
        colour = texts["colour"]
        if colour.lstrip().startswith("# ") or self._terms.column(colour) == "colour":
            return None
        left_out = tr("it is hidden") if record.hidden else next(_faults(cells), "")
        where = tr("row {number}", number=record.number)
        row = Row(self._terms, where, texts, self._unread(record), left_out)
        for column, cell in cells.items():
            row.note_struck(column, cell.struck)
        return row

    def _unread(self, record: Record) -> list[str]:
        return [
            self._headings.get(place) or tr("column {place}", place=place + 1)
            for place, cell in record.cells.items()
            if place not in self.places.values() and cell.text.strip()
        ]


def workbook_rows(sheets: Iterable[Sheet], path: Path, terms: Terms) -> Iterator[Row]:
    """The rows of the one visible sheet that has a deck's header."""
    decks, others = [], []
    for sheet in sheets:
        top = sheet.records[:HEADER_WITHIN]
        headers = (n for n, record in enumerate(top) if is_header(record, terms))
        if (header := next(headers, None)) is not None:
            decks.append((sheet, header))
        elif sheet.records or sheet.hidden:
            others.append(sheet._replace(records=top))
    if not decks:
        raise no_header(chain.from_iterable(sheet.records for sheet in others), path, terms)
    if len(decks) > 1:
        raise BadInput(
            tr(
                "{path}: the sheets {one} and {other} both hold cards, so it is unclear "
                "which is the deck. Hide one, or save each by itself.",
                path=path,
                one=quoted(decks[0][0].name),
                other=quoted(decks[1][0].name),
            )
        )
    ((deck, header),) = decks
    yield from cards_above(deck.records[:header], terms)
    grid = Grid(deck.records[header], path, terms)
    yield from filter(None, map(grid.row, deck.records[header + 1 :]))
    for sheet in others:
        reason = tr("it is hidden") if sheet.hidden else tr("it has no headings colour and text")
        yield Row(terms, tr("sheet {name}", name=quoted(sheet.name)), left_out=reason)


def is_header(record: Record, terms: Terms) -> bool:
    return {terms.column(cell.text) for cell in record.cells.values()}.issuperset(ESSENTIAL)


def cards_above(records: Sequence[Record], terms: Terms) -> Iterator[Row]:
    """Above the header is the place for a title, but sorting a sheet can put cards there."""
    for record in records:
        if any(terms.name(cell.text) in COLOURS for cell in record.cells.values()):
            yield Row(
                terms,
                tr("row {number}", number=record.number),
                left_out=tr("it is above the headings"),
            )


def no_header(records: Iterable[Record], path: Path, terms: Terms) -> BadInput:
    """Names the misspelling, if a row near the top was meant for a header."""
    seen = 0
    for record in records:
        meant = {terms.nearest_column(cell.text): cell.text for cell in record.cells.values()}
        if meant.keys() >= set(ESSENTIAL):
            column = next(c for c in ESSENTIAL if not terms.column(meant[c]))
            return BadInput(
                tr(
                    "{path}, row {number}: unknown heading {heading}. Did you mean {column}?",
                    path=path,
                    number=record.number,
                    heading=quoted(meant[column]),
                    column=tr(column),
                )
            )
        if (seen := seen + len(record.cells)) > _MISSPELT_WITHIN:
            break
    return BadInput(
        tr(
            "{path}: no row names the columns colour and text. Add one above the cards: "
            "colour,text",
            path=path,
        )
    )


def _has_content(cell: Cell) -> bool:
    return bool(cell.text.strip() or cell.fault or cell.struck)


def _faults(cells: dict[str, Cell]) -> Iterator[str]:
    for column, cell in cells.items():
        if cell.fault:
            yield tr("its {column} {fault}", column=tr(column), fault=cell.fault)
        elif _ERROR.fullmatch(cell.text):
            yield tr("its {column} holds the error {text}", column=tr(column), text=cell.text)
