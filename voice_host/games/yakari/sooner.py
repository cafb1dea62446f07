"""One last round ends a race early: when a child has had enough, or the time is nearly up."""

from dataclasses import replace

from voice_host.games.yakari import rules
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import RIVAL, Race, Rider
from voice_host.kit import Request, Step, confirm

# Seconds with the child's answer, rounded from benchmarks/yakari.py. A real die's are a guess.
ROLL, TODDLERS_ROLL, CHOICE, RIVALS_ROLL, REAL_DIE = 8, 13, 6, 7, 3
ENDING = 25
MARGIN = 1.6  # rounds, since one may have extra rolls, and rides home after it


def comfort(race: Race, request: Request) -> Step[Race]:
    kind_word = say(f"comfort.{request.slots['feeling']}")
    step = finish_sooner(race, replace(request, intent="finish_sooner", slots={}))
    return replace(step, cues=(kind_word, *step.cues))


def finish_sooner(race: Race, request: Request) -> Step[Race]:
    if race.turn is None:
        return Step(race)
    if race.last_round is not None:
        return Step(race, (say("sooner.nearly"),))
    if request.confirmed:
        return Step(rules.cut_short(race), (say("sooner.agreed"),))
    # A child who has cheered up may simply roll.
    offer = confirm(say("sooner.ask"), request.again(confirmed=True))
    return Step(race, aside=replace(offer, in_passing=True))


def limit(race: Race, minutes: int) -> Step[Race]:
    """From now on, and for this race alone. More time calls off a last round."""
    seconds = 60 * minutes - ENDING if minutes else None
    race = replace(race, ways=replace(race.ways, minutes=0), seconds_left=seconds, last_round=None)
    return Step(race, (say("opening.minutes"),) if minutes else ())


def timed(before: Race, race: Race) -> Step[Race]:
    """Count the time of a roll, and between turns call the last round, if only that still fits."""
    played = (race.rolls, race.choosing) != (before.rolls, before.choosing)
    if race.seconds_left is None or race.turn is None or not played:
        return Step(race)
    left = race.seconds_left
    if race.rolls > before.rolls:
        left -= _seconds(before, before.mover) + CHOICE * race.choosing
    race = replace(race, seconds_left=left)
    a_round = sum(_a_turn(race, rider) for rider in race.present)
    in_mid_turn = race.choosing or race.bonus or race.misses
    if left > MARGIN * a_round or in_mid_turn or race.winner or race.last_round is not None:
        return Step(race)
    return Step(rules.cut_short(race), (say("sooner.time_up"),))


def _a_turn(race: Race, rider: Rider) -> int:
    has_choice = race.chooses(rider) and len(rider.pieces) > 1
    return rider.moves * (_seconds(race, rider) + CHOICE * has_choice)


def _seconds(race: Race, rider: Rider) -> int:
    own = TODDLERS_ROLL if race.is_toddler(rider) else ROLL
    return own + RIVALS_ROLL * (RIVAL in race.players) + REAL_DIE * race.ways.real_die
