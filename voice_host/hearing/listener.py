"""Cuts a stream of audio into utterances, and has each one recognized.

    QUIET --sound--> SPEAKING --a short gap--> PAUSED --a longer one--> CHECKED

The words are recognized on the way to PAUSED, and they select a rule in `endpoint.py`. Once the
silence is as long as that rule asks, the utterance is delivered, and the listener is QUIET again.
More sound before then leads back to SPEAKING, and all of it is recognized anew at the next gap.

So the parts on either side of a breath are first heard together. If they mean nothing together, but
one of them does alone, they are delivered apart.

Times are milliseconds on the audio's own clock, so a recording is heard just as a room is.
"""

from collections import deque
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.decision import Decision
from voice_host.hearing.calibration import Findings
from voice_host.hearing.detector import FRAME, FRAME_MS, Detector, Loudness
from voice_host.hearing.endpoint import BREATH
from voice_host.hearing.recognizer import Recognizer
from voice_host.hearing.segment import LEAD_IN, History, Segment
from voice_host.hearing.speech import Result, Situation, Speech, Utterance
from voice_host.language.meaning import Expectation

SHORT_GAP = 96
GAP_IN_TALK = 192  # shorter ones fall inside words
FADED = 416  # a loud room has no gaps, so after so much faint sound the engine is asked
LONGEST = 12_000  # bounds the memory
OVERLAP = 1920  # is heard again after a cut in mid-speech


class ListenerState(Enum):
    QUIET = auto()
    SPEAKING = auto()  # there is sound that has not been recognized yet
    PAUSED = auto()  # the words are recognized, and their rule asks for more silence
    CHECKED = auto()  # likewise, and they have had a second look if they needed one


@dataclass(frozen=True)
class _Breath:
    """A pause inside a segment, at which it may yet be split."""

    before: Utterance | None
    history: History  # with that utterance
    end: int


