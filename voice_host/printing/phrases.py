"""A sheet of things to say for each game. Its sentences are made from the intents' templates."""

from collections.abc import Iterator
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

from voice_host.games.yakari.boards.art import drawing
from voice_host.printing.paper import SOFT_INK, WHITE, Box, Paper, PaperSize, captions

WORDINGS = 3
ROW = 9.2


def phrase_sheets(intents: Intents, size: PaperSize) -> Paper:
    text = captions()["phrases"]
    paper = Paper(size, text["title"])
    for game, sheet in text["games"].items():
        page = paper.new_sheet().inset(4)
        area = paper.heading(page, sheet["title"], sheet["advice"])
        for n, name in enumerate(sheet.get("drawings", ())):
            x = page.x + 13 * n if n < 3 else page.x + page.width - 13 * (6 - n)
            paper.drawing(drawing(name), Box(x, page.y + 2, 12, 12))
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
                _row(paper, row, label, wordings(intents, intent, game))
            top += (len(section) + 1.4) * height
    return paper


def wordings(intents: Intents, intent: str, game: str) -> list[str]:
    """The plainest sentence of each of the intent's first templates."""
    # Where an intent has several meanings, each gets a turn before any gets a second.
    templates = sorted(
        (pair for data in intents.intents[intent].data for pair in enumerate(data.sentences)),
        key=lambda pair: pair[0],
    )
    sentences = (_Example(intents, game).of(template.expression) for _, template in templates)
    return list(dict.fromkeys(sentences))[:WORDINGS]


def _row(paper: Paper, row: Box, label: str, sentences: list[str]) -> None:
    paper.words(label, Box(row.x + 3, row.y, 40, row.height), 9.5, SOFT_INK, "L")
    quoted = "   ".join(captions()["phrases"]["quoted"].format(s) for s in sentences)
    paper.words(quoted, Box(row.x + 45, row.y, row.width - 47, row.height), 11, align="L")


class _Example:
    """Walks a template, taking each first alternative.

    What is optional is left out, unless it begins with an article: "draw a card" reads better than
    "draw".
    """

    def __init__(self, intents: Intents, game: str) -> None:
        text = captions()["phrases"]
        self._intents, self._game = intents, game
        self._spelling = text["spelling"]
        self._articles = text["articles"]
        examples = text["games"][game]["examples"]
        self._examples = {name: cycle(values) for name, values in examples.items()}

    def of(self, template: Expression) -> str:
        words = "".join(self._parts(template)).split()
        sentence = " ".join(self._spelling.get(word, word) for word in words)
        return sentence[0].upper() + sentence[1:]

    def _opens_with_article(self, node: Expression) -> bool:
        probe = _Example(self._intents, self._game)  # so that no example is used up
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
