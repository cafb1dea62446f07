"""The story of a roll: who rolled what, a little scene, and what to do."""

from collections.abc import Iterator

from voice_host.games.yakari import cues
from voice_host.games.yakari.board import YAKARI
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.moves import symbol_at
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
    SentBack,
)
from voice_host.kit import Cue, Player

PRAISE = ("swift", "brave", "merry")  # one for each of the others, so that no two hear the same


def tell_roll(before: Race, after: Race, facts: tuple[Fact, ...], rattle: bool) -> Iterator[Cue]:
    symbol = after.rolled
    yield say(
        "call",
        player=before.mover.player,
        rattle=say("sound.rattle") if rattle else "",
        sound=say(f"sound.{symbol}"),
        symbol=say(f"a.{symbol}"),
    )
    yield from scene(after, facts)
    yield from tell(before, after, facts)


def tell(before: Race, after: Race, facts: tuple[Fact, ...]) -> Iterator[Cue]:
    for fact in facts:
        match fact:
            case Move():
                yield from _move(before, fact)
            case MovedUnseen():
                key = "go.unseen_jump" if before.ways.jump_over else "go.unseen"
                yield say(key, symbol=cues.picture(after.rolled or YAKARI))
            case Missed(last):
                yield say("missed.last" if last else "missed.early")
            case Helped(move):
                yield say("helped")
                yield from _move(before, move)
            case Blocked():
                yield _blocked(after, fact)
            case SentBack(rider, piece):
                symbol = cues.picture(symbol_at(after, rider, rider.pieces[piece]))
                whose = "own" if rider.player == before.mover.player else "other"
                yield say(f"sent_back.{whose}", player=rider.player, symbol=symbol)
            case Finished(rider):
                yield from _cheers(before, after, rider.player)


def scene(race: Race, facts: tuple[Fact, ...]) -> Iterator[Cue]:
    """On two plain moves in five, which keeps the scenes fresh and a little game short.

    A cycle of five is out of step with every number of players, so each child gets some.
    """
    match facts:
        case [Move(target=target)] if target >= race.lap:
            pass
        case [Move() | MovedUnseen()] if race.rolls % 5 in (1, 3):
            yield say(f"scene.{race.rolled}")


def _move(race: Race, move: Move) -> Iterator[Cue]:
    colour = cues.colour(race.mover.colour)
    if not race.board:
        yield say("go.enter_unseen" if race.ways.jump_over else "go.enter", colour=colour)
        return
    symbol = cues.picture(symbol_at(race, race.mover, move.target))
    if move.target >= race.lap:
        yield say("go.home", whence=_whence(race, move))
        yield say("go.settle", symbol=symbol, colour=colour)
    elif move.origin == START:
        yield say("go.enter_jump" if move.jumped else "go.enter", colour=colour)
    else:
        key = "go.jump" if move.jumped else "go.next"
        yield say(key, whence=_whence(race, move), symbol=symbol)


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
    if race.rolled == YAKARI or not fact.needed:
        return say("blocked.rest")
    needed = say(f"a.{fact.needed[-1]}")
    for index, symbol in enumerate(reversed(fact.needed[:-1])):
        needed = say("list" if index else "either", one=say(f"a.{symbol}"), other=needed)
    return say("blocked.needs", needed=needed)


def _cheers(before: Race, after: Race, player: Player) -> Iterator[Cue]:
    if before.winner:
        yield say("home_too", player=player)
        if after.turn is None:
            yield say("all_home")
        return
    yield say("won", player=player)
    others = (other for other in after.players if other != player)
    for other, praise in zip(others, PRAISE, strict=False):
        yield say(f"praise.{praise}", player=other)
