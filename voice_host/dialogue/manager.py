"""The core: a conversation and an event in, a conversation and a reply out.

Nothing here reads a clock, a file or a device. So a driver can try an answer that nobody has given
yet, render the reply ahead of time, and throw the conversation away.
"""

from dataclasses import replace

from voice_host.decision import Choice, decide
from voice_host.dialogue import (
    agenda,
    checking,
    forgetting,
    limits,
    lobby,
    misses,
    naming,
    playing,
    pronunciation,
    roster,
    topics,
    undo,
)
from voice_host.dialogue.commands import COMMANDS, Handler
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.events import Event, Heard, Notice, Silence, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Change, Mode
from voice_host.dialogue.questions import Aside, confirm
from voice_host.language.meaning import UNWELL, Expectation, Meaning
from voice_host.language.speech import Cue, Line, cue
from voice_host.language.words import LONGEST_TEXT

UNREADABLE = "\N{REPLACEMENT CHARACTER}"

ANSWERS: dict[Mode, Handler] = {
    Mode.RESTING: lobby.wake,
    Mode.LINGERING: lobby.wake,
    Mode.OFFERING: lobby.answer_offer,
    Mode.CHOOSING: lobby.answer_choice,
    Mode.SETTING_UP: lobby.answer_setup,
    Mode.PLAYING: playing.answer,
}


def respond(
    host: Host, now: Conversation, event: Event
) -> tuple[Conversation, Meaning | None, tuple[Line, ...]]:
    """The new conversation, the meaning that was acted on, and the lines to say."""
    meaning, outcome = _decide(host, now, event)
    after, lines = finish(host, now, undo.recorded(now, outcome))
    return after, meaning, lines


def finish(
    host: Host, before: Conversation, outcome: Outcome
) -> tuple[Conversation, tuple[Line, ...]]:
    """Put an outcome into words, and number the question that follows it."""
    host = host.speaking(outcome.conversation.language)
    outcome = naming.told_apart(host, before, forgetting.back_to_rest(host, before, outcome))
    outcome = limits.enforced(host, before, outcome)
    now, cues = outcome.conversation, outcome.cues
    if outcome.prompt:
        if host.live and agenda.current_game(host, now) and not (now.aside or now.paused):
            now = pronunciation.ask(now, agenda.players(host, now))
        cues += (agenda.question(host, now).prompt,)
    lines, told = host.locale.phrasebook.word(cues, host.names(now), now.seed, now.told)
    sounds: dict[str, str] = {}
    # A line may also name last time's players, or one who has just left.
    last_time = tuple(host.names(now).of(now.memory.players))
    for names in (last_time, agenda.names(host, before), agenda.names(host, now)):
        sounds |= pronunciation.sounds(host, now, names)
    lines = tuple(pronunciation.voiced(line, sounds) for line in lines)
    parts = ("mode", "paused", "moments", "setups", "aside")
    moved = any(getattr(now, part) is not getattr(before, part) for part in parts)
    renamed = agenda.names(host, now) != agenda.names(host, before)
    asked = before.asked + 1 if moved or renamed else before.asked
    last = lines if lines and outcome.repeatable else now.last
    return replace(now, told=told, asked=asked, last=last), outcome.lines + lines


def _decide(host: Host, now: Conversation, event: Event) -> tuple[Meaning | None, Outcome]:
    if isinstance(event, Notice):
        # After a fault that is over, the question may have been lost with the speaker.
        outcome = remark(now, Cue(f"notice.{event.key}", event.values))
        return None, replace(outcome, prompt=event.key == "microphone_back")
    is_stale = event.asked not in (None, now.asked) and not _is_unwell(host, now, event)
    if is_stale or now.mode is Mode.ENDED:
        return None, remark(now)
    if isinstance(event, Silence):
        return None, misses.silence(host, now, agenda.question(host, now))
    if isinstance(event, Typed) and len(event.text) > LONGEST_TEXT:
        return None, remark(now, cue("notice.too_long"))
    if isinstance(event, Typed) and UNREADABLE in event.text:
        return None, remark(now, cue("notice.unreadable"))
    return _hear(host, replace(now, unheard=0), event)


def _is_unwell(host: Host, now: Conversation, event: Event) -> bool:
    """That counts even if it was said over the host, or just as another player moved."""
    if now.unwell or not isinstance(event, Typed | Heard):
        return False
    meaning, _ = _meaning(host, event, agenda.expectation(host, now, agenda.question(host, now)))
    return meaning is not None and meaning.intent == UNWELL


def _hear(host: Host, now: Conversation, event: Typed | Heard) -> tuple[Meaning | None, Outcome]:
    asking = agenda.question(host, now)
    expected = agenda.expectation(host, now, asking)
    meaning, sure = _meaning(host, event, expected)
    if meaning is None or meaning.intent not in expected.intents:
        return None, misses.not_understood(host, now, asking, event)
    seated = naming.with_players(host, now, meaning)
    if isinstance(event, Heard) and event.clip:
        seated = replace(seated, slots={**seated.slots, "clip": event.clip})
    if sure:
        return meaning, _act(host, replace(now, misses=0, no_matches=0), seated)
    taken, outcome = checking.ask(host, now, event, seated, lambda: _act(host, now, seated))
    return meaning if taken else None, outcome


