"""The rows of a deck that was saved as CSV, in any dialect."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.games.yogi.cards import BLANK
from voice_host.games.yogi.decks.grids import (
    HEADER_WITHIN,
    Grid,
    cards_above,
    is_header,
    no_header,
)
from voice_host.games.yogi.decks.rows import COLOURS, Row, quoted
from voice_host.games.yogi.decks.terms import Terms
from voice_host.kit import BadInput
from voice_host.kit.files import tr
from voice_host.kit.workbooks import Cell, Record

if TYPE_CHECKING:
    from _csv import Reader

_DELIMITERS = ",;\t|"


def csv_rows(text: str, path: Path, terms: Terms) -> Iterator[Row]:
    """The delimiter is whichever one makes a header of a line, so a title cannot mislead."""
    lines = text.split("\n")
    declared = re.match(r'\s*"?sep=(.)', text, re.IGNORECASE)
    delimiters = dict.fromkeys((declared[1] if declared else "").strip('" ') + _DELIMITERS)
    tried: dict[str, list[Record]] = {delimiter: [] for delimiter in delimiters}
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        for delimiter, above in tried.items():
            record = _record(index + 1, next(_reader([line[:10_000]], delimiter), []))
            if is_header(record, terms):
                yield from cards_above(above, terms)
                yield from _rows(lines, index, delimiter, path, terms)
                return
            above.append(record)
    raise no_header(
        (record for row in zip(*tried.values(), strict=True) for record in row), path, terms
    )


def _rows(lines: list[str], start: int, delimiter: str, path: Path, terms: Terms) -> Iterator[Row]:
    split = _split(lines, start, delimiter, path)
    number, header, _ = next(split)
    grid = Grid(_record(number, header), path, terms)
    spaced_header = f"{delimiter} " in lines[start]
    for number, cells, source in split:
        row = grid.row(_record(number, cells))
        if problem := _split_wrongly(cells, len(header), delimiter, terms):
            yield Row(terms, tr("row {number}", number=number), problems=[problem])
        elif row:
            if rest := _rest_of_text(row, cells, grid.places, source, delimiter):
                # Where every cell follows a space, that is no proof.
                spaced = spaced_header or f"{delimiter} {row.cells['text']}" in source
                doubtful = spaced or row.cells["text"].endswith(BLANK)
                (row.doubts if doubtful else row.problems).append(
                    tr(
                        "{delimiter!r} ends the text before {rest}. "
                        "Put quotes around the whole text.",
                        delimiter=delimiter,
                        rest=quoted(rest),
                    )
                )
            yield row


def _rest_of_text(
    row: Row, cells: Sequence[str], places: dict[str, int], source: str, delimiter: str
) -> str | None:
    """The next cell, if it reads as more of the sentence: "Wave, gently" or "Count to 1,000"."""
    text, place = row.cells["text"], places["text"] + 1
    # The other columns refuse words that are not theirs.
    free = (places.get("suggestions"), places.get("gloss"))
    takes_anything = place in free or place not in places.values()
    if delimiter not in ",;" or place >= len(cells) or not takes_anything or "|" in cells[place]:
        return None
    rest = cells[place]
    runs_on = f"{text}{delimiter} " in source and not text.endswith((".", "!", "?", " "))
    in_a_number = text[-1:].isdigit() and f"{text},000" in source
    return rest if text and (runs_on or in_a_number) else None


def _split_wrongly(cells: Sequence[str], width: int, delimiter: str, terms: Terms) -> str | None:
    """Slips that would otherwise shorten a card, or swallow the next ones, without a word."""
    later_lines = (line for cell in cells if "\n" in cell for line in cell.split("\n")[1:])
    if any(
        terms.name(cell) in COLOURS
        for line in later_lines
        if delimiter in line
        for cell in line.split(delimiter)
    ):
        return tr("a quote opens here and runs on into the next cards. Close it, or remove it.")
    if extra := "".join(cells[width:]).strip():
        return tr(
            "there are more cells than headings, so it is unclear where {extra} belongs. "
            "Put quotes around a text that has {delimiter!r} in it.",
            extra=quoted(extra),
            delimiter=delimiter,
        )
    return None


def _split(
    lines: list[str], start: int, delimiter: str, path: Path
) -> Iterator[tuple[int, list[str], str]]:
    """Each row's number, its cells, and the row as it was written."""
    reader = _reader((f"{line}\n" for line in lines[start:]), delimiter)
    number = first = start
    try:
        for cells in reader:
            number, end = number + 1, start + reader.line_num
            if any(cells):
                yield number, cells, "\n".join(lines[first:end])
            first = end
    except csv.Error:
        raise BadInput(
            tr(
                "{path}, row {number}: a cell is far too long. Shorten it, or close its quote.",
                path=path,
                number=number + 1,
            )
        ) from None


def _reader(lines: Iterable[str], delimiter: str) -> "Reader":
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _record(number: int, cells: Sequence[str]) -> Record:
    return Record(number, {place: Cell(text) for place, text in enumerate(cells) if text})
