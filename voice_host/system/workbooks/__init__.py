"""Reading Excel's and LibreOffice's workbooks as their writer sees them.

The XML is read directly. openpyxl's bounded mode cannot see hidden rows or merged cells, its full
mode and calamine fill in every empty cell, and a few kilobytes can describe millions of those.
"""

from collections.abc import Iterator
from pathlib import Path

from voice_host.system.errors import BadInput
from voice_host.system.messages import tr
from voice_host.system.workbooks import ods, xlsx
from voice_host.system.workbooks.archive import Archive
from voice_host.system.workbooks.sheets import Sheet


def read_sheets(data: bytes, path: Path) -> Iterator[Sheet]:
    try:
        archive = Archive(data, path)
        yield from (ods if ods.CONTENT in archive else xlsx).sheets(archive)
    except BadInput:
        raise
    except Exception:  # a damaged workbook raises whatever its zip or XML parser does
        raise BadInput(
            tr(
                "{path}: this is not a workbook, or it is damaged or locked. Save it as "
                ".xlsx, .ods or CSV.",
                path=path,
            )
        ) from None
