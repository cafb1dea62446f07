"""The commands that work in every game, during any question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.dialogue import agenda, lobby, naming, playing, pronunciation
from voice_host.dialogue.contract import TEAM_SIGN
from voice_host.dialogue.conversation import Conversation, Level, Outcome, remark, say
from voice_host.dialogue.host import Host
from voice_host.dialogue.questions import confirm
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue

Handler = Callable[[Host, Conversation, Meaning], Outcome]


def _repeat(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return Outcome(now, prompt=not now.last, repeatable=False, lines=now.last)


def _help(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    asking = agenda.question(host, now)
    example = Cue(f"{asking.topic.id}.help", asking.prompt.values)
    general = (cue("help"),) if now.mode == "playing" and not now.paused else ()
    return Outcome(now, (*general, example), prompt=False)


def _prompt(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return replace(say(now), repeatable=False)


def _resume(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.paused:
        return say(replace(now, paused=False, aside=None, unheard=0), cue("paused.over"))
    if now.mode == "lobby" and host.unfinished(now) and not now.setups:
        return playing.carry_on(replace(now, aside=None), cue("paused.over"))
    return _prompt(host, now, meaning)


def _explain(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.mode == "lobby":
        return say(now, cue(f"{now.setup.game}.rules"))
    return say(now, *host.game_of(now).explain(now.state))


def _whose_turn(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    turn = host.standing(now).turn if now.mode == "playing" else None
    if turn is None:
        return say(now, cue("turn.nobody"))
    # A prompt for that player says the name, and what to do as well.
    prompted = agenda.question(host, now).addressee == turn
    return say(now) if prompted else say(now, cue("turn.is", name=turn.split(TEAM_SIGN)))


def _undo(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.aside:
        return say(replace(now, aside=None), cue("aside.dropped"))
    if now.mode == "lobby" and now.setups:
        return lobby.undo(now)
    if now.mode == "playing":
        return playing.undo(host, now)
    if now.mode == "lobby" and now.moments:
        return playing.carry_on(now, cue("undo.done"))
    return say(now, cue("undo.nothing"))


def _pause(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return say(replace(now, paused=True, aside=None))


def _quit(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    in_game = now.mode == "playing" and host.unfinished(now)
    if in_game and not meaning.slots.get("confirmed"):
        return _ask_first(now, cue("quit.ask"), meaning)
    if host.always_on:
        ended = replace(now, game=None, moments=(), seed=now.chance().getrandbits(63))
        return playing.rest(ended if in_game else now, cue("quit.resting"))
    ended = replace(now, mode="ended", paused=False, aside=None)
    return Outcome(ended, (cue("quit.goodbye"),), prompt=False)


def _start_game(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    in_game = now.mode == "playing" and host.unfinished(now)
    if in_game and not meaning.slots.get("confirmed"):
        return _ask_first(now, cue("lobby.abandon"), meaning)
    return lobby.open_lobby(host, now, meaning.slots.get("game"))


def _ask_first(now: Conversation, prompt: Cue, meaning: Meaning) -> Outcome:
    confirmed = Meaning(meaning.intent, {**meaning.slots, "confirmed": True})
    return say(replace(now, aside=confirm(prompt, confirmed)))


def _pronounce(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return pronunciation.learn(host, now, meaning, agenda.players(host, now))


def _adjust(name: str, direction: int, host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    limits, before = host.levels[name], host.level(now, name)
    value = round(min(max(before + direction * limits.step, limits.lowest), limits.highest), 2)
    if (value - before) * direction <= 0:
        return remark(now, cue(f"level.{meaning.intent}.limit"))
    levels = now.memory.levels | {name: Level(limits.setting, value)}
    now = replace(now, memory=replace(now.memory, levels=levels))
    return remark(now, cue(f"level.{meaning.intent}.done"))


COMMANDS: dict[str, Handler] = {
    "repeat": _repeat,
    "help": _help,
    "skip": _prompt,
    "resume": _resume,
    "explain_rules": _explain,
    "whose_turn": _whose_turn,
    "undo": _undo,
    "pause": _pause,
    "quit": _quit,
    "start_game": _start_game,
    "rename": naming.rename,
    "pronounce": _pronounce,
    "louder": partial(_adjust, "volume", +1),
    "quieter": partial(_adjust, "volume", -1),
    "faster": partial(_adjust, "speed", +1),
    "slower": partial(_adjust, "speed", -1),
}
