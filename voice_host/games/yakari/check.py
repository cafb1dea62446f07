"""What `voice-host check` says of a board."""

from voice_host.games.yakari.board import PIECES, Board
from voice_host.games.yakari.boards.files import read_named_board
from voice_host.games.yakari.script import Yakari

KEYS = ("track", "colours", "colors")
NEEDS = "a board needs a track and colours"


def check(game: Yakari, file: str) -> tuple[list[str], list[str]]:
    return describe_board(read_named_board(file)), []


def describe_board(board: Board) -> list[str]:
    """What was understood, a space a line."""
    entries = {lane.entry: f" ({colour} enters)" for colour, lane in board.lanes.items()}
    lines = [f"{n}: {symbol}{entries.get(n, '')}" for n, symbol in enumerate(board.track)]
    for colour, lane in board.lanes.items():
        lines += [f"{colour} finish: {symbol}" for symbol in lane.finish]
    if board.room < max(PIECES):
        lines.append(f"The finish is short: play with --pieces {board.room} at most.")
    return lines
