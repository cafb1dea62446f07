"""LibreOffice's format, OpenDocument. A cell stores the text that it shows."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from voice_host.system.workbooks.archive import Archive
from voice_host.system.workbooks.sheets import MAX_COLUMNS, Cell, Record, Sheet, error, uncalculated

CONTENT = "content.xml"

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def sheets(archive: Archive) -> Iterator[Sheet]:
    content = archive.xml(CONTENT)
    hiding_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        hidden = table.get(f"{_TABLE}style-name") in hiding_styles
        records = [] if hidden else list(_records(table, archive))
        yield Sheet(table.get(f"{_TABLE}name", ""), records, hidden)


def _records(table: Element, archive: Archive) -> Iterator[Record]:
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = _count(row, "rows-repeated")
        if cells := dict(_cells(row)):
            archive.count(repeats * (1 + len(cells)))
            hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
            yield from (Record(number + n, cells, hidden) for n in range(repeats))
        number += repeats


def _cells(row: Element) -> Iterator[tuple[int, Cell]]:
    first = 0
    for element in row:
        end = min(first + _count(element, "columns-repeated"), MAX_COLUMNS)
        # The other tag is a cell that lies under a merged one.
        if element.tag == f"{_TABLE}table-cell" and ((cell := _cell(element)).text or cell.fault):
            cell = cell._replace(height=_count(element, "rows-spanned"))
            yield from ((column, cell) for column in range(first, end))
        first = end


def _cell(cell: Element) -> Cell:
    lines = [_text(line) for line in cell.findall(f"{_TEXT}p")]
    if cell.get(f"{_LIBREOFFICE}value-type") == "error":
        return error("".join(lines))
    if truth := cell.get(f"{_OFFICE}boolean-value"):  # shown in the writer's language
        return Cell(truth)
    if not lines and cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type"):
        return uncalculated()
    return Cell("\n".join(lines) or cell.get(f"{_OFFICE}value", ""))


def _text(element: Element) -> str:
    inner = (_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag) or (element.text or "") + "".join(inner)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))
