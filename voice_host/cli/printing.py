"""`voice-host print`: a game's own sheets, or things to say, as a PDF.

A game offers sheets with a module `sheets`. Its `FLAGS` maps the options that apply to their help,
and `sheets(game, options, captions, size)` draws them. The captions come from its `sheets.yaml`.
"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from voice_host.cli.flags import with_game_flags
from voice_host.cli.options import Language, chosen_language
from voice_host.dialogue.contract import AnyGame
from voice_host.dialogue.host import Host
from voice_host.dialogue.options import Option, checked, declared
from voice_host.printing.paper import Paper, PaperSize
from voice_host.printing.phrases import PhraseSheet, phrase_sheets
from voice_host.system import advice
from voice_host.system.errors import BadInput, HostError, suggest
from voice_host.system.messages import tr, translated
from voice_host.system.records import read_bundled
from voice_host.table.assembly import load_host
from voice_host.table.installed import game_folder, parts_of

PHRASES = "phrases"


def app_for(arguments: list[str]) -> typer.Typer:
    host = load_host()
    flags = {
        game: {
            name: replace(declared(host.games[game])[name], option=Option(text))
            for name, text in part.FLAGS.items()
        }
        for game, part in parts_of(host.games.values(), "sheets").items()
    }
    return with_game_flags(print_pdf, host, flags, arguments)


def print_pdf(
    what: Annotated[str, typer.Argument(help="A game's name, or phrases for things to say.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The PDF to write (default: WHAT.pdf).")
    ] = None,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False)] = "a4",
    language: Language = None,
    **chosen: Any,
) -> None:
    """Write a PDF to print: a game's board or cards, or sheets of things to say."""
    output = output or Path(f"{what}.pdf")
    host = load_host(language=chosen_language(language))
    with translated(host.locale.messages):
        document = _document(host, what, chosen, paper, output)
        _save(bytes(document.output()), output)
        done = {"path": output, "count": document.pages_count, "paper": paper.title()}
        print(tr("Wrote {path}: {count} {paper} page(s). Print at actual size.", **done))
    if document.unprintable:
        sample = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(document.unprintable)[:5])
        print(
            f"voice-host: no installed font has {sample}, so the cards show ? instead. "
            f"To mend that: {advice.fonts()}, and print again.",
            file=sys.stderr,
        )


def _document(host: Host, what: str, chosen: dict[str, Any], size: PaperSize, path: Path) -> Paper:
    parts = parts_of(host.games.values(), "sheets")
    if what not in (*parts, PHRASES):
        raise BadInput(f"There is no {what!r} to print. {suggest(what, (*parts, PHRASES))}")
    for flag in chosen:
        if what not in (games := [game for game, part in parts.items() if flag in part.FLAGS]):
            raise BadInput(
                f"--{flag} is for {games[0].capitalize()}. "
                f"Use: voice-host print {games[0]} --{flag} FILE"
            )
    _check_target(path)
    if what == PHRASES:
        return phrase_sheets(host.locale, _phrase_sheets(host), size)
    game = host.games[what]
    document: Paper = parts[what].sheets(game, checked(game, chosen), captions(game), size)
    return document


def _phrase_sheets(host: Host) -> list[PhraseSheet]:
    parts, sheets = parts_of(host.games.values(), "sheets"), []
    for name, game in host.games.items():
        if text := captions(game).get(PHRASES):
            sheets.append(PhraseSheet(name, text, getattr(parts.get(name), "DECORATIONS", ())))
    return sheets


def captions(game: AnyGame) -> dict[str, Any]:
    path = game_folder(game) / game.locale.code / "sheets.yaml"
    return read_bundled(path) if path.exists() else {}


def _check_target(path: Path) -> None:
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}. Make it, or choose another --output.")
    if path.exists() and not (path.is_file() and _may_replace(path)):
        raise BadInput(f"{path} exists and is not a PDF. Give --output another file name.")


def _may_replace(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"%PDF", b"")


def _save(pdf: bytes, path: Path) -> None:
    """Written under another name first, so that a full disk or Ctrl-C spoils no earlier PDF."""
    partial = path.with_name(f".{path.name}.part")
    try:
        try:
            partial.write_bytes(pdf)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}. Try another --output.") from None
