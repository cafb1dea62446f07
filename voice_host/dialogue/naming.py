"""Keeping players' names apart, and mending a misheard one."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from voice_host.dialogue import agenda, playing, topics
from voice_host.dialogue.contract import Setup
from voice_host.dialogue.conversation import Conversation, Outcome, say
from voice_host.dialogue.host import Host
from voice_host.dialogue.questions import Aside, Question
from voice_host.language.meaning import Meaning
from voice_host.language.names import same_name, sound_alike
from voice_host.language.speech import Cue, cue

T = TypeVar("T")


def clash(name: str, others: tuple[str, ...]) -> Cue | None:
    taken = any(same_name(name, other) for other in others)
    return cue("names.taken", name=name) if taken else None


def warnings(host: Host, names: tuple[str, ...], new: int) -> tuple[Cue, ...]:
    """For the last `new` names, where one could be taken for an earlier one."""
    pairs = ((names[at], sound_alike(names[at], names[:at])) for at in range(len(names))[-new:])
    nickname = free_nickname(host, names)
    alike = (cue("names.alike", name=a, other=b, nickname=nickname) for a, b in pairs if b)
    return tuple(alike)[:1]


def free_nickname(host: Host, names: tuple[str, ...]) -> str:
    return next(name for name in host.lexicon.names.nicknames.ordered if name not in names)


def rename(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    names = agenda.players(host, now)
    old, new = meaning.slots.get("player"), meaning.slots.get("name")
    if not names or (old is not None and old == new):
        return say(now)
    if old is None:
        choices = tuple(cue("choice.words", words=name) for name in names)
        asking = Question(topics.WHOSE_NAME, cue("rename.who.ask", players=names), None, choices)
        return say(replace(now, aside=Aside(asking, meaning)))
    if new is None:
        asking = Question(topics.NEW_NAME, cue("rename.name.ask", name=old), old)
        return say(replace(now, aside=Aside(asking, meaning)))
    if taken := clash(new, tuple(name for name in names if name != old)):
        return say(now, taken)
    return say(_renamed(host, replace(now, aside=None), old, new), cue("rename.done", name=new))


def _renamed(host: Host, now: Conversation, old: str, new: str) -> Conversation:
    """The name is mended in the undo history too, as far back as the player goes.

    If somebody else had it during that time, the change is a step of its own instead.
    """
    if now.mode == "lobby":
        setups = _mended(now.setups, old, new, lambda setup: setup.players, _rename_in_setup)
        return replace(now, setups=setups)
    game = host.game_of(now)
    moments = _mended(
        now.moments,
        old,
        new,
        lambda moment: game.standing(moment.state).players,
        lambda moment, old, new: replace(moment, state=game.rename(moment.state, old, new)),
    )
    return playing.remember_players(host, replace(now, moments=moments))


def _mended(
    history: tuple[T, ...],
    old: str,
    new: str,
    names_in: Callable[[T], tuple[str, ...]],
    rename: Callable[[T, str, str], T],
) -> tuple[T, ...]:
    since = len(history)
    while since and old in names_in(history[since - 1]):
        since -= 1
    others = {name for then in history[since:] for name in names_in(then)} - {old}
    if clash(new, tuple(others)):
        return (*history, rename(history[-1], old, new))
    return (*history[:since], *(rename(then, old, new) for then in history[since:]))


def _rename_in_setup(setup: Setup, old: str, new: str) -> Setup:
    return replace(setup, players=tuple(new if name == old else name for name in setup.players))
