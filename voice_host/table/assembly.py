"""Putting a host together from the games, their lines and the settings."""

import logging
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from voice_host.dialogue.contract import Game, UnusableFile
from voice_host.dialogue.host import Host, Range
from voice_host.dialogue.options import find_game, prepare, without
from voice_host.games import REGISTRY
from voice_host.language.load import english, english_lexicon, read_bundled
from voice_host.language.phrasebook import Phrasebook
from voice_host.system.errors import BadInput
from voice_host.system.paths import PACKAGE
from voice_host.system.settings import Settings

log = logging.getLogger(__name__)

LINES = "lines/en.yaml"


@cache
def load_games(packages: tuple[str, ...] = REGISTRY) -> tuple[dict[str, Game[Any]], Phrasebook]:
    modules = [import_module(package) for package in packages]
    folders = [PACKAGE / "dialogue", *(Path(module.__path__[0]) for module in modules)]
    phrasebook = Phrasebook(*(read_bundled(folder / LINES) for folder in folders))
    return {module.game.name: module.game for module in modules}, phrasebook


def load_host(
    settings: Settings | None = None, always_on: bool = False, forgiving: bool = False
) -> Host:
    """Raises `BadInput` if the settings hold wrong options for a game.

    A host that is `forgiving`, or always on, does without a deck or board that it cannot read.
    """
    settings = settings or Settings()
    games, phrasebook = load_games()
    defaults, unusable = {}, {}
    for name, options in settings.games.items():
        where = f"In the settings, under [games.{name}]"
        try:
            game = find_game(games, name)
            try:
                defaults[game.name] = prepare(game, options, ())
            except UnusableFile as error:
                if not (forgiving or always_on):
                    raise
                log.warning("%s: %s Going on with the built-in one.", where, error)
                unusable[game.name] = error.options
                defaults[game.name] = prepare(game, without(options, error.options), ())
        except BadInput as error:
            raise BadInput(f"{where}: {error}") from error
    levels = {
        "volume": Range(settings.volume, lowest=0.1, highest=settings.max_volume, step=0.15),
        "speed": Range(settings.speed, lowest=0.5, highest=2.0, step=0.15),
    }
    lexicon = english_lexicon()
    return Host(games, english, lexicon, phrasebook, levels, defaults, always_on, unusable)
