"""What `voice-host check` says of a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voice_host.games.yogi.cards import Card, split_hold
from voice_host.games.yogi.decks.files import read_deck
from voice_host.games.yogi.script import Yogi
from voice_host.kit.files import tr

KEYS = ("cards",)
NEEDS = "a deck needs cards"


def check(game: Yogi, file: str) -> tuple[list[str], list[str]]:
    deck = read_deck(file, game.locale.code)
    colours = Counter(card.colour for card in deck.cards)
    counts = ", ".join(f"{count} {tr(colour)}" for colour, count in colours.items())
    warnings = [
        tr("Warning: {warning}", warning=warning)
        for warning in (*deck.losses, *deck.advice, *_unmarked(deck.cards))
    ]
    return list(map(_describe, deck.cards)), [
        *warnings,
        tr("The deck is ready to play: {counts}.", counts=counts),
    ]


def _unmarked(cards: Sequence[Card]) -> Iterator[str]:
    if not any(card.easy for card in cards):
        yield tr(
            "no card is marked easy, so children get the built-in cards. Put yes in the column "
            "easy for each card that suits them."
        )


def _describe(card: Card) -> str:
    notes = [
        card.colour == "purple" and tr("acts as {colour}", colour=tr(card.acts_as)),
        card.suggestions and tr("suggests {fillings}", fillings=" | ".join(card.suggestions)),
        card.holds and tr("holds {parts}", parts=_parts(card.holds)),
        card.needs and tr("needs {parts}", parts=_parts(card.needs)),
        card.touches and tr("touches others"),
        card.easy and tr("easy"),
        bool(card.gloss) and tr("means: {gloss}", gloss=card.gloss),
    ]
    details = "; ".join(note for note in notes if isinstance(note, str))
    return f"{tr(card.colour):<6}  {card.text}" + (f"  ({details})" if details else "")


def _parts(holds: tuple[str, ...]) -> str:
    return ", ".join(f"{tr(part)} {_pose(pose)}".strip() for part, pose in map(split_hold, holds))


def _pose(pose: str) -> str:
    avoided = pose.removeprefix("not ")
    return tr(pose) if avoided == pose else tr("not {pose}", pose=tr(avoided))
