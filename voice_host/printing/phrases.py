"""A sheet of things to say for each game. Its sentences are made from the intents' templates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from hassil import Intents
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import TextSlotList

from voice_host.language.load import language_folder, read_bundled
from voice_host.language.locale import Locale
from voice_host.printing.paper import SOFT_INK, WHITE, Box, Captions, Paper, PaperSize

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
    sentences = (_Example(intents, captions).of(template.expression) for _, template in templates)
    return list(dict.fromkeys(sentences))[:WORDINGS]


def _row(paper: Paper, row: Box, label: str, sentences: str) -> None:
    paper.words(label, Box(row.x + 3, row.y, 40, row.height), 9.5, SOFT_INK, "L")
    paper.words(sentences, Box(row.x + 45, row.y, row.width - 47, row.height), 11, align="L")


class _Example:
    """Walks a template, taking each first alternative.

    What is optional is left out, unless it begins with an article: "draw a card" reads better than
    "draw".
    """

    def __init__(self, intents: Intents, captions: Captions) -> None:
        self._intents, self._captions = intents, captions
        self._spelling, self._articles = captions["spelling"], captions["articles"]
        self._examples = {name: cycle(values) for name, values in captions["examples"].items()}

    def of(self, template: Expression) -> str:
        words = "".join(self._parts(template)).split()
        sentence = " ".join(self._spelling.get(word, word) for word in words)
        return sentence[0].upper() + sentence[1:]

    def _opens_with_article(self, node: Expression) -> bool:
        probe = _Example(self._intents, self._captions)  # so that no example is used up
        return "".join(probe._parts(node)).partition(" ")[0] in self._articles

    def _parts(self, node: Expression) -> Iterator[str]:
        match node:
            case TextChunk():
                yield node.text
            case Alternative():
                if not node.is_optional or self._opens_with_article(node.items[0]):
                    yield from self._parts(node.items[0])
            case Group():
                for item in node.items:
                    yield from self._parts(item)
            case RuleReference():
                yield from self._parts(self._intents.expansion_rules[node.rule_name].expression)
            case ListReference() if node.list_name in self._examples:
                yield next(self._examples[node.list_name])
            case ListReference():
                values = self._intents.slot_lists[node.list_name]
                assert isinstance(values, TextSlotList), f"{node.list_name} needs an example"
                yield from self._parts(values.values[0].text_in)
