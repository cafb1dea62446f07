"""What a player cannot do or does not want, as it is said before or during a game.

The host keeps people's limits. A state has a copy of those that count at its table, which
`mirrored` brings up to date after every step.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from voice_host.games.yogi.cards import LIMBS, PARTS, SIDES, plural
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.questions import SIDE
from voice_host.games.yogi.state import State
from voice_host.kit import Aside, Cue, Player, Question, Request
from voice_host.kit.dialogue import UNSEATED, Limits

People = Mapping[Player, Limits]

# Of the limits that a flag can give, the colours only choose cards, and end with the run.
COLOURS, PROTECTING = ("purple", "orange"), ("touching", "hard")
_BOTH = {f"{side} {part}": plural(part) for part in LIMBS for side in SIDES}
_NONE = Limits()


def of_table(people: People, players: Iterable[Player]) -> tuple[str, ...]:
    return _joined(*(people.get(player, _NONE).shared for player in (UNSEATED, *players)))


def mirrored(state: State, people: People, *newcomers: Player) -> State:
    here = [player for player in (*state.players, *newcomers) if player not in state.gone]
    known = {player: people[player] for player in here if player in people}
    return replace(
        state,
        limits=_joined([flag for flag in state.given if flag in COLOURS], of_table(people, here)),
        personal={player: limits.own for player, limits in known.items() if limits.own},
        answers={player: limits.answers for player, limits in known.items() if limits.answers},
    )


def shared_out(people: People, players: Sequence[Player], more: Iterable[str] = ()) -> People:
    """Everybody takes on the table's limits: any of them may be relying on one without a word."""
    table = Limits(shared=_joined(of_table(people, players), more))
    changes = {player: people.get(player, _NONE) | table for player in players}
    return {UNSEATED: _NONE, **changes} if table.shared else {}


def changed(request: Request, players: Sequence[Player]) -> People:
    """The new limits of those whom the request concerns."""
    limit, people = _limit(request), request.limits
    # Anybody's card could touch them, so one player's "no touching" holds for the table.
    for_table = not request.players or limit == "touching"
    everybody = tuple(players) or (UNSEATED,)
    changes = {player: people.get(player, _NONE) for player in (UNSEATED, *everybody)}
    if request.intent == "allow_cards":
        lifted = {limit, *(one for one, both in _BOTH.items() if both == limit)}
        for player, old in changes.items():
            is_meant = player in request.players or limit == "touching"
            own = _without(old.own, lifted, limit) if is_meant else old.own
            shared = _without(old.shared, lifted, limit) if for_table else old.shared
            changes[player] = replace(old, own=own, shared=shared)
        return changes
    for player in everybody if for_table else ():
        changes[player] |= Limits(shared=(limit,))
    for player in request.players:
        # The answer "left" takes the place of both sides.
        others = [old for old in changes[player].own if old != request.slots["limit"]]
        changes[player] = replace(changes[player], own=_joined(others, [limit]))
    return changes


def without_flag(given: tuple[str, ...], request: Request) -> tuple[str, ...]:
    """A limit that is lifted by voice is no longer a flag's."""
    lifts = request.intent == "allow_cards" and not request.players
    return tuple(flag for flag in given if not (lifts and flag == request.slots["limit"]))


def which_side(request: Request) -> Aside | None:
    """Both sides are spared meanwhile, so the question needs no answer."""
    is_open = request.intent == "limit_cards" and request.slots.get("side") == "open"
    if not is_open or len(request.players) != 1 or request.unwell:
        return None
    # Somebody in a wheelchair whose knee hurts must not get the other leg back.
    if _limit(request) in request.limits.get(request.player, _NONE).own:
        return None
    choices = tuple(say(f"choice.{side}") for side in (*SIDES, "both"))
    asking = Question(SIDE, say("side.ask", name=request.player), (request.player,), choices)
    return Aside(asking, request.again(pain=False), in_passing=True)


def confirmation(request: Request, after: People, players: Sequence[Player]) -> tuple[Cue, ...]:
    """After a lift, it also says for whom the same limit goes on."""
    limit = _limit(request)
    whom = _whom(() if limit == "touching" else request.players)
    if request.intent != "allow_cards":
        return (say("limit.set", kind=_kind(limit), whom=whom),)
    akin = {limit, _BOTH.get(limit), *(one for one, both in _BOTH.items() if both == limit)}
    lifted = say("limit.lifted", kind=_kind(limit), whom=whom)
    if limit in of_table(after, players):
        return _still((), [limit])
    left = (_still((p,), [own for own in after[p].own if own in akin]) for p in players)
    return (lifted, *(cue for cues in left for cue in cues))


def changes(before: People, after: People) -> tuple[Cue, ...]:
    cues: list[Cue] = []
    for player in before.keys() | after.keys():
        old, new = before.get(player, _NONE), after.get(player, _NONE)
        cues += _changes(old.shared, new.shared, ())
        cues += _changes(_spoken(old.own), _spoken(new.own), (player,))
    return tuple(cue for at, cue in enumerate(cues) if cue not in cues[:at])


def reminders(people: People, players: Sequence[Player]) -> tuple[Cue, ...]:
    own = (_still((p,), _spoken(people.get(p, _NONE).own)) for p in players)
    return (*_still((), of_table(people, players)), *(cue for cues in own for cue in cues))


def news(before: State, state: State) -> Iterator[Cue]:
    """Limits that have come to the table with a player, a new name or an undo."""
    yield from _still((), [limit for limit in state.limits if limit not in before.limits])
    for player, own in state.personal.items():
        known = before.personal.get(player, ())
        yield from _still((player,), [limit for limit in _spoken(own) if limit not in known])


def _limit(request: Request) -> str:
    """Both arms, say, until the side is known."""
    both, side = str(request.slots["limit"]), request.slots.get("side")
    sided = {one.split()[0]: one for one in _BOTH if _BOTH[one] == both}
    return sided.get(str(side), both)


def _without(limits: Iterable[str], lifted: set[str], limit: str) -> tuple[str, ...]:
    """When one leg of two is better, the other is still spared."""
    other_side = [one for one, both in _BOTH.items() if both == _BOTH.get(limit) and one != limit]
    kept = (other_side if old == _BOTH.get(limit) else [old] for old in limits if old not in lifted)
    return _joined(*kept)


def _joined(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(limit for group in groups for limit in group))


def _spoken(own: Iterable[str]) -> list[str]:
    """Whose wish "no touching" was is nobody else's business."""
    return [limit for limit in own if limit != "touching"]


def _changes(old: Sequence[str], new: Sequence[str], whose: Sequence[Player]) -> Iterator[Cue]:
    for limit in (limit for limit in old if limit not in new and _BOTH.get(limit) not in new):
        yield say("limit.lifted", kind=_kind(limit), whom=_whom(whose))
    for limit in (limit for limit in new if limit not in old):
        yield say("limit.set", kind=_kind(limit), whom=_whom(whose))


def _still(whose: Sequence[Player], limits: Sequence[str]) -> tuple[Cue, ...]:
    kinds = [say("limit.none", kind=_kind(limit)) for limit in limits]
    return (say("recalled.limits", kinds=kinds, whom=_whom(whose)),) if limits else ()


def _kind(limit: str) -> Cue:
    return say("limit.part", part=say(f"part.{limit}")) if limit in PARTS else say(f"limit.{limit}")


def _whom(players: Sequence[Player]) -> Cue | str:
    return say("limit.player", name=players) if players else ""
