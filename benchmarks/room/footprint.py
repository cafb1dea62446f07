"""Start to listening, memory, CPU and recovery, of the host and all its child processes."""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Annotated

import numpy as np
import typer

from benchmarks.harness.live_host import LiveHost
from benchmarks.harness.virtual_audio import VirtualAudio, wait_for
from benchmarks.hearing.corpus import REPORTING, Corpus
from benchmarks.hearing.scripts import Script
from benchmarks.hearing.streams import CONDITIONS, Sounds, stream
from benchmarks.room import common
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import resampled

STARTS = 5
IDLE_SECONDS = 30
TALK_SECONDS = 180
TURNS = 8
ABSENCES = (0.5, 2, 5, 6)


def start_times(audio, folder, options):
    for _ in range(1 + STARTS):  # the first warms the caches
        began = time.monotonic()
        with LiveHost(audio, folder, *options) as host:
            host.wait_until_listening()
            yield time.monotonic() - began
            time.sleep(1)


def cpu_share(process, seconds):
    members = common.family(process.pid)
    before = [common.cpu_seconds(pid) for pid in members]
    time.sleep(seconds)
    shares = [
        100 * (common.cpu_seconds(pid) - used) / seconds
        for pid, used in zip(members, before, strict=True)
    ]
    return f"{sum(shares):.1f}% ({shares[0]:.1f}% in the host's own process)"


def non_stop_talk(recordings, seconds):
    corpus = recordings and Corpus(recordings)
    clips = corpus.of(REPORTING, "chatter")[3::7] if corpus else Script(REPORTING).talk(12)
    table = CONDITIONS[REPORTING]["table"]
    talk, _ = stream([clip.read() for clip in clips], table, Sounds(corpus), gap=0.3)
    return resampled(np.resize(talk, seconds * LISTENING_RATE), LISTENING_RATE, SPEAKING_RATE)


def cpu_in_talk(audio, folder, options, recordings):
    """Without --json, which has all talk transcribed."""
    talk = non_stop_talk(recordings, TALK_SECONDS + 10)
    command = [sys.executable, "-m", "voice_host", "play", *options, "--data-dir", folder]
    with (
        audio.record() as speaker,
        subprocess.Popen(command, env=audio.environment, stdout=subprocess.DEVNULL) as host,
        ThreadPoolExecutor() as pool,
    ):
        try:
            wait_for(lambda: 0 < speaker.last_sound < time.monotonic() - 3, 90)
            pool.submit(audio.say, talk)
            time.sleep(5)
            return cpu_share(host, TALK_SECONDS)
        finally:
            host.kill()


def peak_memory(audio, host, language):
    peak, script = 0, Script(REPORTING, language=language)
    commands = (said for said in script.commands(1) if said.question == "yogi.turn")
    fillings = iter(script.fillings(1))
    for _ in range(TURNS):
        said = next(fillings if host.reports[-1]["question"] == "yogi.blank" else commands)
        audio.say(0.3 * resampled(said.read(), LISTENING_RATE, SPEAKING_RATE))
        for _ in range(60):
            peak = max(peak, common.megabytes(host.process.pid))
            time.sleep(0.05)
    return peak


def recoveries(host, remove, restore):
    def listenings():
        return sum("Listening." in line for line in host.errors)

    for absence in ABSENCES:
        remove()
        time.sleep(absence)
        seen, returned = listenings(), time.monotonic()
        restore()
        wait_for(lambda seen=seen: listenings() > seen)
        yield time.monotonic() - returned
        time.sleep(4)


def main(
    recognizer: common.Recognizer = "auto",
    model: common.Model = None,
    voice: common.Voice = "auto",
    recordings: common.RecordingsFolder = None,
    language: str = "en",
    brief: Annotated[bool, typer.Option(help="Leave out talk and recovery.")] = False,
):
    options = ["yogi", "--players", common.PLAYERS, "--seed", "1", "--language", language]
    options += common.model_arguments(recognizer, model, voice)
    with VirtualAudio() as audio, tempfile.TemporaryDirectory() as folder:
        audio.start()
        starts = list(start_times(audio, folder, options))[1:]
        print(f"Start to listening: median {median(starts):.2f} s, worst {max(starts):.2f} s")
        audio.environment["XDG_CACHE_HOME"] = f"{folder}/cache"  # so that the voice must render
        with audio.record() as speaker, LiveHost(audio, folder, *options) as host:
            wait_for(lambda: 0 < speaker.last_sound < time.monotonic() - 3, 90)
            print(f"One core, in a silent room: {cpu_share(host.process, IDLE_SECONDS)}")
            audio.loop_back(0.1)  # so that the echo cancellers are loaded too
            peak, after = peak_memory(audio, host, language), common.megabytes(host.process.pid)
            print(f"Memory in {TURNS} turns: peak {peak:.0f} MB, then {after:.0f} MB", flush=True)
        if brief:
            return
        with VirtualAudio() as other:  # with no echo
            share = cpu_in_talk(other.start(), folder, options, recordings)
            print(f"One core, in non-stop talk: {share}", flush=True)
        with LiveHost(audio, folder, *options) as host:
            host.wait_until_listening()
            for name, remove, restore in (
                ("microphone", audio.unplug_microphone, audio.plug_microphone),
                ("sound server", audio.stop, audio.start),
            ):
                times = ", ".join(f"{took:.1f}" for took in recoveries(host, remove, restore))
                print(f"Listening again after the {name} returns: {times} s")


if __name__ == "__main__":
    typer.run(main)
