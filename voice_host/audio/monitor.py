"""Notices an unplugged microphone under PulseAudio or PipeWire.

The sound server then silently feeds the stream from the speaker's monitor, a copy of its output.
PortAudio shows no sign of that, so the server is asked. Without `pactl` nothing is noticed.
"""

import json
import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

PACTL_SECONDS = 15  # generous, because after a time-out the lost microphone would go unnoticed


def hears_own_speaker(pid: int) -> bool:
    """Whether a process records from the monitor of the sink on which it plays."""

    def used(streams: str, end: str) -> set[int]:
        own = (
            s for s in _list(streams) if s["properties"].get("application.process.id") == str(pid)
        )
        return {stream[end] for stream in own}

    try:
        sources, sinks = used("source-outputs", "source"), used("sink-inputs", "sink")
        monitors = {f"{s['name']}.monitor" for s in _list("short", "sinks") if s["index"] in sinks}
        return any(
            s["name"] in monitors for s in _list("short", "sources") if s["index"] in sources
        )
    except (OSError, ValueError, KeyError, subprocess.SubprocessError):
        return False


def _list(*what: str) -> Any:
    command = ("pactl", "--format=json", "list", *what)
    answer = subprocess.run(command, capture_output=True, timeout=PACTL_SECONDS, env=_in_english())
    return json.loads(answer.stdout)


def _in_english() -> dict[str, str]:
    return {**os.environ, "LC_ALL": "C"}


class MonitorWatch:
    """Calls `moved` if the process comes to hear its own speaker."""

    def __init__(self, pid: int, moved: Callable[[], None]) -> None:
        self._events: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._events = subprocess.Popen(
                ("pactl", "subscribe"),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=_in_english(),
            )
            threading.Thread(target=self._watch, args=(pid, moved), daemon=True).start()

    def _watch(self, pid: int, moved: Callable[[], None]) -> None:
        assert self._events and self._events.stdout
        with self._events:
            for event in self._events.stdout:
                if b"'change' on source-output" in event and hears_own_speaker(pid):
                    moved()

    def close(self) -> None:
        if self._events:
            self._events.kill()
