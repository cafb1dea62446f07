"""Loading a deck: a built-in one by name, or a user's CSV, workbook or YAML file."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.from_csv import csv_rows
from voice_host.games.yogi.decks.from_yaml import yaml_rows
from voice_host.games.yogi.decks.grids import workbook_rows
from voice_host.games.yogi.decks.rows import Row, quoted, read_cards
from voice_host.games.yogi.decks.terms import Terms, read_terms, texts_folder
from voice_host.games.yogi.decks.warnings import advice, losses
from voice_host.games.yogi.fillings import FillingWords
from voice_host.kit import BadInput
from voice_host.language.load import read_record
from voice_host.language.locale import Locale
from voice_host.system import userfiles
from voice_host.system.workbooks import read_sheets

log = logging.getLogger(__name__)

BUILT_IN = ("guru", "original")
MAX_CARDS = 5000

_YAML = (".yaml", ".yml", ".json")
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    losses: tuple[str, ...]  # what was left out, or may have been misread
    advice: tuple[str, ...]


def load_deck(name_or_path: str, language: str) -> tuple[Card, ...]:
    """The cards to play or print, with a line in the log if some may be missing or misread."""
    deck = read_deck(name_or_path, language)
    if deck.losses:
        log.warning("%s, %s `voice-host check` lists every warning.", name_or_path, deck.losses[0])
    return deck.cards


def read_deck(name_or_path: str, language: str) -> Deck:
    """Raises `BadInput` with every problem in the file, a line each."""
    if (name := name_or_path.strip().lower()) in BUILT_IN:
        return _built_in(name, language)
    path = Path(name_or_path)
    if name_or_path.startswith("~/"):  # from the settings, where no shell expands it
        path = path.expanduser()
    if not path.suffix and not path.exists():
        raise BadInput(
            f"There is no deck or file called {quoted(name_or_path)}. "
            f"Use {', '.join(BUILT_IN)}, or the path of a CSV, Excel, LibreOffice or YAML file."
        )
    return _read(path, read_terms(language))


def read_filling_words(locale: Locale) -> FillingWords:
    path = texts_folder(locale.code) / "fillings.yaml"
    return read_record(path, FillingWords, lexicon=locale.lexicon)


@cache
def _built_in(name: str, language: str) -> Deck:
    return _read(texts_folder(language) / f"decks/{name}.yaml", read_terms(language))


def _read(path: Path, terms: Terms) -> Deck:
    rows, kept = [], []
    all_rows, about_the_file = _rows(path, terms)
    for row in all_rows:
        rows.append(row)
        if not row.left_out:
            kept.append(row)
        if len(kept) > MAX_CARDS:
            raise BadInput(
                f"{path}, {row.where}: a deck holds {MAX_CARDS:,} cards at most. Split the file."
            )
    if not kept:
        empty = f"{path}: the deck is empty. Add a card, with its colour and text."
        raise BadInput("\n  ".join([empty, *losses(rows)]))
    cards = read_cards(kept)
    problems = [f"{row.where}: {problem}" for row in kept for problem in row.problems]
    if len(problems) == 1:
        raise BadInput(f"{path}, {problems[0]}")
    if problems:
        raise BadInput("\n  ".join([f"{path} has {len(problems)} problems:", *problems]))
    return Deck(cards, (*losses(rows), *about_the_file), tuple(advice(kept, cards)))


def _rows(path: Path, terms: Terms) -> tuple[Iterator[Row], list[str]]:
    """The rows, and any doubt about the file as a whole."""
    data = userfiles.read_bytes(path)
    if data.startswith(_ZIP):
        return workbook_rows(read_sheets(data, path), path, terms), []
    if data.startswith(_OLD_EXCEL):
        raise BadInput(f"{path}: this is an old or locked Excel file. Save it as .xlsx or CSV.")
    text, encoding = userfiles.decode(data, path)
    if not text.strip():
        return iter(()), []
    is_yaml = path.suffix.lower() in _YAML or re.search(r"(?im)^cards *: *($|[\[#])", text)
    guessed = f"the encoding looks like {encoding}. If a letter is wrong, save the file as UTF-8."
    rows = (yaml_rows if is_yaml else csv_rows)(text, path, terms)
    return rows, [] if "utf" in encoding else [guessed]
