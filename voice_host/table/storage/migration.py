"""Journals of format 1, which knew players by their names.

Each name becomes one player. A rename had rewritten the undo history then, so the history holds.
A game's own part is in its module `migration`, which has `state_from_1` and `options_from_1`.
"""

from collections.abc import Iterable, Iterator, Mapping
from types import ModuleType

from voice_host.dialogue.modes import AWAKE, HOLDS, NEVER, Mode
from voice_host.language.players import Numbering
from voice_host.language.syntax import Syntax
from voice_host.table.storage.journal import Entry


def from_1(
    entries: Iterable[Entry], games: Mapping[str, ModuleType], syntax: Syntax
) -> Iterator[Entry]:
    """Raises what `entries.apply` does for an entry that is not ours."""
    players = Numbering(syntax)

    def setup(old: Entry) -> Entry:
        seated = players.seated(old["players"])
        options = games[old["game"]].options_from_1(old["options"], seated)
        return old | {"players": seated, "options": options}

    so_far: Entry = {"paused": False}
    for old in entries:
        so_far |= old
        mode = _mode(so_far)
        new = old | {"mode": mode.value, "paused": so_far["paused"] and mode in AWAKE}
        new["setups"] = [] if HOLDS[mode].setup is NEVER else list(map(setup, so_far["setups"]))
        if "memory" in old:
            new["memory"] = old["memory"] | {"players": players.seated(old["memory"]["players"])}
        if old.get("push"):
            state = games[so_far["game"]].state_from_1
            new["push"] = [
                moment | {"state": state(moment["state"], players)} for moment in old["push"]
            ]
        yield new | {"names": dict(players.names)}


def _mode(saved: Entry) -> Mode:
    if saved["mode"] == "lobby":
        return Mode.SETTING_UP if saved["setups"] else Mode.CHOOSING
    return Mode(saved["mode"])
