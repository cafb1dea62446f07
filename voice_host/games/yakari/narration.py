"""A roll in words: who rolled what, what to do, a little scene, and the cheers."""

from collections.abc import Iterator

from voice_host.games.yakari import cues, story
from voice_host.games.yakari.board import YAKARI
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.moves import symbol_at
from voice_host.games.yakari.state import (
    RIVAL,
    START,
    Blocked,
    Carried,
    Fact,
    Helped,
    Missed,
    Move,
    MovedUnseen,
    Race,
    Rider,
    SentBack,
)
from voice_host.kit import Cue

LONGEST_LIST = 2  # of pictures, for a little child
PRAISE = ("swift", "brave", "merry")  # one for each of the others, so that no two hear the same


def call(race: Race, rattle: bool) -> Cue:
    """`race` has the roll."""
    assert race.roller
    return say("call", player=race.roller, symbol=say(f"a.{race.rolled}"), **sounds(race, rattle))


def sounds(race: Race, rattle: bool) -> dict[str, Cue | str]:
    return {"rattle": say("sound.rattle") if rattle else "", "sound": say(f"sound.{race.rolled}")}


def tell(before: Race, after: Race, facts: tuple[Fact, ...]) -> Iterator[Cue]:
    """What to do with the pieces."""
    for fact in facts:
        match fact:
            case Move():
                yield _move(before, fact)
            case MovedUnseen():
                yield _move_unseen(after)
            case Missed(last=True):
                yield say("missed.last")
            case Missed() if after.misses == 1:
                yield story.line(before, "looking")
            case Carried(move):
                yield _carried(before, move)
            case Helped(move):
                yield say("helped")
                yield _move(before, move)
            case Blocked():
                yield _blocked(after, fact)
            case SentBack(rider, piece):
                symbol = cues.picture(symbol_at(after, rider, rider.pieces[piece]))
                whose = "own" if rider.player == before.mover.player else "other"
                key = "rival.sent_back" if rider.player == RIVAL else f"sent_back.{whose}"
                yield say(key, player=rider.player, symbol=symbol)


def scene(race: Race, facts: tuple[Fact, ...]) -> Cue | None:
    """On one plain move in seven, which leaves time for the story.

    A cycle of seven is out of step with every number of players, so each child gets some.
    """
    match facts:
        case [Move(target=target)] if target >= race.lap:
            pass
        case [Move() | MovedUnseen()] if race.rolls % 7 == 1 and not race.ways.toddler:
            return say(f"scene.{race.rolled}")
    return None


def time_to_move(before: Race, after: Race, facts: tuple[Fact, ...]) -> Iterator[Cue]:
    """A child who rolls again can take their time anyway, unless they are too small to know it."""
    moved = any(
        isinstance(fact, Move | MovedUnseen | Helped | Carried | SentBack) for fact in facts
    )
    slow = before.is_toddler(before.mover)
    if moved and (slow or not after.bonus):
        yield from [say("sound.wait" if before.board else "sound.wait_unseen")] * (1 + slow)


def cheers(before: Race, after: Race, rider: Rider) -> Iterator[Cue]:
    """For a rider whose last piece is home."""
    player = rider.player
    if player == RIVAL:
        yield say("rival.home", player=after.children)
    elif after.is_toddler(rider) and (before.winner or all(map(after.is_toddler, after.riders))):
        yield say("toddler.cheers", player=player, animal=cues.animal(rider))
    else:
        yield say("home_too" if before.winner else "won", player=player)
    if after.turn is None and not before.winner:
        yield from _praise(after)
    elif after.all_home and len(after.present) > 1:
        yield say("all_home")
    elif after.turn is not None and player == after.winner != RIVAL:
        yield say("rides")


def last_round_over(before: Race, after: Race) -> Iterator[Cue]:
    if before.winner and not after.all_home:
        yield say("sooner.over")
    elif after.winner and not after.done(after.rider(after.winner)):
        yield say("sooner.level" if after.also_won else "sooner.ahead", players=after.winners)
        yield from _praise(after)


def _praise(race: Race) -> Iterator[Cue]:
    others = [child for child in race.children if child not in race.winners]
    for other, kind in zip(others, PRAISE, strict=False):
        yield say("toddler.praise" if race.ways.toddler else f"praise.{kind}", player=other)


def _move(race: Race, move: Move) -> Cue:
    colour, gait = cues.colour(race.mover.colour), story.line(race, "go")
    if not race.board:
        return say("go.enter_unseen_jump" if race.ways.jump_over else "go.enter_unseen")
    picture = symbol_at(race, race.mover, move.target)
    symbol = cues.picture(picture)
    if move.target >= race.lap:
        return say("go.home", go=gait, whence=_whence(race, move), symbol=symbol, colour=colour)
    if move.origin == START and picture != YAKARI:
        return say("go.first_empty" if move.jumped else "go.first", symbol=symbol)
    if move.origin == START:
        return say("go.enter_jump" if move.jumped else "go.enter", colour=colour)
    key = "go.empty" if move.jumped else "go.next"
    return say(key, go=gait, whence=_whence(race, move), symbol=symbol)


def _carried(race: Race, move: Move | None) -> Cue:
    if move is None:
        return say("go.carried_unseen")
    symbol = cues.picture(symbol_at(race, race.mover, move.target))
    colour = cues.colour(race.mover.colour)
    return say("go.carried", whence=_whence(race, move), symbol=symbol, colour=colour)


def _move_unseen(race: Race) -> Cue:
    if race.rolled == YAKARI and not race.ways.jump_over:  # a piece may have gone back, untold
        return say("go.either")
    key = "go.empty" if race.ways.jump_over else "go.next"
    symbol = cues.picture(race.rolled or YAKARI)
    return say(key, go=story.line(race, "go"), whence="", symbol=symbol)


def _whence(race: Race, move: Move) -> Cue:
    """The simplest words that single out the piece."""
    if move.origin == START:
        return say("whence.start")
    mover = race.mover
    places = list(dict.fromkeys(mover.pieces[piece] for piece in race.on_track(mover)))
    if len(race.on_track(mover)) == 1:
        return say("whence.only")
    symbol = symbol_at(race, mover, move.origin)
    if [symbol_at(race, mover, place) for place in places].count(symbol) == 1:
        return say(
            "whence.yakari" if symbol == YAKARI else "whence.symbol", symbol=cues.picture(symbol)
        )
    return say("whence.rank", rank=say(f"rank.{cues.rank(move.origin, places)}"))


def _blocked(race: Race, fact: Blocked) -> Cue:
    too_many = race.ways.little and len(fact.needed) > LONGEST_LIST
    if race.rolled == YAKARI or not fact.needed or too_many:
        return say("blocked.rest")
    needed = say(f"a.{fact.needed[-1]}")
    for index, symbol in enumerate(reversed(fact.needed[:-1])):
        needed = say("list" if index else "either", one=say(f"a.{symbol}"), other=needed)
    return say("blocked.needs", needed=needed)
