"""Journals of earlier formats. A game's own part is in its module `migration`."""

from collections.abc import Iterable, Iterator, Mapping
from types import ModuleType

from voice_host.dialogue import history
from voice_host.dialogue.contract import Limits
from voice_host.dialogue.conversation import UNSEATED_KEY
from voice_host.dialogue.modes import AWAKE, HOLDS, NEVER, Mode
from voice_host.dialogue.numbering import Numbering
from voice_host.language.names import name_key
from voice_host.language.syntax import Syntax
from voice_host.table.storage.journal import Entry


def from_1(
    entries: Iterable[Entry], games: Mapping[str, ModuleType], syntax: Syntax
) -> Iterator[Entry]:
    """Format 1 knew players by their names. Each name becomes one player.

    A rename had rewritten the undo history then, so the history holds.
    """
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


def from_2(entries: Iterable[Entry], games: Mapping[str, ModuleType]) -> Iterator[Entry]:
    """Format 2 had people's limits inside a game's states, set-ups and notes."""
    games = {name: game for name, game in games.items() if hasattr(game, "limits_from_2")}
    so_far: Entry = {}
    states: list[Entry] = []  # the undo stack
    for old in entries:
        so_far |= old
        new = dict(old)
        if "keep" in old:
            latest = states[-1] if states and "game" not in old else {}
            del states[old["keep"] :]
            for moment in old["push"]:
                states.append(latest := latest | moment["state"])
            if game := games.get(so_far["game"]):
                new["push"] = [m | {"state": game.state_from_2(m["state"])} for m in old["push"]]
        if "setups" in old:
            new["setups"] = [_setup_from_2(setup, games) for setup in old["setups"]]
        limits = _limits(so_far, states[-1] if states else None, games)
        yield new | {"memory": so_far["memory"] | {"limits": limits}}


def _setup_from_2(old: Entry, games: Mapping[str, ModuleType]) -> Entry:
    game = games.get(old["game"])
    return old | {"options": game.options_from_2(old["options"])} if game else old


def _limits(saved: Entry, state: Entry | None, games: Mapping[str, ModuleType]) -> Entry:
    keys = {int(player): name_key(name) for player, name in saved["names"].items()}
    found: dict[str, Limits] = {}
    for name, game in games.items():
        on_the_table = state if saved["game"] == name else None
        setups = [setup for setup in saved["setups"] if setup["game"] == name]
        evening = saved["memory"].get("evenings", {}).get(name)
        for player, limits in game.limits_from_2(on_the_table, setups, evening):
            key = keys.get(int(player), UNSEATED_KEY)
            found[key] = found.get(key, Limits()) | limits
    return {key: history.as_json(limits) for key, limits in found.items() if limits != Limits()}


def _mode(saved: Entry) -> Mode:
    if saved["mode"] == "lobby":
        return Mode.SETTING_UP if saved["setups"] else Mode.CHOOSING
    return Mode(saved["mode"])
