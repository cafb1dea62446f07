"""What the players may tell the host in mid-game, apart from rolls and choices."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.games.yakari import (
    animals,
    cues,
    enquiries,
    narration,
    opening,
    rules,
    setup,
    sooner,
    worries,
)
from voice_host.games.yakari.board import SEATS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import race_of
from voice_host.games.yakari.state import RIVAL, START, Race, Rider, palette
from voice_host.kit import Cue, Player, Request, Speakers, Step
from voice_host.kit.language import cue

ANY_TIME = {"die", "choose"}


def speakers(race: Race, request: Request) -> Speakers:
    """Children are asked who spoke only if the race does not tell."""
    if request.intent == "choose_colour":
        colour = cues.colour(request.slots["colour"])
        return Speakers(race.children, say("whose_colour", colour=colour))
    if request.intent == "choose_animal":
        animal = say(f"animal.{request.slots['animal']}")
        return Speakers(race.children, say("pick.who", animal=animal))
    if request.intent == "leave":
        return Speakers(race.children, say("leave.who"), several=True)
    if "colour" in request.slots or race.turn is None:
        return Speakers()
    if request.intent == "where_piece":
        return Speakers((race.mover.player,))
    if request.slots.get("all"):  # it ends the race, so the host does not guess
        return Speakers(() if race.board else race.children, say("told.who_won"))
    riding = [rider.player for rider in race.present if race.on_track(rider)]
    if request.intent == "piece_home":
        likely = [player for player in riding if player == race.roller] or riding
    else:
        likely = [player for player in riding if player != race.roller or RIVAL in race.players]
    taken = not (race.board or (request.intent == "piece_back" and race.ways.jump_over))
    if len(likely) != 1 and not taken:
        return Speakers()
    return Speakers(tuple(likely) or race.children, say("told.whose"))


def has_room(race: Race) -> bool:
    return _rival_makes_way(race) or (len(race.riders) < max(SEATS) and bool(race.free_colours))


def _rival_makes_way(race: Race) -> bool:
    return RIVAL in race.players and race.winner != RIVAL


def _join(race: Race, request: Request) -> Step[Race]:
    player = request.player
    if player in race.gone:
        return Step(replace(race, winner_left=False), (cue("welcome_back"),))
    if player in race.players:
        return _only(race, say("join.already", player=player))
    if not has_room(race):
        return _only(race, say("no_colour_left", players=player))
    told = [say("rival.leaves")] if _rival_makes_way(race) else []
    race = rules.join(rules.leave(race, RIVAL) if told else race, player)
    told.append(say("join.hello", player=player))
    if race.turn is None and not race.offer:
        told.append(say("join.next_race"))
    else:
        told += opening.lay_out_for(race, race.rider(player))
    return Step(race, tuple(told))


def _leave(race: Race, request: Request) -> Step[Race]:
    rider = race.rider(request.player)
    if race.present == (rider,):
        return _only(race, say("leave.last", player=rider.player))
    race = rules.leave(race, rider.player)
    told = [say("leave.goodbye", player=rider.player)]
    if race.turn is not None and len(race.present) == 1:
        told.append(say("leave.alone", player=race.mover.player))
    return Step(race, tuple(told))


def _where(race: Race, request: Request) -> Step[Race]:
    rider = _meant(race, request)
    if "colour" in request.slots and not rider:
        return _nobody_is(race, request)
    return _only(race, *enquiries.whereabouts(race, *([rider] if rider else race.riders)))


def _home(race: Race, request: Request) -> Step[Race]:
    rider = _meant(race, request)
    if race.board or not rider or race.turn is None:
        return _not_taken(race, request)
    with_all = bool(request.slots.get("all")) and not race.done(rider)
    if not with_all and not race.on_track(rider):
        return _only(race, say("told.none_out", player=rider.player))
    after, facts = rules.reach_home(race, rider.player, with_all=with_all)
    if facts:
        return Step(after, tuple(narration.cheers(race, after, rider)))
    return Step(after, (say("told.home", player=rider.player),))


def _back(race: Race, request: Request) -> Step[Race]:
    rider = _meant(race, request)
    if race.ways.jump_over:
        return _only(race, say("told.we_jump"))
    if race.board or not rider or race.turn is None:
        return _not_taken(race, request)
    if not race.on_track(rider):
        return _only(race, say("told.none_out", player=rider.player))
    told = say("told.back", player=rider.player)
    return Step(rules.send_back(race, rider.player), (told,))


def _not_taken(race: Race, request: Request) -> Step[Race]:
    if race.turn is None:
        return _only(race, enquiries.leader(race))
    if not race.board:
        return _nobody_is(race, request)
    rider = _meant(race, request) or race.mover
    return _only(race, say("told.tracked"), *enquiries.whereabouts(race, rider))


def _nobody_is(race: Race, request: Request) -> Step[Race]:
    if "colour" not in request.slots:
        return _only(race, say("rival.absent"))
    return _only(race, say("nobody_is", colour=cues.colour(request.slots["colour"])))


def _colour(race: Race, request: Request) -> Step[Race]:
    player, colour = request.player, request.slots["colour"]
    held = {rider.player: rider.colour for rider in race.riders if rider.claimed}
    if refusal := setup.colour_refusal(player, colour, held, palette(race.board)):
        return _only(race, refusal)
    own = race.rider(player).colour
    gives_way = {rider.player: own for rider in race.riders if rider.colour == colour}
    return _recoloured(race, gives_way | {player: colour}, claimed_by=player)


def _swap(race: Race, request: Request) -> Step[Race]:
    one, other = race.rider(request.players[0]), race.rider(request.players[-1])
    return _recoloured(race, {one.player: other.colour, other.player: one.colour})


def _recoloured(
    race: Race, colours: dict[Player, str], claimed_by: Player | None = None
) -> Step[Race]:
    riders = []
    for rider in race.riders:
        colour = colours.get(rider.player, rider.colour)
        if race.board and colour != rider.colour:
            if set(rider.pieces) != {START}:
                return _only(race, say("colour_too_late", player=rider.player))
            rider = replace(rider, animal="", wish="")  # the other colour shows another animal
        claimed = rider.claimed or rider.player == claimed_by
        riders.append(replace(rider, colour=colour, claimed=claimed))
    after = replace(race, riders=tuple(riders))
    return Step(after, tuple(opening.tell_colours(after)))


def _ways(race: Race, request: Request) -> Step[Race]:
    if not race.present:
        return _only(race)
    wishes = setup.wishes_in(request, setup.changed(race, race.wishes).state)
    step = setup.changed(race, wishes)
    if "minutes" in wishes and race.rolls and race.turn is not None:
        limited = sooner.limit(race, wishes["minutes"])
        return Step(limited.state, (*step.cues, *limited.cues), step.undo)
    if step.state == setup.of_race(race):
        return _only(race, *step.cues)
    race = replace(race, remembered=step.state.remembered)
    fresh = race_of(step.state.options, step.state.players, race.turn or 0)
    if wishes.keys() <= ANY_TIME:
        return Step(replace(race, ways=fresh.ways), step.cues, step.undo)
    if race.rolls or race.winner:
        later = step.cues if race.turn is None else (say("too_late"),)
        return Step(replace(race, wishes={**race.wishes, **wishes}), later, step.undo)
    fresh = replace(fresh, story=race.story, remembered=race.remembered)
    return Step(fresh, (*step.cues, *opening.changes(race, fresh)), step.undo)


def _meant(race: Race, request: Request) -> Rider | None:
    """By name or by colour. In "Tom sent Mia back" it is Mia."""
    if request.slots.get("rival"):
        return race.rider(RIVAL) if RIVAL in race.players else None
    if request.players:
        return race.rider(request.players[-1])
    known = (rider for rider in race.riders if race.board or rider.claimed)
    return next((rider for rider in known if rider.colour == request.slots.get("colour")), None)


def _only(race: Race, *told: Cue) -> Step[Race]:
    return Step(race, told)


COMMANDS: dict[str, Callable[[Race, Request], Step[Race]]] = {
    "where_piece": _where,
    "who_leads": lambda race, _: _only(race, enquiries.leader(race)),
    "piece_home": _home,
    "piece_back": _back,
    "join": _join,
    "leave": _leave,
    "choose_colour": _colour,
    "swap_colours": _swap,
    "yakari_option": _ways,
    "choose_animal": animals.pick,
    "ask_picture": lambda race, asked: _only(race, *worries.describe(asked, bool(race.board))),
    "scared": worries.reassure,
    "complain": worries.complain,
    "finish_sooner": sooner.finish_sooner,
}
