"""Typed games in the test's own process, and the command in another."""

import json
import subprocess
import sys

from benchmarks.harness.tables import open_table, said, tell
from voice_host.decision import Choice, decide
from voice_host.dialogue.events import Heard

__all__ = ["COMMAND", "json_lines", "open_table", "overhear", "run", "said", "tell"]

COMMAND = [sys.executable, "-m", "voice_host"]


def overhear(table, transcript, asked=None):
    """As the listener passes on speech in which the recognizer found no expected sentence."""
    decision = decide(table.host.locale, table.report.expectation, transcript, heard=())
    return table.handle(Heard(transcript, decision.meaning, asked, decision.choice is Choice.ACT))


def run(*arguments, typed=b""):
    typed = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, timeout=60, check=False)


def json_lines(result):
    assert result.returncode == 0, result.stderr.decode()
    return [json.loads(line) for line in result.stdout.splitlines()]
