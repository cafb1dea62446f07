"""Who may use the screen over a network: whoever has the token. A short code is exchanged for it.

The token lasts, so that a screen is paired once. A code could be guessed, so there is none until
somebody at the table asks, and it dies after a few minutes or a few wrong guesses.

A screen that has been announced gets a badge (see `arrivals`). It is signed with a separate key, so
knowing the link is not enough to forge one.
"""

import hmac
import logging
import re
import secrets
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic

from voice_host.system import durable, private
from voice_host.system.errors import HostError

log = logging.getLogger(__name__)

FILE_NAME = "screen.token"
KEY_FILE_NAME = "screen.key"
CODE_DIGITS = 6
CODE_MINUTES = 10
GUESSES = 5
# 80 bits, without the letters that look alike.
_TOKEN_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_TOKEN_LENGTH = 16


def renew_token(data_dir: Path) -> str:
    return _renew(data_dir / FILE_NAME)


def _renew(path: Path) -> str:
    token = _new_token()
    try:
        private.make_folder(path.parent)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as drafts:
            draft = Path(drafts, path.name)
            with private.create(draft) as file:
                file.write(f"{token}\n".encode())
                durable.sync(file)
            draft.replace(path)
    except OSError as error:
        raise HostError(f"Could not write {path} ({error.strerror}).") from error
    return token


class Pairing:
    """Thread-safe."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._lock = threading.Lock()
        self._code, self._expiry, self._guesses_left = "", 0.0, 0
        self.token = _lasting_token(self._path)
        self._key = _lasting_token(data_dir / KEY_FILE_NAME)

    @property
    def badge(self) -> str:
        return hmac.new(self._key.encode(), self.token.encode(), "sha256").hexdigest()

    def recognizes(self, badge: str) -> bool:
        return _same(badge, self.badge)

    def admits(self, token: str) -> bool:
        return _same(token, self.token)

    def follow_renewal(self) -> bool:
        """Take up a token that another process has written, and tell whether there was one."""
        saved = _saved_token(self._path)
        if not saved or saved == self.token:
            return False
        with self._lock:
            self.token, self._guesses_left = saved, 0
        return True

    def code(self) -> str:
        """While a code is valid, asking again gives the same one with more time, not guesses."""
        with self._lock:
            if not self._has_code():
                self._code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
                self._guesses_left = GUESSES
            self._expiry = monotonic() + 60 * CODE_MINUTES
            return self._code

    def redeem(self, guess: str) -> str | None:
        """The token, for the right code."""
        with self._lock:
            if self._has_code() and _same(guess, self._code):
                return self.token
            self._guesses_left -= 1
            return None

    @property
    def is_open(self) -> bool:
        with self._lock:
            return self._has_code()

    def _has_code(self) -> bool:
        return self._guesses_left > 0 and monotonic() < self._expiry


def _lasting_token(path: Path) -> str:
    private.protect(path)  # a copy from a backup may be open to all
    try:
        return _saved_token(path) or _renew(path)
    except HostError as error:
        log.warning("%s Screens must be paired again after a restart.", error)
        return _new_token()


def _saved_token(path: Path) -> str | None:
    with suppress(OSError, UnicodeError), path.open(encoding="utf-8-sig") as file:
        token = file.read(4 * _TOKEN_LENGTH).strip()
        if re.fullmatch(f"[{_TOKEN_LETTERS}]{{{_TOKEN_LENGTH}}}", token):
            return token
    return None


def _new_token() -> str:
    return "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(_TOKEN_LENGTH))


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
