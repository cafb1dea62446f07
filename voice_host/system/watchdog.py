"""Tells systemd that the host is alive. If these heartbeats stop, systemd restarts it."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

INTERVAL_SECONDS = 2.0

_last_sign = -INTERVAL_SECONDS


def pet() -> None:
    """Call this often, from the thread whose hanging would leave the host deaf."""
    global _last_sign
    if "NOTIFY_SOCKET" in os.environ and time.monotonic() - _last_sign >= INTERVAL_SECONDS:
        _last_sign = time.monotonic()
        _tell(b"WATCHDOG=1")


def started() -> None:
    """The models have loaded. A Pi's installer waits for this."""
    _tell(b"READY=1")


def _tell(news: bytes) -> None:
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    if address.startswith("@"):  # Linux's abstract namespace
        address = "\0" + address[1:]
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.setblocking(False)
        systemd.sendto(news, address)


@contextmanager
def excused() -> Iterator[None]:
    """Keep sending heartbeats during long work with its own time limits, such as a download."""
    done = threading.Event()

    def keep_petting() -> None:
        while not done.wait(INTERVAL_SECONDS):
            pet()

    threading.Thread(target=keep_petting, daemon=True).start()
    try:
        yield
    finally:
        done.set()