def _meaning(
    host: Host, event: Typed | Heard, expected: Expectation
) -> tuple[Meaning | None, bool]:
    """With whether to act on it unasked. The listener has had speech decided already."""
    if isinstance(event, Heard):
        return event.meaning, event.sure
    decision = decide(host.locale, expected, event.text)
    return decision.meaning, decision.choice is Choice.ACT


def _act(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    """On each request in turn. Those after a side question wait for its answer."""
    first = _act_on_one(host, now, replace(meaning, also=()))
    if not meaning.also:
        return first
    if meaning.also[0].intent == "undo" and first.deeds:
        first = undo.recorded(now, first)
    after, aside = first.conversation, first.conversation.aside
    if aside and not aside.in_passing:
        waiting = replace(aside, then=replace(aside.then, also=meaning.also))
        return replace(first, conversation=replace(after, aside=waiting))
    after, following = replace(after, aside=None), replace(meaning.also[0], also=meaning.also[1:])
    if (
        following.intent
        not in agenda.expectation(host, after, agenda.question(host, after)).intents
    ):
        return first  # as a draw after a pause
    rest = _act(host, after, following)
    return replace(
        rest,
        conversation=replace(rest.conversation, aside=rest.conversation.aside or aside),
        cues=(*first.cues, *(cue for cue in rest.cues if cue not in first.cues)),
        sets_limits=first.sets_limits or rest.sets_limits,
        deeds=rest.deeds if rest.since else first.deeds + rest.deeds,
        since=rest.since or first.since,
    )


def _answered(then: Meaning, answer: Meaning) -> Meaning:
    """Whoever said "I" in one request said it in the others too."""

    def with_answer(request: Meaning) -> Meaning:
        return replace(request, slots={**request.slots, **answer.slots})

    def is_unnamed(request: Meaning) -> bool:
        return request.about_speaker and request.slots.keys().isdisjoint(("player", "players"))

    also = tuple(with_answer(other) if is_unnamed(other) else other for other in then.also)
    return replace(with_answer(then), guessed=then.guessed + answer.guessed, also=also)


def _act_on_one(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if now.aside and checking.repeats(now.aside, meaning):
        meaning = Meaning("no" if now.aside.after_no else "yes")
    if now.aside and _cancels(now.aside, meaning):
        return reply(replace(now, aside=None), cue("aside.dropped"))
    if now.aside and meaning.intent in now.aside.question.topic.answers:
        aside, now = now.aside, replace(now, aside=None)
        if (meaning.intent == "no") != aside.after_no:
            return reply(now, cue("aside.dropped"))
        return _act(host, now, _answered(aside.then, meaning))
    if now.aside and meaning.intent in (*agenda.behind_aside(host, now).answers, "resume"):
        now = replace(now, aside=None)
    if now.mode is Mode.LINGERING and meaning.intent in ("join", "rename"):
        now = now.after(Change.ASK_WHICH_GAME)
    if meaning.intent == "join" and not naming.new_names(meaning):
        full = roster.refusal_if_full(host, now)
        return reply(now, full) if full else naming.ask_newcomer(now, meaning)
    settled = meaning if meaning.intent == "forget" else naming.with_speaker(host, now, meaning)
    outcome = settled if isinstance(settled, Outcome) else _take_step(host, now, settled)
    if meaning.guessed and checking.changed(now, outcome.conversation):  # Tim may not be our Tom
        prompt = cue("names.guessed", names=meaning.guessed)
        return reply(replace(now, aside=confirm(prompt, replace(meaning, guessed=()))))
    return outcome


def _cancels(aside: Aside, meaning: Meaning) -> bool:
    """A no does too, unless it can answer this question or the one behind it."""
    takes_no = aside.in_passing or "no" in aside.question.topic.answers
    return meaning.intent == topics.CANCEL or (meaning.intent == "no" and not takes_no)


def _take_step(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    undone = undo.corrected(host, now, meaning) if now.mode is Mode.PLAYING else None
    outcome = _perform(host, undone.conversation if undone else now, meaning)
    if undone:
        outcome = replace(outcome, cues=(*undone.cues, *outcome.cues), since=undone.conversation)
    return undo.described(host, now, meaning, outcome)


def _perform(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    topic = agenda.question(host, now).topic
    answers = topic.answers
    if topic is topics.REMATCH and meaning.intent in answers:
        return lobby.answer_rematch(host, now, meaning)
    if now.mode is Mode.LINGERING and meaning.intent == "leave":
        return roster.leave_quietly(host, now, meaning)
    if meaning.intent in topics.COMING_AND_GOING and not agenda.current_game(host, now):
        return (roster.join if meaning.intent == "join" else roster.leave)(host, now, meaning)
    at_once = (
        "quit",
        "help",
        "undo",
        topics.LIST_GAMES,
        topics.WHERE_SCREEN,
        topics.SWITCH_LANGUAGE,
    )
    waking = now.mode in ASLEEP and meaning.intent not in (*at_once, *topics.EVEN_AT_REST)
    if meaning.intent in COMMANDS and (now.paused or not (waking or meaning.intent in answers)):
        return COMMANDS[meaning.intent](host, now, meaning)
    return ANSWERS[now.mode](host, now, meaning)
