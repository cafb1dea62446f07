"""Native audio code runs in child processes, so that when it hangs or crashes the game goes on.

Each message, in either direction, is its length in four bytes and then its bytes.
"""

import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

ENDING_SECONDS = 2.0
PIPE_BYTES = 1 << 20  # many seconds of sound, for the moments when the host is busy
# Return large buffers to the system as soon as they are freed. Huge pages make that cheap.
MALLOC_SETTINGS = {"GLIBC_TUNABLES": "glibc.malloc.mmap_threshold=1000000:glibc.malloc.hugetlb=1"}


def module_command(module: str, *arguments: str) -> tuple[str, ...]:
    return (sys.executable, "-P", "-m", module, *arguments)


class Child:
    """The host's side of the pipes. `send` and `receive` raise `EOFError` if the child is gone."""

    def __init__(self, command: tuple[str, ...]) -> None:
        pipe = subprocess.PIPE
        # The child gets a process group of its own, so that Ctrl-C reaches only the host.
        self._process = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env={**MALLOC_SETTINGS, **os.environ, "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # Windows' way
        )
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._pipes = (self._process.stdin, self._process.stdout, self._process.stderr)
        if sys.platform == "linux":
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(self._process.stdout, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        self._errors = deque([b""], maxlen=1)
        self._reader = threading.Thread(
            target=self._errors.extend, args=(self._process.stderr,), daemon=True
        )
        self._reader.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def last_error(self) -> str:
        """The last line of its standard error; complete after `end`."""
        return self._errors[0].decode(errors="replace").strip()

    def send(self, message: bytes) -> None:
        _write(self._pipes[0], message)

    def receive(self) -> bytes:
        return _read(self._pipes[1])

    @contextmanager
    def time_limit(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds, self.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def kill(self) -> None:
        """With the processes that it has started, which would keep its pipes open."""
        with suppress(OSError):
            if sys.platform != "win32" and self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()

    def end(self) -> None:
        """Waits only briefly: a process that is stuck in a driver outlives even a kill."""
        self.kill()
        tidying = threading.Thread(target=self._tidy_up, daemon=True)
        tidying.start()
        tidying.join(ENDING_SECONDS)

    def _tidy_up(self) -> None:
        self._process.wait()
        self._reader.join()
        for pipe in self._pipes:
            with suppress(OSError):
                pipe.close()


class Parent:
    """The child's side of the pipes."""

    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._answers = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a library's print must not corrupt a message

    def send(self, message: bytes) -> None:
        _write(self._answers, message)

    def messages(self) -> Iterator[bytes]:
        """Ends when the host has gone."""
        with suppress(EOFError):
            while True:
                yield _read(sys.stdin.buffer)


def _write(pipe: IO[bytes], message: bytes) -> None:
    try:
        pipe.write(len(message).to_bytes(4, "big") + message)
        pipe.flush()
    except (OSError, ValueError):
        raise EOFError from None


def _read(pipe: IO[bytes]) -> bytes:
    def exactly(count: int) -> bytes:
        with suppress(OSError, ValueError):
            if len(data := pipe.read(count)) == count:
                return data
        raise EOFError

    return exactly(int.from_bytes(exactly(4), "big"))
