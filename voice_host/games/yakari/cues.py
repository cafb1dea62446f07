"""Cues for the things that Yakari's lines name. Children get symbols and colours, not numbers."""

from voice_host.games.yakari.moves import symbol_at
from voice_host.games.yakari.state import START, Player, Race
from voice_host.language.speech import Cue, Value, cue

RANKS = ("front", "second", "third")


def say(key: str, /, **values: Value) -> Cue:
    return cue(f"yakari.{key}", **values)


def colour(name: str) -> Cue:
    return say(f"colour.{name}")


def picture(symbol: str) -> Cue:
    return say(f"picture.{symbol}")


def pieces(count: int) -> Cue:
    return say(f"pieces.{count}")


def rank(place: int, among: list[int]) -> str:
    """Which piece is at `place`, among places that are listed from the front."""
    index = among.index(place)
    return "back" if 0 < index == len(among) - 1 else RANKS[index]


def space(race: Race, player: Player, place: int) -> Cue:
    """A space that a child can find: by its symbol, and the coloured Yakari before it."""
    assert race.board
    if place == START:
        return say("space.start")
    symbol = symbol_at(race, player, place)
    if place >= race.lap:
        return say("space.home", symbol=picture(symbol), colour=colour(player.colour))
    entries = {lane.entry: name for name, lane in race.board.lanes.items()}
    mark = max(at for at in range(place + 1) if race.board.space(player.colour, at) in entries)
    landmark = colour(entries[race.board.space(player.colour, mark)])
    count = race.board.route(player.colour)[mark + 1 : place + 1].count(symbol)
    key = {0: "entry", 1: "next", 2: "second", 3: "third"}.get(count, "far")
    return say(f"space.{key}", symbol=picture(symbol), colour=landmark, count=count)
