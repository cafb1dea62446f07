"""What a sheet holds, in any format. Empty cells and rows are not there at all."""

from collections.abc import Iterable
from typing import NamedTuple

from voice_host.system.messages import tr

MAX_COLUMNS = 100

Run = tuple[str, bool]  # a piece of a cell's text, and whether it is struck out


class Cell(NamedTuple):
    text: str
    fault: str = ""  # why the text is not what was meant, such as "holds the error #REF!"
    height: int = 1  # the rows that it is merged over
    struck: str = ""  # the words that are struck out, which `text` lacks


class Record(NamedTuple):
    number: int  # counted from 1
    cells: dict[int, Cell]  # by column, counted from 0
    hidden: bool = False


class Sheet(NamedTuple):
    name: str
    records: list[Record]
    hidden: bool = False  # a hidden sheet has no records


def from_runs(runs: Iterable[Run]) -> Cell:
    kept, struck = "", ""
    for text, is_struck in runs:
        # The spaces of a struck run stay, or the words on either side of it would join.
        kept += (" " if any(map(str.isspace, text)) else "") if is_struck else text
        struck += text if is_struck else " " * bool(text)
    return Cell(kept, struck=" ".join(struck.split()))


def uncalculated() -> Cell:
    return Cell("", tr("holds a formula with no saved result. Open the file and save it again"))


def error(text: str) -> Cell:
    return Cell(text, tr("holds the error {error}", error=text[:40]))
