"""The rows of a deck that was saved as CSV, in any dialect."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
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
from voice_host.games.yogi.decks.rows import COLOURS, FREE_TEXT, Row, quoted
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
    (number, header, _), *body = _split(lines, start, delimiter, path)
    grid = Grid(_record(number, header), path, terms)
    place = grid.places["text"] + 1
    commas = _CommaCheck(
        delimiter,
        # Any other column reports by itself words that do not belong in it.
        next_is_free_text=all(
            column in FREE_TEXT for column, at in grid.places.items() if at == place
        ),
        spaced_header=f"{delimiter} " in lines[start],
        next_is_capitalized=place == grid.places.get("gloss")
        and not _mostly_lower_case(body, place),
    )
    for number, cells, source in body:
        row = grid.row(_record(number, cells))
        if problem := _split_wrongly(cells, len(header), delimiter, terms):
            yield Row(terms, tr("row {number}", number=number), problems=[problem])
        elif row:
            if place < len(cells):
                commas.check(row, cells[place], source)
            yield row


@dataclass(frozen=True)
class _CommaCheck:
    """Finds a text that lacks its quotes, so that a comma has moved its end into the next cell."""

    delimiter: str
    next_is_free_text: bool
    spaced_header: bool  # the writer puts a space after every delimiter
    next_is_capitalized: bool  # as a gloss is, unless this writer's are not

    def check(self, row: Row, rest: str, source: str) -> None:
        text, delimiter = row.cells["text"], self.delimiter
        if not (self.next_is_free_text and text) or delimiter not in ",;" or "|" in rest:
            return
        unfinished = not text.endswith((".", "!", "?", " "))
        in_a_number = text[-1].isdigit() and f"{text},000" in source
        if rest and (in_a_number or (unfinished and f"{text}{delimiter} " in source)):
            # A space is no proof where other cells follow one too.
            spaced = self.spaced_header or f"{delimiter} {text}" in source
            found = row.doubts if spaced or text.endswith(BLANK) else row.problems
        elif unfinished and f"{text},{rest}" in source and self._reads_on(rest, row.terms):
            found = row.doubts
        else:
            return
        found.append(
            tr(
                "{delimiter!r} ends the text before {rest}. Put quotes around the whole text.",
                delimiter=delimiter,
                rest=quoted(rest),
            )
        )

    def _reads_on(self, rest: str, terms: Terms) -> bool:
        is_linked = rest.partition(" ")[0] in terms.linking_words
        return is_linked or (self.next_is_capitalized and rest[:1].islower())


def _mostly_lower_case(body: Sequence[tuple[int, list[str], str]], place: int) -> bool:
    lower = [cell[0].islower() for _, cells, _ in body for cell in cells[place : place + 1] if cell]
    return sum(lower) > max(1, len(lower) / 2)


def _split_wrongly(cells: Sequence[str], width: int, delimiter: str, terms: Terms) -> str | None:
    """Finds mistakes that would silently shorten a card, or swallow the next ones."""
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
