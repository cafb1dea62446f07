"""Which moves a roll allows on a known board, and which of them is best."""

from voice_host.games.yakari.board import YAKARI
from voice_host.games.yakari.state import RIVAL, START, Move, Race, Rider


def legal_moves(race: Race, symbol: str) -> list[Move]:
    """The mover's moves, the best first. Of pieces that stand together, only one is listed."""
    places = race.mover.pieces
    origins = [
        place
        for place in dict.fromkeys(places)
        if place < race.lap and (place != START or may_set_off(race, symbol))
    ]
    moves = [move for origin in origins if (move := _move(race, places.index(origin), symbol))]
    harmless = [move for move in moves if move.target not in places]
    return sorted(harmless or moves, key=lambda move: _merit(race, move), reverse=True)


def may_set_off(race: Race, symbol: str) -> bool:
    """Nobody in a toddler's race waits for Yakari. Nor does he, with one piece out at a time."""
    if race.mover.player == RIVAL:
        return not race.on_track(race.mover)
    races_a_toddler = race.board is not None and race.mover.moves > 1
    return symbol == YAKARI or race.is_toddler(race.mover) or races_a_toddler


def ride_home(race: Race, symbol: str) -> Move:
    """The back piece, to the finish space with this symbol, or else to any that is empty."""
    assert race.board
    places, route = race.mover.pieces, race.board.route(race.mover.colour)
    empty = [place for place in range(race.lap, len(route)) if place not in places]
    target = next((place for place in empty if route[place] == symbol), empty[0])
    return Move(places.index(min(places)), min(places), target)


def occupants(race: Race, rider: Rider, place: int) -> list[tuple[Rider, int]]:
    """The pieces on the space at this place of the player's route."""
    assert race.board
    if place >= race.lap:
        return [(rider, piece) for piece, at in enumerate(rider.pieces) if at == place]
    space = race.board.space(rider.colour, place)
    return [
        (other, piece)
        for other in race.riders
        for piece in race.on_track(other)
        if race.board.space(other.colour, other.pieces[piece]) == space
    ]


def symbol_at(race: Race, rider: Rider, place: int) -> str:
    assert race.board
    return race.board.route(rider.colour)[place]


def _move(race: Race, piece: int, symbol: str) -> Move | None:
    assert race.board
    origin = race.mover.pieces[piece]
    route = race.board.route(race.mover.colour)
    ahead = [place for place in range(origin + 1, len(route)) if route[place] == symbol]
    for place in ahead:
        may_share = place < race.lap and not race.ways.jump_over
        if may_share or not occupants(race, race.mover, place):
            return Move(piece, origin, place, jumped=place != ahead[0])
    return None


def _merit(race: Race, move: Move) -> tuple[bool, bool, bool, bool, int]:
    """A jump takes a toddler far ahead, so in their race an older child takes every jump too."""
    keeps_up = move.jumped and race.mover.moves > 1
    entering = move.origin == START
    exposed = not entering and (
        symbol_at(race, race.mover, move.origin) == YAKARI
        or len(occupants(race, race.mover, move.origin)) > 1
    )
    return move.target >= race.lap, keeps_up, entering, exposed, move.origin
