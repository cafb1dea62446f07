"""A game's moves as plain data. Each state lists only what differs, so a deck is written once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any, get_type_hints

import msgspec

from voice_host.dialogue.conversation import Deed, Moment

_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def packed(moments: Iterable[Moment], latest: Any = None) -> Iterator[dict[str, Any]]:
    """`latest` is the state before the first of them, if there is one."""
    for moment in moments:
        names = [field.name for field in fields(moment.state)]
        deed = {"deed": moment.deed} if moment.deed else {}
        yield {"steps": moment.steps, "state": differences(latest, moment.state, names), **deed}
        latest = moment.state


def unpacked(
    moments: Iterable[Mapping[str, Any]], state_type: type, latest: Any = None
) -> Iterator[Moment]:
    for moment in moments:
        if latest is None:
            latest = converted(moment["state"], state_type)
        else:
            latest = replace(latest, **converted_fields(moment["state"], state_type))
        yield Moment(latest, moment["steps"], converted(moment.get("deed"), Deed | None))


def differences(before: Any, now: Any, names: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(now, name) for name in names}
    if before is None:
        return values
    return {
        name: value
        for name, value in values.items()
        if value is not getattr(before, name) and value != getattr(before, name)
    }


def as_json(value: object) -> Any:
    """In the types that JSON has."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=int))


def converted(value: object, wanted: Any) -> Any:
    return msgspec.convert(value, wanted, dec_hook=lambda player, number: player(number))


def converted_fields(values: Mapping[str, Any], record: type) -> dict[str, Any]:
    return {name: converted(value, _types(record)[name]) for name, value in values.items()}
