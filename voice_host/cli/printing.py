"""`voice-host print`: a board, cards or things to say, as a PDF."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voice_host.system.errors import BadInput, HostError

if TYPE_CHECKING:
    from voice_host.printing.paper import Paper, PaperSize

app = typer.Typer(add_completion=False)


@app.command("print")
def print_pdf(
    what: Annotated[
        Literal["yakari", "yogi", "phrases"],
        typer.Argument(help="Yakari's board, pieces and die; Yogi cards; or things to say."),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The PDF to write (default: WHAT.pdf).")
    ] = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    board: Annotated[str | None, typer.Option(help="yakari: standard, or a board file.")] = None,
    deck: Annotated[
        list[str] | None, typer.Option(help="yogi: guru, original or a deck file. Repeatable.")
    ] = None,
) -> None:
    """Write a PDF to print: a Yakari set, a Yogi deck, or sheets of things to say."""
    if board and what != "yakari":
        raise BadInput("--board is for Yakari. Use: voice-host print yakari --board FILE")
    if deck and what != "yogi":
        raise BadInput("--deck is for Yogi Guru. Use: voice-host print yogi --deck FILE")
    output = output or Path(f"{what}.pdf")
    _check_target(output)
    if what == "yakari":
        document = _yakari(board or "standard", paper)
    else:
        document = _yogi(deck or ["guru"], paper) if what == "yogi" else _phrases(paper)
    _save(bytes(document.output()), output)
    print(f"Wrote {output}: {document.pages_count} {paper.title()} page(s). Print at actual size.")
    if document.unprintable:
        sample = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(document.unprintable)[:5])
        print(
            f"voice-host: no installed font has {sample}, so the cards show ? instead. Install "
            "one and print again. On Debian: sudo apt install fonts-noto",
            file=sys.stderr,
        )


def _yakari(board: str, paper: "PaperSize") -> "Paper":
    from voice_host.games.yakari.board import STANDARD
    from voice_host.games.yakari.boards.files import read_board
    from voice_host.games.yakari.sheets import yakari_set

    if board == "untracked":
        raise BadInput("An untracked board is your own. Leave out --board to print ours.")
    return yakari_set(STANDARD if board == "standard" else read_board(Path(board)), paper)


def _yogi(decks: list[str], paper: "PaperSize") -> "Paper":
    from voice_host.games.yogi.decks.files import load_deck
    from voice_host.games.yogi.sheets import deck_sheets

    if "box" in decks:
        raise BadInput("The host does not know the box's cards. Use guru, original or a file.")
    return deck_sheets([card for deck in decks for card in load_deck(deck)], paper)


def _phrases(paper: "PaperSize") -> "Paper":
    from voice_host.language.load import english
    from voice_host.printing.phrases import phrase_sheets

    return phrase_sheets(english().intents, paper)


def _check_target(path: Path) -> None:
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}. Make it, or choose another --output.")
    if path.exists() and not (path.is_file() and _may_replace(path)):
        raise BadInput(f"{path} exists and is not a PDF. Give --output another file name.")


def _may_replace(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"%PDF", b"")


def _save(pdf: bytes, path: Path) -> None:
    """A full disk or a Ctrl-C leaves an earlier PDF whole."""
    partial = path.with_name(f".{path.name}.part")
    try:
        try:
            partial.write_bytes(pdf)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}. Try another --output.") from None
