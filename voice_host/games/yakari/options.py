"""From what somebody chose, as plain data, to a race that is ready to begin."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from voice_host.dialogue.contract import Accepted, Options, UnusableFile
from voice_host.games.yakari.board import PIECES, STANDARD, Board, Lane
from voice_host.games.yakari.rules import new_race
from voice_host.games.yakari.state import Race, Ways, palette
from voice_host.system.errors import BadInput

BoardReader = Callable[[str], Board]

ACCEPTED: Accepted = {
    "pieces": PIECES,
    "jump_over": bool,
    "preset": ("little", "printed"),
    "die": ("host", "real"),
    "choose": ("ask", "auto"),
    "board": str,
    "colours": list,
}


def checked(options: Options, players: tuple[str, ...], read_board: BoardReader) -> dict[str, Any]:
    """The options, with a board file's content in place of its name. Raises `BadInput`."""
    result = dict(options)
    if options.get("board", "standard") not in ("standard", "untracked"):
        try:
            result["board"] = asdict(read_board(options["board"]))
        except BadInput as error:
            raise UnusableFile(str(error), "board", "colours") from error
    board = board_of(result)
    if board and len(players) > len(board.lanes):
        raise BadInput(
            f"This board has {len(board.lanes)} colours, too few for {len(players)} players. "
            "Add a colour to it, or use another board."
        )
    if board and (pieces := ways_of(result, len(players)).pieces) > board.room:
        raise BadInput(
            f"This board cannot be won with {pieces} pieces: a finish has room for {board.room}. "
            f"Add finish spaces, or play with --pieces {board.room}."
        )
    if "colours" in options:
        result["colours"] = _checked_colours(options["colours"], board, players)
    return result


def board_of(options: Options) -> Board | None:
    board = options.get("board", "untracked" if options.get("box") else "standard")
    if isinstance(board, str):
        return STANDARD if board == "standard" else None
    lanes = {c: Lane(lane["entry"], tuple(lane["finish"])) for c, lane in board["lanes"].items()}
    return Board(tuple(board["track"]), lanes)


def ways_of(options: Options, players: int) -> Ways:
    little = options.get("preset") == "little"
    return Ways(
        pieces=options.get("pieces", (2 if players == 4 else 3) if little else 4),
        jump_over=options.get("jump_over", little),
        little=little,
        real_die=options.get("die", "real" if options.get("box") else "host") == "real",
        ask=options.get("choose", "auto" if little else "ask") == "ask",
    )


def race_of(options: Options, players: tuple[str, ...], first: int) -> Race:
    """`colours` among the options goes seat by seat, and is empty where nobody chose."""
    board = board_of(options)
    colours = palette(board)
    if len(players) == 2 and len(colours) >= 4:
        colours = colours[::2] + colours[1::2]  # two players sit opposite each other
    wishes = dict(zip(players, options.get("colours", ()), strict=False))
    chosen = {name: colour for name, colour in wishes.items() if colour in colours}
    free = (colour for colour in colours if colour not in chosen.values())
    seated = {name: chosen.get(name) or next(free) for name in players}
    return new_race(board, ways_of(options, len(players)), seated, first)


def options_of(race: Race) -> dict[str, Any]:
    """The options that would begin this race again."""
    return {
        "board": asdict(race.board) if race.board else "untracked",
        "colours": [player.colour for player in race.players],
        "preset": "little" if race.ways.little else "printed",
        "pieces": race.ways.pieces,
        "jump_over": race.ways.jump_over,
        "die": "real" if race.ways.real_die else "host",
        "choose": "ask" if race.ways.ask else "auto",
    }


def _checked_colours(
    wishes: Sequence[str], board: Board | None, players: tuple[str, ...]
) -> list[str]:
    colours = [colour.strip().lower() for colour in wishes]
    known = ", ".join(palette(board))
    for colour in colours:
        if colour not in palette(board):
            raise BadInput(f"The board has no colour {colour[:40]!r}. Choose from: {known}.")
        if colours.count(colour) > 1:
            raise BadInput(f"Two players cannot both be {colour}. Choose from: {known}.")
    if players and len(colours) > len(players):
        raise BadInput("There are more colours than players. Give one colour for each player.")
    return colours
