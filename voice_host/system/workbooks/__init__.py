"""Reading Excel's and LibreOffice's workbooks as their writer sees them."""

from pathlib import Path

from voice_host.system.errors import BadInput
from voice_host.system.messages import tr
from voice_host.system.workbooks.archive import Archive, TooLarge
from voice_host.system.workbooks.sheets import Sheet


def read_sheets(data: bytes, path: Path) -> list[Sheet]:
    try:
        # Each library takes a while to load, so only the one that is needed is imported.
        if "content.xml" in Archive(data).namelist():
            from voice_host.system.workbooks.ods import sheets
        else:
            from voice_host.system.workbooks.xlsx import sheets
        return list(sheets(data))
    except TooLarge as problem:
        raise BadInput(
            tr(
                "{path}: the workbook {problem}. Save the cards alone, as CSV.",
                path=path,
                problem=problem,
            )
        ) from None
    except ImportError:
        raise
    except Exception as error:  # the libraries raise all kinds for a damaged file
        raise BadInput(
            tr(
                "{path}: this is not a workbook, or it is damaged or locked. Save it as "
                ".xlsx, .ods or CSV.",
                path=path,
            )
        ) from error
