"""Preparing a card."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from voice_host import models
from voice_host.hearing.engines import default_model
from voice_host.language.load import base_language, languages, read_locale
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.models.catalogue import megabytes
from voice_host.pi import parcels
from voice_host.pi.card import Card
from voice_host.system.errors import HostError


def prepare(card: Card, language: str | None) -> None:
    """Without a language, the Pi keeps the one that it has.

    Every language's models go along if they can, as the service never downloads anything.
    """
    first = read_locale(base_language(language or DEFAULT_LANGUAGE))
    others = [read_locale(code) for code in languages() if code != first.code]
    welcome = [*map(default_model, others), first.voice, *(other.voice for other in others)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        recognizer = models.ensure(default_model(first))
        _say("Fetching the program for the Pi. This takes a few minutes.")
        files = [parcels.program(folder), parcels.model(recognizer, folder)]
        files += parcels.installer(folder, language and first.code)
        if (room := card.room - _size(files)) < 0:
            raise HostError(
                f"The card's boot partition is {megabytes(-room)} too small. Remove any files "
                "that you put there yourself, or write the card afresh."
            )
        files += _those_that_fit([name for name in dict.fromkeys(welcome) if name], room, folder)
        _say(f"Copying {megabytes(_size(files))} to the card.")
        try:
            card.load(files)
        except OSError as error:
            raise HostError(
                f"Could not write to {card.root} ({error.strerror}). Check that the card is still "
                "in, and that its adapter is not locked. Then run this again."
            ) from error


def _those_that_fit(names: Sequence[str], room: int, folder: Path) -> Iterator[Path]:
    for name in names:
        try:
            parcel = parcels.model(models.ensure(name), folder)
        except HostError as error:
            _say(f"{error}\nGoing on without {name}.")
            continue
        if _size([parcel]) > room:
            _say(f"Going on without {name}, as the card has no room for it.")
            continue
        room -= _size([parcel])
        yield parcel


def _size(files: Sequence[Path]) -> int:
    return sum(file.stat().st_size for file in files)


def _say(text: str) -> None:
    print(text, file=sys.stderr)
