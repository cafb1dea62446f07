"""What a player cannot do or does not want, as it is said before or during a game."""

from collections.abc import Mapping, Sequence

from voice_host.games.yogi.cards import PARTS
from voice_host.games.yogi.cues import say
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue


def _whose(meaning: Meaning) -> str | None:
    # Anybody's card could touch them, so one player's "no touching" holds for the table.
    return None if meaning.slots["limit"] == "touching" else meaning.slots.get("player")


def changed_limits(
    meaning: Meaning, table: Sequence[str], personal: Mapping[str, Sequence[str]]
) -> tuple[str | None, tuple[str, ...]]:
    """The player, or None for the table, with their new limits."""
    player, limit = _whose(meaning), meaning.slots["limit"]
    others = tuple(old for old in (personal.get(player, ()) if player else table) if old != limit)
    return player, (*others, limit) if meaning.intent == "limit_cards" else others


def limit_cue(meaning: Meaning) -> Cue:
    player, limit = _whose(meaning), meaning.slots["limit"]
    kind = say("limit.part", part=say(f"part.{limit}")) if limit in PARTS else say(f"limit.{limit}")
    whom = say("limit.player", name=player) if player else ""
    return say(
        "limit.set" if meaning.intent == "limit_cards" else "limit.lifted", kind=kind, whom=whom
    )
