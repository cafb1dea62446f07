"""A sheet of things to say for each game. Its sentences are made from the intents' templates."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import cycle

from hassil import Intents
from hassil.intents import IntentData, RangeSlotList, SlotList, TextSlotList

from voice_host.language.load import language_folder
from voice_host.language.locale import Locale
from voice_host.language.templates import Walk
from voice_host.printing.paper import SOFT_INK, WHITE, Box, Captions, Paper, PaperSize
from voice_host.system.records import read_bundled

WORDINGS = 3
ROW = 9.2


@dataclass(frozen=True)
class PhraseSheet:
    game: str
    captions: Captions
    decorations: Sequence[str] = ()  # six drawings at most, as SVG


def common_captions(locale: Locale) -> Captions:
    return read_bundled(language_folder(locale.code) / "sheets.yaml")


def phrase_sheets(locale: Locale, sheets: Sequence[PhraseSheet], size: PaperSize) -> Paper:
    text = common_captions(locale)
    paper = Paper(size, text["title"])
    for own in sheets:
        sheet, intents = own.captions, locale.intents(own.game)
        page = paper.new_sheet().inset(4)
        area = paper.heading(page, sheet["title"], sheet["advice"])
        for n, drawing in enumerate(own.decorations):
            x = page.x + 13 * n if n < 3 else page.x + page.width - 13 * (6 - n)
            paper.drawing(drawing, Box(x, page.y + 2, 12, 12))
        sections = sheet["sections"] | text["any_time"]
        rows = sum(len(section) + 1.4 for section in sections.values())
        height, top = min(ROW, area.height / rows), 0.0
        for title, section in sections.items():
            paper.panel(area.strip(top, height), sheet["strong"], 3)
            paper.words(title, area.strip(top, height), 13, WHITE)
            for index, (intent, label) in enumerate(section.items()):
                row = area.strip(top + (index + 1) * height, height)
                if index % 2:
                    paper.panel(row, sheet["pale"], 3)
                sentences = wordings(intents, intent, {**text, **sheet})
                _row(paper, row, label, "   ".join(map(text["quoted"].format, sentences)))
            top += (len(section) + 1.4) * height
    return paper


def wordings(intents: Intents, intent: str, captions: Captions) -> list[str]:
    """The plainest sentence of each of the intent's first templates."""
    # Where an intent has several meanings, each gets a turn before any gets a second.
    templates = sorted(
        (pair for data in intents.intents[intent].data for pair in enumerate(data.sentences)),
        key=lambda pair: pair[0],
    )
    plainest = _Plainest(intents, captions["articles"], captions["examples"])
    sentences = (_written(plainest.build(own.expression), captions) for _, own in templates)
    return list(dict.fromkeys(sentences))[:WORDINGS]


def _row(paper: Paper, row: Box, label: str, sentences: str) -> None:
    paper.words(label, Box(row.x + 3, row.y, 40, row.height), 9.5, SOFT_INK, "L")
    paper.words(sentences, Box(row.x + 45, row.y, row.width - 47, row.height), 11, align="L")


def _written(sentence: str, captions: Captions) -> str:
    """Each blank takes the next example of its list, so that two players get two names."""
    examples = {name: cycle(values) for name, values in captions["examples"].items()}
    words = re.sub(r"\{(\w+)\}", lambda blank: next(examples[blank[1]]), sentence).split()
    sentence = " ".join(captions["spelling"].get(word, word) for word in words)
    return sentence[0].upper() + sentence[1:]


class _Plainest(Walk[str]):
    """Takes each first alternative, and leaves a blank such as {player} for a list with examples.

    What is optional is left out, unless it begins with an article: "draw a card" reads better than
    "draw".
    """

    def __init__(self, intents: Intents, articles: Container[str], blanks: Container[str]) -> None:
        super().__init__(intents, {})
        self._articles, self._blanks = articles, blanks

    def text(self, text: str) -> str:
        return text

    def sequence(self, parts: list[str]) -> str:
        return "".join(parts)

    def choice(self, options: list[str], optional: bool) -> str:
        wanted = not optional or options[0].partition(" ")[0] in self._articles
        return options[0] if wanted else ""

    def slot(self, name: str, slot: str, values: SlotList | None, block: IntentData | None) -> str:
        if name not in self._blanks and isinstance(values, TextSlotList):
            return self.build(values.values[0].text_in, block)
        if name not in self._blanks and isinstance(values, RangeSlotList):
            return str(values.stop)
        return f"{{{name}}}"
