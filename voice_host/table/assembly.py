"""Putting a host together from the games, a language and the settings."""

import logging
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from voice_host.dialogue.contract import AnyGame
from voice_host.dialogue.host import Host, Range
from voice_host.dialogue.options import UnusableFile, checked, declared, teams_option, without
from voice_host.language.load import base_language, read_locale
from voice_host.language.locale import DEFAULT_LANGUAGE, Locale
from voice_host.system.errors import BadInput, HostError, suggest
from voice_host.system.messages import translated
from voice_host.system.settings import Settings, write_template
from voice_host.table.game_texts import read_game_texts, with_games
from voice_host.table.inspection import check_texts
from voice_host.table.installed import game_folder, installed_games, leave_out

log = logging.getLogger(__name__)


def load_host(
    settings: Settings | None = None,
    always_on: bool = False,
    forgiving: bool = False,
    language: str | None = None,
) -> Host:
    """Raises `BadInput` if the settings hold wrong options for a game.

    A host that is `forgiving`, or always on, does without a file that it cannot read.
    """
    settings = settings or Settings()
    locale, games = _load_language(base_language(language or settings.language or DEFAULT_LANGUAGE))
    defaults = {name: game.options_type() for name, game in games.items()}
    unusable = {}
    for name, given in settings.games.items():
        where = f"In the settings, under [games.{name}]"
        if game := games.get(name.lower()):
            with translated(locale.messages):
                defaults[game.name], lost = _defaults(game, given, where, forgiving or always_on)
            if lost:
                unusable[game.name] = lost
        elif given and name.lower() not in installed_games():
            log.warning("%s: no such game is installed. %s", where, suggest(name, games))
    levels = {
        "volume": Range(settings.volume, lowest=0.1, highest=settings.max_volume, step=0.15),
        "speed": Range(settings.speed, lowest=0.5, highest=2.0, step=0.15),
    }

    @cache
    def in_language(code: str) -> Host:
        return load_host(settings, always_on, forgiving=True, language=code)

    absent = tuple(name for name in installed_games() if not _has(name, locale.code))
    return Host(games, locale, levels, defaults, in_language, always_on, unusable, absent)


def _has(game: str, language: str) -> bool:
    """A game with no language at all is faulty, and is to be reported as such."""
    found = [path.parent.name for path in game_folder(installed_games()[game]).glob("*/lines.yaml")]
    return language in found or not found


def write_settings(data_dir: Path) -> Path:
    """Give a data folder that has no settings the commented file, with each game's options."""
    examples: dict[str, dict[str, object]] = {}
    for name, script in installed_games().items():
        defaults = script.options_type()
        examples[name] = {
            key: getattr(defaults, key) if known.option.example is None else known.option.example
            for key, known in declared(script).items()
        }
    return write_template(data_dir, examples)


@cache
def _load_language(language: str) -> tuple[Locale, dict[str, AnyGame]]:
    """With the games that are whole in it."""
    bare, texts = read_locale(language), {}
    for name, script in installed_games().items():
        if not _has(name, language):
            continue
        try:
            own = read_game_texts(name, game_folder(script) / language, language)
            check_texts(script, game_folder(script), own, bare)
            texts[name] = own
        except BadInput as fault:
            leave_out(name, fault)
    if not texts:
        raise HostError(f"No installed game can be played in the language {language!r}.")
    locale = with_games(bare, texts)
    return locale, {name: installed_games()[name](locale) for name in texts}


def _defaults(
    game: AnyGame, given: Mapping[str, Any], where: str, forgiving: bool
) -> tuple[Any, tuple[str, ...]]:
    """The prepared options, and the names of those that had to be passed over."""
    try:
        if (teams := teams_option(game)) in given:
            raise BadInput(
                f"Teams change with the players. Give --{teams}, or say them before the game."
            )
        try:
            return game.prepare(checked(game, given), 0), ()
        except UnusableFile as error:
            if not forgiving:
                raise
            log.warning("%s: %s Going on with the built-in one.", where, error)
            return game.prepare(checked(game, without(given, error.options)), 0), error.options
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from error
