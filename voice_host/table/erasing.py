"""Erasing a person, or everybody, from all that is on the disk. Decks and settings stay."""

import logging
import shutil
from contextlib import closing
from pathlib import Path

from voice_host.dialogue import forgetting
from voice_host.dialogue.host import Host
from voice_host.system.errors import HostError
from voice_host.system.paths import SATELLITES, speech_cache_dir
from voice_host.table.storage.store import JOURNAL, Store

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2  # a satellite's table is locked only while it answers


def erase(host: Host, data_dir: Path, name: str | None, open_table: Path | None = None) -> bool:
    """False if something is left; the log says what. An `open_table` has rewritten its journal."""
    complete = True
    for folder in (data_dir, *sorted((data_dir / SATELLITES).glob("*/"))):
        try:
            if folder != open_table and (folder / JOURNAL).exists():
                _rewrite(host, folder, name)
            _remove_copies(folder, name)
        except (HostError, OSError) as error:
            log.warning("Could not erase from %s: %s", folder, error)
            complete = False
    # A file's name does not tell which sentence it holds, so all of them go.
    shutil.rmtree(speech_cache_dir(), ignore_errors=True)
    if any(speech_cache_dir().glob("*.flac")):
        log.warning("Could not empty %s.", speech_cache_dir())
        complete = False
    return complete


def _rewrite(host: Host, folder: Path, name: str | None) -> None:
    with closing(Store(folder, host, PATIENCE_SECONDS)) as store:
        saved = store.load(resume=True)
        if saved and not store.save(forgetting.without(store.host, saved, name), afresh=True):
            raise HostError("the disk is full or locked.")


def _remove_copies(folder: Path, name: str | None) -> None:
    """A journal that was set aside cannot be rewritten, since the host cannot read it."""
    for copy in (*folder.glob(f"{JOURNAL}.*"), *folder.glob("table.new")):
        if name is None or forgetting.names(copy.read_text("utf-8", errors="replace"), name):
            copy.unlink()
