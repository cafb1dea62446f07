"""What the next game knows of the earlier ones: limits, set-up answers, wins and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import msgspec

from voice_host.dialogue.contract import Evening
from voice_host.games.yogi import deck_choice
from voice_host.games.yogi.cues import line_up, say
from voice_host.games.yogi.decks.shelf import Shelf
from voice_host.games.yogi.limits import in_force
from voice_host.games.yogi.options import Options, setup_of, teams_of
from voice_host.games.yogi.state import Past, State
from voice_host.kit import Cue, Player, Setup, Step

RECALLED = "yogi.recalled"  # among a set-up's settled questions
HOUSE_RULES = ("reach", "unfair")


@dataclass(frozen=True)
class Notes:
    past: Past = field(default_factory=Past)
    answers: Options = field(default_factory=Options)  # as far as they were given by voice


def evening_of(state: State) -> Evening:
    options, unset = setup_of(state).options, Options()
    flags = {name: getattr(unset, name) for name in options.given if hasattr(unset, name)}
    limits = tuple(limit for limit in options.limits if limit not in options.given)
    notes = Notes(state.so_far, replace(options, **flags, limits=limits, cards=(), given=()))
    players = dict.fromkeys((*state.players, *state.personal, *notes.past.wins))
    return Evening(tuple(players), msgspec.json.decode(msgspec.json.encode(notes, enc_hook=int)))


def notes_of(setup: Setup[Options]) -> Notes:
    notes = setup.evening.notes if setup.evening else {}
    return msgspec.convert(notes, Notes, dec_hook=lambda player, number: player(number))


def recall(setup: Setup[Options], shelf: Shelf, questions: Sequence[str]) -> Step[Setup[Options]]:
    """Take last time's answers where nothing else has been chosen, and skip those `questions`."""
    if not setup.evening or RECALLED in setup.settled:
        return Step(setup)
    before, now = notes_of(setup).answers, setup.options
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
    step = recall_limits(setup.with_options(spares=before.spares))
    as_before = [say("recalled.ways", ways=ways)] if ways else []
    return replace(step, cues=(*as_before, *remarks, *step.cues))


def recall_limits(setup: Setup[Options]) -> Step[Setup[Options]]:
    """These hold even where the command line says all the rest."""
    if not setup.evening or RECALLED in setup.settled:
        return Step(setup)
    before, now = notes_of(setup).answers, setup.options
    personal = {
        player: _joined(before.personal.get(player, ()), now.personal.get(player, ()))
        for player in before.personal | now.personal
    }
    setup = setup.with_options(limits=_joined(before.limits, now.limits), personal=personal)
    cues = () if now.box else tuple(_reminders(before, setup.players))
    return Step(replace(setup, settled=(*setup.settled, RECALLED)), cues)


def _joined(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))


def _reminders(before: Options, players: Sequence[Player]) -> Iterator[Cue]:
    yield from in_force(None, before.limits)
    for player in players:
        yield from in_force(player, before.personal.get(player, ()))
