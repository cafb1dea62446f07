"""A conversation's saved part as journal entries. Each holds only what changed.

The undo stack is changed by `keep`, the number of moments that stay, and `push`, the moments to
put on top. A pushed state lists only the fields that differ from the latest state before it, so a
deck is written once. Reading an entry never runs a game's rules.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints

import msgspec

from voice_host.dialogue.contract import Game
from voice_host.dialogue.conversation import Conversation, Moment
from voice_host.table.storage.journal import Entry

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

SAVED = ("seed", "mode", "paused", "game", "setups", "memory")

R = TypeVar("R", bound="DataclassInstance")

_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def changes(before: Conversation | None, now: Conversation) -> Entry:
    """What to append to a journal that ends in `before`. Empty if nothing has changed."""
    entry = _differences(before, now, SAVED)
    if "setups" in entry:
        entry["setups"] = now.setups[-1:]
    old = before.moments if before else ()
    if now.moments is not old and (old or now.moments):
        keep = min(len(old), len(now.moments))
        while keep and old[keep - 1] is not now.moments[keep - 1]:
            keep -= 1
        latest = old[-1].state if old and "game" not in entry else None
        entry |= {"keep": keep, "push": []}
        for moment in now.moments[keep:]:
            names = tuple(field.name for field in fields(moment.state))
            state = _differences(latest, moment.state, names)
            entry["push"].append({"steps": moment.steps, "state": state})
            latest = moment.state
    return entry


def everything(now: Conversation) -> Iterator[Entry]:
    """A whole conversation, a move to an entry, so that damage costs only the moves after it."""
    before = None
    for depth in range(1, len(now.moments) + 1) if now.moments else (0,):
        so_far = replace(now, moments=now.moments[:depth])
        yield changes(before, so_far)
        before = so_far


def _differences(before: Any, now: Any, names: tuple[str, ...]) -> Entry:
    values = {name: getattr(now, name) for name in names}
    if before is None:
        return values
    return {
        name: value
        for name, value in values.items()
        if value is not getattr(before, name) and value != getattr(before, name)
    }


def apply(now: Conversation, entry: Entry, games: Mapping[str, Game[Any]]) -> Conversation:
    """Raises `KeyError`, `TypeError` or `msgspec.ValidationError` for an entry that is not ours."""
    now = _patched(now, {name: entry[name] for name in SAVED if name in entry})
    if "keep" not in entry:
        return now
    latest = now.state if now.moments and "game" not in entry else None
    pushed = []
    for moment in entry["push"]:
        if latest is None:
            latest = msgspec.convert(moment["state"], games[now.game or ""].state_type)
        else:
            latest = _patched(latest, moment["state"])
        pushed.append(Moment(latest, moment["steps"]))
    return replace(now, moments=(*now.moments[: entry["keep"]], *pushed))


def _patched(record: R, values: Entry) -> R:
    types = _types(type(record))
    return replace(record, **{name: msgspec.convert(values[name], types[name]) for name in values})
