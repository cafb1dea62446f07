"""A child picks an animal. On the host's own board it comes with the colour that shows it."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.games.yakari import cues
from voice_host.games.yakari.board import ANIMALS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options
from voice_host.games.yakari.state import START, Race, Rider, printed_on
from voice_host.kit import Cue, Player, Request, Setup, Step


def pick_in_setup(setup: Setup[Options], request: Request) -> Step[Setup[Options]]:
    picked = setup.options.animals or {}
    if refusal := _refusal(request, picked):
        return Step(setup, (refusal,))
    picked = picked | {request.player: request.slots["animal"]}
    return Step(setup.with_options(animals=picked), (_told("yours", request),))


def without(setup: Setup[Options], player: Player) -> Setup[Options]:
    picked = setup.options.animals or {}
    return setup.with_options(animals={p: a for p, a in picked.items() if p != player} or None)


def pick(race: Race, request: Request) -> Step[Race]:
    """An animal that was only handed out changes hands, until its child has set off with it."""
    if refusal := _refusal(request, {rider.player: rider.wish for rider in race.present}):
        return Step(race, (refusal,))
    animal = request.slots["animal"]
    rider = replace(race.rider(request.player), wish=animal)
    race = race.with_rider(rider.player, rider)
    if rider.animal == animal:
        return Step(race, (_told("yours", request),))
    others = [other for other in race.riders if other.player != rider.player]
    colour = printed_on(race.board, animal)
    in_the_way = [other for other in others if animal == other.animal or colour == other.colour]
    may_swap = _is_waiting(rider) or not colour
    if race.turn is None or not all(may_swap and _is_waiting(other) for other in in_the_way):
        return Step(race, (_told("next_race", request),))
    if not (colour and may_swap):
        colour = rider.colour
    after = {rider.player: replace(rider, animal=animal, colour=colour)}
    for other in in_the_way:  # they get the animal that is printed on their colour, or a free one
        theirs = rider.colour if other.colour == colour else other.colour
        after[other.player] = replace(other, animal="", colour=theirs)
    race = replace(race, riders=tuple(after.get(one.player, one) for one in race.riders))
    key = "pick.pretend" if colour == rider.colour else "toddler.has.animal"
    return Step(race, tuple(_has(key, race.rider(player)) for player in after))


def _has(key: str, rider: Rider) -> Cue:
    animal, colour = cues.animal(rider), cues.colour(rider.colour)
    return say(key, player=rider.player, animal=animal, colour=colour)


def _is_waiting(rider: Rider) -> bool:
    return set(rider.pieces) == {START}


def _refusal(request: Request, picked: Mapping[Player, str]) -> Cue | None:
    animal = request.slots["animal"]
    taken = {theirs: child for child, theirs in picked.items() if child not in request.players}
    free = [say(f"animal.{one}") for one in ANIMALS if one not in taken]
    if animal not in ANIMALS:
        return say("pick.unknown", animals=free)
    if animal in taken:
        return say("pick.taken", other=taken[animal], animal=say(f"animal.{animal}"), animals=free)
    return None


def _told(key: str, request: Request) -> Cue:
    animal = say(f"animal.{request.slots['animal']}")
    return say(f"pick.{key}", player=request.player, animal=animal)
