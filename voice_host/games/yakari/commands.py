"""What the players may tell the host in mid-game, apart from rolls and choices."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from voice_host.dialogue.contract import Setup, Step
from voice_host.games.yakari import cues, enquiries, narration, rules, setup
from voice_host.games.yakari.board import SEATS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import options_of, race_of
from voice_host.games.yakari.state import START, Player, Race, palette
from voice_host.language.names import same_name
from voice_host.language.speech import Cue, cue

Slots = Mapping[str, Any]
PRESET = ("pieces", "jump_over", "choose")
ANY_TIME = {"die", "choose"}


def _join(race: Race, slots: Slots) -> Step[Race]:
    name = slots["name"]
    if any(same_name(name, other) for other in race.gone):
        return Step(replace(race, winner_left=False), (cue("welcome_back"),), undo=True)
    if any(same_name(name, other) for other in race.names):
        return _only(race, say("join.already", player=name))
    if len(race.players) == max(SEATS) or not race.free_colours:
        return _only(race, say("no_colour_left", players=name))
    race = rules.join(race, name)
    colour, pieces = cues.colour(race.players[-1].colour), cues.pieces(race.ways.pieces)
    return Step(race, (say("join.welcome", player=name, colour=colour, pieces=pieces),), undo=True)


def _leave(race: Race, slots: Slots) -> Step[Race]:
    player = _named(race, slots)
    if not player:
        return _only(race, say("leave.who", player=race.names[-1]))
    if race.present == (player,):
        return _only(race, say("leave.last", player=player.name))
    race = rules.leave(race, player.name)
    told = [say("leave.goodbye", player=player.name, colour=cues.colour(player.colour))]
    if race.turn is not None and len(race.present) == 1:
        told.append(say("leave.alone", player=race.mover.name))
    return Step(race, tuple(told), undo=True)


def _where(race: Race, slots: Slots) -> Step[Race]:
    player = _named(race, slots)
    if "colour" in slots and not player:
        return _only(race, say("nobody_is", colour=cues.colour(slots["colour"])))
    if not player and race.turn is not None and not slots.get("everyone"):
        player = race.mover
    return _only(race, *enquiries.whereabouts(race, *([player] if player else race.players)))


def _home(race: Race, slots: Slots) -> Step[Race]:
    riding = [p for p in race.players if race.on_track(p)]
    player = _reported(race, slots, [p for p in riding if p.name == race.roller] or riding)
    if race.board or not player or race.turn is None:
        return _not_taken(race, player, "home")
    with_all = bool(slots.get("all")) and not race.done(player)
    if not with_all and not race.on_track(player):
        return _only(race, say("told.none_out", player=player.name))
    after, facts = rules.reach_home(race, player.name, with_all=with_all)
    told = tuple(narration.tell(race, after, facts)) or (say("told.home", player=player.name),)
    return Step(after, told, undo=True)


def _back(race: Race, slots: Slots) -> Step[Race]:
    others = [p for p in race.players if p.name != race.roller and race.on_track(p)]
    player = _reported(race, slots, others)
    if race.ways.jump_over:
        return _only(race, say("told.we_jump"))
    if race.board or not player or race.turn is None:
        return _not_taken(race, player, "back")
    if not race.on_track(player):
        return _only(race, say("told.none_out", player=player.name))
    told = say("told.back", player=player.name)
    return Step(rules.send_back(race, player.name), (told,), undo=True)


def _not_taken(race: Race, player: Player | None, news: str) -> Step[Race]:
    if race.turn is None:
        return _only(race, enquiries.leader(race))
    if race.board:
        return _only(race, say("told.tracked"), *enquiries.whereabouts(race, player or race.mover))
    return _only(race, say(f"told.whose_{news}", player=race.names[-1]))


def _colour(race: Race, slots: Slots) -> Step[Race]:
    name, colour = slots.get("player"), slots["colour"]
    held = {player.name: player.colour for player in race.players}
    if refusal := setup.colour_refusal(name, colour, held, palette(race.board)):
        return _only(race, refusal)
    return _recoloured(race, {str(name): colour})


def _swap(race: Race, slots: Slots) -> Step[Race]:
    names = slots.get("players") or [slots["player"]]
    one, other = race.player(names[0]), race.player(names[-1])
    return _recoloured(race, {one.name: other.colour, other.name: one.colour})


def _recoloured(race: Race, colours: dict[str, str]) -> Step[Race]:
    after = race
    for name, colour in colours.items():
        player = race.player(name)
        set_off = set(player.pieces) != {START}
        if race.board and set_off and colour != player.colour:
            return _only(race, say("colour_too_late", player=name))
        after = after.with_player(name, replace(player, colour=colour))
    return Step(after, (setup.tell_colours(after),), undo=after != race)


def _ways(race: Race, slots: Slots) -> Step[Race]:
    if race.rolls and not slots.keys() <= ANY_TIME:
        return _only(race, say("too_late"))
    # A preset, or the box, brings its own defaults.
    dropped = PRESET if "preset" in slots else ("die",) if "box" in slots else ()
    kept = {key: value for key, value in options_of(race).items() if key not in dropped}
    before = Setup("yakari", race.names, kept)
    step = setup.choose_ways(before, slots)
    if step.state is before:
        return _only(race, *step.cues)
    fresh = race_of(step.state.options, race.names, race.turn or 0)
    if slots.keys() <= ANY_TIME:
        return Step(replace(race, ways=fresh.ways), step.cues, undo=True)
    return Step(fresh, (*step.cues, *setup.lay_out(fresh), *setup.explain(fresh)), undo=True)


def _named(race: Race, slots: Slots) -> Player | None:
    named = (
        p for p in race.players if p.name == slots.get("player") or p.colour == slots.get("colour")
    )
    return next(named, None)


def _reported(race: Race, slots: Slots, likely: list[Player]) -> Player | None:
    """Whom the news is about. "I" and "my piece" count only if one player can be meant."""
    if "players" in slots:  # "Tom sent Mia back"
        return race.player(slots["players"][-1])
    if "player" in slots or "colour" in slots:
        return _named(race, slots)
    return likely[0] if len(likely) == 1 else None


def _only(race: Race, *told: Cue) -> Step[Race]:
    return Step(race, told)


COMMANDS: dict[str, Callable[[Race, Slots], Step[Race]]] = {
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
