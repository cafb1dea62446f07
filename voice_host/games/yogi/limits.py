"""What a player cannot do or does not want, as it is said before or during a game."""

from collections.abc import Mapping, Sequence

from voice_host.games.yogi.cards import LIMBS, PARTS, SIDES, plural
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.questions import SIDE
from voice_host.kit import Aside, Cue, Player, Question, Request

_BOTH = {f"{side} {part}": plural(part) for part in LIMBS for side in SIDES}


def _limit(request: Request) -> str:
    """Both arms, say, until the side is known."""
    both, side = str(request.slots["limit"]), request.slots.get("side")
    sided = {one.split()[0]: one for one in _BOTH if _BOTH[one] == both}
    return sided.get(str(side), both)


def which_side(request: Request, before: Mapping[Player, Sequence[str]]) -> Aside | None:
    """Both sides are spared meanwhile, so the question needs no answer."""
    is_open = request.intent == "limit_cards" and request.slots.get("side") == "open"
    # Somebody in a wheelchair whose knee hurts must not get the other leg back.
    if not (is_open and request.players) or _limit(request) in before.get(request.player, ()):
        return None
    choices = tuple(say(f"choice.{side}") for side in (*SIDES, "both"))
    asking = Question(SIDE, say("side.ask", name=request.player), (request.player,), choices)
    return Aside(asking, request.again(pain=False), in_passing=True)


def _whose(request: Request) -> Player | None:
    # Anybody's card could touch them, so one player's "no touching" holds for the table.
    return request.player if request.players and request.slots["limit"] != "touching" else None


def changed_limits(
    request: Request, table: Sequence[str], personal: Mapping[Player, Sequence[str]]
) -> tuple[Player | None, tuple[str, ...]]:
    """The player, or None for the table, with their new limits."""
    player, limit = _whose(request), _limit(request)
    replaced = {limit, request.slots["limit"]}  # the answer "left" takes the place of both sides
    before = personal.get(player, ()) if player else table
    if request.intent == "allow_cards":
        replaced |= {one for one, both in _BOTH.items() if both == limit}
    others = tuple(old for old in before if old not in replaced)
    return player, others if request.intent == "allow_cards" else (*others, limit)


def limit_cue(request: Request) -> Cue:
    kind, whom = _kind(_limit(request)), _whom(_whose(request))
    lifted = request.intent == "allow_cards"
    return say("limit.lifted" if lifted else "limit.set", kind=kind, whom=whom)


def in_force(player: Player | None, limits: Sequence[str]) -> tuple[Cue, ...]:
    """A reminder of limits from an earlier game, if there are any."""
    kinds = [say("limit.none", kind=_kind(limit)) for limit in limits]
    return (say("recalled.limits", kinds=kinds, whom=_whom(player)),) if limits else ()


def _kind(limit: str) -> Cue:
    return say("limit.part", part=say(f"part.{limit}")) if limit in PARTS else say(f"limit.{limit}")


def _whom(player: Player | None) -> Cue | str:
    return say("limit.player", name=player) if player else ""
