"""What a player cannot do or does not want, as it is said before or during a game."""

from collections.abc import Mapping, Sequence

from voice_host.games.yogi.cards import PARTS
from voice_host.games.yogi.cues import say
from voice_host.kit import Cue, Player, Request


def _whose(request: Request) -> Player | None:
    # Anybody's card could touch them, so one player's "no touching" holds for the table.
    return request.player if request.players and request.slots["limit"] != "touching" else None


def changed_limits(
    request: Request, table: Sequence[str], personal: Mapping[Player, Sequence[str]]
) -> tuple[Player | None, tuple[str, ...]]:
    """The player, or None for the table, with their new limits."""
    player, limit = _whose(request), request.slots["limit"]
    others = tuple(old for old in (personal.get(player, ()) if player else table) if old != limit)
    return player, others if request.intent == "allow_cards" else (*others, limit)


def limit_cue(request: Request) -> Cue:
    player, limit = _whose(request), request.slots["limit"]
    kind = say("limit.part", part=say(f"part.{limit}")) if limit in PARTS else say(f"limit.{limit}")
    whom = say("limit.player", name=player) if player else ""
    lifted = request.intent == "allow_cards"
    return say("limit.lifted" if lifted else "limit.set", kind=kind, whom=whom)
