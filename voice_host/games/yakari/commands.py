"""What the players may tell the host in mid-game, apart from rolls and choices."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.games.yakari import cues, enquiries, narration, rules, setup
from voice_host.games.yakari.board import SEATS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import options_of, race_of
from voice_host.games.yakari.state import START, Race, Rider, palette
from voice_host.kit import Cue, Player, Request, Setup, Speakers, Step
from voice_host.language.speech import cue

PRESET = ("pieces", "jump_over", "choose")
ANY_TIME = {"die", "choose"}


def speakers(race: Race, request: Request) -> Speakers:
    """Children are asked who spoke only if the race does not tell."""
    if request.intent == "choose_colour":
        return Speakers(
            race.players, say("whose_colour", colour=cues.colour(request.slots["colour"]))
        )
    if request.intent == "leave":
        return Speakers(race.players, say("leave.who"), several=True)
    if "colour" in request.slots or race.turn is None:
        return Speakers()
    if request.intent == "where_piece":
        return Speakers((race.mover.player,))
    riding = [rider.player for rider in race.riders if race.on_track(rider)]
    if request.intent == "piece_home":
        likely = [player for player in riding if player == race.roller] or riding
    else:
        likely = [player for player in riding if player != race.roller]
    taken = not (race.board or (request.intent == "piece_back" and race.ways.jump_over))
    if len(likely) != 1 and not taken:
        return Speakers()
    return Speakers(tuple(likely) or race.players, say("told.whose"))


def _join(race: Race, request: Request) -> Step[Race]:
    player = request.player
    if player in race.gone:
        return Step(replace(race, winner_left=False), (cue("welcome_back"),), undo=True)
    if player in race.players:
        return _only(race, say("join.already", player=player))
    if len(race.riders) == max(SEATS) or not race.free_colours:
        return _only(race, say("no_colour_left", players=player))
    race = rules.join(race, player)
    colour, pieces = cues.colour(race.rider(player).colour), cues.pieces(race.ways.pieces)
    welcome = say("join.welcome", player=player, colour=colour, pieces=pieces)
    return Step(race, (welcome,), undo=True)


def _leave(race: Race, request: Request) -> Step[Race]:
    rider = race.rider(request.player)
    if race.present == (rider,):
        return _only(race, say("leave.last", player=rider.player))
    race = rules.leave(race, rider.player)
    told = [say("leave.goodbye", player=rider.player, colour=cues.colour(rider.colour))]
    if race.turn is not None and len(race.present) == 1:
        told.append(say("leave.alone", player=race.mover.player))
    return Step(race, tuple(told), undo=True)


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
    told = tuple(narration.tell(race, after, facts)) or (say("told.home", player=rider.player),)
    return Step(after, told, undo=True)


def _back(race: Race, request: Request) -> Step[Race]:
    rider = _meant(race, request)
    if race.ways.jump_over:
        return _only(race, say("told.we_jump"))
    if race.board or not rider or race.turn is None:
        return _not_taken(race, request)
    if not race.on_track(rider):
        return _only(race, say("told.none_out", player=rider.player))
    told = say("told.back", player=rider.player)
    return Step(rules.send_back(race, rider.player), (told,), undo=True)


def _not_taken(race: Race, request: Request) -> Step[Race]:
    if race.turn is None:
        return _only(race, enquiries.leader(race))
    if not race.board:
        return _nobody_is(race, request)
    rider = _meant(race, request) or race.mover
    return _only(race, say("told.tracked"), *enquiries.whereabouts(race, rider))


def _nobody_is(race: Race, request: Request) -> Step[Race]:
    return _only(race, say("nobody_is", colour=cues.colour(request.slots["colour"])))


def _colour(race: Race, request: Request) -> Step[Race]:
    player, colour = request.player, request.slots["colour"]
    held = {rider.player: rider.colour for rider in race.riders}
    if refusal := setup.colour_refusal(player, colour, held, palette(race.board)):
        return _only(race, refusal)
    return _recoloured(race, {player: colour})


def _swap(race: Race, request: Request) -> Step[Race]:
    one, other = race.rider(request.players[0]), race.rider(request.players[-1])
    return _recoloured(race, {one.player: other.colour, other.player: one.colour})


def _recoloured(race: Race, colours: dict[Player, str]) -> Step[Race]:
    after = race
    for player, colour in colours.items():
        rider = race.rider(player)
        set_off = set(rider.pieces) != {START}
        if race.board and set_off and colour != rider.colour:
            return _only(race, say("colour_too_late", player=player))
        after = after.with_rider(player, replace(rider, colour=colour))
    return Step(after, (setup.tell_colours(after),), undo=after != race)


def _ways(race: Race, request: Request) -> Step[Race]:
    slots = request.slots
    if race.rolls and not slots.keys() <= ANY_TIME:
        return _only(race, say("too_late"))
    # A preset, or the box, brings its own defaults.
    dropped = PRESET if "preset" in slots else ("die",) if "box" in slots else ()
    before = Setup("yakari", options_of(race), race.players).with_options(**dict.fromkeys(dropped))
    step = setup.choose_ways(before, slots)
    if step.state is before:
        return _only(race, *step.cues)
    fresh = race_of(step.state.options, race.players, race.turn or 0)
    if slots.keys() <= ANY_TIME:
        return Step(replace(race, ways=fresh.ways), step.cues, undo=True)
    return Step(fresh, (*step.cues, *setup.lay_out(fresh), *setup.explain(fresh)), undo=True)


def _meant(race: Race, request: Request) -> Rider | None:
    """By name or by colour. In "Tom sent Mia back" it is Mia."""
    if request.players:
        return race.rider(request.players[-1])
    return next((r for r in race.riders if r.colour == request.slots.get("colour")), None)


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
}
