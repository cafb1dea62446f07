"""`voice-host check`: what the host understands of a game's file, such as a deck or a board.

A game that reads files has a module `check`. `KEYS` are the YAML keys that mark its files, `NEEDS`
says what an empty one lacks, and `check(game, file)` gives the contents and the remarks as lines.
"""

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Annotated

import typer

from voice_host.cli.options import Language, chosen_language
from voice_host.system import userfiles
from voice_host.system.errors import BadInput
from voice_host.system.messages import tr, translated
from voice_host.table.assembly import load_host
from voice_host.table.installed import parts_of

app = typer.Typer(add_completion=False)


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="A deck or a board, or a built-in deck's name.")],
    language: Language = None,
) -> None:
    """Show what the host understands of a deck or a board, or every problem in it."""
    host = load_host(language=chosen_language(language))
    checks = parts_of(host.games.values(), "check")
    with translated(host.locale.messages):
        game = _owner(Path(file), checks)
        contents, remarks = checks[game].check(host.games[game], file)
    # Written as UTF-8, because the terminal's own encoding may lack a card's letters.
    sys.stdout.buffer.write("".join(f"{line}\n" for line in contents).encode())
    sys.stdout.buffer.flush()
    sys.stderr.writelines(f"{line}\n" for line in remarks)


def _owner(path: Path, checks: Mapping[str, ModuleType]) -> str:
    """The game that this file is for, or the first game if that cannot be told.

    The text is searched for keys, not parsed, so that a broken file gets the right game's advice.
    """
    text = _text(path)
    if text is not None and not text.strip() and path.suffix.lower() in (".yaml", ".yml"):
        needs = tr(", and ").join(tr(check.NEEDS) for check in checks.values())
        raise BadInput(
            tr(
                "{path}: the file is empty. {needs}.",
                path=path,
                needs=needs[:1].upper() + needs[1:],
            )
        )
    keys = set(re.findall(r"""(?m)(?:^|\{) *["']?(\w+)["']? *:""", (text or "").lower()))
    owners = [game for game, check in checks.items() if not keys.isdisjoint(check.KEYS)]
    return [*owners, *checks][0]


def _text(path: Path) -> str | None:
    """None for a spreadsheet or a built-in name, and for a pipe, since reading would empty it."""
    try:
        is_text = path.is_file() and path.suffix.lower() not in (".csv", ".tsv")
        return userfiles.read_text(path) if is_text else None
    except (BadInput, OSError):
        return None
