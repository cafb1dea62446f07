"""Whole games as dialogue. `UPDATE_TRANSCRIPTS=1` rewrites the host's lines, for you to read.

A transcript opens with its table, as YAML after `table:`. A line that starts with `>` is a player,
`> ...` is a silence, and the rest is the host.
"""

import os
from pathlib import Path

import pytest
import yaml

from tests.support.tables import open_table, tell
from voice_host.language.speech import Sound

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))


def spoken(report):
    for line in report.lines:
        sounds = [f"[{part.name}]" for part in line.parts if isinstance(part, Sound)]
        yield " ".join([*sounds, line.text]).strip()


def replay(transcript):
    heading, *lines = transcript.splitlines()
    table = open_table(**yaml.safe_load(heading)["table"])
    played = [heading, "", *spoken(table.report)]
    for line in lines:
        if line.startswith("> "):
            played += ["", line, *spoken(tell(table, None if line == "> ..." else line[2:]))]
    return "\n".join(played) + "\n", table.report


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_host_says_what_the_transcript_says(path):
    played, last = replay(path.read_text(encoding="utf-8"))
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(played, encoding="utf-8")
    assert played == path.read_text(encoding="utf-8")
    assert last.state["winners"], "a transcript is a whole game"
