"""LibreOffice's format, OpenDocument, read by odfdo. A cell stores the text that it shows."""

from collections.abc import Iterable, Iterator
from typing import Any

from odfdo import Document

from voice_host.system.workbooks.archive import Archive
from voice_host.system.workbooks.sheets import (
    MAX_COLUMNS,
    Cell,
    Record,
    Run,
    Sheet,
    error,
    from_runs,
    uncalculated,
)

_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}
_STRIKE_THROUGH = ("style:text-line-through-style", "style:text-line-through-type")
_DEFAULT_STYLE = "table:default-cell-style-name"


def sheets(data: bytes) -> Iterator[Sheet]:
    # Given the file itself, odfdo would unpack every part of it, without our limits.
    archive, document = Archive(data), Document("spreadsheet")
    for part in {"content.xml", "styles.xml"}.intersection(archive.namelist()):
        document.set_part(part, archive.read(part))
    reader = _Reader(document, archive)
    for table in document.body.get_elements("table:table"):
        yield reader.sheet(table)


class _Reader:
    def __init__(self, document: Document, archive: Archive) -> None:
        self._document, self._archive = document, archive
        self._strikes: dict[tuple[str, str | None], bool | None] = {}

    def sheet(self, table: Any) -> Sheet:
        hidden = bool(table.style) and not self._document.get_table_displayed(table)
        return Sheet(table.name or "", [] if hidden else list(self._records(table)), hidden)

    def _records(self, table: Any) -> Iterator[Record]:
        columns = _by_column(table.get_elements(".//table:table-column"))
        styles = {n: column.get_attribute(_DEFAULT_STYLE) for ns, column in columns for n in ns}
        number = 1
        # Not `table.rows`, which would copy the million empty rows at the end of a sheet.
        for row in table.get_elements(".//table:table-row"):
            repeats = row.repeated or 1
            if cells := dict(self._cells(row, styles)):
                self._archive.count((repeats - 1) * (1 + len(cells)))
                hidden = row.get_attribute("table:visibility") in ("collapse", "filter")
                yield from (Record(number + n, cells, hidden) for n in range(repeats))
            number += repeats

    def _cells(self, row: Any, column_styles: dict[int, str]) -> Iterator[tuple[int, Cell]]:
        for columns, found in _by_column(row.children):
            # The other tag is for a cell that lies under a merged one.
            if found.tag == "table:table-cell" and not _is_blank(found):
                for column in columns:
                    style = found.style or row.get_attribute(_DEFAULT_STYLE)
                    cell = self._cell(found, style or column_styles.get(column))
                    yield column, cell._replace(height=found.span_area()[1] or 1)

    def _cell(self, cell: Any, style: str | None) -> Cell:
        struck = bool(self._is_struck("table-cell", style))
        lines = cell.get_elements("text:p")
        if cell.get_attribute("calcext:value-type") == "error":
            return error("".join(line.inner_text for line in lines))
        if cell.type == "boolean" or (cell.type and not lines):  # TRUE is shown in any language
            return from_runs([(str(cell.value), struck)])
        if not lines:
            return uncalculated()
        runs = [run for line in lines for run in (("\n", False), *self._runs(line, struck))]
        return from_runs(runs[1:])

    def _runs(self, element: Any, struck: bool) -> Iterator[Run]:
        if element.tag == "text:span":
            own = self._is_struck("text", element.style)
            struck = struck if own is None else own
        yield _SPACES.get(element.tag) or element.text, struck
        for child in element.children:
            yield from self._runs(child, struck)
            yield child.tail or "", struck

    def _is_struck(self, family: str, name: str | None) -> bool | None:
        """None if neither the style nor its ancestors say."""
        if name and (family, name) not in self._strikes:
            self._strikes[family, name] = None  # in case a style is its own ancestor
            style: Any = self._document.get_style(family, name)
            if style is not None:
                font = style.get_properties("text") or {}
                lines = [font[key] for key in _STRIKE_THROUGH if key in font]
                self._strikes[family, name] = (
                    "none" not in lines if lines else self._is_struck(family, style.parent_style)
                )
        return self._strikes.get((family, name))


def _is_blank(cell: Any) -> bool:
    return not (cell.type or cell.formula or cell.get_elements("text:p"))


def _by_column(elements: Iterable[Any]) -> Iterator[tuple[range, Any]]:
    """Each cell or column, with the columns over which it repeats."""
    first = 0
    for element in elements:
        repeats = element.get_attribute_integer("table:number-columns-repeated") or 1
        yield range(first, min(first + repeats, MAX_COLUMNS)), element
        first += max(1, repeats)
