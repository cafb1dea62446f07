"""Handing freed memory back to the system, which glibc does not do by itself."""

import ctypes
import sys


def release_memory() -> None:
    """It takes a few milliseconds, and the next large allocation is slower, so call it at rest."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
