"""A child who has had enough gets a kind word, and an offer of one last round."""

from dataclasses import replace

from voice_host.games.yakari import rules
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import Race
from voice_host.kit import Request, Step, confirm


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
