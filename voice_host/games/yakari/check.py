"""What `voice-host check` says of a board."""

from voice_host.games.yakari.board import PIECES, Board
from voice_host.games.yakari.boards.files import read_named_board
from voice_host.games.yakari.boards.words import translations
from voice_host.games.yakari.script import Yakari
from voice_host.kit.files import tr

KEYS: tuple[str, ...] = ("track", "colours", "colors")
KEYS += tuple(written for written, key in translations("headings").items() if key in KEYS)
NEEDS = "a board needs a track and colours"


def check(game: Yakari, file: str) -> tuple[list[str], list[str]]:
    return describe_board(read_named_board(file)), []


def describe_board(board: Board) -> list[str]:
    """What was understood, a space a line."""
    entries = {
        lane.entry: tr(" ({colour} enters)", colour=tr(colour))
        for colour, lane in board.lanes.items()
    }
    lines = [f"{n}: {tr(symbol)}{entries.get(n, '')}" for n, symbol in enumerate(board.track)]
    for colour, lane in board.lanes.items():
        lines += [
            tr("{colour} finish: {symbol}", colour=tr(colour), symbol=tr(symbol))
            for symbol in lane.finish
        ]
    if board.room < max(PIECES):
        lines.append(tr("The finish is short: play with --pieces {room} at most.", room=board.room))
    return lines
