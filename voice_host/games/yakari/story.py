"""Each race is a story: a reason to set off, events as the leader gets on, and an ending.

A story's words stand under `story.NAME` in the lines. It also has its own ways to move a piece.
"""

from dataclasses import replace
from random import Random

from voice_host.games.yakari.cues import say
from voice_host.games.yakari.state import Race
from voice_host.kit import Cue, Player, Step

STORIES = ("bear", "egg", "cake", "rain", "snow", "star", "frog", "fish")
CALMEST = "meadow"  # only for a child who is frightened
GENTLE = ("cake", "frog", CALMEST)
EVENTS = 5
ROLLS_A_PIECE = 9  # about what a lap takes; on an untracked board there is no other measure


def begin(race: Race, chance: Random) -> Step[Race]:
    """With a story that has never been told here, or else the one told longest ago."""
    heard = [name for name in race.remembered.get("stories", ()) if name in (*STORIES, CALMEST)]
    fitting = GENTLE if race.ways.gentle else STORIES
    unheard = [name for name in fitting if name not in heard]
    name = chance.choice(unheard) if unheard else min(fitting, key=heard.index)
    heard = [*(other for other in heard if other != name), name]
    race = replace(race, story=name, remembered=race.remembered | {"stories": heard})
    return Step(race, (line(race, "opening"),))


def line(race: Race, part: str) -> Cue:
    """A game that was saved before there were stories has none."""
    return say(f"story.{race.story or 'none'}.{part}")


def event(race: Race, player: Player) -> Step[Race]:
    """The next one, if the leader has come far enough. The child who has just moved is in it."""
    due = min(int(_progress(race) * (EVENTS + 2)), EVENTS)
    if not race.story or race.turn is None or race.chapter >= due:
        return Step(race)
    race = replace(race, chapter=race.chapter + 1)
    return Step(race, (say(f"story.{race.story}.event{race.chapter}", player=player),))


def ending(race: Race) -> Step[Race]:
    """Once, when nobody rides on."""
    if not race.story or race.turn is not None or race.offer or race.chapter > EVENTS:
        return Step(race)
    return Step(replace(race, chapter=EVENTS + 1), (line(race, "ending"),))


def _progress(race: Race) -> float:
    if race.board:
        return max(map(race.progress, race.riders))
    fewest = min(len(rider.pieces) for rider in race.riders)
    return race.rolls / (ROLLS_A_PIECE * fewest * len(race.present))
