"""The decks that can be asked for by voice: the built-in ones, and the files in `decks/`."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from stat import S_ISREG

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import load_decks
from voice_host.kit import BadInput
from voice_host.kit.files import tr, translated
from voice_host.kit.language import Locale

log = logging.getLogger(__name__)

OWN = "decks/"  # the prefix that tells a user's deck from a built-in one of the same name
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".yaml", ".yml", ".json")
MOST_DECKS = 30  # the recognizer listens for each


def name_of(deck: str) -> str:
    """The name to say for a deck in `decks/`, or for a file given with --deck."""
    return deck.removeprefix(OWN) if deck.startswith(OWN) else Path(deck).stem


@dataclass(frozen=True)
class Shelf:
    locale: Locale
    data_dir: str | None = None

    def files(self) -> dict[str, Path]:
        """The files by their spoken names, newest first. The folder is read at every call."""
        found: dict[str, Path] = {}
        for _, path in sorted(self._dated(), key=lambda dated: (-dated[0], dated[1])):
            name = self.locale.lexicon.file_name(path.stem)
            if name and len(found) < MOST_DECKS:
                found.setdefault(name, path)
        return found

    def has(self, deck: str) -> bool:
        if deck.startswith(OWN):
            return deck.removeprefix(OWN) in self.files()
        return Path(deck).exists()

    def read(self, decks: Sequence[str]) -> tuple[tuple[Card, ...], str] | None:
        """The cards and their language, or None if a file is gone or faulty. The log says why."""
        files = {OWN + name: str(path) for name, path in self.files().items()}
        try:
            with translated(self.locale.messages):
                if missing := [
                    deck for deck in decks if deck.startswith(OWN) and deck not in files
                ]:
                    raise BadInput(
                        tr(
                            "There is no longer a deck {deck} in {data_dir}.",
                            deck=missing[0],
                            data_dir=self.data_dir,
                        )
                    )
                return load_decks([files.get(deck, deck) for deck in decks], self.locale.code)
        except BadInput as error:
            log.warning("%s", error)
            return None

    def _dated(self) -> list[tuple[float, Path]]:
        dated = []
        for path in Path(self.data_dir, OWN).glob("*") if self.data_dir else ():
            # An open spreadsheet leaves a lock file beside the deck.
            if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~")):
                with suppress(OSError):  # it has just been removed, or is a link to nothing
                    if S_ISREG((status := path.stat()).st_mode):
                        dated.append((status.st_mtime, path))
        return dated
