"""`voice-host forget`: erase a person, or everybody."""

import sys
from typing import Annotated

import typer

from voice_host.cli.options import DataDir, chosen_language
from voice_host.language.names import name_key
from voice_host.language.words import tidy
from voice_host.system.errors import BadInput, HostError
from voice_host.system.paths import default_data_dir
from voice_host.table.assembly import load_host
from voice_host.table.erasing import erase

app = typer.Typer(add_completion=False)


@app.command()
def forget(
    name: Annotated[str | None, typer.Argument(help="Without one, everybody.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Erase a person's name, limits and history, or everybody's. Decks and settings stay."""
    folder = data_dir or default_data_dir()
    if name is not None and not name_key(name):
        raise BadInput("That name has no letters. To forget everybody, give no name.")
    if not folder.is_dir() and data_dir:
        raise BadInput(f"There is no folder {folder}. Check --data-dir.")
    what = "every name, limit, score and saved game" if name is None else tidy(name)
    if not (yes or sys.stdin.isatty()):
        raise BadInput(f"Nothing is erased. To forget {what} for good, add --yes.")
    if not (yes or typer.confirm(f"Forget {what} for good?")):
        print("Nothing is erased.")
        return
    if not erase(load_host(language=chosen_language(None, folder)), folder, name):
        raise HostError('Not all is erased. A host that is running can be told "forget" itself.')
    print(f"Forgotten: {what}.")
