"""Excel's format, read by openpyxl. Its read-only mode would miss hidden rows and merged cells."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from voice_host.system.messages import tr
from voice_host.system.workbooks.archive import Archive
from voice_host.system.workbooks.sheets import (
    MAX_COLUMNS,
    Cell,
    Record,
    Sheet,
    error,
    from_runs,
    uncalculated,
)

_PLAIN_NUMBER_FORMAT = re.compile(r"general|[#0.,@]+", re.IGNORECASE)
# Excel's "Strict Open XML" has other namespaces, which openpyxl does not know.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS,
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS,
}

# It warns of what it would lose in saving the workbook, which we never do.
warnings.filterwarnings("ignore", module="openpyxl")


class _Archive(Archive):
    def open(self, name: Any, *_: Any, **__: Any) -> BytesIO:
        data = super().open(name).read()
        for strict, usual in _STRICT.items():
            data = data.replace(strict, usual.encode())
        return BytesIO(data)

    def count_element(self, tag: str, attributes: dict[str, str]) -> None:
        if tag.endswith(("mergeCell", "hyperlink", "comment")) and "ref" in attributes:
            size = CellRange(attributes["ref"]).size  # openpyxl makes every cell of these ranges
            self.count(size["rows"] * size["columns"])
        else:
            self.count(1)


def sheets(data: bytes) -> Iterator[Sheet]:
    # openpyxl gives either the formulas or their results, and a missing result looks like an
    # empty cell. So a workbook with formulas is read twice.
    book = _load(data, results=False)
    formulas = {
        (sheet.title, cell.coordinate)
        for sheet in book.worksheets
        for cell in _cells(sheet)
        if cell.data_type == "f"
    }
    for sheet in (_load(data, results=True) if formulas else book).worksheets:
        hidden = sheet.sheet_state != "visible"
        yield Sheet(sheet.title, [] if hidden else _records(sheet, formulas), hidden)


def _load(data: bytes, results: bool) -> Workbook:
    """As `openpyxl.load_workbook`, but within the size limits."""
    reader = ExcelReader(BytesIO(data), data_only=results, keep_links=False, rich_text=True)
    reader.archive = _Archive(data)
    reader.read()
    return reader.wb


def _cells(sheet: Any) -> Iterator[Any]:
    """Only those in the file: `iter_rows` would make all the empty cells between them."""
    return (cell for cell in sheet._cells.values() if cell.column <= MAX_COLUMNS)


def _records(sheet: Any, formulas: set[tuple[str, str]]) -> list[Record]:
    heights = {merged.start_cell: merged.size["rows"] for merged in sheet.merged_cells.ranges}
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for found in _cells(sheet):
        if cell := _cell(found, (sheet.title, found.coordinate) in formulas):
            rows[found.row][found.column - 1] = cell._replace(height=heights.get(found, 1))
    hidden = {n for n, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
    return [Record(n, rows[n], n in hidden) for n in sorted(rows)]


def _cell(cell: Any, is_formula: bool) -> Cell | None:
    value = cell.value
    if value is None or value == "":
        return uncalculated() if is_formula and cell.data_type == "n" else None
    if cell.data_type == "e":
        return error(value)
    # 0 and 1 mean no and yes, however they are shown.
    is_number = cell.data_type in ("n", "d") and value not in (0, 1)
    if is_number and not _PLAIN_NUMBER_FORMAT.fullmatch(cell.number_format):
        fault = tr("was turned into a date, a time or an amount. Type it again with ' in front")
        return Cell(str(value), fault)
    return from_runs(
        (unescape(str(run)), bool((run if isinstance(run, TextBlock) else cell).font.strike))
        for run in (value if isinstance(value, CellRichText) else [value])
    )
