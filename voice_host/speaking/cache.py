"""A size-limited disk cache of rendered sentences. A disk error counts as a cache miss."""

import hashlib
import io
import os
import shutil
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import soundfile

from voice_host.audio import SPEAKING_RATE
from voice_host.audio.samples import Samples
from voice_host.system import private

DISK_BYTES = 100_000_000  # about an hour of speech
IN_MEMORY = 64  # sentences, so that rendering ahead also works on a read-only disk


class SpeechCache:
    """Evicts the least recently used. Files are FLAC, whose checksums reveal a damaged one."""

    def __init__(self, folder: Path, limit: int = DISK_BYTES) -> None:
        self._folder = folder
        self._limit = limit
        self._free_bytes = 0  # how much may be written before the folder is measured again
        self._recent: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()
        private.protect(folder)

    def get(self, key: str) -> Samples | None:
        path = self._path(key)
        with self._lock:
            data = self._recent.get(key)
        try:
            samples: Samples
            samples, _ = soundfile.read(io.BytesIO(data or path.read_bytes()), dtype="float32")
        except (OSError, soundfile.SoundFileError):
            return None
        with suppress(OSError):
            os.utime(path)
        return samples

    def put(self, key: str, samples: Samples) -> None:
        file = io.BytesIO()
        soundfile.write(file, samples, SPEAKING_RATE, format="FLAC")
        data = file.getvalue()
        with self._lock:
            self._recent[key] = data
            if len(self._recent) > IN_MEMORY:
                self._recent.popitem(last=False)
        with suppress(OSError):
            private.make_folder(self._folder)
            if self._free_bytes < len(data):
                self._make_room()
            self._free_bytes -= len(data)
            draft = self._folder / f"{os.getpid()}.part"
            with private.create(draft) as stream:
                stream.write(data)
            draft.replace(self._path(key))

    def clear(self) -> None:
        with self._lock:
            self._recent.clear()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.flac"

    def _make_room(self) -> None:
        files = [(path.stat(), path) for path in self._folder.iterdir()]
        size = sum(status.st_size for status, _ in files)
        for status, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
            if size <= 0.8 * self._limit:
                break
            path.unlink()
            size -= status.st_size
        self._free_bytes = self._limit - size
