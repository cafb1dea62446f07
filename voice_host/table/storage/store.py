"""One table's folder: its lock, its journal, and what to do when the disk fails."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.host import Host
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.system import private
from voice_host.system.errors import HostError
from voice_host.table.installed import parts_of
from voice_host.table.storage import entries, journal, migration
from voice_host.table.storage.lock import Lock

log = logging.getLogger(__name__)

JOURNAL = "table.journal"
SLACK = 500  # entries beyond the undo stack's, before the file is written afresh


class Store:
    def __init__(self, folder: Path, host: Host, patience: float = 0) -> None:
        """`patience` is the seconds to wait for another host to let go of the folder."""
        self._path = folder / JOURNAL
        self.host = host
        self._lock = Lock(folder, patience)
        self._saved: Conversation | None = None  # what the file is known to end in
        self._appended = 0
        self._left_as: tuple[int, ...] = ()
        self._must_set_aside = False
        self.damaged = False
        self.missing_game: str | None = None  # the saved one, if it is not installed
        private.protect_data(folder)
        try:
            self._lock.take()
        except (FileExistsError, NotADirectoryError) as error:
            raise HostError(f"{folder} is not a folder. Choose another --data-dir.") from error
        except OSError:
            pass  # a disk that cannot be written to is reported when there is something to save

    def load(self, resume: bool = False) -> Conversation | None:
        """The conversation as of the last whole entry."""
        if not self._path.exists():
            return None
        contents = journal.read(self._path)
        self.damaged = contents.damaged
        loaded = None
        try:
            if resume:
                self.host = self._in_saved_language(contents.entries)
            self.missing_game = entries.missing_game(contents.entries, self.host.games)
            for entry in self._readable(contents):
                loaded = entries.apply(loaded or Conversation(seed=0), entry, self.host.games)
        except (LookupError, TypeError, ValueError, AttributeError, msgspec.ValidationError):
            self.damaged = True
        self._must_set_aside = self.damaged or self.missing_game is not None
        if self.damaged:
            self.save(loaded or Conversation(seed=0))
        return loaded

    def _in_saved_language(self, saved: list[journal.Entry]) -> Host:
        """Needed only for a game that this language lacks."""
        if entries.missing_game(saved, self.host.games) not in self.host.absent:
            return self.host
        named = [entry["language"] for entry in saved if "language" in entry]
        return self.host.speaking(named[-1] if named else DEFAULT_LANGUAGE)

    def _readable(self, contents: journal.Contents) -> Iterable[journal.Entry]:
        """In today's format, and without what belongs to games that are not installed."""
        installed = entries.of_installed(contents.entries, self.host.games)
        if contents.version == journal.VERSION:
            return installed
        games = parts_of(self.host.games.values(), "migration")
        if contents.version == 1:
            installed = migration.from_1(installed, games, self.host.locale.syntax)
        return migration.from_2(installed, games)

    def save(self, now: Conversation, afresh: bool = False) -> bool:
        """Whether the conversation is safely on the disk. After a failure, the next save mends.

        With `afresh`, nothing stays in the file that the conversation no longer holds.
        """
        before, self._saved = None if afresh else self._saved, None
        try:
            if not (before and self._append(before, now)):
                self._rewrite(now)
        except (OSError, HostError) as error:
            log.debug("Cannot save to %s: %s", self._path, error)
            return False
        self._saved = now
        return True

    def close(self) -> None:
        self._left_as = self._stamp()
        self._lock.release()

    def reopen(self) -> bool:
        """After `close`. False if another host has changed the journal meanwhile."""
        with suppress(OSError):
            self._lock.take()
        return self._stamp() == self._left_as

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _append(self, before: Conversation, now: Conversation) -> bool:
        if self._appended >= len(now.moments) + SLACK:
            return False
        try:
            if entry := entries.changes(before, now):
                journal.append(self._path, entry)
                self._appended += 1
        except FileNotFoundError:
            return False
        return True

    def _rewrite(self, now: Conversation) -> None:
        """Also the first write of a run, which rids the file of any cut-off last line."""
        self._lock.take()
        if self._must_set_aside:
            copy = journal.set_aside(self._path, "damaged" if self.damaged else "uninstalled")
            if self.damaged:
                log.warning("The saved game was damaged. The file is kept as %s.", copy)
            elif self.missing_game in self.host.absent:
                log.warning(
                    "The saved game is %s, which lacks this language. It is kept as %s. To go on "
                    "with it, rename the file to %s, and give --resume.",
                    *(self.missing_game, copy, JOURNAL),
                )
            else:
                log.warning(
                    "The saved game is %s, which is not installed. It is kept as %s. To go on "
                    "with it, install that game again, and rename the file to %s.",
                    *(self.missing_game, copy, JOURNAL),
                )
            self._must_set_aside = False
        journal.rewrite(self._path, entries.everything(now))
        self._appended = 0
