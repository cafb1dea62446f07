"""From the rows of a deck file, in whatever format, to cards or to a list of problems."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast, get_args

from voice_host.games.yogi.cards import BLANK, CARD_PARTS, Card, Colour, Kind, split_hold, tied_up
from voice_host.games.yogi.decks.terms import Terms, plain
from voice_host.kit.files import tr

MAX_TEXT = 300
MAX_ITEMS = 20  # in one card's suggestions, needs or holds

# A spreadsheet computes a cell that begins with one of these signs, unless an apostrophe is first.
FORMULA_SIGNS = ("=", "+", "-", "@")
AS_TEXT = "'"

ESSENTIAL = ("colour", "text")
FREE_TEXT = ("text", "suggestions", "gloss")

COLOURS = get_args(Colour)
_KINDS = get_args(Kind)
MARKED_BLANK = re.compile(r"\[ *blank *\]", re.IGNORECASE)
# "_ _ _", a run of underscores, or a single one that is not inside a word.
_BLANKS = re.compile(r"(?<!\w)_(?: _)+(?!\w)|_{2,}|(?<!\w)_(?!\w)")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\u202a-\u202e]")


@dataclass
class Row:
    terms: Terms  # the words for its columns and values
    where: str  # such as "row 7"
    cells: dict[str, str] = field(default_factory=dict)  # by column; lists have one item a line
    unread: list[str] = field(default_factory=list)  # the headings of its other cells
    left_out: str = ""  # the reason, if it is not to become a card
    problems: list[str] = field(default_factory=list)  # any of these refuses the deck
    doubts: list[str] = field(default_factory=list)  # warnings that it may have been misread

    def note_struck(self, column: str, words: str) -> None:
        """These words, if any, were struck out, and the column's cell is already without them."""
        if words and column in ESSENTIAL and not plain(self.cells[column]):
            self.left_out = self.left_out or tr("it is struck out")
        elif words:
            self.doubts.append(tr("{words} is struck out, and is left out.", words=quoted(words)))


def read_cards(rows: Sequence[Row]) -> tuple[Card, ...]:
    """The cards of the valid rows. What is wrong with any other is added to its `problems`."""
    _check_headings(rows)
    cards = (_card(row) for row in rows if not row.problems)
    return tuple(card for card in cards if card)


def quoted(text: str) -> str:
    return f'"{text[:40]}..."' if len(text) > 40 else f'"{text}"'


def _check_headings(rows: Sequence[Row]) -> None:
    """An unknown heading is ignored, unless it looks like a column that the row lacks."""
    seen: set[str] = set()
    for row in rows:
        for heading in (heading for heading in row.unread if heading not in seen):
            seen.add(heading)
            column = row.terms.nearest_column(heading)
            # "gloss" is left out: it is optional, and close to everyday headings such as "class".
            if column and column != "gloss" and column not in row.cells:
                row.problems.append(_unknown_heading(heading, column))
            elif (column := row.terms.column_within(heading)) and column not in row.cells:
                row.doubts.append(_unknown_heading(heading, column))


def _unknown_heading(heading: str, column: str) -> str:
    return tr(
        "unknown heading {heading}. Did you mean {column}?",
        heading=quoted(heading),
        column=tr(column),
    )


def _card(row: Row) -> Card | None:
    colour = _choice(row, "colour", COLOURS)
    if not _cell(row, "colour"):
        row.problems.append(tr("the colour is missing. Use {choices}.", choices=_one_of(COLOURS)))
    text = _text(row, colour)
    acts_as = _choice(row, "acts_as", _KINDS) if _items(row, "acts_as") else None
    if colour in _KINDS and acts_as not in (None, "green", colour):
        row.problems.append(
            tr("only a purple card can act as {acts_as}. Clear acts_as.", acts_as=tr(acts_as))
        )
    holds = _parts(row, "holds")
    needs = _parts(row, "needs") if _cell(row, "needs") else row.terms.needs(text)
    held = tied_up(holds)
    suggestions = _items(row, "suggestions") or row.terms.suggestions
    touches = _flag(row, "touches")
    declared = {"needs": bool(_cell(row, "needs")), "touches": touches is not None}
    card = Card(
        colour=cast(Colour, colour),
        text=text,
        acts_as=cast(Kind, colour if colour in _KINDS else acts_as or "green"),
        suggestions=suggestions if colour == "purple" else (),
        easy=bool(_flag(row, "easy")),
        touches=row.terms.touches(text) if touches is None else touches,
        needs=tuple(part for part in needs if part not in held),
        holds=holds,
        gloss=_gloss(row),
        guessed=tuple(column for column in declared if not declared[column]),
    )
    return None if row.problems else card


