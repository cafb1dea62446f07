"""Typed games in this process."""

from voice_host.dialogue.events import Silence, Typed
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, line_up


def table_for(game=None, players="Ana,Ben,Cy", *, seed=1, folder=None, host=None, **options):
    """Options are those of the command line. With no game, the table starts in the lobby."""
    host = host or load_host(language=options.pop("language", None))
    seating = Seating(game, None if "teams" in options or not game else players, options)
    return Table(folder, host, lineup=line_up(host, seating), seed=seed)


def open_table(*arguments, **options):
    """The same, once the host has said its opening lines."""
    table = table_for(*arguments, **options)
    table.begin()
    return table


def tell(table, *lines):
    """Type the lines, and give the last report. None is a silence."""
    for line in lines:
        table.handle(Silence() if line is None else Typed(line))
    return table.report


def said(report):
    return " ".join(report.say)
