"""Somebody is unwell. The host stops at once, says what it cannot do, and gets out of the way."""

from dataclasses import replace

from voice_host.dialogue import agenda, topics
from voice_host.dialogue.conversation import Conversation, Outcome, Unwell, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Change, Mode
from voice_host.dialogue.questions import YES_OR_NO, Aside, Question
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue


def stop(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    earlier = now.unwell or Unwell()
    players = host.request(now, meaning).players or earlier.players
    unwell = Unwell(players, grave=earlier.grave or bool(meaning.slots.get("grave")))
    if now.mode is Mode.RESTING and not unwell.grave:  # it overhears a whole household
        return remark(now)
    if now.mode in ASLEEP:
        return remark(now, *advice(host, now, unwell))
    paused = replace(now.after(Change.PAUSE), unwell=unwell, memory=replace(now.memory, scare=True))
    # A list of ways to go on would bury the one thing that matters.
    return Outcome(paused, advice(host, now, unwell), prompt=not unwell.grave)


def advice(host: Host, now: Conversation, unwell: Unwell) -> tuple[Cue, ...]:
    game = agenda.current_game(host, now)
    listeners = "anybody" if game is None else "children" if game.children else "adults"
    first = cue(f"unwell.{listeners}")
    return (first, cue("unwell.grave")) if unwell.grave else (first,)


def ask(now: Conversation, meaning: Meaning) -> Outcome:
    """For words that may have been a figure of speech."""
    asking = Question(topics.ALL_RIGHT, cue("unwell.check"), choices=YES_OR_NO)
    return reply(replace(now, aside=Aside(asking, meaning, in_passing=True, after_no=True)))
