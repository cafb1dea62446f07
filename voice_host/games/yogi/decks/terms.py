"""The words by which a deck is read, and guesses from a card's text at what it asks of a body."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import get_args

import msgspec

from voice_host.games.yogi.cards import CARD_PARTS, Colour, plural

NEARLY = 75  # percent alike: one wrong letter in four


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Lower-case words alone, so that "Acts_As:" and "acts as" are one."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


class Terms(msgspec.Struct, dict=True):
    """A language's `decks/terms.yaml`. The English one explains each entry."""

    columns: dict[str, list[str]]
    yes: list[str]
    no: list[str]
    nothing: list[str]
    common_words: frozenset[str]
    cut_off: list[str]
    linking_words: list[str]
    openings: dict[str, tuple[str, ...]]
    suggestions: tuple[str, ...]
    people: list[str]
    contact: list[str]
    sides: dict[str, list[str]]
    between: list[str]
    parts: dict[str, list[str]]
    not_parts: list[str]
    # The language's words for colours and body parts, by their English names.
    names: dict[str, list[str]] = {}
    flourishes: list[str] = []
    written: dict[str, str] = {}  # how an export spells a heading or a value
    cards: list[str] = msgspec.field(default_factory=lambda: ["cards"])  # the key of a YAML deck

    def with_headings_of(self, other: "Terms") -> "Terms":
        """For cards in this language, in a file whose headings and values are in another."""
        return msgspec.structs.replace(
            self,
            columns=other.columns,
            names=other.names,
            yes=other.yes,
            no=other.no,
            nothing=other.nothing,
        )

    def gist(self, text: str) -> str:
        """A card without its flourish: "Nod three times" for "Nod three times, very wisely"."""
        ends = "|".join(rf"{re.escape(words)}\b" for words in self.flourishes) or "$"
        # Two words at least, since "act" says too little for "act like a pirate".
        found = re.match(rf"(\S+ .*?\w)(?:,? |(?=,))(?:{ends})", text)
        return found[1] if found else text

    def action(self, text: str) -> str:
        """A blue card without its "Before drawing"."""
        openings = "|".join(map(re.escape, self.openings["blue"]))
        rest = re.sub(rf"^(?:{openings})[,:]\s*(?=\w)", "", text, flags=re.IGNORECASE)
        return rest[:1].upper() + rest[1:]

    def name(self, cell: str) -> str:
        """The English name of a colour or a body part."""
        return " ".join(self._names.get(word, word) for word in plain(cell).split())

    def fit(self, cells: Counter[str]) -> tuple[bool, int]:
        """Whether the cells have this language's colour heading, and how many of its colours."""
        colours = (word for colour in get_args(Colour) for word in self.names.get(colour, [colour]))
        headed = any(cells[heading] for heading in ("colour", *self.columns["colour"]))
        return headed, sum(cells[word] for word in colours)

    def column(self, heading: str) -> str | None:
        return self._columns.get(plain(heading))

    def nearest_column(self, heading: str) -> str | None:
        """The column that a misspelt heading means."""
        from rapidfuzz import fuzz, process  # most decks need none of it

        nearest = process.extractOne(
            plain(heading[:40]), list(self._columns), scorer=fuzz.ratio, score_cutoff=NEARLY
        )
        return self._columns[nearest[0]] if nearest else None

    def column_within(self, heading: str) -> str | None:
        """The column whose name begins a longer heading, as in "touches a neighbour"."""
        return self._columns.get(plain(heading).partition(" ")[0])

    def kind(self, text: str) -> str | None:
        """The kind of card that begins like this."""
        text = plain(text)
        return next(
            (kind for kind, starts in self.openings.items() if text.startswith(starts)), None
        )

    def touches(self, text: str) -> bool:
        text = plain(text)
        return all(pattern.search(text) for pattern in self._touching)

    def needs(self, text: str) -> tuple[str, ...]:
        found = []
        for side_word, word in self._mention.findall(plain(text)):
            if word:
                found.append(_on_side(self._parts[word], self._sides.get(side_word)))
        return tuple(dict.fromkeys(found))

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {plain(name): name for name in self.columns} | _inverted(self.columns)

    @cached_property
    def _names(self) -> dict[str, str]:
        return _inverted(self.names)

    @cached_property
    def _parts(self) -> dict[str, str]:
        return _inverted(self.parts)

    @cached_property
    def _sides(self) -> dict[str, str]:
        return _inverted(self.sides)

    @cached_property
    def _touching(self) -> list[re.Pattern[str]]:
        return [re.compile(rf"\b{_any_of(words)}\b") for words in (self.people, self.contact)]

    @cached_property
    def _mention(self) -> re.Pattern[str]:
        side = rf"({_any_of(self._sides)}) (?:{_any_of(self.between)} ){{0,3}}"
        return re.compile(rf"\b(?:{_any_of(self.not_parts)}|(?:{side})?({_any_of(self._parts)}))\b")


@cache
def read_terms(language: str) -> Terms:
    return msgspec.yaml.decode(
        (texts_folder(language) / "decks/terms.yaml").read_bytes(), type=Terms
    )


def texts_folder(language: str) -> Path:
    return Path(__file__).parents[1] / language


def _on_side(part: str, side: str | None) -> str:
    name = plural(part) if side == "both" else f"{side} {part}"
    return name if name in CARD_PARTS else part


def _inverted(groups: Mapping[str, list[str]]) -> dict[str, str]:
    return {word: name for name, group in groups.items() for word in group}


def _any_of(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})"
