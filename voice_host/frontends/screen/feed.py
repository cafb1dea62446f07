"""What the pages are told.

Each message is the whole picture, and a page is only ever sent the latest. So a page that joins,
returns or falls behind needs nothing replayed, and nothing piles up for one that has stalled.
"""

import asyncio
import json
from collections import deque
from itertools import count
from typing import Any

from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Mode
from voice_host.frontends.screen.stages import Stages
from voice_host.table.report import Report

MAX_CAPTIONS = 30
MAX_HEARD = 300  # characters


class Feed:
    """Lives on the server's thread."""

    def __init__(self, stages: Stages, shareable: bool) -> None:
        self._stages = stages
        self.state: dict[str, Any] | None = None
        # What a page gets until the host is ready, which may be waiting for a microphone.
        self._picture: dict[str, Any] = {
            key: [] for key in ("captions", "choices", "intents", "players")
        }
        self._picture |= {"question": None, "shareable": shareable, "listening": False}
        # When this count changes, a page also clears its dialog and its text field.
        self._picture["forgettings"] = 0
        self._captions: deque[dict[str, Any]] = deque(maxlen=MAX_CAPTIONS)
        self._numbers = count()
        self._scene: tuple[Mode, str | None] | None = None
        self._progress: tuple[int, int] | None = None
        self.message = ""
        self.changed = asyncio.Event()
        self._update()

    def report(self, report: Report, host: Host, now: Conversation) -> None:
        mode = now.mode
        # Once the table leaves a game or a set-up, the next to look may be a child or a visitor.
        self.state = report.state if mode is Mode.PLAYING else None
        game = self.state["game"] if self.state else report.expectation.game
        if (mode, game) != self._scene or report.forgot:
            self._scene = (mode, game)
            self._captions.clear()
        progress = (now.asked, now.misses)
        if report.say:
            if report.heard and not report.forgot:
                self._caption("heard", [report.heard[:MAX_HEARD]])
            # Before a game, only the caption shows the question, so a notice goes below it.
            is_unprompted = report.heard is None and self._progress == progress
            is_notice = is_unprompted and self._captions and not self.state
            self._caption("notice" if is_notice else "said", report.say)
        self._progress = progress
        free = report.expectation.free
        gone = host.names(now).of(host.standing(now).gone) if self.state else []
        present = [name for name in report.expectation.players if name not in gone]
        self._update(
            captions=list(self._captions),
            question=report.question,
            asked=report.asked,
            addressee=report.addressee,
            choices=report.choices,
            intents=report.expectation.intents,
            players=report.expectation.players,
            gone=gone,
            leavers=[] if self.state and len(present) == 1 else present,
            keywords=report.expectation.keywords,
            forgettings=self._picture["forgettings"] + report.forgot,
            free=free and free.kind,
            game=game,
            title=self._stages.titles.get(game or ""),
            state=self.state,
            scenery=self._stages.scenery(self.state),
            ended=report.ended,
            language=report.language,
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
