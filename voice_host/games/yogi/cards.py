"""Cards, and what a body can do with them.

A part is named for one side ("left hand"), for either ("hand") or for both ("hands"). A card
`needs` the parts that it uses at all, and `holds` those that it ties up. A hold may go on to name a
pose ("left elbow straight"). Two cards can hold one part only if both name the same pose. A pose
after "not" ties nothing up, and rules out that pose alone ("hands not behind back").
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal

BLANK = "___"

Colour = Literal["green", "orange", "blue", "purple"]
Kind = Literal["green", "orange", "blue"]


@dataclass(frozen=True)
class Card:
    colour: Colour
    text: str
    acts_as: Kind = "green"  # matters for a purple card only
    suggestions: tuple[str, ...] = ()  # fillings, such as "your knee"
    easy: bool = False
    touches: bool = False  # other people
    needs: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()
    gloss: str = ""  # the instruction in plain words
    guessed: tuple[str, ...] = ()  # of "needs" and "touches", those that nobody has declared

    @property
    def kind(self) -> Kind:
        """How the card is played, once any blank is filled."""
        return self.acts_as if self.colour == "purple" else self.colour


SIDES = ("left", "right")
# Each runs outwards, so a part that cannot be used takes the later ones with it. The hand is where
# the hand is; the grip is what its fingers do.
_LIMBS = (("arm", "shoulder", "elbow", "hand", "grip"), ("leg", "knee", "foot"), ("eye",))
_LIMB_OF = {part: limb for limb in _LIMBS for part in limb}
_SINGLE = ("neck", "back")
_NOT = "not "


def plural(part: str) -> str:
    return "feet" if part == "foot" else f"{part}s"


def _names(part: str) -> dict[str, tuple[str, ...]]:
    """The names of a paired part, with the sides that each means. No side means either."""
    return {f"{side} {part}": (side,) for side in SIDES} | {plural(part): SIDES, part: ()}


_NAMED = {name: (part, sides) for part in _LIMB_OF for name, sides in _names(part).items()}
_NAMED |= {part: (part, ("",)) for part in _SINGLE}

CARD_PARTS = tuple(_NAMED)  # what a card may need or hold
LIMBS = ("arm", "hand", "leg", "foot")
PARTS = (  # what a player may be unable to use
    *(name for part in LIMBS for name in _names(part) if name != part),
    *_SINGLE,
    "eyes",
)

# Proving a large team's cards impossible can take very long; unproven counts as possible.
_MAX_TRIES = 2000

_Place = tuple[str, str]  # a side and a part
_Body = frozenset[tuple[_Place, str]]  # what is tied up, with its pose or ""


def split_hold(hold: str) -> tuple[str, str]:
    """The part and the pose of a hold such as "left elbow straight"."""
    words = hold.split()
    length = 2 if hold.startswith(SIDES) else 1
    return " ".join(words[:length]), " ".join(words[length:])


def tied_up(holds: Iterable[str]) -> list[str]:
    """The parts alone, apart from those that only have to avoid a pose."""
    return [part for part, pose in map(split_hold, holds) if not pose.startswith(_NOT)]


def suits(card: Card, limits: Collection[str]) -> bool:
    """Limits are "touching", "hard", "orange", "purple", and `PARTS` that cannot be used."""
    traits = {card.colour: True, card.kind: True, "touching": card.touches, "hard": not card.easy}
    return not any(traits.get(limit) for limit in limits) and can_do(card, limits)


def can_do(card: Card, limits: Collection[str]) -> bool:
    """Without the `PARTS` among the limits."""
    lost = _lost(limits)
    for name in (*card.needs, *tied_up(card.holds)):
        part, sides = _NAMED[name]
        usable = [(side, part) not in lost for side in sides or SIDES]
        if not (all(usable) if sides else any(usable)):
            return False
    return True


def possible(cards: Iterable[Card], bodies: int = 1, limits: Collection[str] = ()) -> bool:
    """Can so many people keep all the cards at once, each without the parts in `limits`?

    Only the logically impossible is refused, such as one hand in two places.
    """
    demands = sorted((_ways(card.holds) for card in cards if card.holds), key=len)
    start = (frozenset((place, "") for place in _lost(limits)),) * bodies
    stack = [(0, start)]
    seen: set[tuple[int, tuple[_Body, ...]]] = set()
    while stack:
        kept, team = state = stack.pop()
        if kept == len(demands) or len(seen) > _MAX_TRIES:
            return True
        if state not in seen:
            seen.add(state)
            stack.extend((kept + 1, after) for after in _take(team, demands[kept]))
    return False


def _lost(limits: Collection[str]) -> set[_Place]:
    lost: set[_Place] = set()
    for part, sides in (_NAMED[limit] for limit in limits if limit in PARTS):
        limb = _LIMB_OF.get(part, (part,))
        lost.update(product(sides, limb[limb.index(part) :]))
    return lost


@lru_cache(maxsize=1024)
def _ways(holds: tuple[str, ...]) -> tuple[_Body, ...]:
    """Every way to keep a card. Its sideless parts of one limb are all on the same side."""
    claims = [(*_NAMED[name], pose) for name, pose in map(split_hold, holds)]
    free = list(dict.fromkeys(_LIMB_OF[part] for part, sides, _ in claims if not sides))
    return tuple(
        frozenset(
            ((side, part), pose)
            for part, sides, pose in claims
            for side in sides or [chosen[free.index(_LIMB_OF[part])]]
        )
        for chosen in product(SIDES, repeat=len(free))
    )


def _take(team: tuple[_Body, ...], ways: tuple[_Body, ...]) -> Iterator[tuple[_Body, ...]]:
    """The team after each way in which one of them can take on a card."""
    for seat, body in enumerate(team):
        for way in ways:
            if all(_agree(old, new) for place, new in way for at, old in body if at == place):
                # Sorted, since it does not matter which of them does what.
                yield tuple(sorted((*team[:seat], body | way, *team[seat + 1 :]), key=sorted))


def _agree(one: str, other: str) -> bool:
    """Whether one part can be in both poses."""
    if one.startswith(_NOT) or other.startswith(_NOT):
        return one != _NOT + other and other != _NOT + one
    return bool(one) and one == other
