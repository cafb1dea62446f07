"""The delay of a taught command, and keeping up with non-stop talk, on a slower processor.

A slowdown of 4 stands for a Pi 5, and 12 for a Pi 4. This is a simulation: see `slowed.py`.
"""

import subprocess
import sys
import tempfile
import time

import numpy as np
import typer

from benchmarks.harness.live_host import LiveHost
from benchmarks.harness.virtual_audio import VirtualAudio, wait_for
from benchmarks.room import common, latency
from benchmarks.room.footprint import non_stop_talk

SLOWED = ("-m", "benchmarks.room.slowed")
TALK_SECONDS = 90
POSING_SECONDS = 5  # of quiet before each command, which also outlasts a slow voice's gaps


def taught(question, choices, turn):
    return f"{choices[0]}."


def drops_sound_in_talk(audio, folder, options, recordings):
    """Without --json, which has all talk transcribed."""
    command = [sys.executable, *SLOWED, "play", *options, "--data-dir", folder]
    output = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    talk = non_stop_talk(recordings, TALK_SECONDS)
    with (
        audio.record() as speaker,
        subprocess.Popen(command, env=audio.environment, **output) as host,
    ):
        try:
            wait_for(lambda: 0 < speaker.last_sound < time.monotonic() - 3)
            audio.say(talk)
            assert host.poll() is None, "the host has stopped"
        finally:
            host.kill()
        return "cannot keep up" in host.stderr.read()


def main(
    slowdown: float,
    language: str = "en",
    recordings: common.RecordingsFolder = None,
    turns: int = 12,
    verbose: bool = False,
):
    options = ["yogi", "--players", common.PLAYERS, "--seed", "1", "--language", language]
    options += ["--no-purple"]
    with VirtualAudio() as audio, tempfile.TemporaryDirectory() as folder:
        audio.start().environment |= {"XDG_CACHE_HOME": folder, "SLOWDOWN": str(slowdown)}
        with LiveHost(audio, f"{folder}/turns", *options, "--verbose", program=SLOWED) as host:
            delays, missed = latency.measure(
                audio, host, "yogi", np.ones(1), turns, taught, language, POSING_SECONDS
            )
        if verbose:
            print(*host.errors, np.round(delays["yogi.turn"], 2), sep="")
        median, slow = 1000 * np.quantile(delays["yogi.turn"], [0.5, 0.95])
        print(f"To the reply: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
        print(f"{missed} of {turns} turns got no reply", flush=True)
        dropped = drops_sound_in_talk(audio, f"{folder}/talk", options, recordings)
        print(f"Sound dropped in {TALK_SECONDS} s of talk: {'some' if dropped else 'none'}")


if __name__ == "__main__":
    typer.run(main)
