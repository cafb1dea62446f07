"""The course of a turn. A roll is an input, so the host's die and a real one share one path."""

from dataclasses import replace

from voice_host.games.yakari.board import SYMBOLS, YAKARI
from voice_host.games.yakari.moves import legal_moves, may_set_off, occupants, ride_home
from voice_host.games.yakari.state import (
    RIVAL,
    START,
    Blocked,
    Carried,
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
)
from voice_host.kit import Player

ATTEMPTS = 3


def roll(race: Race, symbol: str) -> Result:
    """Use a roll, or leave the race `choosing` if it is for the player to say how."""
    race = replace(race, rolled=symbol, rolls=race.rolls + 1, roller=race.mover.player)
    race = replace(race, rival_rolled=None)
    race = replace(race, bonus=race.bonus or _earns_a_roll(race))
    if race.ways.little and race.winner is not None:  # so that nobody rolls on alone for long
        return _carry(race, symbol)
    if not (race.bonus or race.on_track(race.mover) or may_set_off(race, symbol)):
        return _miss(race)
    moves = options(race, symbol)
    if not moves:
        needed = tuple(other for other in SYMBOLS if options(race, other))
        return _settle(race, Blocked(needed))
    if len(moves) > 1 and (race.chooses(race.mover) or not race.board):
        return replace(race, choosing=True), ()
    return play(race, moves[0])


def options(race: Race, symbol: str) -> list[Move | MovedUnseen]:
    """What the mover may do with a symbol, the best first."""
    if race.board:
        return list(legal_moves(race, symbol))
    places = race.mover.pieces
    enters = may_set_off(race, symbol) and START in places
    entering = [Move(places.index(START), START, 0)] if enters else []
    return [*entering, *([MovedUnseen()] if race.on_track(race.mover) else [])]


def play(race: Race, move: Move | MovedUnseen) -> Result:
    """Make one of the `options` for the latest roll."""
    return _settle(_moved(race, move) if isinstance(move, Move) else race, move)


def reach_home(race: Race, player: Player, *, with_all: bool = False) -> Result:
    """On an untracked board: one of this player's pieces has left the track for the finish."""
    rider = race.rider(player)
    for piece in range(len(rider.pieces)) if with_all else race.on_track(rider)[:1]:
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


def cut_short(race: Race) -> Race:
    """Everyone has one more turn, beginning with the present one."""
    return replace(race, last_round=race.players)


def join(race: Race, player: Player) -> Race:
    pieces = (START,) * (1 if race.ways.toddler else race.ways.pieces)
    newcomer = Rider(player, race.free_colours[0], pieces, claimed=bool(race.board))
    last_round = race.last_round and (*race.last_round, player)
    return replace(race, riders=(*race.riders, newcomer), last_round=last_round)


def leave(race: Race, player: Player) -> Race:
    if player == race.winner:
        return replace(race, winner_left=True)
    seat = race.players.index(player)
    others = race.riders[:seat] + race.riders[seat + 1 :]
    rest = replace(race, riders=others, roller=None if race.roller == player else race.roller)
    if race.turn is None:
        return replace(rest, offer=race.offer and not rest.all_home)
    if race.turn == seat:
        return _next_turn(rest, seat - 1)
    return replace(rest, turn=rest.players.index(race.mover.player))


def _earns_a_roll(race: Race) -> bool:
    """Yakari's own turn is always one roll, so that the child has little to wait for."""
    return race.rolled == YAKARI and race.roller != RIVAL


def _miss(race: Race) -> Result:
    race = replace(race, misses=race.misses + 1)
    if race.misses < ATTEMPTS:
        return race, (Missed(last=False),)
    if race.ways.little and (entries := options(race, YAKARI)):
        move = entries[0]
        assert isinstance(move, Move)
        return _settle(_moved(race, move), Helped(move))
    return _settle(race, Missed(last=True))


def _carry(race: Race, symbol: str) -> Result:
    if race.board:
        move = ride_home(race, symbol)
        return _settle(_moved(race, move), Carried(move))
    home = replace(race.mover, pieces=(race.lap,) * len(race.mover.pieces))
    return _settle(race.with_rider(home.player, home), Carried(None))


def _moved(race: Race, move: Move) -> Race:
    race = race.with_piece(race.mover.player, move.piece, move.target)
    return replace(race, moved=(*race.moved, move.piece))


def _settle(race: Race, fact: Fact) -> Result:
    """After a roll is used or lost: a win, another roll, or the end of the turn."""
    race = replace(race, choosing=False)
    if race.done(race.mover):
        return _finish(race, race.mover), (fact, Finished(race.mover))
    if _earns_a_roll(race):
        return race, (fact,)
    if race.mover.moves > 1 and isinstance(fact, Blocked) and fact.needed:
        return replace(race, bonus=True), (fact,)  # a lost roll is no move
    if race.moves_left > 1 and not isinstance(fact, Blocked | Missed):
        return replace(race, bonus=True, moves_left=race.moves_left - 1), (fact,)
    race, sent_back = _clear_shared_spaces(race)
    if race.last_round:
        race = replace(race, last_round=tuple(p for p in race.last_round if p != race.roller))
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
    """The race stops for the first winner, unless the host can lead all the little ones home."""
    if race.winner is None:
        race = replace(race, winner=rider.player)
        if not (race.ways.little and race.board):
            offer = race.ways.little and not race.all_home and race.last_round is None
            return replace(_fresh_turn(race, None), offer=offer)
        race = replace(race, last_round=None)  # the rides take hardly longer
    return _next_turn(race, race.seat) if race.mover.player == rider.player else race


def _next_turn(race: Race, after: int) -> Race:
    due = race.players if race.last_round is None else race.last_round
    count = len(race.riders)
    for seat in ((after + step) % count for step in range(1, count + 1)):
        if race.players[seat] in due and not (race.done(race.riders[seat]) or race.all_home):
            return _fresh_turn(race, seat)
    if race.winner is None:
        winner, *level = (rider.player for rider in race.leaders(race.present))
        race = replace(race, winner=winner, also_won=tuple(level))
    return _fresh_turn(race, None)


def _fresh_turn(race: Race, seat: int | None) -> Race:
    race = replace(race, turn=seat, choosing=False, misses=0, bonus=False, moved=())
    return replace(race, moves_left=1 if seat is None else race.mover.moves)
