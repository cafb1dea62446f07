"""The commands that work in every game, during any question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.dialogue import (
    agenda,
    evenings,
    explaining,
    forgetting,
    lobby,
    naming,
    playing,
    pronunciation,
    shelf,
    undo,
    unwell,
)
from voice_host.dialogue.conversation import Conversation, Level, Outcome, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Change, Mode
from voice_host.dialogue.questions import confirm
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue
from voice_host.system.errors import HostError

Handler = Callable[[Host, Conversation, Meaning], Outcome]


def _repeat(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return Outcome(now, prompt=not now.last, repeatable=False, lines=now.last)


def _help(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.unwell:  # now it is a call for help, and not for a list of commands
        return unwell.stop(host, now, Meaning("unwell", {"grave": True}))
    asking = agenda.question(host, now)
    example = Cue(asking.topic.line("help"), asking.prompt.values)
    general = (cue("help"),) if now.mode is Mode.PLAYING and not now.paused else ()
    return Outcome(now, (*general, example), prompt=False)


def _prompt(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return replace(reply(now), repeatable=False)


def _resume(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.paused:
        return playing.welcome_back(host, playing.unpause(host, now, cue("paused.over")), meaning)
    if now.mode is Mode.CHOOSING and host.unfinished(now):
        return playing.carry_on(host, now, cue("paused.over"))
    return _prompt(host, now, meaning)


def _explain(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.mode is Mode.SETTING_UP:
        return reply(now, cue(f"{now.setup.game}.rules"))
    return reply(now, *host.game_of(now).explain(now.state))


def _whose_turn(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    turn = host.standing(now).turn if now.mode is Mode.PLAYING else ()
    if not turn:
        return reply(now, cue("turn.nobody"))
    # A prompt for that player says the name, and what to do as well.
    prompted = agenda.question(host, now).addressee == turn
    return reply(now) if prompted else reply(now, cue("turn.is", name=turn))


def _pause(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return reply(now.after(Change.PAUSE))


def _quit(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    in_game = now.mode is Mode.PLAYING and host.unfinished(now)
    if in_game and not (meaning.slots.get("confirmed") or now.unwell):
        return _ask_first(now, cue("quit.ask"), meaning)
    now, last_words = playing.closed(host, now)
    if not host.always_on:
        return Outcome(now.after(Change.QUIT), (*last_words, cue("quit.goodbye")), prompt=False)
    if in_game:
        now = shelf.give_up(host, now)
        now = now.after(Change.REST, game=None, moments=(), seed=now.chance().getrandbits(63))
    return playing.rest(now, *last_words, cue("quit.resting"))


def _start_game(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    in_game = now.mode is Mode.PLAYING and host.unfinished(now)
    game = meaning.slots.get("game")
    if in_game and not (meaning.slots.get("confirmed") or shelf.waiting(now, game)):
        return _ask_first(now, cue("lobby.abandon"), meaning)
    return lobby.open_lobby(host, now, game)


def _old_game(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.mode is not Mode.PLAYING and host.unfinished(now) and not meaning.slots:
        return playing.carry_on(host, now, cue("welcome_back"), *host.game_of(now).recap(now.state))
    awake = now.after(Change.ASK_WHICH_GAME) if now.mode in ASLEEP else now
    return shelf.ask_for(host, awake, meaning)


def _ask_first(now: Conversation, prompt: Cue, meaning: Meaning) -> Outcome:
    confirmed = Meaning(meaning.intent, {**meaning.slots, "confirmed": True})
    return reply(replace(now, aside=confirm(prompt, confirmed)))


def _pronounce(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return pronunciation.learn(host, now, meaning, agenda.names(host, now))


def _where_screen(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    """The screen's driver follows this up with the address and a code."""
    return remark(now, cue("screen"))


def _switch_language(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    try:
        other = host.speaking(meaning.slots["language"])
    except HostError:
        return reply(now, cue("language.unavailable"))
    if now.game in other.absent:
        if host.unfinished(now):
            return reply(now, cue("language.unavailable"))
        now = evenings.put_away(host, now).after(Change.ASK_WHICH_GAME, game=None, moments=())
    opened = lobby.open_lobby(other, now, None, cue("language.switched"))
    return replace(opened, conversation=replace(opened.conversation, language=other.locale.code))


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
    "list_games": explaining.games,
    "explain_choices": explaining.choices,
    "whose_turn": _whose_turn,
    "undo": undo.take_back,
    "pause": _pause,
    "quit": _quit,
    "start_game": _start_game,
    "old_game": _old_game,
    "forget": forgetting.forget,
    "unwell": unwell.stop,
    "rename": naming.rename,
    "pronounce": _pronounce,
    "where_screen": _where_screen,
    "switch_language": _switch_language,
    "louder": partial(_adjust, "volume", +1),
    "quieter": partial(_adjust, "volume", -1),
    "faster": partial(_adjust, "speed", +1),
    "slower": partial(_adjust, "speed", -1),
}
