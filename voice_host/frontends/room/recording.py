"""Hosting from a recording, in one thread. Time is the recording's, so replies take none."""

import time
from collections.abc import Iterable

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.dialogue.events import Event
from voice_host.frontends.loop import Loop
from voice_host.frontends.room.ear import Ear
from voice_host.frontends.room.live import DRAIN_SECONDS
from voice_host.frontends.room.mouth import Speaker
from voice_host.speaking.narrator import Narrator
from voice_host.system import watchdog
from voice_host.table.report import Report

STEP = 512  # samples; the question may change after any of these


def host_recording(
    loop: Loop, recording: Iterable[Samples], ear: Ear, narrator: Narrator, speaker: Speaker | None
) -> None:
    """Each block is fully handled before the next is read, so a generator can react to replies."""
    now = 0.0

    def reported(report: Report) -> None:
        if reply := ear.turns.add(report):
            reply.begun = reply.ended = now
        if speaker and report.lines:
            pieces = narrator.render(report.lines, report.speed, report.volume)
            play_through(speaker, (piece.samples for piece in pieces))

    def handle(events: list[Event]) -> None:
        for event in events:
            loop.post(event)
        while loop.running and loop.step():
            watchdog.pet()

    loop.watch(reported)
    loop.listening = True
    loop.begin()
    for block in recording:
        for at in range(0, len(block), STEP):
            samples = block[at : at + STEP]
            now += len(samples) / LISTENING_RATE
            handle(ear.hear(samples, now))
            if not loop.running:
                return
    handle(ear.finish(now))


def play_through(speaker: Speaker, pieces: Iterable[Samples]) -> None:
    """Play to the end, and then pause."""
    for samples in pieces:
        speaker.play(samples)
    if (left := speaker.busy_until - time.monotonic()) > 0:
        time.sleep(left + DRAIN_SECONDS)
    speaker.stop()
