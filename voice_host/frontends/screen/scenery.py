"""Yakari's pictures for the page: the very board and drawings that are printed."""

from dataclasses import asdict
from typing import Any

from voice_host.games.yakari.board import SYMBOLS, Board
from voice_host.games.yakari.boards import art, layout
from voice_host.games.yakari.options import board_of

DRAWINGS = (*SYMBOLS, "paw", "pony", "beaver", "rabbit", "owl")

State = dict[str, Any] | None


def scenery(state: State) -> dict[str, Any] | None:
    """The paints, and where the spaces lie on the board's picture."""
    if not state or state["game"] != "yakari":
        return None
    board = _board(state)
    places = board and asdict(layout.layout(board))
    return {"paints": art.PAINTS, "size": (layout.WIDTH, layout.HEIGHT), "places": places}


def picture(name: str, state: State) -> str | None:
    if name == "board":
        board = _board(state)
        return art.board_svg(board) if board else None
    return art.drawing(name) if name in DRAWINGS else None


def _board(state: State) -> Board | None:
    if not state or state["game"] != "yakari" or not state["board"]:
        return None
    return board_of({"board": state["board"]})
