"""A race as plain data, for the JSON lines and the table screen."""

from typing import Any

from voice_host.games.yakari.moves import legal_moves, symbol_at
from voice_host.games.yakari.state import START, Player, Race


def view(race: Race) -> dict[str, Any]:
    board, players = race.board, race.players
    choices = legal_moves(race, race.rolled) if board and race.choosing and race.rolled else []
    return {
        "game": "yakari",
        "players": list(race.names),
        "turn": None if race.turn is None else race.mover.name,
        "rolled": race.rolled,
        "winners": [race.winner] if race.winner else [],
        "entries": {p.name: board.lanes[p.colour].entry if board else None for p in players},
        "pieces": {p.name: [_place(race, p, place) for place in p.pieces] for p in players},
        "colours": {p.name: p.colour for p in players},
        "die": "real" if race.ways.real_die else "host",
        "rolls": race.rolls,
        "movable": [move.piece for move in choices],
        "board": board
        and {
            "track": list(board.track),
            "lanes": {
                colour: {"entry": lane.entry, "finish": list(lane.finish)}
                for colour, lane in board.lanes.items()
            },
        },
    }


def _place(race: Race, player: Player, place: int) -> str | int:
    if place == START:
        return "start"
    if not race.board:
        return "track" if place < race.lap else "finish"
    if place < race.lap:
        return race.board.space(player.colour, place)
    return f"finish:{symbol_at(race, player, place)}"
