"""Cards and sides as the values of a line."""

from collections.abc import Iterable, Sequence

from voice_host.games.yogi.cards import BLANK, Card
from voice_host.games.yogi.state import Held, State
from voice_host.kit import Cue, Player, cues_of
from voice_host.kit.language import Clip, Line, Part, Value

say = cues_of("yogi")


def number(names: Sequence[Value]) -> str:
    """Which form of a line agrees with so many names."""
    return "one" if len(names) == 1 else "many"


def side_name(members: Sequence[Player]) -> Value:
    """A team is called after its first member, so nobody has a new name to learn."""
    return members[0] if len(members) == 1 else say("team.name", captain=members[0])


def called(state: State, *seats: int) -> tuple[Value, ...]:
    return tuple(side_name(members) for seat in seats if (members := state.members(seat)))


def line_up(sides: Iterable[Sequence[Player]]) -> tuple[Cue, ...]:
    return tuple(
        say(f"team.{number(members)}", team=side_name(members), names=members)
        for members in sides
        if members
    )


def sentence(text: str) -> str:
    return text if text.rstrip("\"')").endswith((".", "!", "?", "…")) else f"{text}."


def unfilled(card: Card, trailing: str | None = None) -> Value:
    """A card as printed. A blank at its very end can be left hanging with `trailing`."""
    before, blank, after = card.text.partition(BLANK)
    if not blank:
        return sentence(card.text)
    if trailing and not after.strip(" .!"):
        return before.rstrip() + trailing
    return say("blank.spoken", before=before, after=sentence(after))


def instruction(held: Held) -> Line:
    before, filling, after = sentence(held.text).rpartition(held.filling or held.text)
    if held.clip:
        return Line((before, Clip(held.clip, filling), after))
    return Line((sentence(held.text),))


def in_a_row(cards: Iterable[Held]) -> Line:
    parts: list[Part] = []
    for held in cards:
        parts += [*instruction(held).parts, " "]
    return Line(tuple(parts[:-1]))
