"""For the migration of journal format 1, which the table and each game share."""

from collections.abc import Iterable, Sequence

from voice_host.language.players import Names, Player
from voice_host.language.syntax import Syntax


class Numbering:
    """Gives ids to the players of a saved game in format 1, which knew them only by name."""

    def __init__(self, syntax: Syntax) -> None:
        self.names: dict[Player, str] = {}
        self._syntax = syntax
        self._players: dict[tuple[str, int], Player] = {}

    def player(self, name: str, namesakes_before: int = 0) -> Player:
        player = self._players.setdefault((name, namesakes_before), Player(len(self.names) + 1))
        self.names[player] = name
        return player

    def seated(self, names: Sequence[str]) -> list[Player]:
        """A rename could leave two players with one name in the undo history. Each gets an id."""
        return [self.player(name, names[:seat].count(name)) for seat, name in enumerate(names)]

    def with_mentions(self, text: str, players: Iterable[Player]) -> str:
        return Names(self.names, self._syntax).with_mentions(text, players)
