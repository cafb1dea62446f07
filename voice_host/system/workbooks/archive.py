"""The size limits of a workbook, which is a zip file of XML parts.

A few kilobytes can unpack to gigabytes, or describe millions of cells. So each part is measured
before a library gets it.
"""

from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from voice_host.system.messages import tr
from voice_host.system.userfiles import MAX_BYTES

MAX_UNPACKED = 5 * MAX_BYTES
MAX_ELEMENTS = 350_000  # the largest deck needs about 100,000


class TooLarge(Exception):
    """Its text completes "the workbook ..."."""


class Archive(ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        self._bytes = 0
        self._elements = 0

    def open(self, name: Any, *_: Any, **__: Any) -> BytesIO:
        with super().open(name) as part:
            data = part.read(MAX_UNPACKED + 1)
        self._bytes += len(data)
        if self._bytes > MAX_UNPACKED:
            raise TooLarge(tr("unpacks to over {most} MB", most=MAX_UNPACKED // MAX_BYTES))
        parser = expat.ParserCreate()
        parser.StartElementHandler = self.count_element
        with suppress(expat.ExpatError):  # a picture, or damage that the library will report
            parser.Parse(data, True)
        return BytesIO(data)

    def count_element(self, tag: str, attributes: dict[str, str]) -> None:
        self.count(1)

    def count(self, elements: int) -> None:
        self._elements += elements
        if self._elements > MAX_ELEMENTS:
            raise TooLarge(tr("has too many cells"))
