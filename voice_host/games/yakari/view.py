"""A race as plain data, for the JSON lines and the table screen."""

from typing import Any

from voice_host.games.yakari.moves import legal_moves, symbol_at
from voice_host.games.yakari.state import RIVAL, START, Race, Rider
from voice_host.kit import Names


def view(race: Race, names: Names) -> dict[str, Any]:
    """`names` has one for `RIVAL` too, if he races."""
    board, riders = race.board, {names[rider.player]: rider for rider in race.riders}
    choices = legal_moves(race, race.rolled) if board and race.choosing and race.rolled else []
    return {
        "game": "yakari",
        "players": list(riders),
        "turn": None if race.turn is None else names[race.mover.player],
        "rolled": race.rolled,
        "winners": names.of(race.winners),
        "entries": {
            name: board.lanes[r.colour].entry if board else None for name, r in riders.items()
        },
        "pieces": {
            name: [_place(race, r, place) for place in r.pieces] for name, r in riders.items()
        },
        "colours": {name: r.colour for name, r in riders.items()},
        "animals": {name: r.animal for name, r in riders.items()},
        "rival": names[RIVAL] if RIVAL in race.players else None,
        "rival_rolled": race.rival_rolled,
        "toddlers": [name for name, r in riders.items() if race.is_toddler(r)],
        "die": "real" if race.ways.real_die else "host",
        "jump_over": race.ways.jump_over,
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


def _place(race: Race, rider: Rider, place: int) -> str | int:
    if place == START:
        return "start"
    if not race.board:
        return "track" if place < race.lap else "finish"
    if place < race.lap:
        return race.board.space(rider.colour, place)
    return f"finish:{symbol_at(race, rider, place)}"
