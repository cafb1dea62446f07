"""What `check` says of a deck that can be played, but perhaps not as its writer meant."""

from collections.abc import Iterator, Sequence

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.rows import Row, quoted
from voice_host.games.yogi.decks.terms import plain


def losses(rows: Sequence[Row]) -> Iterator[str]:
    """Where the host may not have all the cards, or all of a card."""
    for row in rows:
        if row.left_out:
            yield f"{row.where} is left out: {row.left_out}."
        else:
            yield from (f"{row.where}: {doubt}" for doubt in row.doubts)


def advice(rows: Sequence[Row], cards: Sequence[Card]) -> Iterator[str]:
    """Takes a row for each card."""
    unread: set[str] = set()
    first_rows: dict[tuple[str, str], Row] = {}
    for row, card in zip(rows, cards, strict=True):
        for heading in row.unread:
            if heading not in unread:
                unread.add(heading)
                yield f"{row.where}: {quoted(heading)} is not part of a card, and is never read."
        first = first_rows.setdefault((card.colour, plain(card.text)), row)
        if first is not row:
            yield f"{row.where} repeats {first.where}, so the deck has that card again."
        unmarked = card.colour == "purple" and card.kind == "green"
        if unmarked and (kind := row.terms.kind(card.text)):
            yield (
                f"{row.where}: this purple card is worded as {kind}, but will act as green. "
                f"Set acts_as to {kind}."
            )
