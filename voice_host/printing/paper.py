"""A document in our style, measured in millimetres, whose text always fits its box."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

import font_fredoka_one
from fpdf import FPDF

from voice_host.printing.fonts import coverage, fonts_for, letters

PaperSize = Literal["a4", "letter"]
Captions = Mapping[str, Any]  # from a `sheets.yaml`
MARGIN = 8  # what home printers cannot reach, with a little to spare
INK, SOFT_INK, WHITE = "#3d2c29", "#6f625d", "#ffffff"
LEADING = 0.44  # millimetres of line for each point of type
SMALLEST_FOR_A_WORD = 9  # points; a word that is too wide even then is hyphenated
SOFT_HYPHEN = "\xad"
OUR_FONT = Path(font_fredoka_one.font_files["FredokaOne"])

# They log each missing letter and each table that they skip. `Paper.unprintable` says what matters.
for library in ("fpdf", "fontTools"):
    logging.getLogger(library).setLevel(logging.ERROR)


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def strip(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Paper(FPDF):
    def __init__(self, size: PaperSize, title: str, texts: Iterable[str] = ()) -> None:
        """`texts` are those that users wrote, which may need other fonts than ours."""
        super().__init__(format=size)
        self.set_title(title)
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or "{nb}" on a card would become the number of pages
        self.c_margin = 0
        self.add_font("ours", fname=OUR_FONT)
        self._faces = {"ours": coverage(OUR_FONT)}
        needs = (letters(_composed(text)) for text in texts)
        wanted = set().union(*(need for need in needs if not need <= self._faces["ours"]))
        for index, (path, has) in enumerate(fonts_for(wanted) if wanted else ()):
            self.add_font(f"other{index}", fname=path)
            self._faces[f"other{index}"] = has
        self.set_fallback_fonts(list(self._faces))
        self.unprintable = wanted.difference(*self._faces.values())

    def new_sheet(self, orientation: Literal["portrait", "landscape"] = "portrait") -> Box:
        self.add_page(orientation)
        return Box(0, 0, self.w, self.h).inset(MARGIN)

    def heading(self, area: Box, title: str, advice: str) -> Box:
        """Returns the room that is left below it."""
        self.words(title, area.strip(2, 13), 26)
        self.words(advice, Box(area.x + 25, area.y + 15, area.width - 50, 11), 11, SOFT_INK)
        return area.strip(29, area.height - 29)

    def panel(self, box: Box, colour: str, radius: float = 0) -> None:
        self.set_fill_color(colour)
        self.rect(box.x, box.y, box.width, box.height, "F", bool(radius), radius)

    def drawing(self, svg: str, box: Box) -> None:
        self.image(
            BytesIO(svg.encode()), box.x, box.y, box.width, box.height, keep_aspect_ratio=True
        )

    def cut_line(self, *points: tuple[float, float]) -> None:
        with self.local_context(draw_color=INK, line_width=0.3):
            self.polyline(points)

    def fold_line(self, *points: tuple[float, float]) -> None:
        with self.local_context(draw_color=INK, line_width=0.25):
            self.set_dash_pattern(1.2, 1.2)
            self.polyline(points)

    def words(self, text: str, box: Box, size: float, colour: str = INK, align: str = "C") -> None:
        """Set text in the middle of the box's height, at `size` or as much smaller as it takes."""
        text = "".join("?" if char in self.unprintable else char for char in _composed(text))
        needed = letters(text)
        face = max(self._faces, key=lambda name: len(self._faces[name] & needed))
        self.set_text_shaping(face != "ours")  # it is slow, and plain Latin does without
        self.set_text_color(colour)
        text, size = self._without_split_words(text, box.width, face, size)
        while (height := self._height(text, box.width, face, size)) > box.height:
            size *= max(0.7, min(0.93, (box.height / height) ** 0.5))
        self.set_xy(box.x, box.y + (box.height - height) / 2)
        self.multi_cell(box.width, size * LEADING, text, align=align)

    def _without_split_words(
        self, text: str, width: float, face: str, size: float
    ) -> tuple[str, float]:
        """The text and a size at which each word fits on a line, or else breaks with a hyphen."""
        self.set_font(face, size=size)
        fitting = {
            word: 0.99 * size * width / max(self.get_string_width(word), 1)
            for word in text.split()
            if not any(map(_breaks_anywhere, word))
        }
        too_wide = {word for word in fitting if fitting[word] < min(size, SMALLEST_FOR_A_WORD)}
        text = re.sub(r"\S+", lambda w: SOFT_HYPHEN.join(w[0]) if w[0] in too_wide else w[0], text)
        return text, min([size, *(fitting[word] for word in fitting.keys() - too_wide)])

    def _height(self, text: str, width: float, face: str, size: float) -> float:
        self.set_font(face, size=size)
        height = self.multi_cell(width, size * LEADING, text, dry_run=True, output="HEIGHT")
        assert isinstance(height, float)
        return height


def _breaks_anywhere(char: str) -> bool:
    """Whether its script is written without spaces between the words."""
    scripts = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
    return unicodedata.name(char, "").startswith(scripts)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
