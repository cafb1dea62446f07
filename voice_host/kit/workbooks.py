"""For reading the spreadsheets that users write."""

from voice_host.system.workbooks import read_sheets
from voice_host.system.workbooks.sheets import Cell, Record, Sheet

__all__ = ["Cell", "Record", "Sheet", "read_sheets"]
