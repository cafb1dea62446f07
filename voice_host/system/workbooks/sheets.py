"""What a sheet holds, in any format. Empty cells and rows are not there at all."""

from typing import NamedTuple

from voice_host.system.messages import tr

MAX_COLUMNS = 100


class Cell(NamedTuple):
    text: str
    fault: str = ""  # why the text is not what was meant, such as "holds the error #REF!"
    height: int = 1  # the rows that it is merged over


class Record(NamedTuple):
    number: int  # counted from 1
    cells: dict[int, Cell]  # by column, counted from 0
    hidden: bool = False


class Sheet(NamedTuple):
    name: str
    records: list[Record]
    hidden: bool = False  # and then not read


def uncalculated() -> Cell:
    return Cell("", tr("holds a formula with no saved result. Open the file and save it again"))


def error(text: str) -> Cell:
    return Cell(text, tr("holds the error {error}", error=text[:40]))
