"""A conversation's saved part as journal entries. Each holds only what changed.

The undo stack is changed by `keep`, the number of moments that stay, and `push`, the moments to
put on top. Reading an entry never runs a game's rules.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from voice_host.dialogue import history
from voice_host.dialogue.contract import AnyGame, Setup
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.modes import Mode
from voice_host.table.storage.journal import Entry

SAVED = (
    *("seed", "mode", "paused", "unwell", "game", "setups", "shelf"),
    *("names", "memory", "regrouped", "language", "game_language"),
)


def changes(before: Conversation | None, now: Conversation) -> Entry:
    """What to append to a journal that ends in `before`. Empty if nothing has changed."""
    entry = history.differences(before, now, SAVED)
    old = before.moments if before else ()
    if now.moments is not old and (old or now.moments):
        keep = min(len(old), len(now.moments))
        while keep and old[keep - 1] is not now.moments[keep - 1]:
            keep -= 1
        latest = old[-1].state if old and "game" not in entry else None
        entry |= {"keep": keep, "push": list(history.packed(now.moments[keep:], latest))}
    return entry


def everything(now: Conversation) -> Iterator[Entry]:
    """A whole conversation, a move to an entry, so that damage costs only the moves after it."""
    before = None
    for depth in range(1, len(now.moments) + 1) if now.moments else (0,):
        so_far = replace(now, moments=now.moments[:depth])
        yield changes(before, so_far)
        before = so_far


def apply(now: Conversation, entry: Entry, games: Mapping[str, AnyGame]) -> Conversation:
    """Raises `LookupError`, `TypeError` or `ValueError` for an entry that is not ours."""
    plain = {name: entry[name] for name in SAVED if name in entry and name != "setups"}
    parts = history.converted_fields(plain, Conversation)
    if "setups" in entry:
        parts["setups"] = tuple(_setup(setup, games[setup["game"]]) for setup in entry["setups"])
    if "keep" in entry:
        latest = now.state if now.moments and "game" not in entry else None
        game = parts.get("game") or now.game or ""
        pushed = entry["push"] and history.unpacked(entry["push"], games[game].state_type, latest)
        parts["moments"] = (*now.moments[: entry["keep"]], *pushed)
    return replace(now, **parts)


def missing_game(saved: Iterable[Entry], installed: Container[str]) -> str | None:
    """The game that the journal ends in, or is setting up, if it is not installed."""
    end: Entry = {}
    for entry in saved:
        end |= entry
    return next((game for game in _games(end) if game not in installed), None)


def of_installed(saved: Iterable[Entry], installed: Container[str]) -> Iterator[Entry]:
    """While a missing game is played or set up, the host seems to rest. Its memory stays."""
    so_far: Entry = {}
    for entry in saved:
        so_far |= entry
        if all(game in installed for game in _games(so_far)):
            yield {key: so_far[key] for key in ("mode", "paused") if key in so_far} | entry
            continue
        resting: Entry = entry | {"mode": Mode.RESTING.value, "setups": []}
        resting |= {"paused": False, "unwell": None}
        if so_far["game"] not in installed:
            resting |= {"game": None, "keep": 0, "push": []}
        yield resting


def _games(saved: Entry) -> list[str]:
    games = [saved.get("game"), *(setup["game"] for setup in saved.get("setups", ()))]
    return [game for game in games if game]


def _setup(saved: Entry, game: AnyGame) -> Setup[Any]:
    setup: Setup[Any] = history.converted(saved, Setup[Any])
    return replace(setup, options=history.converted(saved["options"], game.options_type))
