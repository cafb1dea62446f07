"""Where the pieces are and who leads. Of an untracked board it tells only what it was told."""

from collections.abc import Iterator

from voice_host.games.yakari import cues
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import START, Player, Race
from voice_host.language.speech import Cue


def whereabouts(race: Race, *players: Player) -> Iterator[Cue]:
    if not race.board:
        yield say("where.unseen")
    for player in players:
        colour = cues.colour(player.colour)
        yield say("where.player", player=player.name, colour=colour, places=_places(race, player))


def leader(race: Race) -> Cue:
    if race.winner:
        return say("lead.won", player=race.winner)

    def progress(player: Player) -> int:
        return sum(place - START for place in player.pieces) if race.board else race.at_home(player)

    best = max(map(progress, race.players))
    leaders = [player for player in race.players if progress(player) == best]
    first, colour = leaders[0], cues.colour(leaders[0].colour)
    if not race.board:
        known = best and len(leaders) == 1
        return say("lead.most_home" if known else "lead.unseen", player=first.name, colour=colour)
    if not best:
        return say("lead.nobody")
    if len(leaders) > 1:
        return say("lead.level", players=[player.name for player in leaders])
    place = cues.space(race, first, max(first.pieces))
    return say("lead.ahead", player=first.name, colour=colour, place=place)


def put_back(race: Race, restored: Race) -> Iterator[Cue]:
    """How to make the real board match again after an undo."""
    if not restored.board:
        if race.rolls > restored.rolls and race.roller:
            yield say("undone.unseen", player=race.roller)
        return
    for player in restored.players:
        if player.name not in race.names:
            yield from whereabouts(restored, player)
            continue
        for now, then in zip(race.player(player.name).pieces, player.pieces, strict=False):
            if now != then:
                yield say(
                    "undone.piece", player=player.name, place=cues.space(restored, player, then)
                )


def _places(race: Race, player: Player) -> list[Cue]:
    on_track = race.on_track(player)
    counts = {
        "home": race.at_home(player),
        "track": len(on_track),
        "start": player.pieces.count(START),
    }
    places = []
    if race.board:
        out = sorted((place for place in player.pieces if place != START), reverse=True)
        places = [say("where.on", place=cues.space(race, player, place)) for place in out]
        counts = {"start": counts["start"]}
    return places + [say(f"where.{at}", pieces=cues.pieces(n)) for at, n in counts.items() if n]
