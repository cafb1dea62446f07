"""The keyboard, and what the terminal shows of any game."""

import json
import sys
from collections.abc import Iterator
from threading import Thread
from typing import BinaryIO

from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.language.words import LONGEST_TEXT, tidy
from voice_host.table.report import Report

LONGEST_LINE = 4 * LONGEST_TEXT + 8  # in bytes


def print_json(report: Report) -> None:
    print(json.dumps(report.as_json()), flush=True)


def print_replies(report: Report) -> None:
    for line in report.say:
        print(line, flush=True)


def print_dialogue(report: Report) -> None:
    """Captions for a spoken game. Table talk stays off the terminal."""
    if report.heard and report.meaning:
        print(f"> {tidy(report.heard)}")
    print_replies(report)


def host_keyboard(loop: Loop, for_host: bool) -> None:
    """With `for_host`, every line is meant for the host and gets a reply, as at a terminal."""
    loop.begin()
    Thread(target=_read, args=(loop, for_host), name="keyboard", daemon=True).start()
    loop.run()


def _read(loop: Loop, for_host: bool) -> None:
    try:
        # Not sys.stdin itself: Python aborts at exit if another thread is waiting on that.
        with open(sys.stdin.fileno(), "rb", closefd=False) as keyboard:
            for line in _lines(keyboard):
                loop.post(Typed(line, for_host=for_host))
    finally:
        loop.stop()


def _lines(keyboard: BinaryIO) -> Iterator[str]:
    """An overlong line is cut just past the limit, so that the host can say it was too long."""
    while line := keyboard.readline(LONGEST_LINE):
        rest = line
        while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
            rest = keyboard.readline(LONGEST_LINE)
        text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        yield text[: LONGEST_TEXT + 1]
