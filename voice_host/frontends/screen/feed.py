"""What the pages are told.

Each message is the whole picture, and a page is only ever sent the latest. So a page that joins,
returns or falls behind needs nothing replayed, and nothing piles up for one that has stalled.
"""

import asyncio
import json
from collections import deque
from itertools import count
from typing import Any

from voice_host.frontends.screen.stages import Stages
from voice_host.table.report import Report

MAX_CAPTIONS = 30
MAX_HEARD = 300  # characters


class Feed:
    """Lives on the server's thread."""

    def __init__(self, stages: Stages, shareable: bool) -> None:
        self._stages = stages
        self.state: dict[str, Any] | None = None
        self._picture: dict[str, Any] = {"shareable": shareable, "listening": False}
        self._captions: deque[dict[str, Any]] = deque(maxlen=MAX_CAPTIONS)
        self._numbers = count()
        self.message = ""
        self.changed = asyncio.Event()
        self._update()

    def report(self, report: Report) -> None:
        if report.heard:
            # Table talk replaces table talk, or it would soon push out the host's words.
            if self._captions and self._captions[-1]["kind"] == "ignored":
                self._captions.pop()
            kind = "heard" if report.meaning or report.say else "ignored"
            self._caption(kind, [report.heard[:MAX_HEARD]])
        if report.say:
            self._caption("said", report.say)
        self.state = report.state
        free = report.expectation.free
        self._update(
            captions=list(self._captions),
            question=report.question,
            asked=report.asked,
            addressee=report.addressee,
            choices=report.choices,
            intents=report.expectation.intents,
            players=report.expectation.players,
            free=free and free.kind,
            state=report.state,
            title=self._stages.title(report.state),
            scenery=self._stages.scenery(report.state),
            ended=report.ended,
        )

    def listening(self, listening: bool) -> None:
        if listening != self._picture["listening"]:
            self._update(listening=listening)

    def _caption(self, kind: str, lines: list[str]) -> None:
        self._captions.append({"number": next(self._numbers), "kind": kind, "lines": lines})

    def _update(self, **fields: Any) -> None:
        self._picture |= fields
        self.message = json.dumps(self._picture)
        self.changed.set()
        self.changed = asyncio.Event()
