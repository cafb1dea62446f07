"""Where the pieces are and who leads. Of an untracked board it tells only what it was told."""

from collections.abc import Iterator

from voice_host.games.yakari import cues
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import RIVAL, START, Race, Rider
from voice_host.kit import Cue


def whereabouts(race: Race, *riders: Rider) -> Iterator[Cue]:
    if not race.board:
        yield say("where.unseen")
    for rider in riders:
        yield _where(race, rider)


def leader(race: Race) -> Cue:
    if race.winner:
        return say("lead.won", players=race.winners)
    leaders = race.leaders(race.riders)
    best = race.progress(leaders[0])
    first, colour = leaders[0], cues.colour(leaders[0].colour)
    if not race.board:
        known = best and len(leaders) == 1
        return say("lead.most_home" if known else "lead.unseen", player=first.player)
    if not best:
        return say("lead.nobody")
    if len(leaders) > 1:
        return say("lead.level", players=[rider.player for rider in leaders])
    if race.is_toddler(first):
        return say("toddler.ahead", player=first.player, animal=cues.animal(first))
    place = cues.space(race, first, max(first.pieces))
    return say("lead.ahead", player=first.player, colour=colour, place=place)


def put_back(race: Race, restored: Race) -> Iterator[Cue]:
    """How to make the real board match again after an undo."""
    if not restored.board:
        if race.rolls > restored.rolls and race.roller:
            yield say("undone.unseen", player=race.roller)
        return
    for rider in restored.riders:
        if rider.player not in race.players:
            yield from whereabouts(restored, rider)
            continue
        for now, then in zip(race.rider(rider.player).pieces, rider.pieces, strict=False):
            if now != then:
                key = "rival.undone" if rider.player == RIVAL else "undone.piece"
                yield say(key, player=rider.player, place=cues.space(restored, rider, then))


def _where(race: Race, rider: Rider) -> Cue:
    player, colour = rider.player, cues.colour(rider.colour)
    if race.board and race.is_toddler(rider):
        place = cues.space(race, rider, rider.pieces[0])
        return say("toddler.where", colour=colour, animal=cues.animal(rider), place=place)
    key = "where.player" if race.board or rider.claimed else "where.no_colour"
    return say(key, player=player, colour=colour, places=_places(race, rider))


def _places(race: Race, rider: Rider) -> list[Cue]:
    on_track = race.on_track(rider)
    counts = {
        "home": race.at_home(rider),
        "track": len(on_track),
        "start": rider.pieces.count(START),
    }
    places = []
    if race.board:
        out = sorted((place for place in rider.pieces if place != START), reverse=True)
        places = [say("where.on", place=cues.space(race, rider, place)) for place in out]
        counts = {"start": counts["start"]}
    return places + [say(f"where.{at}", pieces=cues.pieces(n)) for at, n in counts.items() if n]
