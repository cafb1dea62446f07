"""Players. A game knows them by id alone, so a rename changes nothing in its history."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voice_host.language.syntax import Syntax

TEAM_SIGN = "+"  # between the members in a team's name

# A mention is a player's id inside free text, with an apostrophe if it is possessive. It is marked
# by control characters, which no typed line and no deck can contain.
_MENTION = re.compile("\x02([0-9]+)('?)\x03")


class Player(int):
    """Somebody at the table. Ids count from 1, and say nothing about the seating."""

    def __repr__(self) -> str:
        return f"Player({int(self)})"


@dataclass(frozen=True)
class Names:
    """What the players are called just now."""

    by_player: Mapping[Player, str]
    syntax: Syntax

    def __getitem__(self, player: Player) -> str:
        return self.by_player[player]

    def of(self, players: Iterable[Player]) -> list[str]:
        return [self[player] for player in players]

    def team(self, members: Iterable[Player]) -> str:
        """A team's name as in the JSON lines: "Ana+Ben"."""
        return TEAM_SIGN.join(self.of(members))

    def with_mentions(self, text: str, players: Iterable[Player]) -> str:
        """Replaces these players' names with mentions, so that stored text follows a rename."""
        mentions = {}
        for player in players:
            mentions[self.syntax.possessive(self[player])] = f"\x02{player:d}'\x03"
            mentions[self[player]] = f"\x02{player:d}\x03"
        forms = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{forms})(?!\w)", lambda form: mentions[form[0]], text)

    def mentioned(self, text: str) -> tuple[Player, ...]:
        return tuple(dict.fromkeys(Player(found[1]) for found in _MENTION.finditer(text)))

    def written(self, text: str) -> str:
        """The text with a name for each of its mentions."""

        def named(mention: re.Match[str]) -> str:
            if (name := self.by_player.get(Player(mention[1]))) is None:
                return mention[0]
            return self.syntax.possessive(name) if mention[2] else name

        return _MENTION.sub(named, text)
