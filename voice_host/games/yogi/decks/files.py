"""Loading a deck: a built-in one by name, or a user's CSV, workbook or YAML file."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.from_csv import csv_rows
from voice_host.games.yogi.decks.from_yaml import yaml_rows
from voice_host.games.yogi.decks.grids import HEADER_WITHIN, workbook_rows
from voice_host.games.yogi.decks.languages import language_of_headings, settle_language
from voice_host.games.yogi.decks.markup import strip_markup
from voice_host.games.yogi.decks.rows import Row, quoted, read_cards
from voice_host.games.yogi.decks.terms import read_terms, texts_folder
from voice_host.games.yogi.decks.warnings import advice, losses
from voice_host.games.yogi.fillings import FillingWords
from voice_host.kit import BadInput
from voice_host.kit.files import decode, read_bytes, tr
from voice_host.kit.language import Locale, languages, read_record
from voice_host.kit.workbooks import read_sheets

log = logging.getLogger(__name__)

BUILT_IN = ("guru", "original")
MAX_CARDS = 5000

_YAML = (".yaml", ".yml", ".json")
_CELL = re.compile(r"[^,;\t|:{}\n]+")  # roughly, in CSV and YAML alike
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    language: str
    losses: tuple[str, ...]  # what was left out, or may have been misread
    advice: tuple[str, ...]


def load_deck(name_or_path: str, language: str) -> tuple[Card, ...]:
    return load_decks([name_or_path], language)[0]


def load_decks(names: Sequence[str], language: str) -> tuple[tuple[Card, ...], str]:
    """The cards to play or print, and their language: that of the files, if there are any.

    A line goes to the log if some cards may be missing or misread.
    """
    files = {name: read_deck(name, language) for name in names if not _is_built_in(name)}
    by_language = {deck.language: name for name, deck in files.items()}
    if len(by_language) > 1:
        each = tr(" and ").join(f"{name} ({code})" for code, name in by_language.items())
        raise BadInput(tr("The decks {each} are in different languages. Leave one out.", each=each))
    for name, deck in files.items():
        if deck.losses:
            log.warning(
                "%s",
                tr(
                    "{name}, {loss} `voice-host check` lists every warning.",
                    name=name,
                    loss=deck.losses[0],
                ),
            )
    language = next(iter(by_language), language)
    decks = (files.get(name) or read_deck(name, language) for name in names)
    return tuple(card for deck in decks for card in deck.cards), language


@cache
def built_in_texts() -> set[str]:
    """In every language."""
    decks = (_built_in(name, language) for name in BUILT_IN for language in languages())
    return {card.text for deck in decks for card in deck.cards}


def lasting(names: Sequence[str]) -> tuple[str, ...]:
    """Names by which a later game finds these decks from any folder. Empty if one was a pipe."""
    files = {name: _path(name).absolute() for name in names if not _is_built_in(name)}
    if not all(path.is_file() and path.parts[1] != "dev" for path in files.values()):
        return ()
    return tuple(str(files.get(name, name.strip().lower())) for name in names)


def _path(name: str) -> Path:
    """No shell expands the ~ of a name in the settings."""
    return Path(name).expanduser() if name.startswith("~/") else Path(name)


def _is_built_in(name: str) -> bool:
    return name.strip().lower() in BUILT_IN


def read_deck(name_or_path: str, language: str) -> Deck:
    """A file is in its own language. Raises `BadInput` with every problem in it, a line each."""
    if _is_built_in(name_or_path):
        return _built_in(name_or_path.strip().lower(), language)
    path = _path(name_or_path)
    if not path.suffix and not path.exists():
        raise BadInput(
            tr(
                "There is no deck or file called {name}. Use {built_in}, or the path of a "
                "CSV, Excel, LibreOffice or YAML file.",
                name=quoted(name_or_path),
                built_in=", ".join(BUILT_IN),
            )
        )
    return _read(path)


def read_filling_words(locale: Locale) -> FillingWords:
    path = texts_folder(locale.code) / "fillings.yaml"
    return read_record(path, FillingWords, lexicon=locale.lexicon)


@cache
def _built_in(name: str, language: str) -> Deck:
    """Nothing counts as guessed: these files omit a column only where the guess is right."""
    path = texts_folder(language) / f"decks/{name}.yaml"
    rows = list(yaml_rows(path.read_text(encoding="utf-8"), path, read_terms(language)))
    deck = _deck(path, rows, language)
    return replace(deck, cards=tuple(replace(card, guessed=()) for card in deck.cards))


def _read(path: Path) -> Deck:
    rows, kept = [], []
    all_rows, headings, about_the_file = _rows(path)
    for row in all_rows:
        strip_markup(row)
        rows.append(row)
        if not row.left_out:
            kept.append(row)
        if len(kept) > MAX_CARDS:
            raise BadInput(
                tr(
                    "{path}, {where}: a deck holds {most:,} cards at most. Split the file.",
                    path=path,
                    where=row.where,
                    most=MAX_CARDS,
                )
            )
    deck = _deck(path, rows, settle_language(kept, headings))
    return replace(deck, losses=(*deck.losses, *about_the_file))


def _deck(path: Path, rows: Sequence[Row], language: str) -> Deck:
    kept = [row for row in rows if not row.left_out]
    if not kept:
        empty = tr("{path}: the deck is empty. Add a card, with its colour and text.", path=path)
        raise BadInput("\n  ".join([empty, *losses(rows)]))
    cards = read_cards(kept)
    problems = [f"{row.where}: {problem}" for row in kept for problem in row.problems]
    if len(problems) == 1:
        raise BadInput(f"{path}, {problems[0]}")
    if problems:
        raise BadInput(
            "\n  ".join(
                [tr("{path} has {count} problems:", path=path, count=len(problems)), *problems]
            )
        )
    return Deck(cards, language, tuple(losses(rows)), tuple(advice(kept, cards)))


def _rows(path: Path) -> tuple[Iterator[Row], str, list[str]]:
    """The rows, the language of their headings, and any warning about the file as a whole."""
    data = read_bytes(path)
    if data.startswith(_ZIP):
        sheets = read_sheets(data, path)
        top = (record for sheet in sheets for record in sheet.records[: 2 * HEADER_WITHIN])
        language = language_of_headings(
            cell.text for record in top for cell in record.cells.values()
        )
        return workbook_rows(sheets, path, read_terms(language)), language, []
    if data.startswith(_OLD_EXCEL):
        raise BadInput(
            tr("{path}: this is an old or locked Excel file. Save it as .xlsx or CSV.", path=path)
        )
    text, encoding = decode(data, path)
    language = language_of_headings(_CELL.findall(text))
    if not text.strip():
        return iter(()), language, []
    terms = read_terms(language)
    opening = rf"(?im)^({'|'.join(terms.cards)}) *: *($|[\[#])"
    is_yaml = path.suffix.lower() in _YAML or re.search(opening, text)
    guessed = tr(
        "the encoding looks like {encoding}. If a letter is wrong, save the file as UTF-8.",
        encoding=encoding,
    )
    rows = (yaml_rows if is_yaml else csv_rows)(text, path, terms)
    return rows, language, [] if "utf" in encoding or text.isascii() else [guessed]
