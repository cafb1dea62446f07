"""Each satellite's table, and each chat's, in a folder of its own.

A device stays in its room, and its table holds people's limits from one game to the next, so it is
never deleted. Every chat has a new id, and most are soon abandoned. So the two are counted apart,
and a chat's table is deleted only to make room for another chat.
"""

import hashlib
import re
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voice_host.dialogue.host import Host
from voice_host.system import private
from voice_host.system.errors import HostError
from voice_host.system.paths import SATELLITES
from voice_host.table import Table
from voice_host.table.storage.lock import Lock
from voice_host.table.storage.store import JOURNAL

MAX_DEVICES = 100
MAX_CHATS = 100
CHAT = "conversation-id-"  # begins the folder's name, if a transcript has no other id
ABANDONED_SECONDS = 24 * 3600


class Full(Exception):
    """Every chat has a game that may still be wanted."""


class Tables:
    """Call these methods from one thread. A table from `use` may be played on another."""

    def __init__(self, data_dir: Path, host: Host, seed: int | None) -> None:
        self._root = data_dir / SATELLITES
        self._host = host
        self._seed = seed
        private.protect_data(data_dir)
        self._lock = Lock(self._root)
        with suppress(OSError):  # each table warns its own players that it cannot save
            self._lock.take()
        saved = (path.parent.name for path in self._root.glob(f"*/{JOURNAL}"))
        self._tables: dict[str, Table | None] = dict.fromkeys(saved)  # None until first used
        self._users: Counter[str] = Counter()

    def __contains__(self, satellite: str) -> bool:
        return _folder_name(satellite) in self._tables

    @contextmanager
    def use(self, satellite: str) -> Iterator[Table]:
        """Raises `Full`, or `HostError` if the table cannot be opened."""
        name = _folder_name(satellite)
        if name not in self._tables:
            self._make_room_for(name)
        table = self._open(name)
        self._users[name] += 1
        try:
            yield table
        finally:
            self._users -= {name: 1}
            if not self._users[name]:  # unlock it, so that a "forget" elsewhere can rewrite it
                table.close()

    def close(self) -> None:
        for table in filter(None, self._tables.values()):
            table.close()
        self._lock.release()

    def _open(self, name: str) -> Table:
        table = self._tables.get(name)
        if table and not (self._users[name] or table.reopen()):
            table.close()
            table = self._tables[name] = None
        if table is None:
            table = Table(self._root / name, self._host, seed=self._seed, resume=True)
            self._tables[name] = table
        return table

    def _make_room_for(self, newcomer: str) -> None:
        chats = [name for name in self._tables if name.startswith(CHAT)]
        if newcomer.startswith(CHAT):
            if len(chats) >= MAX_CHATS:
                self._evict_one(chats)
        elif len(self._tables) - len(chats) >= MAX_DEVICES:
            raise HostError(
                f"There are tables for {MAX_DEVICES} devices already. Stop the host, delete the "
                f"folders of those that are gone from {self._root}, and start it again."
            )

    def _evict_one(self, chats: list[str]) -> None:
        """Delete the longest unused chat that has no game, or whose game was left long ago."""
        for idle, name in sorted(((self._idle(name), name) for name in chats), reverse=True):
            with suppress(HostError, OSError):  # a table that cannot be read is never deleted
                table = self._open(name)
                has_game = table.missing_game or self._host.unfinished(table.conversation)
                wanted = has_game and idle < ABANDONED_SECONDS
                if self._users[name]:
                    continue
                table.close()
                if not wanted:
                    shutil.rmtree(self._root / name, ignore_errors=True)
                    del self._tables[name]
                    return
        raise Full

    def _idle(self, name: str) -> float:
        try:
            return time.time() - (self._root / name / JOURNAL).stat().st_mtime
        except OSError:
            return 0


def _folder_name(satellite: str) -> str:
    """An id may be any text. The readable part is for people; the digest keeps ids apart."""
    readable = re.sub("[^a-z0-9]+", "-", satellite[:60].lower())
    return f"{readable}-{hashlib.sha256(satellite.encode()).hexdigest()[:16]}".lstrip("-")
