"""What the demo's players say, and the search for a seed that makes it a good short game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from typing import Any

from voice_host.dialogue.events import Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.options import teams_option
from voice_host.system.errors import BadInput
from voice_host.system.records import read_record
from voice_host.table import Table
from voice_host.table.installed import game_folder
from voice_host.table.seating import Seating, line_up

SEEDS = range(200)


@dataclass(frozen=True)
class Scenario:
    game: str
    players: list[str]
    shows: str  # a question that must come up in the game
    longest: int  # the most utterances that the game may take
    answers: dict[str, list[str]]  # by question, used in rotation; brackets mark table talk
    moves: list[str] = field(default_factory=list)  # said in order at any other question
    options: dict[str, Any] = field(default_factory=dict)

    def utterances(self, table: Table) -> Iterator[tuple[str, str, bool]]:
        """Who speaks next, their words, and whether those are table talk, until the game ends."""
        answers = {question: cycle(words) for question, words in self.answers.items()}
        moves = iter(self.moves)
        while not _is_over(table):
            report = table.report
            words = next(answers.get(report.question, moves), None)
            if words is None:
                return
            who = next(p for p in (report.addressee, *self.players) if p and p not in words)
            yield who, words.strip("()"), words.startswith("(")

    def table(self, host: Host) -> Table:
        """An unsaved table, with the first seed that plays well."""
        in_teams = teams_option(host.games[self.game]) in self.options  # teams name the players
        players = None if in_teams else ",".join(self.players)
        lineup = line_up(host, Seating(self.game, players, self.options))
        new_table = partial(Table, None, host, lineup=lineup)
        good_seeds = (seed for seed in SEEDS if self._plays_well(new_table(seed=seed)))
        return new_table(seed=next(good_seeds, 0))

    def _plays_well(self, table: Table) -> bool:
        utterances = islice(self.utterances(table), self.longest)
        questions = [table.handle(Typed(words)).question for _, words, _ in utterances]
        return self.shows in questions and _is_over(table)


def _is_over(table: Table) -> bool:
    return table.report.question == "rematch"


def load_scenario(host: Host, name: str | None) -> Scenario:
    """From the game's `demo.yaml`. With no name, the first game's."""
    game = host.find_game(name or next(iter(host.games)))
    path = game_folder(game) / host.locale.code / "demo.yaml"
    if not path.exists():
        raise BadInput(f"{game.name.capitalize()} has no demo. Try: voice-host play {game.name}")
    return read_record(path, Scenario, game=game.name)
