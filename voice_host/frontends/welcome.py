"""A host that has just been installed says so, and where its screen is. Later starts only chime."""

from contextlib import suppress
from pathlib import Path

from voice_host.dialogue.agenda import title
from voice_host.dialogue.events import Notice
from voice_host.frontends.loop import Loop
from voice_host.language.speech import cue
from voice_host.table.report import Report

MARK = "welcome"  # in the data folder, until the welcome has been given


def welcome_if_new(loop: Loop, data_dir: Path) -> None:
    """It waits for the first report, which comes only once there is a speaker."""
    due = (data_dir / MARK).exists()

    def welcome(_: Report) -> None:
        nonlocal due
        if not due:
            return
        due = False
        request = cue("choice.play", game=title(next(iter(loop.table.host.games))))
        loop.post(Notice("installed", {"request": request}))
        if loop.directions:
            loop.post(Notice("screen.offered"))
            loop.post(loop.directions())
        with suppress(OSError):
            (data_dir / MARK).unlink()

    loop.watch(welcome)