def _text(row: Row, colour: str | None) -> str:
    text = _BLANKS.sub(BLANK, MARKED_BLANK.sub(BLANK, _cell(row, "text")))
    if problem := _text_problem(text, colour, row.terms):
        row.problems.append(problem)
        return ""
    return re.sub(rf"(?<=[^\W_])(?={BLANK})|(?<={BLANK})(?=[^\W_])", " ", text)


def _text_problem(text: str, colour: str | None, terms: Terms) -> str | None:
    blanks = text.count(BLANK)
    if len(text) > MAX_TEXT:
        return tr("the text is over {most} characters long. Shorten it.", most=MAX_TEXT)
    if not (spoken := plain(text)):
        return tr("the text is missing. Write what the player must do.")
    if spoken in terms.cut_off and not blanks:
        return tr(
            "the text stops after {text}. If a comma follows, put it all in quotes.",
            text=quoted(text),
        )
    if colour == "purple" and not blanks:
        return tr("a purple card needs a blank. Mark it with {blank} or [blank].", blank=BLANK)
    if colour == "purple" and blanks > 1:
        return tr("a purple card has one blank, and this has {blanks}. Keep one.", blanks=blanks)
    if colour in _KINDS and blanks:
        return tr(
            "only a purple card has a blank, and this is {colour}. Make it purple, or fill it.",
            colour=tr(str(colour)),
        )
    return None


def _gloss(row: Row) -> str:
    """A card can be played without a gloss, so a bad one gets only a warning."""
    gloss = _cell(row, "gloss")
    if len(gloss) > MAX_TEXT:
        row.doubts.append(
            tr("the gloss is over {most} characters long, and is left out.", most=MAX_TEXT)
        )
    return "" if len(gloss) > MAX_TEXT or gloss.casefold() in row.terms.nothing else gloss


def _tidy(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\uff3f", "_")
    text = " ".join(text.split())
    return text[1:] if text[:1] == AS_TEXT and text[1:].startswith(FORMULA_SIGNS) else text


def _cell(row: Row, column: str) -> str:
    return _tidy(cell) if (cell := row.cells.get(column)) else ""


def _choice(row: Row, column: str, choices: Sequence[str]) -> str | None:
    cell = _cell(row, column)
    if (chosen := row.terms.name(cell)) in choices:
        return chosen
    if cell:
        row.problems.append(
            tr(
                "unknown {column} {cell}. Use {choices}.",
                column=tr(column),
                cell=quoted(cell),
                choices=_one_of(choices),
            )
        )
    return None


def _flag(row: Row, column: str) -> bool | None:
    written = _cell(row, column).casefold()
    cell = unicodedata.normalize("NFKC", written).rstrip(".!")
    if cell in row.terms.yes or cell in row.terms.no:
        return cell in row.terms.yes
    if cell and cell not in row.terms.nothing:
        row.problems.append(
            tr("{column} is {cell}. Use yes or no.", column=tr(column), cell=quoted(written))
        )
    return None


def _items(row: Row, column: str) -> tuple[str, ...]:
    if not (cell := row.cells.get(column)):
        return ()
    # Commas separate only in a cell with no other separator, so that an item may contain one.
    pieces = map(_tidy, re.split(r"[|;\n]" if re.search(r"[|;\n]", cell) else ",", cell))
    items = tuple(item for item in pieces if item and item.casefold() not in row.terms.nothing)
    if len(items) > MAX_ITEMS or any(len(item) > MAX_TEXT for item in items):
        row.problems.append(
            tr(
                "{column} is too long. Keep to {most} short entries.",
                column=tr(column),
                most=MAX_ITEMS,
            )
        )
        return ()
    return items


def _parts(row: Row, column: str) -> tuple[str, ...]:
    parts = tuple(row.terms.name(item).removeprefix("both ") for item in _items(row, column))
    for part in parts:
        if (split_hold(part)[0] if column == "holds" else part) not in CARD_PARTS:
            known = [name for name in CARD_PARTS if " " not in name]
            row.problems.append(
                tr(
                    "unknown body part {part} in {column}. Use {choices}; left or right may come "
                    "first.",
                    part=quoted(part),
                    column=tr(column),
                    choices=_one_of(known),
                )
            )
    return parts


def _one_of(choices: Sequence[str]) -> str:
    return tr("{others} or {last}", others=", ".join(map(tr, choices[:-1])), last=tr(choices[-1]))
