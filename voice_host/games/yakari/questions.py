"""What the host asks during a race, and how a named piece becomes a move."""

from dataclasses import replace

from voice_host.games.yakari import cues
from voice_host.games.yakari.board import SYMBOLS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.moves import legal_moves, symbol_at
from voice_host.games.yakari.state import START, Move, Race
from voice_host.kit import CHILD, YES_OR_NO, Cue, Question, Topic

HANDS_BUSY = replace(CHILD, wait=12)  # the child has a die to throw or a piece to move first

ROLL = Topic("yakari.roll", ("roll_die", "eager"), CHILD)
# The second re-ask offers the host's die, which it never rolls unasked.
SYMBOL = Topic("yakari.symbol", ("symbol", "likeness"), replace(HANDS_BUSY, reasks=2))
CHOOSE = Topic("yakari.choose", ("choose_piece",), CHILD)
ENTERED = Topic("yakari.entered", ("yes", "no", "choose_piece"), HANDS_BUSY)
PLAY_ON = Topic("yakari.play_on", ("yes", "no"), CHILD)


def question(race: Race) -> Question:
    if race.turn is None:
        return Question(PLAY_ON, say("play_on.ask"), choices=YES_OR_NO)
    player = race.mover.player
    if race.choosing and not race.board:
        return Question(ENTERED, say("entered.ask", player=player), (player,), YES_OR_NO)
    if race.choosing:
        one, other = (_piece(race, move) for move in _moves(race)[:2])
        prompt = say("choose.ask", player=player, one=one, other=other)
        return Question(CHOOSE, prompt, (player,), (one, other))
    moment = "bonus" if race.bonus else "retry" if race.misses else "turn"
    if race.ways.real_die:
        symbols = tuple(say("choice.symbol", symbol=cues.picture(symbol)) for symbol in SYMBOLS)
        key = f"toddler.symbol.{moment}" if race.is_toddler(race.mover) else f"symbol.{moment}"
        return Question(SYMBOL, say(key, player=player), (player,), symbols)
    return Question(ROLL, say(f"roll.{moment}", player=player), (player,), (say("choice.roll"),))


def named_moves(race: Race, piece: str | None, symbol: str | None) -> list[Move]:
    """The moves that fit a rank or "new", and the symbol that the piece stands on."""
    moves = _moves(race)
    if piece == "new":
        return [move for move in moves if move.origin == START]
    origins = _origins(race)
    if piece == "back":
        origins = origins[-1:]
    elif piece:
        origins = origins[cues.RANKS.index(piece) :][:1]
    return [
        move
        for move in moves
        if move.origin in origins and symbol in (None, symbol_at(race, race.mover, move.origin))
    ]


def _moves(race: Race) -> list[Move]:
    assert race.rolled
    return legal_moves(race, race.rolled)


def _origins(race: Race) -> list[int]:
    return sorted((move.origin for move in _moves(race) if move.origin != START), reverse=True)


def _piece(race: Race, move: Move) -> Cue:
    if move.origin == START:
        return say("choice.new")
    origins = _origins(race)
    rank = say(f"rank.{cues.rank(move.origin, origins)}")
    if len(origins) == len(race.on_track(race.mover)):
        return say("choice.ranked", rank=rank)
    # Ranks skip the pieces that cannot move, which a child would not expect.
    symbol = cues.picture(symbol_at(race, race.mover, move.origin))
    return say("choice.ranked_on", rank=rank, symbol=symbol)
