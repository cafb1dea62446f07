"""The `voice-host` command as on a processor that is `SLOWDOWN` times as slow, with cores to spare.

After each piece of work, its thread sleeps for the time that the slower core would still need.
"""

import os
import time
from functools import wraps
from importlib import import_module

from benchmarks.room.common import cpu_seconds
from voice_host.audio.echo import EchoGate
from voice_host.hearing.listener import Listener
from voice_host.speaking.voices import Voice
from voice_host.table import Table

SLOWDOWN = float(os.environ["SLOWDOWN"])
SHORTEST_SLEEP = 0.01


def slow_down(owner, name, clock):
    work, owed = getattr(owner, name), 0.0

    @wraps(work)
    def slowly(self, *arguments):
        nonlocal owed
        began = clock(self)
        result = work(self, *arguments)
        owed += (SLOWDOWN - 1) * max(0, clock(self) - began)
        if owed > SHORTEST_SLEEP:
            asleep = time.monotonic()
            time.sleep(owed)
            owed -= time.monotonic() - asleep  # waking late is this machine's doing
        return result

    setattr(owner, name, slowly)


def own_thread(_):
    return time.thread_time()


def whole_process(_):
    """For the recognizer, which works on threads of its own. It overstates a little."""
    return time.process_time()


def child_process(voice):
    return cpu_seconds(voice._child.pid) if voice._child else 0


slow_down(EchoGate, "filter", own_thread)
slow_down(Listener, "feed", whole_process)
slow_down(Listener, "expect", whole_process)
slow_down(Table, "handle", own_thread)
slow_down(Table, "preview", own_thread)
slow_down(Voice, "render", child_process)
import_module("benchmarks.room.muted")
