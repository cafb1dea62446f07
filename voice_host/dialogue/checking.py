"""How the host asks about a request that it is not sure of. `decision.py` says when."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.dialogue import agenda, misses, topics, unwell
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.events import Heard, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP
from voice_host.dialogue.questions import YES_OR_NO, Aside, Question
from voice_host.language.meaning import UNWELL, Meaning
from voice_host.language.speech import Cue, cue


def ask(
    host: Host,
    now: Conversation,
    event: Typed | Heard,
    meaning: Meaning,
    act: Callable[[], Outcome],
) -> tuple[bool, Outcome]:
    """True if the request is taken up after all, as it needs no question of ours."""
    if now.mode in ASLEEP:  # a resting host asks nothing
        return False, remark(now)
    asking = agenda.question(host, now)
    if _is_said_again(now, asking, meaning):
        return True, act()
    if meaning.intent == UNWELL:
        return False, unwell.ask(now, meaning)
    insists = now.aside and (not now.aside.in_passing or meaning.intent in asking.topic.answers)
    if insists or meaning.intent in ("yes", "no"):
        return False, misses.missed(host, now, asking, misses.kind(event))
    outcome, line = act(), _own_line(host, replace(now, aside=None), meaning)
    after = outcome.conversation
    # An enquiry is simply answered. The game's own question will do, if a no can answer it.
    serves = not (after.aside and line) or "no" in agenda.question(host, after).topic.answers
    if serves and not _moved(now, after):
        aside = after.aside and replace(after.aside, in_passing=True)
        return True, replace(outcome, conversation=replace(after, aside=aside))
    prompt = line or cue("unsure", words=event.text.strip(" .!?"))
    check = Question(topics.CHECK, prompt, choices=YES_OR_NO)
    return False, reply(replace(now, aside=Aside(check, meaning, in_passing=True)))


def repeats(aside: Aside, meaning: Meaning) -> bool:
    """Whether it is the very request that the host wants a yes for."""
    then = aside.then
    same = all(then.slots.get(slot) == value for slot, value in meaning.slots.items())
    wants_yes = "yes" in aside.question.topic.answers
    return wants_yes and meaning.intent == then.intent and same and not meaning.guessed


def changed(before: Conversation, now: Conversation) -> bool:
    parts = ("moments", "setups", "names", "memory")
    return any(getattr(now, part) != getattr(before, part) for part in parts)


def _moved(before: Conversation, now: Conversation) -> bool:
    parts = ("mode", "paused", "language")
    return changed(before, now) or any(getattr(now, p) != getattr(before, p) for p in parts)


def _is_said_again(now: Conversation, asking: Question, meaning: Meaning) -> bool:
    """Saying it again answers our own check. A game's question wants a clear yes."""
    if meaning.intent == UNWELL:
        return bool(now.unwell) or asking.topic is topics.ALL_RIGHT
    return bool(now.aside and asking.topic is topics.CHECK and repeats(now.aside, meaning))


def _own_line(host: Host, now: Conversation, meaning: Meaning) -> Cue | None:
    """The intent's own question, as in "A card, Ana?", if it has one and its fields are known."""
    game, values = agenda.current_game(host, now), dict(meaning.slots)
    wordings = host.locale.phrasebook.wordings
    for slot, value in meaning.slots.items():  # a list's values are ids, which a line may word
        if (key := f"{game and game.name}.slot.{slot}.{value}") in wordings:
            values[slot] = Cue(key)
    if addressee := agenda.question(host, now).addressee:
        values["addressee"] = addressee
    for key in (f"{game and game.name}.check.{meaning.intent}", f"check.{meaning.intent}"):
        if key in wordings and wordings[key].fields <= values.keys():
            return Cue(key, values)
    return None
