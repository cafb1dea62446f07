"""What the next game knows of the earlier ones: set-up answers, wins and cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from voice_host.games.yogi import deck_choice, honours, score
from voice_host.games.yogi.cues import line_up, say
from voice_host.games.yogi.decks.shelf import Shelf
from voice_host.games.yogi.options import HOUSE_RULES, Options, setup_of, teams_of
from voice_host.games.yogi.state import Past, State
from voice_host.kit import Cue, Player, Setup, Step
from voice_host.kit.dialogue import Evening, as_json, converted

RECALLED = "yogi.recalled"  # among a set-up's settled questions


@dataclass(frozen=True)
class Notes:
    past: Past = field(default_factory=Past)
    answers: Options = field(default_factory=Options)  # as far as they were given by voice


def evening_of(state: State) -> Evening:
    options, unset = setup_of(state).options, Options()
    flags = {name: getattr(unset, name) for name in options.given if hasattr(unset, name)}
    notes = Notes(score.so_far(state), replace(options, **flags, cards=(), given=()))
    players = dict.fromkeys((*state.players, *score.people(notes.past)))
    return Evening(tuple(players), as_json(notes))


def notes_of(evening: Evening | None) -> Notes:
    notes: Notes = converted(evening.notes if evening else {}, Notes)
    return notes


def without(evening: Evening, is_named: Callable[[Player | str], bool]) -> Evening:
    notes = notes_of(evening)
    return replace(
        evening, notes=as_json(replace(notes, past=honours.without(notes.past, is_named)))
    )


def caught_up(state: State, evening: Evening) -> State:
    """With the results of the games that were played while this one was put aside."""

    def larger(one: dict[Player, int], other: dict[Player, int]) -> dict[Player, int]:
        return {player: max(one.get(player, 0), other.get(player, 0)) for player in one | other}

    own, since = state.past, notes_of(evening).past
    wins, outlasted = larger(own.wins, since.wins), larger(own.outlasted, since.outlasted)
    past = replace(own, wins=wins, outlasted=outlasted, feats=since.feats)
    return score.with_hurt(replace(state, past=past), since.hurt)


def recall(setup: Setup[Options], shelf: Shelf, questions: Sequence[str]) -> Step[Setup[Options]]:
    """Take last time's answers where nothing else has been chosen, and skip those `questions`."""
    if not setup.evening or RECALLED in setup.settled:
        return Step(setup)
    before, now = notes_of(setup.evening).answers, setup.options
    ways, remarks = list[Cue](), list[Cue]()
    if before.variant and not now.variant:
        setup = setup.with_options(variant=before.variant)
        ways.append(say(f"choice.{before.variant}"))
    if before.deck and not (now.deck or now.cards):
        if chosen := deck_choice.with_decks(setup, before.deck, shelf):
            setup = chosen
            ways += deck_choice.called(before.deck)
        else:
            remarks.append(deck_choice.unreadable(before.deck))
    for rule in HOUSE_RULES:
        if getattr(before, rule) and not getattr(now, rule):
            setup = setup.with_options(**{rule: True})
            ways.append(say(f"way.{rule}"))
    same_people = {player for team in before.teams for player in team} == set(setup.players)
    if same_people and not (now.teams or now.team_size):
        setup = setup.with_options(teams=before.teams)
        remarks += line_up(teams_of(setup))
    if not before.box:  # with the box they were never asked
        setup = replace(setup, settled=(*setup.settled, *questions))
    as_before = [say("recalled.ways", ways=ways)] if ways else []
    setup = replace(setup.with_options(spares=before.spares), settled=(*setup.settled, RECALLED))
    return Step(setup, (*as_before, *remarks))
