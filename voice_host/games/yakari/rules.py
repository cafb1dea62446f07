"""The course of a turn. A roll is an input, so the host's die and a real one share one path."""

from dataclasses import replace

from voice_host.games.yakari.board import SYMBOLS, YAKARI, Board
from voice_host.games.yakari.moves import legal_moves, occupants
from voice_host.games.yakari.state import (
    START,
    Blocked,
    Fact,
    Finished,
    Helped,
    Missed,
    Move,
    MovedUnseen,
    Race,
    Result,
    Rider,
    SentBack,
    Ways,
)
from voice_host.kit import Player

ATTEMPTS = 3


def new_race(board: Board | None, ways: Ways, colours: dict[Player, str], first: int = 0) -> Race:
    """`colours` maps the players, in clockwise order, to their colours."""
    riders = (Rider(player, colour, (START,) * ways.pieces) for player, colour in colours.items())
    return Race(board, ways, tuple(riders), turn=first)


def roll(race: Race, symbol: str) -> Result:
    """Use a roll, or leave the race `choosing` if it is for the player to say how."""
    race = replace(race, rolled=symbol, rolls=race.rolls + 1, roller=race.mover.player)
    if symbol == YAKARI:
        race = replace(race, bonus=True)
    elif not race.bonus and not race.on_track(race.mover):
        return _miss(race)
    moves = options(race, symbol)
    if not moves:
        needed = tuple(other for other in SYMBOLS if options(race, other))
        return _settle(race, Blocked(needed))
    if len(moves) > 1 and (race.ways.ask or not race.board):
        return replace(race, choosing=True), ()
    return play(race, moves[0])


def options(race: Race, symbol: str) -> list[Move | MovedUnseen]:
    """What the mover may do with a symbol, the best first."""
    if race.board:
        return list(legal_moves(race, symbol))
    places = race.mover.pieces
    enters = symbol == YAKARI and START in places
    entering = [Move(places.index(START), START, 0)] if enters else []
    return [*entering, *([MovedUnseen()] if race.on_track(race.mover) else [])]


def play(race: Race, move: Move | MovedUnseen) -> Result:
    """Make one of the `options` for the latest roll."""
    return _settle(_moved(race, move) if isinstance(move, Move) else race, move)


def reach_home(race: Race, player: Player, *, with_all: bool = False) -> Result:
    """On an untracked board: one of this player's pieces has left the track for the finish."""
    for piece in range(race.ways.pieces) if with_all else race.on_track(race.rider(player))[:1]:
        race = race.with_piece(player, piece, race.lap)
    rider = race.rider(player)
    return (_finish(race, rider), (Finished(rider),)) if race.done(rider) else (race, ())


def send_back(race: Race, player: Player) -> Race:
    """On an untracked board: one of this player's pieces has left the track for the start."""
    return race.with_piece(player, race.on_track(race.rider(player))[-1], START)


def play_on(race: Race, wanted: bool) -> Race:
    race = replace(race, offer=False)
    if not wanted:
        return race
    return _next_turn(race, race.players.index(race.winner) if race.winner in race.players else -1)


def join(race: Race, player: Player) -> Race:
    newcomer = Rider(player, race.free_colours[0], (START,) * race.ways.pieces)
    return replace(race, riders=(*race.riders, newcomer))


def leave(race: Race, player: Player) -> Race:
    if player == race.winner:
        return replace(race, winner_left=True)
    seat = race.players.index(player)
    others = race.riders[:seat] + race.riders[seat + 1 :]
    rest = replace(race, riders=others, roller=None if race.roller == player else race.roller)
    if race.turn is None:
        return replace(rest, offer=race.offer and not all(map(rest.done, rest.riders)))
    if race.turn == seat:
        return _next_turn(rest, seat - 1)
    return replace(rest, turn=rest.players.index(race.mover.player))


def _miss(race: Race) -> Result:
    race = replace(race, misses=race.misses + 1)
    if race.misses < ATTEMPTS:
        return race, (Missed(last=False),)
    if race.ways.little and (entries := options(race, YAKARI)):
        move = entries[0]
        assert isinstance(move, Move)
        return _settle(_moved(race, move), Helped(move))
    return _settle(race, Missed(last=True))


def _moved(race: Race, move: Move) -> Race:
    race = race.with_piece(race.mover.player, move.piece, move.target)
    return replace(race, moved=(*race.moved, move.piece))


def _settle(race: Race, fact: Fact) -> Result:
    """After a roll is used or lost: a win, another roll, or the end of the turn."""
    race = replace(race, choosing=False)
    if race.done(race.mover):
        return _finish(race, race.mover), (fact, Finished(race.mover))
    if race.rolled == YAKARI:
        return race, (fact,)
    race, sent_back = _clear_shared_spaces(race)
    return _next_turn(race, race.seat), (fact, *sent_back)


def _clear_shared_spaces(race: Race) -> Result:
    """The last piece to arrive on a space keeps it."""
    facts = []
    for piece in reversed(race.moved) if race.board else ():
        mover = race.mover
        if piece not in race.on_track(mover):
            continue
        for owner, other in occupants(race, mover, mover.pieces[piece]):
            if (owner, other) != (mover, piece):
                facts.append(SentBack(race.rider(owner.player), other))
                race = race.with_piece(owner.player, other, START)
    return race, tuple(facts)


def _finish(race: Race, rider: Rider) -> Race:
    if race.winner is None:
        offer = race.ways.little and len(race.riders) > 1
        return replace(_fresh_turn(race, None), winner=rider.player, offer=offer)
    return _next_turn(race, race.seat) if race.mover.player == rider.player else race


def _next_turn(race: Race, after: int) -> Race:
    count = len(race.riders)
    seats = ((after + step) % count for step in range(1, count + 1))
    return _fresh_turn(race, next((s for s in seats if not race.done(race.riders[s])), None))


def _fresh_turn(race: Race, seat: int | None) -> Race:
    return replace(race, turn=seat, choosing=False, misses=0, bonus=False, moved=())
