"""Yakari's pictures for the page: the very board and drawings that are printed."""

from dataclasses import asdict
from typing import Any

import msgspec

from voice_host.games.yakari.board import SYMBOLS, Board
from voice_host.games.yakari.boards import art, layout

DRAWINGS = (*SYMBOLS, "paw", "pony", "beaver", "rabbit", "owl")

View = dict[str, Any]


def scenery(state: View) -> dict[str, Any]:
    """The paints, and where the spaces lie on the board's picture."""
    board = _board(state)
    places = board and asdict(layout.layout(board))
    return {"paints": art.PAINTS, "size": (layout.WIDTH, layout.HEIGHT), "places": places}


def picture(name: str, state: View) -> str | None:
    if name == "board":
        board = _board(state)
        return art.board_svg(board) if board else None
    return art.drawing(name) if name in DRAWINGS else None


def _board(state: View) -> Board | None:
    board: Board | None = msgspec.convert(state["board"], Board | None)
    return board
