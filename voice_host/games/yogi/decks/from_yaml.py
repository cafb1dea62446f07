"""The rows of a deck that was written in YAML."""

import re
from collections.abc import Iterator
from pathlib import Path

from voice_host.games.yogi.cards import BLANK
from voice_host.games.yogi.decks.rows import FREE_TEXT, MARKED_BLANK, Row, quoted
from voice_host.games.yogi.decks.terms import Terms, plain
from voice_host.kit import BadInput
from voice_host.kit.files import Node, parse_yaml, tr


def yaml_rows(text: str, path: Path, terms: Terms) -> Iterator[Row]:
    # Unless it is quoted, YAML would take [blank] for a list.
    cards = parse_yaml(MARKED_BLANK.sub(BLANK, text), path)
    if isinstance(cards.value, dict):
        lists = [node for key, node in cards.value.items() if key.strip().lower() in terms.cards]
        cards = lists[0] if len(lists) == 1 else cards
    if cards.value and not isinstance(cards.value, list):
        raise BadInput(
            tr(
                "{path}, line {line}: a deck has one key `cards:`, and under it a list of "
                "cards such as `- {{colour: green, text: Keep smiling}}`.",
                path=path,
                line=cards.line,
            )
        )
    return (
        _row(node, terms) for node in cards.value if isinstance(node, Node) and node.value != ""
    )


def _row(card: Node, terms: Terms) -> Row:
    row = Row(terms, tr("line {line}", line=card.line))
    if not isinstance(card.value, dict):
        row.problems.append(tr("this is not a card. Give it the keys colour and text."))
        return row
    known_until = 0  # the line of the previous key, if that was a known column
    for key, node in card.value.items():
        column = terms.column(key)
        if column in row.cells:
            row.problems.append(tr("{column} is given twice. Keep one.", column=tr(column)))
        elif column:
            row.cells[column] = _cell(node, column, row)
        elif known_until and _continues_text(key, node, known_until, terms):
            row.problems.append(
                tr(
                    "a comma cuts off {key}. Put quotes around the text that it belongs to.",
                    key=quoted(key),
                )
            )
        else:
            row.unread.append(key)
        known_until = node.line if column else 0
    return row


def _continues_text(key: str, node: Node, line: int, terms: Terms) -> bool:
    """Between braces a comma ends the text, and the rest becomes a key."""
    is_bare = node.value == "" and node.line == line
    return is_bare or plain(key).partition(" ")[0] in terms.linking_words


def _cell(node: Node, column: str, row: Row) -> str:
    items = node.value if isinstance(node.value, list) else [node]
    texts = [item.value for item in items if isinstance(item.value, str)]
    if len(texts) < len(items) or (column in ("colour", "text", "gloss") and items is node.value):
        row.problems.append(
            tr("{column} must be plain text. Put quotes around it.", column=tr(column))
        )
    elif column in FREE_TEXT:
        for item in items:
            _check_comment(item, column, row)
    if isinstance(node.value, str):
        return "" if node.value in ("~", "null") else node.value
    return "".join(f"{text}\n" for text in texts)


def _check_comment(node: Node, column: str, row: Row) -> None:
    """A real comment follows two spaces or a full stop. The # of "Player #1" does neither."""
    if re.match(r" #.*\S", node.comment) and not str(node.value).endswith((".", "!", "?")):
        is_spaced = node.comment.startswith(" # ")
        (row.doubts if is_spaced else row.problems).append(
            tr(
                "# begins a comment, so the {column} ends before {comment}. Put quotes "
                "around the whole text.",
                column=tr(column),
                comment=quoted(node.comment.strip()),
            )
        )
