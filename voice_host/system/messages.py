"""Messages about users' files, in the host's language.

As with gettext, the English stands in the code, and is the key in a language's `messages.yaml`.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_translations: ContextVar[Mapping[str, str]] = ContextVar("translations")


def tr(english: str, /, **fields: object) -> str:
    """A message with its fields filled in, or a single word. English, if nobody translated it."""
    text = _translations.get({}).get(english, english)
    return text.format(**fields) if fields else text


@contextmanager
def translated(translations: Mapping[str, str]) -> Iterator[None]:
    """Translate messages within the block. Only in this thread, as tables differ in language."""
    token = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(token)
