"""The core: a conversation and an event in, a conversation and a reply out.

Nothing here reads a clock, a file or a device. So a driver can try an answer that nobody has given
yet, render the reply ahead of time, and throw the conversation away.
"""

from dataclasses import replace

from voice_host.dialogue import agenda, lobby, naming, playing, pronunciation, topics
from voice_host.dialogue.commands import COMMANDS, Handler
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.events import Event, Heard, Notice, Silence, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Mode
from voice_host.dialogue.questions import Miss, Question, Topic, confirm
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, Line, cue
from voice_host.language.words import LONGEST_TEXT

# More words than these were meant for somebody else, and are no attempt at an answer.
SPOKEN_MUMBLE = 3
TYPED_MUMBLE = 5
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
    after, lines = finish(host, now, outcome)
    return after, meaning, lines


def finish(
    host: Host, before: Conversation, outcome: Outcome
) -> tuple[Conversation, tuple[Line, ...]]:
    """Put an outcome into words, and number the question that follows it."""
    outcome = naming.told_apart(host, before, outcome)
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
        outcome = remark(now, cue(f"notice.{event.key}"))
        return None, replace(outcome, prompt=event.key == "microphone_back")
    if event.asked not in (None, now.asked) or now.mode is Mode.ENDED:
        return None, remark(now)
    if isinstance(event, Silence):
        return None, _silence(host, now, agenda.question(host, now))
    if isinstance(event, Typed) and len(event.text) > LONGEST_TEXT:
        return None, remark(now, cue("notice.too_long"))
    if isinstance(event, Typed) and UNREADABLE in event.text:
        return None, remark(now, cue("notice.unreadable"))
    return _hear(host, replace(now, unheard=0), event)


def _hear(host: Host, now: Conversation, event: Typed | Heard) -> tuple[Meaning | None, Outcome]:
    asking = agenda.question(host, now)
    expected = agenda.expectation(host, now, asking)
    typed = isinstance(event, Typed)
    heard = event if isinstance(event, Heard) else Heard(event.text)
    meaning = host.locale.understand(event.text, expected) if typed else heard.meaning
    if meaning is None or meaning.intent not in expected.intents:
        words = len(host.locale.lexicon.plain(event.text))
        mumble = 0 < words <= (TYPED_MUMBLE if typed else SPOKEN_MUMBLE)
        if mumble and asking.topic.patience.mumbles and not agenda.given_up(now, asking):
            return None, _miss(host, now, asking, "typed" if typed else "heard")
        return None, remark(now)
    seated = naming.with_players(host, now, meaning)
    if not heard.sure and not (expected.free and expected.free.intent == meaning.intent):
        taken, outcome = _unsure(host, now, asking, heard.text, seated)
        return meaning if taken else None, outcome
    if heard.clip:
        seated = replace(seated, slots={**seated.slots, "clip": heard.clip})
    return meaning, _act(host, replace(now, misses=0), seated)


def _act(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    topic = agenda.question(host, now).topic
    if now.aside and meaning.intent in topic.answers:
        then, now = now.aside.then, replace(now, aside=None)
        if meaning.intent == "no":
            return reply(now, cue("aside.dropped"))
        slots, guessed = {**then.slots, **meaning.slots}, then.guessed + meaning.guessed
        return _act(host, now, replace(then, slots=slots, guessed=guessed))
    settled = naming.with_speaker(host, now, meaning)
    outcome = settled if isinstance(settled, Outcome) else _perform(host, now, settled, topic)
    if meaning.guessed and _changed(now, outcome.conversation):  # Tim may not be our Tom
        prompt = cue("names.guessed", names=meaning.guessed)
        return reply(replace(now, aside=confirm(prompt, replace(meaning, guessed=()))))
    return outcome


def _changed(before: Conversation, now: Conversation) -> bool:
    parts = ("moments", "setups", "names", "memory")
    return any(getattr(now, part) != getattr(before, part) for part in parts)


def _perform(host: Host, now: Conversation, meaning: Meaning, topic: Topic) -> Outcome:
    answers = topic.answers
    if topic is topics.REMATCH and meaning.intent in answers:
        return lobby.answer_rematch(host, now, meaning)
    waking = now.mode in ASLEEP and meaning.intent not in ("quit", "help")
    if meaning.intent in COMMANDS and (now.paused or not (waking or meaning.intent in answers)):
        return COMMANDS[meaning.intent](host, now, meaning)
    return ANSWERS[now.mode](host, now, meaning)


def _unsure(
    host: Host, now: Conversation, asking: Question, text: str, meaning: Meaning
) -> tuple[bool, Outcome]:
    """Probably meant, but unclear: ask, rather than guess or stay mute. True if it is taken up."""
    if now.mode in ASLEEP:
        return False, remark(now)
    if now.aside or meaning.intent in ("yes", "no"):
        return False, _miss(host, now, asking, "heard")
    outcome = _act(host, now, meaning)
    if outcome.conversation.aside:  # it would be asked about anyway
        return True, outcome
    check = confirm(cue("unsure", words=text.strip(" .!?")), meaning)
    return False, reply(replace(now, aside=check))


def _silence(host: Host, now: Conversation, asking: Question) -> Outcome:
    if asking.topic.patience.wait is None or agenda.given_up(now, asking):
        return playing.rest(now) if host.always_on else remark(now)
    return _miss(host, now, asking, "silence")


def _miss(host: Host, now: Conversation, asking: Question, miss: Miss) -> Outcome:
    """A short re-ask, then one with an example, then a way forward."""
    topic = asking.topic
    now = replace(now, misses=now.misses + 1)
    if now.aside and (miss == "silence" or now.misses > topic.patience.reasks):
        # Misses at a name go on counting, or an empty room would be offered nicknames for ever.
        now = replace(now, aside=None)
        misses = now.misses if agenda.question(host, now).topic is topics.PLAYER else 0
        return reply(replace(now, misses=misses), cue("aside.lapsed"))
    if now.misses <= topic.patience.reasks:
        key = topic.line("again" if now.misses == 1 else "help")
        reask = Cue(key, asking.prompt.values) if key in host.locale.phrasebook else asking.prompt
        return remark(now, reask)
    if now.mode is Mode.PLAYING:
        return playing.unanswered(host, now)
    return lobby.unanswered(host, now, miss)
