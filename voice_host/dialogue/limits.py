"""What people cannot do or do not want.

A limit belongs to the person. It is kept by name in the memory, outside every game and its
history, and only a step that returns `limits` changes it. No command has to respect a limit by
itself: `enforced` runs after every step, and lets the game put right whatever breaks one.
"""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.dialogue.contract import Limits
from voice_host.dialogue.conversation import Conversation, Outcome
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Mode
from voice_host.language.meaning import Meaning
from voice_host.language.names import name_key
from voice_host.language.players import Player


def changed(now: Conversation, limits: Mapping[Player, Limits]) -> Conversation:
    new = {now.key_of(player): own for player, own in limits.items()}
    kept = {key: own for key, own in (now.memory.limits | new).items() if own != Limits()}
    if kept == now.memory.limits:
        return now
    return replace(now, memory=replace(now.memory, limits=kept))


def amended(now: Conversation, state: object) -> Conversation:
    """What a limit does to the game is no move of its own, so undo passes over it."""
    moment = replace(now.moments[-1], state=state, steps=now.steps + 1)
    return replace(now, moments=(*now.moments[:-1], moment))


def passed_on(now: Conversation, old_name: str, new_name: str) -> Conversation:
    """The host cannot tell a nickname from a mix-up of two people, so both names keep them."""
    old, new, memory = name_key(old_name), name_key(new_name), now.memory
    if old == new or old not in memory.limits:
        return now
    limits = memory.limits | {new: memory.limits.get(new, Limits()) | memory.limits[old]}
    return replace(now, memory=replace(memory, limits=limits, renamed=memory.renamed | {old: new}))


def enforced(host: Host, before: Conversation, outcome: Outcome) -> Outcome:
    now = outcome.conversation
    for player in () if now.erasure else before.names.keys() & now.names.keys():
        now = passed_on(now, before.names[player], now.names[player])
    if now.mode is not Mode.PLAYING:
        return replace(outcome, conversation=now)
    step = host.game_of(now).enforce(now.state, host.request(now, Meaning("")))
    if step.state != now.state:
        now = amended(now, step.state)
    cues, prompt = (*outcome.cues, *step.cues), outcome.prompt or bool(step.cues)
    return replace(outcome, conversation=changed(now, step.limits), cues=cues, prompt=prompt)
