"""What the demo's players say, and a seed with which that makes a good short game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from voice_host.dialogue.contract import Setup
from voice_host.dialogue.events import Typed
from voice_host.language.load import read_bundled
from voice_host.system.settings import Settings
from voice_host.table import Table
from voice_host.table.assembly import load_host

SEEDS = range(200)


@dataclass(frozen=True)
class Scenario:
    game: str
    players: list[str]
    shows: str  # a question that must come up
    longest: int  # in speeches
    answers: dict[str, list[str]]
    moves: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)

    def speeches(self, table: Table) -> Iterator[tuple[str, str, bool]]:
        """Who speaks next, their words, and whether those are table talk, until someone wins."""
        answers = {question: cycle(words) for question, words in self.answers.items()}
        moves = iter(self.moves)
        while not _is_won(table):
            report = table.report
            words = next(answers.get(report.question, moves), None)
            if words is None:
                return
            who = next(p for p in (report.addressee, *self.players) if p and p not in words)
            yield who, words.strip("()"), words.startswith("(")

    def table(self, settings: Settings) -> Table:
        """Nothing is saved, and the user's own game options play no part."""
        levels = Settings(
            speed=settings.speed, volume=settings.volume, max_volume=settings.max_volume
        )
        host, players = load_host(levels), tuple(self.players)
        setup = Setup(self.game, players, host.games[self.game].prepare(self.options, players))
        good = (
            seed for seed in SEEDS if self._plays_well(Table(None, host, setup=setup, seed=seed))
        )
        return Table(None, host, setup=setup, seed=next(good, 0))

    def _plays_well(self, table: Table) -> bool:
        speeches = islice(self.speeches(table), self.longest)
        questions = [table.handle(Typed(words)).question for _, words, _ in speeches]
        return self.shows in questions and _is_won(table)


def _is_won(table: Table) -> bool:
    return bool(table.report.state and table.report.state["winners"])


def load_scenario(game: str) -> Scenario:
    return Scenario(game, **read_bundled(Path(__file__).with_name("en.yaml"))[game])
