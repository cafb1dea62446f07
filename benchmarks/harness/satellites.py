"""`voice-host wyoming` on loopback, and a satellite that talks to it as Home Assistant does."""

import subprocess
import sys
from contextlib import contextmanager
from itertools import count

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from voice_host.dialogue.events import Typed
from voice_host.table import Table
from voice_host.table.assembly import load_host


@contextmanager
def wyoming_process(data_dir, *options):
    """Gives the process and its port."""
    command = [sys.executable, "-m", "voice_host", "wyoming", "--uri", "tcp://127.0.0.1:0"]
    command += ["--data-dir", str(data_dir), *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            line = process.stderr.readline()
            assert line.startswith("Listening"), line + process.stderr.read()
            yield process, int(line.rpartition(":")[2])
        finally:
            process.terminate()


class Satellite:
    def __init__(self, port, device, language="en"):
        self.port = port
        self._device, self._language = device, language
        self._conversations = count()

    async def say(self, text):
        """Each utterance gets a new connection and a new conversation."""
        context = {"conversation_id": str(next(self._conversations)), "device_id": self._device}
        return await exchange(self.port, Transcript(text, context, self._language).event())


async def exchange(port, event):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(event)
        return await client.read_event()


def rehearse(game, names, seed, random):
    """Each utterance with its report, game after game, from a table in this process."""
    table = Table(None, load_host(always_on=True), seed=seed, resume=True)
    opening = [f"let's play {game}", *names, "that's everyone"]
    while True:
        report = table.report
        if opening:
            words = opening.pop(0)
        elif report.question in ("confirm", "rematch"):
            words = "yes"
        elif report.question == "yakari.setup.box":
            words = "no"  # on the bought board, only the players would know who has won
        elif report.question.startswith("yogi") and report.state and random.random() < 0.08:
            words = f"{random.choice([n for n in names if n not in report.state['out']])} is out"
        else:
            words = random.choice(report.choices or ["what can I say"])
        written = f"{words[0].upper()}{words[1:]}."
        yield written, table.handle(Typed(written))
