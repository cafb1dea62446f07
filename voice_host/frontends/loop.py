"""The one loop that owns a table. Frontends post events to it, and watch its reports."""

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Protocol

from voice_host.audio.streams import Listing
from voice_host.dialogue.events import Event, Notice
from voice_host.language.locale import Locale
from voice_host.system.settings import VoiceChoice
from voice_host.table import Table
from voice_host.table.report import Report

# Windows delivers Ctrl-C only between waits.
WAKE_SECONDS = 0.5


class RoomControls(Protocol):
    """What a frontend with a microphone lets the screen's settings do."""

    try_microphone: Callable[[], float | None]

    @property
    def voice(self) -> VoiceChoice: ...

    def use_voice(self, voice: VoiceChoice) -> None: ...

    def listings(self) -> dict[str, Listing]: ...

    def use_device(self, what: str, name: str) -> None: ...

    def fetch_recognizer(self, locale: Locale) -> None: ...


class Loop:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._events: SimpleQueue[Event | Callable[[], None] | None] = SimpleQueue()
        self._follow_ups: list[Event] = []
        self._watchers: list[Callable[[Report], None]] = []
        self.running = True
        # Set by a frontend with a microphone, for the screen to show:
        self.listening = False
        self.level: float | None = None  # in dB below full scale
        self.room: RoomControls | None = None
        self.directions: Callable[[], Notice] | None = None  # set by the screen: how to open it
        self.typing = threading.Event()  # set by the screen, to put off a time-out
        self.shown = False  # set by the screen while a page is open; the voice then pauses less

    def watch(self, watcher: Callable[[Report], None]) -> None:
        """Watchers are called on the loop's thread, once the report is saved. Do not block."""
        self._watchers.append(watcher)

    def post(self, event: Event) -> None:
        """Safe to call from any thread."""
        self._events.put(event)

    def call(self, work: Callable[[], None]) -> None:
        """Have the loop's thread do this between two events. Safe to call from any thread."""
        self._events.put(work)

    def follow_up(self, event: Event) -> None:
        """For a watcher to call. The event is handled next, ahead of those already posted."""
        self._follow_ups.append(event)

    def stop(self) -> None:
        """Safe to call from any thread. Events that are already posted are handled first."""
        self._events.put(None)

    def begin(self) -> None:
        """Publish the table's opening. A frontend calls this once it is ready to listen."""
        self._publish(self.table.begin())

    def step(self, timeout: float = 0) -> bool:
        """Handle the next event, and tell whether there was one."""
        try:
            event = self._events.get(timeout=timeout)
        except Empty:
            return False
        if event is None:
            self.running = False
        elif callable(event):
            event()
        else:
            self._publish(self.table.handle(event))
        while self._follow_ups:
            self._publish(self.table.handle(self._follow_ups.pop(0)))
        return True

    def run(self) -> None:
        """Handle events until the players quit or a frontend stops the loop."""
        while self.running:
            self.step(WAKE_SECONDS)

    def _publish(self, report: Report) -> None:
        for watcher in self._watchers:
            watcher(report)
        if report.ended:
            self.running = False
