"""What the host does when no answer comes: a silence, or words that it does not understand.

Only silence makes it play for somebody. Words show that the players are there, and may be saying
"wait".
"""

from dataclasses import replace

from voice_host.dialogue import agenda, lobby, playing, topics, undo
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.events import Heard, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Mode
from voice_host.dialogue.questions import Miss, Question
from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue
from voice_host.language.words import spell, trimmed

# More words than these were meant for somebody else, and are no attempt at an answer.
MUMBLE = {"heard": 3, "typed": 5}
HINTS = ("no_choice", "one_choice", "two_choices")


def kind(event: Typed | Heard) -> Miss:
    return "typed" if isinstance(event, Typed) else "heard"


def silence(host: Host, now: Conversation, asking: Question) -> Outcome:
    if asking.topic.patience.wait is None or agenda.given_up(now, asking):
        return playing.rest(now) if host.always_on else remark(now)
    return missed(host, now, asking, "silence")


def not_understood(
    host: Host, now: Conversation, asking: Question, event: Typed | Heard
) -> Outcome:
    """Table talk gets nothing. Words for the host are told what it can do, but only once."""
    lexicon, outcome = host.locale.lexicon, remark(now)
    mumble = 0 < len(lexicon.plain(lexicon.spoken(event.text))) <= MUMBLE[kind(event)]
    if mumble and asking.topic.patience.mumbles and not agenda.given_up(now, asking):
        outcome = missed(host, now, asking, kind(event))
    if outcome.cues or outcome.prompt:
        return outcome
    must_reply = isinstance(event, Typed) and event.for_host and event.text.strip()
    called = now.mode not in ASLEEP and _calls_host(event.text, lexicon)
    if not now.no_matches and (must_reply or called):
        return remark(replace(now, no_matches=1), _hint(asking))
    return remark(outcome.conversation, cue("puzzled.again")) if must_reply else outcome


def _calls_host(text: str, lexicon: Lexicon) -> bool:
    """Whether the words begin or end with one of the host's names."""
    words, names = lexicon.plain(text), lexicon.host_names
    rest = trimmed(words, lexicon.openers - names, ())
    opens = any(spell(rest[:size]) in names for size in (1, 2))
    return opens or (bool(words and words[-1].pause_before) and words[-1].key in names)


def missed(host: Host, now: Conversation, asking: Question, miss: Miss) -> Outcome:
    """A short re-ask, then one with an example, then a way forward."""
    reasks = asking.topic.patience.reasks
    if miss != "silence" and now.mode is Mode.PLAYING and not now.aside:
        now = replace(now, no_matches=now.no_matches + 1)
        return _reask(host, now, asking) if now.no_matches <= reasks else remark(now)
    now = replace(now, misses=now.misses + 1)
    if now.aside and (miss == "silence" or now.misses > reasks):
        # Misses at a name go on counting, or an empty room would be offered nicknames for ever.
        now = replace(now, aside=None)
        misses = now.misses if agenda.question(host, now).topic is topics.PLAYER else 0
        return reply(replace(now, misses=misses), cue("aside.lapsed"))
    if now.misses <= reasks:
        return _reask(host, now, asking)
    in_play = now.mode is Mode.PLAYING
    outcome = playing.unanswered(host, now) if in_play else lobby.unanswered(host, now, miss)
    return undo.described(host, now, Meaning(""), outcome)


def _reask(host: Host, now: Conversation, asking: Question) -> Outcome:
    key = asking.topic.line("again" if now.misses + now.no_matches == 1 else "help")
    known = key in host.locale.phrasebook
    return remark(now, Cue(key, asking.prompt.values) if known else asking.prompt)


def _hint(asking: Question) -> Cue:
    examples = dict(zip(("first", "second"), asking.choices, strict=False))
    return Cue(f"puzzled.{HINTS[len(examples)]}", examples)
