"""A workbook is a zip file of XML parts. Reading them draws on one allowance."""

import io
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from voice_host.system.errors import BadInput
from voice_host.system.messages import tr
from voice_host.system.userfiles import MAX_BYTES

MAX_UNPACKED = 5 * MAX_BYTES
MAX_ELEMENTS = 350_000  # each can take 400 bytes of memory; the largest deck needs about 100,000


class Archive:
    def __init__(self, data: bytes, path: Path) -> None:
        self._zip = ZipFile(io.BytesIO(data))
        self._path = path
        self._bytes = 0
        self._elements = 0

    def __contains__(self, part: str) -> bool:
        return part in self._zip.namelist()

    def xml(self, part: str) -> Element:
        with self._zip.open(part) as file:
            data = file.read(MAX_UNPACKED + 1)
        self._bytes += len(data)
        if self._bytes > MAX_UNPACKED:
            raise self._refusal(tr("unpacks to over {most} MB", most=MAX_UNPACKED // MAX_BYTES))
        self.count(data.count(b"<") - data.count(b"</"))
        return fromstring(data)

    def count(self, elements: int) -> None:
        self._elements += elements
        if self._elements > MAX_ELEMENTS:
            raise self._refusal(tr("has too many cells"))

    def _refusal(self, problem: str) -> BadInput:
        return BadInput(
            tr(
                "{path}: the workbook {problem}. Save the cards alone, as CSV.",
                path=self._path,
                problem=problem,
            )
        )
