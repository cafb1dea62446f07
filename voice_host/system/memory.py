"""Handing freed memory back to the system, which glibc does not do by itself."""

import ctypes
import sys

M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before threads start, or each gets its own heap, which stays at its peak size."""
    _glibc("mallopt", M_ARENA_MAX, 1)


def release_memory() -> None:
    """It takes a few milliseconds, and the next large allocation is slower, so call it at rest."""
    _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
