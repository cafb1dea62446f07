"""The one loop that owns a table. Every driver feeds its queue and watches its reports."""

from collections.abc import Callable
from queue import Empty, SimpleQueue

from voice_host.dialogue.events import Event
from voice_host.table import Table
from voice_host.table.report import Report

# Windows delivers Ctrl-C only between waits.
WAKE_SECONDS = 0.5


class Loop:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._events: SimpleQueue[Event | None] = SimpleQueue()
        self._watchers: list[Callable[[Report], None]] = []
        self.running = True
        self.listening = False  # set by a driver with a microphone, for the screen to show
        self.shown = False  # set by the screen while a page is open, for the voice to wait less

    def watch(self, watcher: Callable[[Report], None]) -> None:
        """Watchers are called on the loop's thread, once the report is saved. Do not block."""
        self._watchers.append(watcher)

    def post(self, event: Event) -> None:
        """From any thread."""
        self._events.put(event)

    def stop(self) -> None:
        """From any thread; events already posted are handled first."""
        self._events.put(None)

    def begin(self) -> None:
        """Publish the table's opening. The driver calls this once it is ready to listen."""
        self._publish(self.table.begin())

    def step(self, timeout: float = 0) -> bool:
        """Handle the next event, and tell whether there was one."""
        try:
            event = self._events.get(timeout=timeout)
        except Empty:
            return False
        if event is None:
            self.running = False
        else:
            self._publish(self.table.handle(event))
        return True

    def run(self) -> None:
        """Handle events until the players quit or a driver stops the loop."""
        while self.running:
            self.step(WAKE_SECONDS)

    def _publish(self, report: Report) -> None:
        for watcher in self._watchers:
            watcher(report)
        if report.ended:
            self.running = False
