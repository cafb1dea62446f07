"""The live driver, threads and all, on devices that run as fast as the machine allows."""

import threading
import time
from contextlib import closing
from unittest.mock import patch

import numpy as np

from benchmarks.room.common import convolved
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.devices import Block
from voice_host.audio.samples import joined, resampled
from voice_host.audio.streams import BLOCK
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import live, mouth, narrator_for
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.table.assembly import load_host

NOTHING = np.zeros(BLOCK, np.float32)
QUIET = np.random.default_rng(0).normal(0, 1e-4, 10 * LISTENING_RATE).astype(np.float32)


class SimulatedRoom:
    """Devices with their own clock, which stands still while the host thinks.

    `script(room)` is a generator: each value is a number of seconds to let pass.
    """

    def __init__(self, table, script, *, delay=0.1, response=(1,), gain=0.0, noise=QUIET):
        self.loop = Loop(table)
        self.reports = []
        self.busy_until = 0.0
        self.ear = None
        self._echo = round(delay * LISTENING_RATE), np.asarray(response), gain
        self._noise = noise[: len(noise) // BLOCK * BLOCK].astype(np.float32).reshape(-1, BLOCK)
        self._script = script(self)
        self._blocks, self._wake = 0, 0.0
        self._ahead = {name: joined([]) for name in ("played", "echo", "players")}
        self._lock = threading.Lock()
        self._posted, self._handled = 0, -1  # the opening answers no event

    def run(self, settings):
        with (
            closing(narrator_for(load_host(), settings)) as narrator,
            patch.object(live, "time", self),
            patch.object(mouth, "time", self),
            patch.object(self.loop, "post", self._counting(self.loop.post)),
        ):
            self.ear = Ear(Recognizers(load_host().locale, settings), narrator.keep)
            room = live.Room(self.loop, self, self.ear, narrator, self)
            self.loop.watch(self._reported)
            room.run()

    def say(self, samples):
        self._add("players", samples, 0)
        return len(samples) / LISTENING_RATE

    def until_the_host_is_done(self, and_then=0.0):
        yield 0.02
        while not self.ear.turns.host_is_done(self.monotonic() - and_then):
            yield 0.1

    def monotonic(self):
        return self._blocks * BLOCK / LISTENING_RATE

    sleep = staticmethod(time.sleep)

    def play(self, samples):
        now = self.monotonic()
        begins = max(self.busy_until, now)
        played = resampled(samples, SPEAKING_RATE, LISTENING_RATE)
        at = round((begins - now) * LISTENING_RATE)
        delay, response, gain = self._echo
        self._add("played", played, at)
        self._add("echo", gain * convolved(played, response), at + delay)
        self.busy_until = begins + len(played) / LISTENING_RATE
        return begins

    def stop(self):
        with self._lock:
            self._ahead["played"] = joined([])
            self._ahead["echo"] = self._ahead["echo"][: self._echo[0]]
        self.busy_until = min(self.busy_until, self.monotonic())

    def unread(self):
        return [Block(heard, 0 * heard, 0) for heard in self._noise[:100]]

    def read(self, urgent):
        while self._is_thinking():
            time.sleep(0.001)
        if self.monotonic() >= self._wake:
            wait = next(self._script, None)
            self._wake = np.inf if wait is None else self.monotonic() + wait
            if wait is None:
                self.loop.stop()
        with self._lock:
            now = {name: _block_of(samples) for name, samples in self._ahead.items()}
            self._ahead = {name: samples[BLOCK:] for name, samples in self._ahead.items()}
        heard = now["echo"] + now["players"] + self._noise[self._blocks % len(self._noise)]
        self._blocks += 1
        return Block(heard.clip(-1, 1), now["played"], self.monotonic())

    def _is_thinking(self):
        turns = self.ear.turns
        pending = self._handled < self._posted or turns.report is not self.loop.table.report
        return self.loop.running and (pending or not turns.host_is_done(1e12))

    def _counting(self, post):
        def counted(event):
            self._posted += 1
            post(event)

        return counted

    def _reported(self, report):
        self.reports.append(report)
        self._handled += 1

    def _add(self, name, samples, at):
        with self._lock:
            ahead = self._ahead[name]
            ahead = np.pad(ahead, (0, max(0, at + len(samples) - len(ahead))))
            ahead[at : at + len(samples)] += samples
            self._ahead[name] = ahead


def _block_of(samples):
    return samples[:BLOCK] if len(samples) >= BLOCK else joined([samples, NOTHING])[:BLOCK]
