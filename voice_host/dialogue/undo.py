"""Undo takes back the last step, and says what it was.

No command has to take part. After every event, `recorded` compares the conversation with the one
before it, and keeps that as a checkpoint if anything has changed. So a move, a mended name and an
answer in set-up are steps alike. `described` finds the line for a step by the request's intent, or
by the question that it answered.

A limit, a pause and the voice's levels are settings. Undo takes one back only straight after it was
said, and later passes over it, so that nobody loses a limit by taking back some moves.

Checkpoints last for one run. Beyond them, undo goes on through the game's saved moves.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.dialogue import agenda, playing, shelf
from voice_host.dialogue.conversation import Checkpoint, Conversation, Deed, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, AWAKE, Change, Mode
from voice_host.dialogue.pronunciation import UNKNOWN
from voice_host.language.meaning import Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Cue, Value, cue

MOST_CHECKPOINTS = 100
UNNAMED = Deed("undo.done")  # a move of a game that has no line for it, or of an earlier release


def described(host: Host, before: Conversation, meaning: Meaning, outcome: Outcome) -> Outcome:
    """With the deed that this request was, if it changed anything. A silence has no intent."""
    before, now = outcome.since or before, outcome.conversation
    if now.erasure or not is_step(before, now):
        return outcome
    asking = agenda.question(host, replace(before, aside=None))
    answers = meaning.intent in ("", *asking.topic.answers)
    if _sets_limits(before, outcome) and not (answers and before.mode is Mode.SETTING_UP):
        return outcome
    game = agenda.current_game(host, before)
    prefix = f"{game.name}." if game else ""
    names = (outcome.undo, meaning.intent, asking.topic.id.removeprefix(prefix) if answers else "")
    keys = (key for name in names if name for key in (f"{prefix}undo.{name}", f"undo.{name}"))
    line = next((key for key in keys if key in host.locale.phrasebook), UNNAMED.line)
    named = host.request(before, meaning).players or _concerned(host, before, now)
    deed = Deed(line, named, asking.addressee)
    if _is_move(before, now):
        now = replace(now, moments=(*now.moments[:-1], replace(now.moments[-1], deed=deed)))
    return replace(outcome, conversation=now, deeds=(deed,))


def recorded(before: Conversation, outcome: Outcome) -> Outcome:
    """Every event passes through here."""
    before, now = outcome.since or before, outcome.conversation
    if now.erasure or now.mode in (Mode.RESTING, Mode.ENDED):
        now = replace(now, checkpoints=(), retraction=None)
        return replace(outcome, conversation=now)
    sets_limits, pauses = _sets_limits(before, outcome), now.paused and not before.paused
    is_setting = sets_limits or pauses or now.memory.levels != before.memory.levels
    step = Checkpoint(replace(before, retraction=None), outcome.deeds, now.aside, sets_limits)
    if is_step(before, now) and (outcome.deeds or not is_setting):
        kept = replace(step, before=replace(step.before, checkpoints=()), sets_limits=False)
        checkpoints = (*before.checkpoints, kept)[-MOST_CHECKPOINTS:]
        now = replace(now, checkpoints=checkpoints, retraction=None)
    if is_setting or now.paused != before.paused:
        now = replace(now, retraction=step if is_setting else None)
    return replace(outcome, conversation=now)


def is_step(before: Conversation, now: Conversation) -> bool:
    """Merely waking up is none, and nor is asking a question."""
    return (
        (now.mode is not before.mode and before.mode not in ASLEEP)
        or now.moments is not before.moments
        or (now.setups, now.language) != (before.setups, before.language)
        or now.memory.players != before.memory.players
        or now.memory.sounds != before.memory.sounds
        or any(now.names.get(player, name) != name for player, name in before.names.items())
    )


def take_back(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    latest = now.retraction or (now.checkpoints[-1] if now.checkpoints else None)
    names_a_move = meaning.slots.get("move") and now.mode is Mode.PLAYING
    if now.aside:
        is_of_step = latest and latest.aside is now.aside
        if not (is_of_step or (names_a_move and now.aside.in_passing)):
            return reply(replace(now, aside=None), cue("undo.question"))
        now = replace(now, aside=None)
    if names_a_move:
        outcome = _last_move(host, now)
    elif now.unwell and not (latest and latest.before.unwell):
        outcome = playing.unpause(host, now, cue("undo.pause"))
    elif now.retraction:
        outcome = _retract(host, now, now.retraction)
    else:
        outcome = _last_step(host, now)
    then = replace(outcome.conversation, retraction=None)
    return replace(outcome, conversation=then, since=then)


def corrected(host: Host, now: Conversation, meaning: Meaning) -> Outcome | None:
    """For a request that takes the place of the last move, and of a choice that followed it."""
    game, request = host.game_of(now), host.request(now, meaning)
    if meaning.intent not in (*game.commands, *(a for topic in game.topics for a in topic.answers)):
        return None
    last = [moment.deed or UNNAMED for moment in now.moments[-2:]]
    is_one_turn = last[0].addressee == last[-1].addressee and not last[-1].players
    for depth in (1, 2) if is_one_turn else (1,):
        earlier = now.moments[:-depth]
        if earlier and game.corrects(now.state, earlier[-1].state, request):
            then = now
            for _ in range(depth):
                then = _last_move(host, then).conversation
            return _told(host, now, then, [last[-depth]])
    return None


def _last_step(host: Host, now: Conversation) -> Outcome:
    if not now.checkpoints:
        return _saved_move(host, now)
    *earlier, step = now.checkpoints
    then = replace(_restored(now, step.before), checkpoints=tuple(earlier))
    if then.mode in AWAKE:
        then = replace(
            then.after(Change.PAUSE if now.paused else Change.UNPAUSE), unwell=now.unwell
        )
    elif then.mode is Mode.RESTING:
        then = replace(then, checkpoints=())
    return _told(host, now, then, step.deeds or [UNNAMED])


def _last_move(host: Host, now: Conversation) -> Outcome:
    """Whatever else has been said since that move stays."""
    if now.checkpoints and len(now.checkpoints[-1].before.moments) != len(now.moments):
        return _last_step(host, now)
    return _saved_move(host, replace(now, checkpoints=(), retraction=None))


def _saved_move(host: Host, now: Conversation) -> Outcome:
    if now.mode is Mode.PLAYING and len(now.moments) > 1:
        then = playing.remember_players(host, replace(now, moments=now.moments[:-1]))
        return _told(host, now, then, [now.moments[-1].deed or UNNAMED])
    if now.mode is Mode.PLAYING and (displaced := shelf.undone_to(host, now)):
        return shelf.bring_back(host, now, displaced)
    return reply(now, cue("undo.nothing"))


def _retract(host: Host, now: Conversation, step: Checkpoint) -> Outcome:
    then = _restored(now, step.before)
    limits = (step.before if step.sets_limits else now).memory.limits
    then = replace(
        then, memory=replace(then.memory, limits=limits, levels=step.before.memory.levels)
    )
    return _told(host, now, then, step.deeds, *_settings(host, now, then))


def _settings(host: Host, now: Conversation, then: Conversation) -> Iterator[Cue]:
    if (game := agenda.current_game(host, now)) and then.memory.limits != now.memory.limits:
        yield from game.limits_changed(now.limits, then.limits) or [cue("undo.limits")]
    for name in host.levels:
        if then.memory.levels.get(name) != now.memory.levels.get(name):
            yield cue(f"undo.{name}")
    if now.paused and not then.paused:
        yield cue("undo.pause")


def _restored(now: Conversation, before: Conversation) -> Conversation:
    """With the settings of today, and with what the host has asked and said meanwhile."""
    memory = replace(
        before.memory,
        limits=now.memory.limits,
        renamed=now.memory.renamed,
        levels=now.memory.levels,
        scare=now.memory.scare or before.memory.scare,
        sounds=dict.fromkeys(now.memory.sounds, UNKNOWN) | before.memory.sounds,
    )
    names = now.names | before.names  # so that a newcomer can still be spoken of
    calm = replace(before, aside=None, misses=0, no_matches=0, unheard=0)
    return replace(calm, names=names, memory=memory, asked=now.asked, told=now.told)


def _told(
    host: Host, now: Conversation, then: Conversation, deeds: Sequence[Deed], *settings: Cue
) -> Outcome:
    host = host.speaking(then.language)
    lines = [_worded(host, now, deed) for deed in reversed(deeds)]
    cues = [*lines, *settings, *_put_back(host, now, then)]
    return reply(then, *(cue for at, cue in enumerate(cues) if cue not in cues[:at]))


def _worded(host: Host, now: Conversation, deed: Deed) -> Cue:
    name = deed.players or deed.addressee
    values: dict[str, Value] = {"name": name, "addressee": deed.addressee}
    values["called"] = host.names(now).of(name)
    wordings = host.locale.phrasebook.wordings.get(deed.line)
    if wordings and all(values.get(field) for field in wordings.fields):
        return Cue(deed.line, {field: values[field] for field in wordings.fields})
    return Cue(UNNAMED.line)


def _put_back(host: Host, now: Conversation, then: Conversation) -> Iterator[Cue]:
    if not _is_same_game(now, then) or now.state == then.state:
        return
    if host.unfinished(now) and not host.unfinished(then):
        yield cue("undo.rematch")
        return
    if host.unfinished(then) and not host.unfinished(now):
        yield cue("undo.win")
    yield from host.game_of(now).undone(now.state, then.state)


def _is_same_game(one: Conversation, other: Conversation) -> bool:
    """A rematch counts as the same. One that comes off the shelf does not."""
    in_play = one.mode is other.mode is Mode.PLAYING
    return in_play and one.game == other.game and one.shelf == other.shelf


def _is_move(before: Conversation, now: Conversation) -> bool:
    return _is_same_game(before, now) and now.moments[-2:-1] == before.moments[-1:]


def _sets_limits(before: Conversation, outcome: Outcome) -> bool:
    return outcome.sets_limits and outcome.conversation.memory.limits != before.memory.limits


def _concerned(host: Host, before: Conversation, now: Conversation) -> tuple[Player, ...]:
    """Those who came, got another name or went."""
    old, new = _here(host, before), _here(host, now)
    came = tuple(player for player in new if player not in old)
    renamed = tuple(player for player in new if now.names[player] != before.names.get(player))
    return came or renamed or tuple(player for player in old if player not in new)


def _here(host: Host, now: Conversation) -> tuple[Player, ...]:
    return agenda.players(host, now) if now.mode is Mode.SETTING_UP else now.memory.players
