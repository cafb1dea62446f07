"""`voice-host check`: what the host understands of a deck or a board."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import read_deck
from voice_host.system import userfiles
from voice_host.system.errors import BadInput

app = typer.Typer(add_completion=False)


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="A deck or a board, or a built-in deck's name.")],
) -> None:
    """Show what the host understands of a deck or a board, or every problem in it."""
    if _is_board(Path(file)):
        from voice_host.games.yakari.boards.files import describe_board, read_board

        _show(describe_board(read_board(Path(file))))
        return
    deck = read_deck(file)
    _show([_describe(card) for card in deck.cards])
    sys.stderr.writelines(f"Warning: {warning}\n" for warning in (*deck.losses, *deck.advice))
    colours = Counter(card.colour for card in deck.cards)
    counts = ", ".join(f"{count} {colour}" for colour, count in colours.items())
    print(f"The deck is ready to play: {counts}.", file=sys.stderr)


def _is_board(path: Path) -> bool:
    """Told by its keys and not by parsing, so that a broken board gets a board's advice."""
    try:
        if not path.is_file():  # a built-in name, or a pipe, which can be read only once
            return False
        text = userfiles.read_text(path)
    except (BadInput, OSError):
        return False  # a workbook, or a problem that the deck reader will name
    if path.suffix.lower() in (".yaml", ".yml") and not text.strip():
        raise BadInput(
            f"{path}: the file is empty. A deck needs cards, and a board a track and colours."
        )
    keys = re.findall(r"""(?im)(?:^|\{) *["']?(cards|track|colou?rs)["']? *:""", text)
    is_table = path.suffix.lower() in (".csv", ".tsv")
    return bool(keys) and "cards" not in map(str.lower, keys) and not is_table


def _describe(card: Card) -> str:
    notes = [
        card.colour == "purple" and f"acts as {card.acts_as}",
        card.suggestions and f"suggests {' | '.join(card.suggestions)}",
        card.holds and f"holds {', '.join(card.holds)}",
        card.needs and f"needs {', '.join(card.needs)}",
        card.touches and "touches others",
        card.easy and "easy",
    ]
    details = "; ".join(note for note in notes if isinstance(note, str))
    return f"{card.colour:<6}  {card.text}" + (f"  ({details})" if details else "")


def _show(lines: list[str]) -> None:
    # The locale's own encoding may lack a card's letters.
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
    sys.stdout.buffer.flush()
