"""A game in progress: its moves, and what follows a win."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.dialogue import evenings, limits, naming, shelf
from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.conversation import Conversation, Moment, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Change, Mode
from voice_host.dialogue.topics import COMING_AND_GOING
from voice_host.language.meaning import Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue

EMPTY_ROOM_ROUNDS = 2


def start(host: Host, now: Conversation, setup: Setup[Any]) -> Outcome:
    """Every name is forgotten that nothing has a use for any more."""
    setup = evenings.recalled(host, now, setup)
    step = host.games[setup.game].start(setup, now.chance())
    now, shelved = shelf.make_way(host, now)
    now = evenings.with_evening(now, setup.game, setup.evening)
    step = replace(step, cues=(*shelved, *step.cues))
    kept = evenings.known(now).union(setup.players)
    names = {player: name for player, name in now.names.items() if player in kept}
    memory = replace(now.memory, remembered=now.memory.remembered | {setup.game: setup.remembered})
    now = replace(now, game=setup.game, names=names, memory=memory, told={})
    return replace(begin(host, now, step), undo="start")


def begin(
    host: Host, now: Conversation, step: Step[Any], earlier: tuple[Moment, ...] = ()
) -> Outcome:
    moments = (*earlier, Moment(step.state, now.steps + 1))
    language = step.language or now.language
    if earlier and language != now.game_language:  # no undo leads back to a game in another
        moments = moments[-1:]
    now = now.after(Change.START, moments=moments, misses=0, unheard=0, game_language=language)
    now = limits.changed(replace(now, aside=step.aside), step.limits)
    return Outcome(remember_players(host, now), step.cues)


def remember_players(host: Host, now: Conversation) -> Conversation:
    """And whatever else the game wants kept."""
    game, known = host.game_of(now), now.memory.remembered
    remembered = known | {game.name: known.get(game.name, {}) | game.remembered(now.state)}
    memory = replace(now.memory, players=host.standing(now).present, remembered=remembered)
    return replace(now, memory=now.memory if memory == now.memory else memory, regrouped=False)


def answer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent in COMING_AND_GOING:
        return _come_or_go(host, now, meaning)
    game = host.game_of(now)
    step = game.answer(now.state, host.request(now, meaning))
    if not host.unfinished(now) and not game.standing(step.state).over:
        return begin(host, now, step, shelf.last_game(host, now))
    return take(host, now, step)


def _come_or_go(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    players = list(host.request(now, meaning).players)
    for name in naming.new_names(meaning):
        now, player = naming.joining(host, now, name)
        players.append(player)
    total = _in_turn(host, now, [(meaning.intent, player) for player in dict.fromkeys(players)])
    if not (now.unwell and meaning.intent == "leave"):
        return take(host, now, total)
    if host.unfinished(now) and host.game_of(now).standing(total.state).over:
        return reply(now, cue("unwell.too_few"))  # nobody wins because another is unwell
    sat_out = take(host, now, total).conversation
    return unpause(host, sat_out, cue("unwell.sits_out", name=tuple(dict.fromkeys(players))))


def _in_turn(host: Host, now: Conversation, changes: Iterable[tuple[str, Player]]) -> Step[Any]:
    """Several joins and leaves as one step. The game gets one player at a time."""
    game, total = host.game_of(now), Step(now.state)
    for intent, player in changes:
        if intent in game.commands:
            step = game.answer(total.state, host.request(now, Meaning(intent, {"player": player})))
            total = replace(step, cues=(*total.cues, *step.cues))
    return total


def unpause(host: Host, now: Conversation, *cues: Cue) -> Outcome:
    let_go = now.unwell and now.mode is Mode.PLAYING and host.unfinished(now)
    poses = host.game_of(now).take_up(now.state) if let_go else ()
    return reply(now.after(Change.UNPAUSE, unheard=0), *cues, *poses)


def welcome_back(host: Host, unpaused: Outcome, meaning: Meaning) -> Outcome:
    now = unpaused.conversation
    if now.mode is not Mode.PLAYING:
        return unpaused
    outcome = take(host, now, host.game_of(now).welcome_back(now.state, host.request(now, meaning)))
    return replace(outcome, cues=(*unpaused.cues, *outcome.cues))


def take(host: Host, now: Conversation, step: Step[Any]) -> Outcome:
    if step.state != now.state:
        if limits.changed(now, step.limits) is now:
            now = replace(now, moments=(*now.moments, Moment(step.state, now.steps + 1)))
        else:
            now = limits.amended(now, step.state)
        now = remember_players(host, replace(now, aside=None))
    return outcome_of(now, step)


def outcome_of(now: Conversation, step: Step[Any]) -> Outcome:
    """Once the step's state is in the conversation."""
    now = limits.changed(replace(now, aside=step.aside or now.aside), step.limits)
    prompt = step.prompt or step.aside is not None
    undo = step.undo if isinstance(step.undo, str) else ""
    return Outcome(now, step.cues, prompt=prompt, sets_limits=bool(step.limits), undo=undo)


def unanswered(host: Host, now: Conversation) -> Outcome:
    before = host.standing(now)
    if before.over:
        return no_rematch(now)
    if now.unheard >= EMPTY_ROOM_ROUNDS * len(before.players):
        return reply(now.after(Change.PAUSE, misses=0), cue("paused.empty_room"))
    step = host.game_of(now).unanswered(now.state, host.request(now, Meaning("")))
    if step is None:
        return Outcome(now, (cue("waiting"),), prompt=False, repeatable=False)
    outcome = take(host, replace(now, misses=0, no_matches=0), step)
    if host.standing(outcome.conversation).turn == before.turn != before.present:
        return outcome
    return replace(outcome, conversation=replace(outcome.conversation, unheard=now.unheard + 1))


def carry_on(host: Host, now: Conversation, *cues: Cue) -> Outcome:
    """Back to the game on the table, with whoever has joined or left meanwhile."""
    now = now.after(Change.CARRY_ON, unheard=0)
    if not now.regrouped:
        return reply(now, *cues)
    before, after = host.standing(now).present, now.memory.players
    # Joiners come first, so that a game of two does not end when one takes the other's place.
    changes = [("join", player) for player in after if player not in before]
    changes += [("leave", player) for player in before if player not in after]
    if not host.game_of(now).has_room(now.state):
        changes.reverse()
    outcome = take(host, remember_players(host, now), _in_turn(host, now, changes))
    return replace(outcome, cues=(*cues, *outcome.cues), prompt=True)


def closed(host: Host, now: Conversation) -> tuple[Conversation, tuple[Cue, ...]]:
    """With the game's last words for the evening."""
    if now.mode is not Mode.PLAYING:
        return now, ()
    step = host.game_of(now).closing(now.state, host.request(now, Meaning("")))
    if step.state != now.state:
        now = replace(limits.amended(now, step.state), memory=replace(now.memory, scare=False))
    return now, step.cues


def no_rematch(now: Conversation, *cues: Cue) -> Outcome:
    now = now.after(Change.DECLINE_REMATCH, misses=0, last=())
    return Outcome(now, (*cues, cue("rematch.declined")), prompt=False, undo="no_rematch")


def rest(now: Conversation, *cues: Cue) -> Outcome:
    return Outcome(now.after(Change.REST, misses=0, last=()), cues, prompt=False)
