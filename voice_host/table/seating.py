"""The game, the players and the options, as the command line gives them."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_host.dialogue import agenda
from voice_host.dialogue.contract import TEAM_SIGN, Setup
from voice_host.dialogue.host import Host
from voice_host.dialogue.options import find_game, prepare, without
from voice_host.language.load import english_lexicon
from voice_host.language.names import LONGEST_NAME, same_name, without_plus
from voice_host.language.words import key_of, tidy
from voice_host.system.errors import BadInput
from voice_host.system.settings import Settings
from voice_host.table import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seating:
    game: str | None
    players: str | None
    options: dict[str, Any]

    def names(self) -> tuple[str, ...]:
        teams = self.options.get("teams")
        if teams is not None and self.players is not None:
            raise BadInput("--teams names the players too. Leave out --players.")
        listed = self.players if teams is None else teams.replace(TEAM_SIGN, ",")
        return () if listed is None else parse_names(listed)


def open_table(
    host: Host,
    settings: Settings,
    folder: Path | None,
    seating: Seating,
    seed: int | None,
    resume: bool,
) -> Table:
    if not resume:
        return Table(folder, host, setup=_setup(host, settings, seating), seed=seed)
    table = Table(folder, host, seed=seed, resume=True)
    try:
        _compare_with_saved(table, seating)
    except BadInput:
        table.close()
        raise
    return table


def _setup(host: Host, settings: Settings, seating: Seating) -> Setup | None:
    """None if everything is to be chosen by voice."""
    if seating.game is None:
        if seating.players is not None or seating.options:
            games = " or ".join(f"voice-host play {game}" for game in host.games)
            raise BadInput(f"Players and a game's options need the game's name: {games}.")
        return None
    game, names = find_game(host.games, seating.game), seating.names()
    if names and len(names) not in game.seats:
        raise BadInput(
            f"{game.name.capitalize()} takes {game.seats[0]} to {game.seats[-1]} players, not "
            f"{len(names)}. Separate their names with commas: --players Ana,Ben,Cy"
        )
    usual = without(settings.games.get(game.name, {}), host.unusable.get(game.name, ()))
    return Setup(game.name, names, prepare(game, usual | seating.options, names))


def _compare_with_saved(table: Table, seating: Seating) -> None:
    """The command that began a game resumes it too, even if players have come and gone since."""
    host, names = table.host, seating.names()
    game = agenda.current_game(host, table.conversation)
    players = agenda.players(host, table.conversation)
    assert game
    saved = f"The saved game is {game.name.capitalize()}, with {', '.join(players) or 'no players'}"
    known = [name for name in names if any(same_name(name, player) for player in players)]
    if find_game(host.games, seating.game or game.name) is not game or (names and not known):
        raise BadInput(
            f"{saved}. To continue it, give --resume alone; for a new one, leave it out."
        )
    if seating.options or (names and names != players):
        log.warning("%s. It keeps its own players and options, whatever --resume is given.", saved)


def parse_names(listed: str) -> tuple[str, ...]:
    if any("\ud800" <= character <= "\udfff" for character in listed):
        raise BadInput("A name is not UTF-8 text. Set the terminal to UTF-8, or use plain letters.")
    given = [tidy(name) for name in listed.split(",")]
    names = tuple(without_plus(name, english_lexicon()) for name in given)
    for seat, name in enumerate(names):
        if not name:
            raise BadInput(f"Name {seat + 1} is empty. Give names as in: --players Ana,Ben,Cy")
        if len(given[seat]) > LONGEST_NAME:
            raise BadInput(f"Name {seat + 1} is too long. Use {LONGEST_NAME} letters at most.")
        if not key_of(name):
            raise BadInput(f"The name {name!r} cannot be said aloud. Give it some letters.")
        if any(same_name(name, other) for other in names[:seat]):
            raise BadInput(f"The name {name} is there twice. Give one of them a nickname.")
        if name != given[seat]:
            log.warning("%s is one player, called %s. For teams, use --teams.", given[seat], name)
    return names
