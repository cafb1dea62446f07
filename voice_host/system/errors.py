"""Failures that a user is told about in plain words, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class HostError(Exception):
    """Something went wrong. The message names the cause and the next step."""

    exit_status = 1
    may_quote_players = False  # if so, a service logs the error's class but not its message


class BadInput(HostError):
    """Bad usage, or a bad file."""

    exit_status = 2


def suggest(wrong: object, right: Iterable[object]) -> str:
    """A hint for a misspelt word: "Did you mean ...?", if one is close, and the valid words."""
    text, words = str(wrong).lower(), [str(word) for word in right]
    nearest = get_close_matches(text, words, n=1) or [w for w in words if text and text in w]
    guess = f"Did you mean {nearest[0]}? " if nearest else ""
    return f"{guess}There are: {', '.join(words) or 'none'}."
