"""With the speaker looped into the microphone: does the host obey itself, and can it be cut short?

The game is moved on by typed words, so whatever the host hears in the first part is its own voice.
`--live` uses the virtual devices in real time; otherwise the same driver runs in simulated rooms.
"""

import os
import threading
import time
from itertools import cycle, islice
from random import Random

import numpy as np
import typer

from benchmarks.harness.tables import table_for
from benchmarks.harness.virtual_audio import VirtualAudio, wait_for
from benchmarks.hearing.corpus import REPORTING
from benchmarks.hearing.streams import CONDITIONS, SPEECH_LEVEL
from benchmarks.hearing.voices import speaker as synthetic_speaker
from benchmarks.room import common
from benchmarks.room.simulated import QUIET, SimulatedRoom
from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import host_room
from voice_host.system.settings import Settings

DELAYS = (0.1, 0.2, 0.3, 0.4, 0.5)
MOVES = ("whose turn is it", "draw a card", "Ben is out", "no", "repeat that", "pause", "carry on")
INTERRUPTIONS = (
    ("Draw a card.", "draw_card"),
    ("Pause the game.", "pause"),
    ("Next card.", "draw_card"),
)
# With no echo at all, the last shows what the noise alone does.
ROOMS = (("quiet", 0), ("table", 0), ("table", 10), ("far", 0), ("table", -np.inf))
HOST_LEVEL = 0.11  # of its speech at the default volume
AFTER_A_LINE = 2.0


class Move(str):
    """Typed words, which can be told from heard ones in a report."""


def moves(table):
    for move in cycle(MOVES):
        while table.report.question == "yogi.blank":
            yield Typed(Move("your left knee"))
        yield Typed(Move(move))


def tally(reports):
    """Lines, those that say "draw a card", and times that the host answered itself."""
    lines = [" ".join(report.say).lower() for report in reports if report.lines]
    own = [r for r in reports if r.heard is not None and not isinstance(r.heard, Move) and r.lines]
    for report in own:
        print(f"  answered itself: {report.heard!r}")
    return np.array([len(lines), sum("draw a card" in line for line in lines), len(own)])


def simulated(settings, lines, attempts, **acoustics):
    counts, understood = [], []

    def script(room):
        table = room.loop.table
        yield from room.until_the_host_is_done(AFTER_A_LINE)
        for move in islice(moves(table), lines - 1):
            room.loop.post(move)
            yield from room.until_the_host_is_done(AFTER_A_LINE)
        counts.append(tally(room.reports))
        for turn, (words, intent) in zip(range(attempts), cycle(INTERRUPTIONS), strict=False):
            while table.report.question != "yogi.turn":
                room.loop.post(Typed(table.report.choices[0]))
                yield from room.until_the_host_is_done(AFTER_A_LINE)
            room.loop.post(Typed("explain the rules"))
            yield 1.5 + turn % 4
            seen, speech = (
                len(room.reports),
                synthetic_speaker(REPORTING, Random(turn)).say(words),
            )
            yield room.say(speech * SPEECH_LEVEL / speech[abs(speech) > 0.01].std()) + 1.2
            understood.append(
                any(r.meaning and r.meaning.intent == intent for r in room.reports[seen:])
            )

    SimulatedRoom(table_for("yogi", common.PLAYERS), script, **acoustics).run(settings)
    return np.append(counts[0], [sum(understood), attempts])


def on_virtual_devices(settings, lines, delay):
    loop, reports = Loop(table_for("yogi", common.PLAYERS)), []
    loop.watch(reports.append)
    with VirtualAudio() as audio, audio.start().record() as speaker:
        os.environ.update(audio.environment)
        audio.loop_back(delay)
        host = threading.Thread(target=host_room, args=(loop, settings))
        host.start()
        script = moves(loop.table)
        for line in range(lines):
            since = time.monotonic()
            if line:
                loop.post(next(script))
            wait_for(lambda at=since: at < speaker.last_sound < time.monotonic() - AFTER_A_LINE, 90)
        loop.stop()
        host.join()
    return tally(reports)


def main(
    recognizer: common.Recognizer = "auto",
    model: common.Model = None,
    voice: common.Voice = "auto",
    recordings: common.RecordingsFolder = None,
    lines: int = 100,
    attempts: int = 30,
    live: bool = False,
):
    settings, each = Settings(recognizer=recognizer, model=model, voice=voice), len(DELAYS)
    if live:
        counts = sum(on_virtual_devices(settings, lines // each, delay) for delay in DELAYS)
        print('{} lines, {} with "draw a card": answered itself {} times'.format(*counts))
        return
    sound = common.sounds(recordings)
    print(
        '| Room | Echo over player | Lines | With "draw a card" | Answered itself | Interrupted |'
    )
    print("|---|---|---|---|---|---|")
    for condition, decibels in ROOMS:
        room, noise, ratio = CONDITIONS[REPORTING][condition]
        noise = sound(noise) if noise else QUIET
        acoustics = {
            "response": sound(room) if room else (1,),
            "noise": noise * SPEECH_LEVEL * 10 ** (-ratio / 20) / noise.std() if ratio else noise,
            "gain": SPEECH_LEVEL / HOST_LEVEL * 10 ** (decibels / 20),
        }
        counts = sum(
            simulated(settings, lines // each, attempts // each, delay=delay, **acoustics)
            for delay in DELAYS
        )
        print(
            "| {} | {:+} dB | {} | {} | {} | {} of {} |".format(condition, decibels, *counts),
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
