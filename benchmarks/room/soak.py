"""Hours of an always-on host in a simulated room: games, talk, quiet, and the speaker's echo.

Each hour has a game of Yogi Guru, one of Yakari, and then talk; the rest of it is quiet. Names are
typed, as from the table screen, and so are words that the host has missed twice.
"""

import io
import logging
import os
import tempfile
import time
from itertools import count, cycle
from pathlib import Path
from random import Random

import typer

from benchmarks.harness.speech import spoken
from benchmarks.hearing.corpus import REPORTING, Corpus
from benchmarks.room import common
from benchmarks.room.simulated import SimulatedRoom
from voice_host.dialogue.events import Typed
from voice_host.system.settings import Settings
from voice_host.table import Table
from voice_host.table.assembly import load_host

GUESTS = ("Ana", "Ben", "Mia", "Tom", "Zoe", "Sam", "Lucy", "Peter", "Mary", "Omar")
DRAWS = 12
LONGEST_GAME = 300
YAKARI = {"preset": "little", "pieces": 2, "board": "standard", "die": "host"}
VOICES = ("rms", "slt", "awb")
TALK = (
    "We took the early train, and it rained the whole way there.",
    "Has anybody seen the big blue bowl?",
    "I think the children played that at school last year.",
)


class Evenings:
    def __init__(self, hours, talk, talk_minutes, folder):
        self._hours, self._talk, self._talk_minutes, self._folder = (
            hours,
            talk,
            talk_minutes,
            folder,
        )
        self._log = io.StringIO()
        self._said = self._typed = self._won = self._replies_to_talk = 0
        self.memory = []
        logging.basicConfig(stream=self._log)
        logging.getLogger("voice_host").setLevel(logging.INFO)

    def script(self, room):
        print("| Hour | Games won | Memory | Threads | Open files | Saved games | Caches | Log |")
        print("|---|---|---|---|---|---|---|---|")
        for hour in range(1, self._hours + 1):
            for game in ("Yogi Guru", "Yakari"):
                yield from self._play(room, game, Random(hour).sample(GUESTS, 3))
            room.reports.clear()
            until = room.monotonic() + 60 * self._talk_minutes
            while room.monotonic() < until:
                yield room.say(next(self._talk)()) + 0.5
            while room.monotonic() < 3600 * hour:
                yield 1
            self._replies_to_talk += sum(bool(report.lines) for report in room.reports)
            self._read_gauges(hour)
        print(f"{self._said} commands spoken, {self._typed} typed after two misses; ", end="")
        print(f"{self._replies_to_talk} replies between games")

    def _play(self, room, game, names):
        table, waiting, begun = room.loop.table, list(names), False
        yield from self._tell(room, f"Let's play {game}.")
        for turn in count():
            report = table.report
            assert turn < LONGEST_GAME, f"the game is stuck at {report.question}"
            won = report.state and report.state["winners"]
            if begun and won:
                break
            begun = begun or (report.state and not won)  # until then, the last game is shown
            if report.question == "lobby.name":
                room.loop.post(Typed(waiting.pop() if waiting else "that's everyone"))
                yield from room.until_the_host_is_done(0.5)
            else:
                yield from self._tell(room, self._answer(report, turn))
        self._won += 1
        while table.report.question != "resting":
            yield from self._tell(room, "Yes." if table.report.question == "confirm" else "Quit.")

    def _answer(self, report, turn):
        if report.question == "yogi.turn" and turn > DRAWS:
            return f"{report.state['turn']} is out."
        if report.question in ("confirm", "lobby.same"):
            return "Yes." if report.question == "confirm" else "No."
        return common.words_for(report.question, report.choices, turn)

    def _tell(self, room, words):
        asked = room.loop.table.report.asked
        for _ in range(2):
            self._said += 1
            speech = spoken(words, VOICES[self._said % len(VOICES)])
            yield room.say(0.2 * speech) + 1.2
            yield from room.until_the_host_is_done(1)
            if room.loop.table.report.asked != asked:
                return
        self._typed += 1
        room.loop.post(Typed(words))
        yield from room.until_the_host_is_done(1)

    def _read_gauges(self, hour):
        time.sleep(2)  # for rendering ahead to finish
        self.memory.append(common.megabytes(os.getpid()))
        threads, files = (len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd"))
        data, cache = (
            sum(path.stat().st_size for path in (self._folder / name).rglob("*"))
            for name in ("data", "cache")
        )
        print(
            f"| {hour} | {self._won} | {self.memory[-1]:.0f} MB | {threads} | {files} "
            f"| {data / 1e3:.0f} kB | {cache / 1e6:.0f} MB | {self._log.tell()} B |",
            flush=True,
        )


def main(
    recognizer: common.Recognizer = "auto",
    model: common.Model = None,
    voice: common.Voice = "auto",
    recordings: common.RecordingsFolder = None,
    hours: int = 8,
    talk_minutes: int = 3,
):
    if recordings:
        talk = [recording.read for recording in Corpus(recordings).of(REPORTING, "chatter")]
        Random(0).shuffle(talk)
    else:
        print("No --recordings: the talk is synthetic.")
        talk = [lambda t=text: 0.2 * spoken(t) for text in TALK]
    settings = Settings(recognizer=recognizer, model=model, voice=voice, games={"yakari": YAKARI})
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        evenings = Evenings(hours, cycle(talk), talk_minutes, folder)
        with Table(folder / "data", load_host(settings, always_on=True), seed=1) as table:
            SimulatedRoom(table, evenings.script, delay=0.15, gain=0.2).run(settings)
    change = [megabytes / evenings.memory[0] - 1 for megabytes in evenings.memory]
    pace = 3600 * hours / (time.monotonic() - began)
    print(f"Memory, against the first hour's: {min(change):+.1%} to {max(change):+.1%}")
    print(f"{pace:.0f} times real time")


if __name__ == "__main__":
    typer.run(main)
