"""A service's log. It is stored and shared, so it must hold no speech, names or pairing codes.

The host's own messages above the debug level hold none. Anything else may quote what it was given:
an exception, a warning, or a message from a library or a game. Of those, the log tells only the
kind and the place.
"""

import logging
import sys
import threading
import traceback

from voice_host.system.errors import HostError

log = logging.getLogger(__name__)


def keep_words_out_of_the_log() -> None:
    """Lasts until the process ends, and covers uncaught errors and warnings too."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # or a faulty message would be printed with its arguments
    sys.excepthook = lambda kind, error, trace: _log_uncaught(error)
    threading.excepthook = lambda uncaught: _log_uncaught(uncaught.exc_value)
    sys.unraisablehook = lambda uncaught: _log_uncaught(uncaught.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    log.error("An unexpected error.", exc_info=error)


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        return "\n".join([f"voice-host: {_message(record)}", *_traceback(error)])


def _message(record: logging.LogRecord) -> str:
    if not record.name.startswith("voice_host.") or record.name.startswith("voice_host.games."):
        place = f"{record.name}, line {record.lineno}"
        return f"{record.levelname.capitalize()} from {place}. --verbose shows its words."
    values = record.args or ()
    told = tuple(_summary(v) if isinstance(v, BaseException) else v for v in values)
    return str(record.msg) % told if told else str(record.msg)


def _summary(error: BaseException) -> str:
    if isinstance(error, HostError) and not error.may_quote_players:
        return str(error)
    cause = error.strerror if isinstance(error, OSError) else None
    return f"{type(error).__name__}: {cause}" if cause else type(error).__name__


def _traceback(error: BaseException | None) -> list[str]:
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return [
        f"Traceback:\n{''.join(traceback.format_tb(each.__traceback__))}{type(each).__name__}"
        for each in chain
    ]
