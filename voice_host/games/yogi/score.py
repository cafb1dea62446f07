"""The evening's wins, as cues."""

from collections.abc import Sequence

from voice_host.games.yogi.cues import number, say
from voice_host.games.yogi.state import Past
from voice_host.kit import Cue, Player


def score(past: Past, players: Sequence[Player]) -> tuple[Cue, ...]:
    """Of those at the table who have won, the most wins first. A team's win is each member's."""
    by_wins: dict[int, list[Player]] = {}
    for player in players:
        if wins := past.wins.get(player):
            by_wins.setdefault(wins, []).append(player)
    places = [
        say(
            f"score.place.{number(names)}",
            name=names,
            wins=say("score.win" if wins == 1 else "score.wins", count=wins),
        )
        for wins, names in sorted(by_wins.items(), reverse=True)
    ]
    return tuple(places) or (say("score.none"),)


def last_win(past: Past) -> Cue:
    return say("score.last", name=past.winners) if past.winners else say("score.none")
