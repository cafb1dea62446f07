"""The game, the players and the options, as the command line gives them."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voice_host.dialogue import agenda
from voice_host.dialogue.contract import AnyGame
from voice_host.dialogue.host import Host
from voice_host.dialogue.openings import Lineup
from voice_host.dialogue.options import checked, teams_option, without
from voice_host.language.lexicon import Lexicon
from voice_host.language.names import LONGEST_NAME, same_name, without_plus
from voice_host.language.players import TEAM_SIGN
from voice_host.language.words import key_of, tidy
from voice_host.system.errors import BadInput
from voice_host.system.messages import translated
from voice_host.system.settings import Settings
from voice_host.table import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seating:
    game: str | None
    players: str | None
    options: dict[str, Any] = field(default_factory=dict)

    def names(self, game: AnyGame, lexicon: Lexicon) -> tuple[str, ...]:
        option = teams_option(game)
        if option not in self.options:
            return () if self.players is None else parse_names(self.players, lexicon)
        if self.players is not None:
            raise BadInput(f"--{option} names the players too. Leave out --players.")
        return parse_names(str(self.options[option]).replace(TEAM_SIGN, ","), lexicon)


def open_table(
    host: Host,
    settings: Settings,
    folder: Path | None,
    seating: Seating,
    seed: int | None,
    resume: bool,
) -> Table:
    if not resume:
        return Table(folder, host, lineup=line_up(host, seating, settings), seed=seed)
    table = Table(folder, host, seed=seed, resume=True)
    try:
        _compare_with_saved(table, seating)
    except BadInput:
        table.close()
        raise
    return table


def line_up(host: Host, seating: Seating, settings: Settings | None = None) -> Lineup | None:
    """None if everything is to be chosen by voice."""
    if seating.game is None:
        if seating.players is not None or seating.options:
            games = " or ".join(f"voice-host play {game}" for game in host.games)
            raise BadInput(f"Players and a game's options need the game's name: {games}.")
        return None
    game = host.find_game(seating.game)
    names = seating.names(game, host.locale.lexicon)
    if names and len(names) not in game.seats:
        raise BadInput(
            f"{game.name.capitalize()} takes {game.seats[0]} to {game.seats[-1]} players, not "
            f"{len(names)}. Separate their names with commas: --players Ana,Ben,Cy"
        )
    usual = settings.games.get(game.name, {}) if settings else {}
    options = checked(game, without(usual, host.unusable.get(game.name, ())) | seating.options)
    with translated(host.locale.messages):
        return Lineup(game.name, names, game.prepare(options, len(names)))


def _compare_with_saved(table: Table, seating: Seating) -> None:
    """The command that began a game resumes it too, even if players have come and gone since."""
    host = table.host
    game = agenda.current_game(host, table.conversation)
    players = agenda.names(host, table.conversation)
    assert game
    asked_for = host.find_game(seating.game or game.name)
    names = seating.names(asked_for, host.locale.lexicon)
    saved = f"The saved game is {game.name.capitalize()}, with {', '.join(players) or 'no players'}"
    known = [name for name in names if any(same_name(name, player) for player in players)]
    if asked_for is not game or (names and not known):
        raise BadInput(
            f"{saved}. To continue it, give --resume alone; for a new one, leave it out."
        )
    if seating.options or (names and names != players):
        log.warning("%s. It keeps its own players and options, whatever --resume is given.", saved)


def parse_names(listed: str, lexicon: Lexicon) -> tuple[str, ...]:
    if any("\ud800" <= character <= "\udfff" for character in listed):
        raise BadInput("A name is not UTF-8 text. Set the terminal to UTF-8, or use plain letters.")
    given = [tidy(name) for name in listed.split(",")]
    names = tuple(without_plus(name, lexicon) for name in given)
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
