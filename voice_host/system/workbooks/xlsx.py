"""Excel's format, Office Open XML."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from voice_host.system.messages import tr
from voice_host.system.workbooks.archive import Archive
from voice_host.system.workbooks.sheets import MAX_COLUMNS, Cell, Record, Sheet, error, uncalculated

_PLAIN_FORMATS = {"0", "1", "2", "3", "4", "49"}  # built in: general, digits and text
_PLAIN_CODE = re.compile(r"general|[#0.,@]+", re.IGNORECASE)
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def sheets(archive: Archive) -> Iterator[Sheet]:
    part = dict(_links(archive, "").values())["officeDocument"]
    book, links = archive.xml(part), _links(archive, part)
    reader = _Reader(archive, dict(links.values()), book.tag.removesuffix("workbook"))
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        kind, part = next(links[value] for key, value in sheet.items() if key.endswith("}id"))
        if sheet.get("state", "visible") != "visible":
            yield Sheet(sheet.attrib["name"], [], hidden=True)
        elif kind == "worksheet":
            yield Sheet(sheet.attrib["name"], reader.records(archive.xml(part)))


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


class _Reader:
    def __init__(self, archive: Archive, parts: dict[str, str], namespace: str) -> None:
        self._row, self._value, self._formula, self._inline, self._run, self._text = (
            namespace + tag for tag in ("row", "v", "f", "is", "r", "t")
        )
        strings, styles = (
            archive.xml(parts[kind]) if kind in parts else Element(kind)
            for kind in ("sharedStrings", "styles")
        )
        self._strings = [self._string(string) for string in strings]
        self._formatting_styles = _formatting_styles(styles)

    def records(self, sheet: Element) -> list[Record]:
        records: dict[int, Record] = {}
        number = 0
        for row in sheet.iter(self._row):
            number = int(row.get("r", number + 1))
            if cells := dict(self._cells(row)):
                records[number] = Record(number, cells, row.get("hidden") in ("1", "true"))
        for merged in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
            corners = re.findall(r"([A-Z]+)\$?(\d+)", merged.attrib["ref"])
            column, top, bottom = _column(corners[0][0]), int(corners[0][1]), int(corners[-1][1])
            if top in records and (cell := records[top].cells.get(column)):
                records[top].cells[column] = cell._replace(height=bottom - top + 1)
        return list(records.values())

    def _cells(self, row: Element) -> Iterator[tuple[int, Cell]]:
        column = -1
        for element in row:
            address = element.get("r")
            column = _column(address.rstrip("0123456789")) if address else column + 1
            if column >= MAX_COLUMNS:
                return
            if len(element) and ((cell := self._cell(element)).text or cell.fault):
                yield column, cell

    def _cell(self, cell: Element) -> Cell:
        kind, value = cell.get("t", "n"), cell.findtext(self._value) or ""
        if (inline := cell.find(self._inline)) is not None:
            return Cell(self._string(inline))
        if not value:
            is_formula = cell.find(self._formula) is not None
            return uncalculated() if is_formula and kind != "str" else Cell("")
        match kind:
            case "s":
                return Cell(self._strings[int(value)])
            case "b":
                return Cell(str(value in ("1", "true")))
            case "e":
                return error(value)
            case "str":
                return Cell(_unescaped(value))
        # 0 and 1 mean no and yes, however they are shown.
        is_formatted = cell.get("s") in self._formatting_styles and value not in ("0", "1")
        fault = tr("was turned into a date, a time or an amount. Type it again with ' in front")
        return Cell(value, fault if is_formatted else "")

    def _string(self, string: Element) -> str:
        pieces = (string, *string.findall(self._run))  # a run has a font of its own
        return _unescaped("".join(piece.findtext(self._text, "") for piece in pieces))


def _formatting_styles(styles: Element) -> set[str]:
    """The styles that show a number as something else: a typed 1/2 is stored as a day's number."""
    plain = _PLAIN_FORMATS | {
        custom.attrib["numFmtId"]
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
        if _PLAIN_CODE.fullmatch(custom.get("formatCode", ""))
    }
    numbered = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, style in numbered if style.get("numFmtId", "0") not in plain}


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    number = 0
    for letter in letters[:4].upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text
