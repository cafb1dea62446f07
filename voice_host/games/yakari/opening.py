"""How a race begins: its story, what to lay out, and what differs from the printed game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from voice_host.games.yakari import ages, cues, setup, story
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options, race_of
from voice_host.games.yakari.state import RIVAL, Race, Rider
from voice_host.kit import Cue, Setup, Step


def first_race(settled: Setup[Options], chance: Random) -> Step[Race]:
    seated = setup.seated(settled)
    step = _with_story(seated.state, settled.first, chance)
    return replace(
        step, cues=(*seated.cues, *step.cues, *lay_out(step.state), *explain(step.state))
    )


def rematch(race: Race, chance: Random) -> Step[Race] | None:
    """Whoever sits after the winner starts. Wishes that came too late for `race` now hold."""
    if not race.present:
        return None
    again = setup.changed(race, race.wishes).state
    first = race.children.index(race.winner) if race.winner in race.children else 0
    step = _with_story(again, first + (race.winner in again.players), chance)
    same = [*lay_out(race)] == [*lay_out(step.state)]
    laid_out = [say("opening.again")] if same else lay_out(step.state)
    return replace(step, cues=(*step.cues, *laid_out, *_new(explain(step.state), explain(race))))


def changes(before: Race, race: Race) -> list[Cue]:
    """Only what the players have not just been told."""
    return _new((*lay_out(race), *explain(race)), (*lay_out(before), *explain(before)))


def _new(cues: Iterable[Cue], told: Iterable[Cue]) -> list[Cue]:
    known = list(told)
    return [cue for cue in cues if cue not in known]


def _with_story(settled: Setup[Options], first: int, chance: Random) -> Step[Race]:
    race = race_of(settled.options, settled.players, first % len(settled.players))
    remembered = settled.remembered | {"ages": ages.kept(settled.options.ages or {})}
    step = story.begin(replace(race, remembered=remembered), chance)
    return replace(step, cues=(say("sound.yakari"), *step.cues))


def lay_out(race: Race) -> Iterator[Cue]:
    if RIVAL in race.players:
        yield say("rival.opening", player=race.children)
    yield from tell_colours(race)
    if race.ways.toddler:
        yield say("toddler.start" if race.board else "toddler.start_unseen")
    else:
        yield say("opening.pieces", pieces=cues.pieces(race.ways.pieces))


def lay_out_for(race: Race, newcomer: Rider) -> Iterator[Cue]:
    if race.is_toddler(newcomer):
        yield _pieces_of(race, newcomer)
    else:
        key = "join.pieces" if race.board else "join.pieces_unseen"
        yield say(key, colour=cues.colour(newcomer.colour), pieces=cues.pieces(race.ways.pieces))


def tell_colours(race: Race) -> Iterator[Cue]:
    """The host hands out no colours of a board that it does not know."""
    known = [rider for rider in race.riders if race.board or rider.claimed]
    each = [say("has_colour", player=r.player, colour=cues.colour(r.colour)) for r in known]
    if race.ways.toddler:
        yield from (_pieces_of(race, rider) for rider in race.riders)
    else:
        yield say("opening.colours", colours=each) if each else say("opening.own_colours")


def explain(race: Race) -> Iterator[Cue]:
    """A toddler is told each thing when it happens."""
    ways = race.ways
    older = not all(map(race.is_toddler, race.riders))
    notes = {
        "aim": not ways.toddler,
        "aim_older": ways.toddler and older and all(rider.moves == 1 for rider in race.riders),
        "jump_over": ways.jump_over and not ways.toddler,
        "auto": race.board and not ways.toddler and not any(map(race.chooses, race.present)),
        "little": ways.little and not ways.toddler,
        "minutes": ways.minutes,
        "untracked": not race.board,
        "real_die": ways.real_die and not ways.toddler,
    }
    for note in (note for note, applies in notes.items() if applies):
        yield say(f"opening.{note}", player=race.players[0])
    choosers = [rider.player for rider in race.present if race.chooses(rider)]
    if race.board and choosers and not (ways.ask or ways.toddler):
        yield say("opening.big_choose", players=choosers)
    yield from evening_out(race)


def evening_out(race: Race) -> Iterator[Cue]:
    if older := [rider for rider in race.present if rider.moves > 1]:
        players = [rider.player for rider in older]
        yield say("opening.moves", players=players, times=say(f"times.{older[0].moves}"))
        if not race.rolls and race.turn is not None and race.moves_left < race.mover.moves:
            yield say("opening.one_move")


def _pieces_of(race: Race, rider: Rider) -> Cue:
    key = "animal" if race.is_toddler(rider) else "pieces"
    return say(
        f"toddler.has.{key}" if race.board or rider.claimed else f"toddler.has_any.{key}",
        player=rider.player,
        colour=cues.colour(rider.colour),
        animal=cues.animal(rider),
        pieces=cues.pieces(len(rider.pieces)),
    )
