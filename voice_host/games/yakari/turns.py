"""A turn as one step: the rules' facts, their telling, and Yakari's own turn after a child's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from voice_host.games.yakari import cues, narration, rules, sooner, story
from voice_host.games.yakari.board import SYMBOLS, YAKARI
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import (
    RIVAL,
    START,
    Carried,
    Fact,
    Finished,
    Move,
    MovedUnseen,
    Race,
)
from voice_host.kit import Cue, Step

REMIND_EVERY = 30  # rolls; a game on an untracked board ends only if the host is told


def roll(race: Race, symbol: str, *preface: Cue, rattle: bool = False) -> Step[Race]:
    after, facts = rules.roll(race, symbol)
    if race.is_toddler(race.mover):
        told = [*_to_toddler(race, after, facts, rattle)]
    else:
        told = [narration.call(after, rattle), *narration.tell(race, after, facts)]
    step = _moved(race, after, facts, (*preface, *told))
    if not race.board and after.rolls % REMIND_EVERY == 0:
        step = replace(step, cues=(*step.cues, say("told.reminder")))
    return step


def play(race: Race, move: Move | MovedUnseen, *preface: Cue) -> Step[Race]:
    after, facts = rules.play(race, move)
    return _moved(race, after, facts, (*preface, *narration.tell(race, after, facts)))


def followed_up(before: Race, step: Step[Race], chance: Random) -> Step[Race]:
    """Whatever a step was, Yakari may be next, or the race may have come to its end."""
    if step.state.turn is not None and step.state.mover.player == RIVAL:
        step = _then(step, _rival_rolls(step.state, chance.choice(SYMBOLS)))
    step = _then(step, sooner.timed(before, step.state))
    race = step.state
    if before.turn is not None and race.turn is None and race.last_round is not None:
        step = _then(step, Step(race, tuple(narration.last_round_over(before, race))))
    return _then(step, story.ending(race))


def _then(step: Step[Race], following: Step[Race]) -> Step[Race]:
    return replace(step, state=following.state, cues=(*step.cues, *following.cues))


def _moved(before: Race, after: Race, facts: tuple[Fact, ...], told: Sequence[Cue]) -> Step[Race]:
    """A child who may roll again would talk over a story, so it waits for the end of a turn."""
    step = Step(after, (*told, *narration.time_to_move(before, after, facts)))
    match facts:
        case [*_, Finished(rider)]:
            return _then(step, Step(after, tuple(narration.cheers(before, after, rider))))
        case [Move() | MovedUnseen()] if before.mover.player != RIVAL and not after.bonus:
            event = story.event(after, before.mover.player)
            if not event.cues and (scene := narration.scene(after, facts)):
                return Step(after, (*told, scene))  # it fills the time to move
            return _then(step, event)
    return step


def _rival_rolls(race: Race, symbol: str) -> Step[Race]:
    after, facts = rules.roll(race, symbol)
    told = say(
        f"rival.{_kind_of_move(race, facts[0])}",
        rattle=say("sound.rattle"),
        animal=cues.animal(race.mover) if race.is_toddler(race.mover) else say("rival.piece"),
        **_pictured(symbol),
    )
    step = _moved(race, after, facts, (told, *narration.tell(race, after, facts[1:])))
    # The latest roll stays the child's, who may want to correct it.
    childs = replace(step.state, rolled=race.rolled, rolls=race.rolls, roller=race.roller)
    return replace(step, state=replace(childs, rival_rolled=symbol))


def _to_toddler(before: Race, after: Race, facts: tuple[Fact, ...], rattle: bool) -> Iterator[Cue]:
    """One line: the picture, and then where the animal goes."""
    rider, kind = before.mover, _kind_of_move(before, facts[0])
    if kind == "next" and rider.pieces == (START,):
        kind = "first"
    if isinstance(facts[0], Carried):
        kind = "carried" if before.board else "carried_unseen"
    yield say(
        f"toddler.{kind}",
        player=rider.player,
        animal=cues.animal(rider),
        colour=cues.colour(rider.colour),
        hop=story.line(before, "hop"),
        **_pictured(after.rolled or YAKARI),
        **narration.sounds(after, rattle),
    )
    yield from narration.tell(before, after, facts[1:])


def _pictured(symbol: str) -> dict[str, Cue]:
    return {"symbol": cues.picture(symbol), "a": say(f"a.{symbol}"), "the": say(f"the.{symbol}")}


def _kind_of_move(race: Race, fact: Fact) -> str:
    match fact:
        case Move(target=target) if target >= race.lap:
            return "into_house"
        case Move(jumped=True):
            return "jump"
        case Move(origin=origin) if origin == START and len(race.mover.pieces) > 1:
            return "new"
        case Move() | MovedUnseen():
            return "next"
    return "rest"
