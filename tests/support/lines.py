"""Asks whether the host said a line, by its key, so that rewording it breaks no test."""

import re

from voice_host.language.phrasebook import PLACEHOLDER
from voice_host.language.speech import Cue, cue
from voice_host.table.assembly import load_host


def says(reply, key, /, language=None, **fields):
    """Whether a report, a JSON line or a text holds any wording of this line.

    A field is given as its words, or as a `cue`; the others may be anything. An unknown key or
    field is an error, so that `not says(...)` cannot pass by a slip.
    """
    language = language or getattr(reply, "language", None)
    if not isinstance(reply, str):
        reply = " ".join(reply["say"] if isinstance(reply, dict) else reply.say)
    pattern = _pattern(load_host(language=language).locale.phrasebook, cue(key, **fields))
    assert not re.search(pattern, ", . ! ? : "), f"{key} has no words of its own: give its fields"
    return re.search(pattern, reply) is not None


def _pattern(phrasebook, value):
    if not isinstance(value, Cue):
        return rf"(?<!\w){re.escape(str(value).strip())}(?!\w)"
    line = phrasebook.wordings[value.key]
    assert value.values.keys() <= line.fields, f"{value.key} has only {line.fields}"

    def piece(text):
        if not PLACEHOLDER.fullmatch(text):
            return r"\s*".join(map(re.escape, text.split()))
        if text.startswith("["):  # a sound
            return ""
        field, _, form = text[1:-1].partition(":")
        given = field in value.values and not form
        return _pattern(phrasebook, value.values[field]) if given else ".*?"

    wordings = (PLACEHOLDER.split(wording) for wording in (*line.first, *line.then) if wording)
    patterns = (r"\s*".join(filter(None, map(piece, pieces))) for pieces in wordings)
    return f"(?:{'|'.join(pattern.removeprefix('.*?') for pattern in patterns)})"
