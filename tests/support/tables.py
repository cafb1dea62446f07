"""Typed games in the test's own process, and the command in another."""

import json
import subprocess
import sys

from voice_host.dialogue.events import Silence, Typed
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, line_up

COMMAND = [sys.executable, "-m", "voice_host"]


def open_table(game=None, players="Ana,Ben,Cy", *, seed=1, folder=None, host=None, **options):
    """Options are those of the command line. With no game, the table starts in the lobby."""
    host = host or load_host(language=options.pop("language", None))
    seating = Seating(game, None if "teams" in options or not game else players, options)
    table = Table(folder, host, lineup=line_up(host, seating), seed=seed)
    table.begin()
    return table


def tell(table, *lines):
    """Type the lines, and give the last report. None is a silence."""
    for line in lines:
        table.handle(Silence() if line is None else Typed(line))
    return table.report


def said(report):
    return " ".join(report.say)


def run(*arguments, typed=b""):
    typed = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, timeout=60, check=False)


def json_lines(result):
    assert result.returncode == 0, result.stderr.decode()
    return [json.loads(line) for line in result.stdout.splitlines()]
