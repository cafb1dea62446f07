"""What lasts from game to game, for as long as the same people play.

The game on the table holds its own evening, so an undo takes a win back with everything else. Only
when that game is put away do its notes go to the memory.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.dialogue.contract import Evening, Setup
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.host import Host
from voice_host.language.players import Player


def put_away(host: Host, now: Conversation) -> Conversation:
    """To be done before the game on the table is dropped."""
    evening = host.game_of(now).evening(now.state) if now.moments else None
    return with_evening(now, host.game_of(now).name, evening) if evening else now


def with_evening(now: Conversation, game: str, evening: Evening | None) -> Conversation:
    others = {name: kept for name, kept in now.memory.evenings.items() if name != game}
    evenings = others | {game: evening} if evening else others
    return replace(now, memory=replace(now.memory, evenings=evenings))


def of_players(now: Conversation, game: str, players: Iterable[Player]) -> Evening | None:
    evening = now.memory.evenings.get(game)
    return evening if evening and not set(evening.players).isdisjoint(players) else None


def recalled(host: Host, now: Conversation, setup: Setup[Any]) -> Setup[Any]:
    """With all that is known of its players."""
    evening = of_players(put_away(host, now), setup.game, setup.players)
    return replace(setup, evening=evening, limits=now.limits)


def known(now: Conversation) -> set[Player]:
    """Everybody of whom the memory has notes, or the shelf a game."""
    noted = {player for evening in now.memory.evenings.values() for player in evening.players}
    return noted.union(*(shelved.known for shelved in now.shelf))
