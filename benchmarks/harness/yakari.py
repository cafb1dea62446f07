"""Yakari tables with the pieces in a given position."""

from dataclasses import replace

from benchmarks.harness.tables import open_table
from voice_host.games.yakari.board import STANDARD
from voice_host.games.yakari.state import START, Race, Rider, Ways
from voice_host.kit import Names, Player
from voice_host.table.assembly import load_host

COLOURS = {"Mia": "red", "Tom": "yellow", "Zoe": "blue"}
PLAYERS = MIA, TOM, ZOE = Player(1), Player(2), Player(3)
NAMES = Names(dict(zip(PLAYERS, COLOURS, strict=True)), load_host().locale.syntax)


def position(board=STANDARD, **keywords):
    """Pieces are written as in the JSON lines, by name; the other keywords are `Ways`."""
    pieces = {name: keywords.pop(name) for name in list(keywords) if name in COLOURS}
    pieces = {"Mia": [], "Tom": []} | pieces
    ways = Ways(**keywords)
    players = []
    for name, spaces in pieces.items():
        places = [_place(board, COLOURS[name], space) for space in spaces]
        waiting = [START] * (ways.pieces - len(places))
        players.append(
            Rider(PLAYERS[list(COLOURS).index(name)], COLOURS[name], (*places, *waiting))
        )
    return Race(board, ways, tuple(players))


def _place(board, colour, space):
    if board is None:
        return {"track": 0, "finish": 1}[space]
    lane = board.lanes[colour]
    if isinstance(space, str):
        return len(board.track) + lane.finish.index(space.removeprefix("finish:"))
    return (space - lane.entry) % len(board.track)


def table(players=("Mia", "Tom"), seed=1, **options):
    return open_table("yakari", ",".join(players), seed=seed, **options)


def table_at(race, **options):
    opened = table(NAMES.of(race.children), **options)
    moment = replace(opened.conversation.moments[-1], state=race)
    opened.conversation = replace(opened.conversation, moments=(moment,))
    return opened
