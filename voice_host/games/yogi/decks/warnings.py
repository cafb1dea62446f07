"""What `check` says of a deck that can be played, but perhaps not as its writer meant."""

from collections.abc import Iterator, Sequence

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.rows import Row, quoted
from voice_host.games.yogi.decks.terms import plain
from voice_host.kit.files import tr


def losses(rows: Sequence[Row]) -> Iterator[str]:
    """Warnings of rows that are left out, or that may have been misread."""
    for row in rows:
        if row.left_out:
            yield tr("{where} is left out: {left_out}.", where=row.where, left_out=row.left_out)
        else:
            yield from (f"{row.where}: {doubt}" for doubt in row.doubts)


def advice(rows: Sequence[Row], cards: Sequence[Card]) -> Iterator[str]:
    """Lesser warnings, which only `check` shows. `rows` are those that became the `cards`."""
    unread: set[str] = set()
    first_rows: dict[tuple[str, str], Row] = {}
    for row, card in zip(rows, cards, strict=True):
        for heading in row.unread:
            if heading not in unread:
                unread.add(heading)
                yield tr(
                    "{where}: {heading} is not part of a card, and is never read.",
                    where=row.where,
                    heading=quoted(heading),
                )
        first = first_rows.setdefault((card.colour, plain(card.text)), row)
        if first is not row:
            yield tr(
                "{where} repeats {first}, so the deck has that card again.",
                where=row.where,
                first=first.where,
            )
        unmarked = card.colour == "purple" and card.kind == "green"
        if unmarked and (kind := row.terms.kind(card.text)):
            yield (
                tr(
                    "{where}: this purple card is worded as {kind}, but will act as green. Set "
                    "acts_as to {kind}.",
                    where=row.where,
                    kind=tr(kind),
                )
            )
