"""`voice-host export`: a deck as a spreadsheet, to start one's own from.

A game offers this with a module `export`, whose `export(game, name)` returns the file's bytes.
"""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.options import Language, chosen_language
from voice_host.system.errors import BadInput, HostError
from voice_host.system.messages import tr, translated
from voice_host.table.assembly import load_host
from voice_host.table.installed import parts_of

app = typer.Typer(add_completion=False)


@app.command()
def export(
    deck: Annotated[str, typer.Argument(help="A built-in deck's name, or a deck file.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write (default: DECK.csv).")
    ] = None,
    language: Language = None,
) -> None:
    """Write a deck as a CSV spreadsheet, to start your own from."""
    host = load_host(language=chosen_language(language))
    parts = parts_of(host.games.values(), "export")
    if not parts:
        raise HostError("No installed game has a deck to export.")
    game, part = next(iter(parts.items()))
    with translated(host.locale.messages):
        sheet = part.export(host.games[game], deck)
    output = output or Path(f"{Path(deck).stem}.csv")
    if output.suffix.lower() != ".csv":
        raise BadInput(f"The spreadsheet is a CSV file, so {output} must end in .csv.")
    _create(output, sheet)
    with translated(host.locale.messages):
        print(
            tr(
                "Wrote {path}. Once you have edited it, try it with: voice-host check FILE",
                path=output,
            )
        )


def _create(path: Path, content: bytes) -> None:
    """Refuses to overwrite a file, which may be a deck that somebody has worked on."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise BadInput(f"{path} exists already. Give --output another file name.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Try another --output.") from None
    try:
        path.write_bytes(content)
    except OSError as error:
        path.unlink()
        raise HostError(f"Cannot write {path}: {error.strerror}. Try another --output.") from None
