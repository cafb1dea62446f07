"""A game in progress: its steps, the undo stack, and what follows a win."""

from dataclasses import replace
from typing import Any

from voice_host.dialogue import evenings, naming
from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.conversation import Conversation, Moment, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Change
from voice_host.dialogue.topics import COMING_AND_GOING
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue

EMPTY_ROOM_ROUNDS = 2


def start(host: Host, now: Conversation, setup: Setup[Any]) -> Outcome:
    """The game before it is forgotten, and so is every name that no evening has a use for."""
    setup = evenings.recalled(host, now, setup)
    step = host.games[setup.game].start(setup, now.chance())
    now = evenings.with_evening(evenings.put_away(host, now), setup.game, setup.evening)
    kept = evenings.known(now).union(setup.players)
    names = {player: name for player, name in now.names.items() if player in kept}
    memory = replace(now.memory, remembered=now.memory.remembered | {setup.game: setup.remembered})
    return begin(host, replace(now, game=setup.game, names=names, memory=memory, told={}), step)


def begin(
    host: Host, now: Conversation, step: Step[Any], earlier: tuple[Moment, ...] = ()
) -> Outcome:
    moments = (*earlier, Moment(step.state, now.steps + 1))
    language = step.language or now.language
    if earlier and language != now.game_language:  # no undo leads back to a game in another
        moments = moments[-1:]
    now = now.after(Change.START, moments=moments, misses=0, unheard=0, game_language=language)
    return Outcome(remember_players(host, replace(now, aside=step.aside)), step.cues)


def remember_players(host: Host, now: Conversation) -> Conversation:
    """And whatever else the game wants kept."""
    game, known = host.game_of(now), now.memory.remembered
    remembered = known | {game.name: known.get(game.name, {}) | game.remembered(now.state)}
    memory = replace(now.memory, players=host.standing(now).present, remembered=remembered)
    return now if memory == now.memory else replace(now, memory=memory)


def answer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent in COMING_AND_GOING:
        return _come_or_go(host, now, meaning)
    game, request = host.game_of(now), host.request(now, meaning)
    if len(now.moments) > 1 and game.corrects(now.state, now.moments[-2].state, request):
        undone = undo(host, now)
        now = undone.conversation
        step = game.answer(now.state, host.request(now, meaning))
        return take(host, now, replace(step, cues=(*undone.cues, *step.cues)))
    step = game.answer(now.state, request)
    if not host.unfinished(now) and not game.standing(step.state).over:
        return begin(host, now, step, last_game(host, now))
    return take(host, now, step)


def _come_or_go(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    """A game gets one player at a time, and one undo takes them all back."""
    players = list(host.request(now, meaning).players)
    for name in naming.new_names(meaning):
        now, player = naming.joining(host, now, name)
        players.append(player)
    total = Step(now.state)
    for player in dict.fromkeys(players):
        request = host.request(now, Meaning(meaning.intent, {"player": player}))
        step = host.game_of(now).answer(total.state, request)
        total = replace(step, cues=(*total.cues, *step.cues), undo=total.undo or step.undo)
    return take(host, now, total)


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
        return reply(now.after(Change.PAUSE, misses=0), cue("paused.empty_room"))
    step = host.game_of(now).unanswered(now.state, host.request(now, Meaning("")))
    if step is None:
        return Outcome(now, (cue("waiting"),), prompt=False, repeatable=False)
    outcome = take(host, replace(now, misses=0, puzzles=0), step)
    if host.standing(outcome.conversation).turn == before.turn != before.present:
        return outcome
    return replace(outcome, conversation=replace(outcome.conversation, unheard=now.unheard + 1))


def undo(host: Host, now: Conversation) -> Outcome:
    if len(now.moments) < 2:
        return reply(now, cue("undo.nothing"))
    game = host.game_of(now)
    earlier = remember_players(host, replace(now, moments=now.moments[:-1]))
    if host.unfinished(now) and not host.unfinished(earlier):
        return reply(earlier, cue("undo.rematch"))
    return reply(earlier, cue("undo.done"), *game.undone(now.state, earlier.state))


def carry_on(now: Conversation, *cues: Cue) -> Outcome:
    return reply(now.after(Change.CARRY_ON, unheard=0), *cues)


def last_game(host: Host, now: Conversation) -> tuple[Moment, ...]:
    """Its moments alone, so that a rematch can be undone, but the stack holds two games at most."""
    over = [host.game_of(now).standing(moment.state).over for moment in now.moments]
    starts = [at for at in range(1, len(over)) if over[at - 1] and not over[at]]
    return now.moments[max(starts, default=0) :]


def no_rematch(now: Conversation) -> Outcome:
    now = now.after(Change.DECLINE_REMATCH, misses=0, last=())
    return Outcome(now, (cue("rematch.declined"),), prompt=False)


def rest(now: Conversation, *cues: Cue) -> Outcome:
    return Outcome(now.after(Change.REST, misses=0, last=()), cues, prompt=False)
