"""One host to a data folder."""

from pathlib import Path

from filelock import FileLock, Timeout

from voice_host.system import advice, durable, private
from voice_host.system.errors import HostError


class Lock:
    """Held by the operating system, so it goes with the process, however that ends."""

    def __init__(self, folder: Path, patience: float = 0) -> None:
        self._folder = folder
        self._lock = FileLock(
            folder / "table.lock", mode=private.FILE_MODE, timeout=patience, thread_local=False
        )

    def take(self) -> None:
        if not self._folder.is_dir():
            self.release()
            private.make_folder(self._folder)
            durable.sync_folder(self._folder.absolute().parent)
        if self._lock.is_locked:
            return
        try:
            self._lock.acquire()
        except Timeout:
            raise HostError(
                f"Another Voice Host is already using {self._folder}. Stop it first "
                f"({advice.other_host()}), or choose another --data-dir."
            ) from None

    def release(self) -> None:
        self._lock.release(force=True)
