"""Plays streams to the product's listener, and counts what it did."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field
from operator import eq

import numpy as np

from benchmarks.hearing.streams import stream
from voice_host.audio import LISTENING_RATE
from voice_host.hearing.listener import Listener

BLOCK = 512
GAP = 1.5
CALL_EVERY = 16  # seconds between the host's calls, which make an answer likelier for a while
Z = 1.96


@dataclass(frozen=True)
class Trial:
    """A clip, the question that it is said to, and the meaning that should come of it, if any."""

    clip: object
    expectation: object
    meaning: object = None
    same: object = eq  # whether a meaning that was heard is the one that was meant


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    utterances: list
    span: tuple[float, float]
    delays: list[float]  # from the clip's end to each utterance's delivery

    @property
    def actions(self):
        return [u for u in self.utterances if u.meaning and u.sure]

    @property
    def verdict(self):
        meant, twice = self.trial.meaning, getattr(self.trial.clip, "twice", False)
        actions = self.actions[: 1 if twice else None]  # after an answer, nobody tries again
        if not actions:
            asked = any(utterance.meaning for utterance in self.utterances)
            return "asked" if asked else "missed" if meant else "right"
        if meant and len(actions) == 1 and self.trial.same(actions[0].meaning, meant):
            return "right"
        return "doubted" if all(action.garbled for action in actions) else "wrong"

    def __str__(self):
        clip = self.trial.clip
        shown = [u for u in self.utterances if u.meaning or self.trial.meaning]
        heard = "".join(f"\n      {u.end - self.span[1]:+.1f} s: {u.explanation}" for u in shown)
        return f"{self.verdict}: {clip.text[:60]!r}, {clip.speaker}{heard}"


@dataclass
class Tally:
    outcomes: list[Outcome] = field(default_factory=list)
    seconds: float = 0
    processor_seconds: float = 0

    def __add__(self, other):
        return Tally(
            *(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def only(self, wanted):
        return Tally([outcome for outcome in self.outcomes if wanted(outcome.trial)])

    def count(self, *verdicts):
        counts = Counter(outcome.verdict for outcome in self.outcomes)
        return sum(counts[verdict] for verdict in verdicts)

    def share(self, *verdicts):
        """With Wilson's 95% interval."""
        count, total = self.count(*verdicts), len(self.outcomes)
        middle = (count + Z**2 / 2) / (total + Z**2)
        reach = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
        return (
            f"{count / total:.1%} ({100 * abs(middle - reach):.0f} to {100 * (middle + reach):.0f})"
        )

    @property
    def size(self):
        clips = [outcome.trial.clip for outcome in self.outcomes]
        return f"{len(clips)} ({len({getattr(clip, 'wording', clip.text) for clip in clips})})"

    @property
    def delay(self):
        """Of the right actions, counting the processor's time."""
        right = [outcome for outcome in self.outcomes if outcome.verdict == "right"]
        delays = [o.delays[o.utterances.index(o.actions[0])] for o in right]
        median, slow = np.percentile(delays, [50, 95]) * 1000
        return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"

    @property
    def rate(self):
        return self._hourly(sum(len(outcome.actions) for outcome in self.outcomes))

    def rate_without(self, intents):
        actions = (action for outcome in self.outcomes for action in outcome.actions)
        return self._hourly(sum(action.meaning.intent not in intents for action in actions))

    @property
    def question_rate(self):
        utterances = (u for outcome in self.outcomes for u in outcome.utterances)
        return self._hourly(sum(bool(u.meaning and not u.sure) for u in utterances))

    def _hourly(self, count):
        """With the score interval of a Poisson count."""
        hours = self.seconds / 3600
        reach = Z * math.sqrt(count + Z**2 / 4)
        low, high = ((count + Z**2 / 2 + side * reach) / hours for side in (-1, 1))
        interval = f"({abs(low):.1f} to {high:.1f})"
        return f"{count} in {60 * hours:.0f} min: {count / hours:.1f} an hour {interval}"


def listen(recognizer, expectation, audio, fresh_starts=()):
    """Each utterance, with the time at which a live listener would have delivered it.

    At each fresh start the last clip is forgotten, or the next would count as its second try.
    """
    listener = Listener(recognizer)
    listener.expect(expectation)
    found, busy_until, fresh_starts = [], 0.0, list(fresh_starts)
    for start in range(0, len(audio), BLOCK):
        listener.situation.called_at = listener.clock // CALL_EVERY * CALL_EVERY
        if fresh_starts and fresh_starts[0] <= listener.clock:
            listener.forget_first_try()
            del fresh_starts[0]
        began = time.process_time()
        utterances = listener.feed(audio[start : start + BLOCK])
        busy_until = max(busy_until, listener.clock) + time.process_time() - began
        found += [(utterance, busy_until) for utterance in utterances]
    return found + [(utterance, busy_until) for utterance in listener.flush()]


def run(recognizer, trials, condition, sounds, gap=GAP):
    tally = Tally()
    for expectation in dict.fromkeys(trial.expectation for trial in trials):
        group = [trial for trial in trials if trial.expectation == expectation]
        audio, spans = stream([trial.clip.read() for trial in group], condition, sounds, gap)
        began = time.process_time()
        fresh_starts = [start for start, _ in spans] if gap >= GAP else ()
        found = listen(recognizer, expectation, audio, fresh_starts)
        tally.processor_seconds += time.process_time() - began
        tally.seconds += len(audio) / LISTENING_RATE
        # Every utterance belongs to a clip, so an action in a gap is counted too.
        owners = np.searchsorted([start for start, _ in spans[1:]], [u.end for u, _ in found])
        for number, (trial, span) in enumerate(zip(group, spans, strict=True)):
            own = [found[place] for place in np.flatnonzero(owners == number)]
            delays = [at - span[1] for _, at in own]
            tally.outcomes.append(Outcome(trial, [u for u, _ in own], span, delays))
    return tally
