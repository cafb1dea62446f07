"""The children's ages. The youngest decides the preset, and older ones get more pieces."""

from collections.abc import Mapping
from typing import Any, get_args

from voice_host.games.yakari.options import Options, Preset
from voice_host.games.yakari.state import OLDEST_LITTLE, OLDEST_TODDLER
from voice_host.kit import Player, Request, Setup

Kept = Mapping[str, int]  # by player, as plain data


def are_told(request: Request) -> bool:
    return bool({"age", "ages"} & request.slots.keys())


def wish(setup: Setup[Options], request: Request, asked: tuple[Player, ...] = ()) -> dict[str, Any]:
    """The preset and all the known ages, after these were told."""
    told = request.slots.get("ages") or [request.slots["age"]]
    if request.slots.get("all"):
        told *= len(setup.players)
    whose = next((them for them in (request.players, asked) if them), setup.players)
    known = dict(setup.options.ages or {})
    if len(whose) == len(told):
        known |= zip(whose, told, strict=True)
    preset = preset_for(min([*told, *known.values()]))
    if setup.options.preset and known.keys() < set(setup.players):  # another may be younger
        preset = min(preset, setup.options.preset, key=get_args(Preset).index)
    return {"preset": preset, "ages": kept(known)}


def unknown(setup: Setup[Options]) -> list[Player]:
    """Those who may be older than a toddler, or of another age than a child whose age is known."""
    known = setup.options.ages
    if known is None or len(setup.players) == 1:
        return []
    if not known and setup.options.preset != "toddler":
        return []
    return [player for player in setup.players if player not in known]


def kept(ages: Mapping[Player, int]) -> dict[str, int]:
    return {f"{player:d}": age for player, age in ages.items()}


def of_players(ages: Kept, players: tuple[Player, ...]) -> dict[Player, int]:
    return {player: ages[f"{player:d}"] for player in players if f"{player:d}" in ages}


def preset_for(age: int) -> Preset:
    return "toddler" if age <= OLDEST_TODDLER else "little" if age <= OLDEST_LITTLE else "printed"
