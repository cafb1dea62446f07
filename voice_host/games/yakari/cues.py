"""Cues for the things that Yakari's lines name. Children get symbols and colours, not numbers."""

from voice_host.games.yakari.moves import symbol_at
from voice_host.games.yakari.state import RIVAL, START, Race, Rider
from voice_host.kit import Cue, Player, cues_of
from voice_host.kit.language import Value

RANKS = ("front", "second", "third")

_say = cues_of("yakari")


def say(key: str, /, **values: Value) -> Cue:
    """The host knows only the children's names, so Yakari's comes from the lines."""
    return _say(key, **{field: _named(value) for field, value in values.items()})


def _named(value: Value) -> Value:
    if isinstance(value, list | tuple):
        return [_named(item) for item in value]
    return _say("rival.name") if isinstance(value, Player) and value == RIVAL else value


def animal(rider: Rider) -> Cue:
    return say(f"animal.{rider.animal}")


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


def space(race: Race, rider: Rider, place: int) -> Cue:
    """A space that a child can find: by its symbol, and the coloured Yakari before it."""
    assert race.board
    if place == START:
        return say("space.start")
    symbol = symbol_at(race, rider, place)
    if place >= race.lap:
        return say("space.home", symbol=picture(symbol), colour=colour(rider.colour))
    entries = {lane.entry: name for name, lane in race.board.lanes.items()}
    mark = max(at for at in range(place + 1) if race.board.space(rider.colour, at) in entries)
    landmark = colour(entries[race.board.space(rider.colour, mark)])
    count = race.board.route(rider.colour)[mark + 1 : place + 1].count(symbol)
    key = {0: "entry", 1: "next", 2: "second", 3: "third"}.get(count, "far")
    return say(f"space.{key}", symbol=picture(symbol), colour=landmark, count=count)
