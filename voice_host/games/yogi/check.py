"""What `voice-host check` says of a deck."""

from collections import Counter

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import read_deck
from voice_host.games.yogi.script import Yogi

KEYS = ("cards",)
NEEDS = "a deck needs cards"


def check(game: Yogi, file: str) -> tuple[list[str], list[str]]:
    deck = read_deck(file, game.locale.code)
    colours = Counter(card.colour for card in deck.cards)
    counts = ", ".join(f"{count} {colour}" for colour, count in colours.items())
    warnings = [f"Warning: {warning}" for warning in (*deck.losses, *deck.advice)]
    return list(map(_describe, deck.cards)), [*warnings, f"The deck is ready to play: {counts}."]


def _describe(card: Card) -> str:
    notes = [
        card.colour == "purple" and f"acts as {card.acts_as}",
        card.suggestions and f"suggests {' | '.join(card.suggestions)}",
        card.holds and f"holds {', '.join(card.holds)}",
        card.needs and f"needs {', '.join(card.needs)}",
        card.touches and "touches others",
        card.easy and "easy",
        bool(card.gloss) and f"means: {card.gloss}",
    ]
    details = "; ".join(note for note in notes if isinstance(note, str))
    return f"{card.colour:<6}  {card.text}" + (f"  ({details})" if details else "")
