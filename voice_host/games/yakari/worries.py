"""Answers for a child who does not know a picture, is frightened, or feels cheated."""

from dataclasses import replace

from voice_host.games.yakari import enquiries, sooner, story
from voice_host.games.yakari.board import YAKARI
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import Race
from voice_host.kit import Cue, Request, Step


def describe(request: Request, own_board: bool = False) -> tuple[Cue, ...]:
    """The pictures' colours are known only for the host's own board."""
    picture = request.slots["picture"]
    looks = say(f"looks.{picture}")
    return (looks, say(f"hue.{picture}")) if own_board and picture != YAKARI else (looks,)


def reassure(race: Race, request: Request) -> Step[Race]:
    if race.story == story.CALMEST and race.turn is not None:
        return Step(race, (say("comfort.still_scared"),))
    race = replace(race, ways=replace(race.ways, gentle=True))
    if race.turn is None:
        return Step(race, (say("comfort.scared_before"),))
    race = replace(race, story=story.CALMEST)
    return Step(race, (say("comfort.scared"), story.line(race, "opening")))


def complain(race: Race, request: Request) -> Step[Race]:
    """The host cannot see who cheats, so it blames nobody, and says where the pieces belong."""
    if request.slots["feeling"] != "cheated":
        return sooner.comfort(race, request)
    if not race.board:
        return Step(race, (say("cheated.unseen"),))
    named = [race.rider(player) for player in request.players]
    last = [rider for rider in race.riders if rider.player == race.roller]
    key = "cheated.real_die" if race.ways.real_die else "cheated.host_die"
    return Step(race, (say(key), *enquiries.whereabouts(race, *(named or last))))
