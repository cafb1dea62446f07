"""What Yogi Guru's page needs from the host."""

from pathlib import Path

from voice_host.games.yogi.decks.files import read_deck
from voice_host.games.yogi.decks.shelf import SUFFIXES
from voice_host.games.yogi.script import Yogi

UPLOADS = {"folder": "decks", "endings": SUFFIXES, "flag": "deck"}


def language_of(game: Yogi, path: Path) -> str:
    return read_deck(str(path), game.locale.code).language