class Listener:
    """Talk is transcribed only with `all_words`, or where it may be meant for the host."""

    def __init__(self, recognizer: Recognizer, all_words: bool = False) -> None:
        self.situation = Situation(recognizer, recognizer.search_space(Expectation(())), all_words)
        self.state = ListenerState.QUIET
        self._detector = Detector()
        self._now = 0
        self._partial_frame = joined([])
        self._lead_in: deque[Samples] = deque(maxlen=LEAD_IN // FRAME_MS)
        self._history = History()
        self._speech: Speech | None = None
        self._breath: _Breath | None = None  # the latest in that speech
        self._finished: list[Utterance | None] = []

    @property
    def clock(self) -> float:
        """Seconds of audio fed so far."""
        return self._now / 1000 + len(self._partial_frame) / LISTENING_RATE

    @property
    def in_speech(self) -> bool:
        return self.state is not ListenerState.QUIET

    @property
    def awaits_an_ending(self) -> bool:
        """Whether a command may be under way, so that audio should be fed without delay."""
        speech = self._speech
        return speech is not None and not (speech.is_talk or speech.segment.is_long)

    def expect(self, expectation: Expectation) -> None:
        """Whatever is being said just now is heard as an answer to the new question."""
        situation = self.situation
        situation.expectation = expectation
        for_anybody = replace(expectation, addressed=())  # so that a new turn needs no new grammar
        if for_anybody == situation.space.expectation:
            return
        situation.space = situation.recognizer.search_space(for_anybody)
        situation.recognizer.engine.prepare(situation.space)
        if self._speech:
            self._begin(Speech(self._speech.segment, situation))

    def feed(self, samples: Samples) -> list[Utterance]:
        samples = joined([self._partial_frame, samples.astype(np.float32, copy=False)])
        whole = len(samples) - len(samples) % FRAME
        self._partial_frame = samples[whole:].copy()
        for frame in samples[:whole].reshape(-1, FRAME):
            self._step(frame.copy())
        return self._collect()

    def flush(self) -> list[Utterance]:
        """The stream has ended: whatever is being said is finished."""
        while self._speech:
            self._finish(self._speech)
        return self._collect()

    def reset(self) -> None:
        """Forget what is being said. The clock runs on."""
        self.state, self._speech, self._breath = ListenerState.QUIET, None, None
        self._lead_in.clear()

    def forget_first_try(self) -> None:
        """The next words do not count as a second try, as between unrelated recordings."""
        self._history = replace(self._history, first_try=Findings())
        if self._speech:
            self._speech.segment.history = self._history

    def _collect(self) -> list[Utterance]:
        finished, self._finished = self._finished, []
        return [utterance for utterance in finished if utterance]

    # From state to state.

    def _step(self, frame: Samples) -> None:
        loudness = self._detector.measure(frame)
        if not self._speech and loudness.starts_speech():
            self._open(list(self._lead_in), self._now, loudness)
        self._now += FRAME_MS
        if not (speech := self._speech):
            self._lead_in.append(frame)
            return
        if loudness.sustains_speech(speech.segment.peak):
            self._resume(speech)
        speech.segment.add(frame, loudness)
        speech.decoding.feed(frame)
        if len(speech.segment.frames) * FRAME_MS >= LONGEST:
            self._cut(speech, loudness)
        elif self.state is not ListenerState.SPEAKING or self._is_at_a_gap(speech):
            self._wait(speech)

    def _open(self, frames: list[Samples], start: int, loudness: Loudness) -> None:
        now, peak, floor = self._now, loudness.level, loudness.floor
        segment = Segment(self._history, frames, start, now, now, peak, floor)
        self._begin(Speech(segment, self.situation))

    def _begin(self, speech: Speech) -> None:
        self.state, self._speech, self._breath = ListenerState.SPEAKING, speech, None

    def _resume(self, speech: Speech) -> None:
        segment, result = speech.segment, speech.result
        breathed = segment.silence >= (GAP_IN_TALK if segment.is_long else BREATH)
        if result and self.state is not ListenerState.SPEAKING and breathed:
            if result.is_taken and result.rule.unfinished:
                result = replace(result, findings=Findings(), decision=Decision(), transcript="")
            before = speech.utterance(result)
            self._breath = _Breath(before, _history_after(segment, result, before), segment.now)
        self.state = ListenerState.SPEAKING

    def _is_at_a_gap(self, speech: Speech) -> bool:
        segment = speech.segment
        if speech.is_talk or segment.is_long or not speech.may_be_for_the_host:
            gap = GAP_IN_TALK  # it is not worth recognizing more often
        elif self.situation.space.expectation.free and segment.is_in_noise:
            gap = BREATH  # noise may hide the end of "your armpit", and "your arm" would be taken
        else:
            gap = SHORT_GAP
        # Sound that is already waiting shows for free whether the speaker goes on.
        gap = max(gap, min(BREATH, int(self.situation.backlog)))
        return segment.silence >= gap or (segment.fading > 0 and segment.fading % FADED == 0)

    def _wait(self, speech: Speech) -> None:
        """Takes the speech as far through the states as its silence allows."""
        if speech.segment.is_negligible:
            if speech.segment.silence >= BREATH // 2:
                self._finish(speech)
            return
        if self.state is ListenerState.SPEAKING:
            speech, self.state = self._look(speech), ListenerState.PAUSED
        assert speech.result
        if self.state is ListenerState.PAUSED and speech.segment.silence >= BREATH:
            if speech.needs_a_second_look(speech.result):
                speech = self._look(speech, speech.is_worth_transcribing(speech.result))
            self.state = ListenerState.CHECKED
        assert speech.result
        rule, children = speech.result.rule, self.situation.space.expectation.children
        if speech.segment.silence >= (rule.childs_silence if children else rule.silence):
            self._finish(speech)

    def _look(self, speech: Speech, thorough: bool = False) -> Speech:
        """Recognizes the speech, and returns it, or its part after a breath if that is better."""
        whole, breath = speech.recognize(thorough), self._breath
        if not breath or whole.is_one_sentence or whole.rule.unfinished:
            return speech
        if speech.segment.end <= breath.end:  # only noise followed the breath
            return speech
        rest = self._after(breath, speech)
        alone = rest.recognize(thorough)
        speech.restart()
        if not alone.is_taken:
            return speech
        # "Mark and ... Sarah are out" must not lose Mark for want of a closer look.
        if not thorough and speech.recognize(thorough=True).is_one_sentence:
            return speech
        rest.restart()
        self._split(breath, rest)
        return rest

    def _finish(self, speech: Speech) -> None:
        """Delivers the speech, or its part before a breath if that would otherwise be lost."""
        segment, breath = speech.segment, self._breath
        if not segment.is_negligible:
            fresh = self.state is not ListenerState.SPEAKING and speech.result
            result = fresh or speech.recognize()
            if breath and breath.before and not result.is_one_sentence:
                too_long = not (result.is_taken or speech.may_be_for_the_host)
                if breath.before.meaning or too_long:
                    self._split(breath, self._after(breath, speech))
                    return
            self._finished.append(utterance := speech.utterance(result))
            self._history = _history_after(segment, result, utterance)
        self.reset()
        self._lead_in.extend(segment.frames_from(segment.end))

    def _after(self, breath: _Breath, speech: Speech) -> Speech:
        return Speech(speech.segment.since(breath.end, breath.history), self.situation)

    def _split(self, breath: _Breath, rest: Speech) -> None:
        self._finished.append(breath.before)
        self._history = breath.history
        self._begin(rest)

    def _cut(self, speech: Speech, loudness: Loudness) -> None:
        """Speech has gone on for too long. A command may have just begun, so its end is kept."""
        self._finish(speech)
        if not (self._speech or (speech.result and speech.result.is_taken)):
            start = self._now - OVERLAP
            self._open(speech.segment.frames_from(start), start, loudness)


def _history_after(segment: Segment, result: Result, utterance: Utterance | None) -> History:
    acted_on = bool(utterance and utterance.meaning and utterance.sure)
    return segment.history_after(result.findings, acted_on, result.recognition.voiced)
