"""A game in progress: its steps, the undo stack, and what follows a win."""

from dataclasses import replace
from typing import Any

from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.conversation import Conversation, Moment, Outcome, say
from voice_host.dialogue.host import Host
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue

EMPTY_ROOM_ROUNDS = 2


def start(host: Host, now: Conversation, setup: Setup) -> Outcome:
    remembered = now.memory.remembered | {setup.game: setup.remembered}
    memory = replace(now.memory, remembered=remembered)
    step = host.games[setup.game].start(setup, now.chance())
    return begin(host, replace(now, game=setup.game, setups=(), memory=memory, told={}), step)


def begin(
    host: Host, now: Conversation, step: Step[Any], after: tuple[Moment, ...] = ()
) -> Outcome:
    moments = (*after, Moment(step.state, now.steps + 1))
    now = replace(now, mode="playing", moments=moments, aside=step.aside, misses=0, unheard=0)
    return Outcome(remember_players(host, now), step.cues)


def remember_players(host: Host, now: Conversation) -> Conversation:
    players = host.standing(now).present
    if players == now.memory.players:
        return now
    return replace(now, memory=replace(now.memory, players=players))


def answer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return take(host, now, host.game_of(now).answer(now.state, meaning, now.chance()))


def take(host: Host, now: Conversation, step: Step[Any]) -> Outcome:
    if step.state != now.state:
        kept = now.moments if step.undo else now.moments[:-1]
        moments = (*kept, Moment(step.state, now.steps + 1))
        now = remember_players(host, replace(now, moments=moments, aside=None))
    now = replace(now, aside=step.aside or now.aside)
    return Outcome(now, step.cues, prompt=step.prompt or step.aside is not None)


def unanswered(host: Host, now: Conversation) -> Outcome:
    before = host.standing(now)
    if before.over:
        return no_rematch(now)
    if now.unheard >= EMPTY_ROOM_ROUNDS * len(before.players):
        return say(replace(now, paused=True, misses=0), cue("paused.empty_room"))
    step = host.game_of(now).unanswered(now.state, now.chance())
    if step is None:
        return Outcome(now, (cue("waiting"),), prompt=False, repeatable=False)
    outcome = take(host, replace(now, misses=0), step)
    passed = host.standing(outcome.conversation).turn != before.turn
    return replace(
        outcome, conversation=replace(outcome.conversation, unheard=now.unheard + passed)
    )


def undo(host: Host, now: Conversation) -> Outcome:
    if len(now.moments) < 2:
        return say(now, cue("undo.nothing"))
    game = host.game_of(now)
    earlier = remember_players(host, replace(now, moments=now.moments[:-1]))
    if host.unfinished(now) and not host.unfinished(earlier):
        return say(earlier, cue("undo.rematch"))
    return say(earlier, cue("undo.done"), *game.undone(now.state, earlier.state))


def carry_on(now: Conversation, *cues: Cue) -> Outcome:
    return say(replace(now, mode="playing", setups=(), unheard=0, lingering=False), *cues)


def no_rematch(now: Conversation) -> Outcome:
    outcome = rest(now, cue("rematch.declined"))
    return replace(outcome, conversation=replace(outcome.conversation, lingering=True))


def rest(now: Conversation, *cues: Cue) -> Outcome:
    now = replace(now, mode="resting", setups=(), paused=False, aside=None, misses=0, last=())
    return Outcome(replace(now, lingering=False), cues, prompt=False)
