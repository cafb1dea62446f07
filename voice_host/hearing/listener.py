"""Cuts a stream of audio into utterances, and has each one recognized.

    QUIET --sound--> SPEAKING --a short gap--> PAUSED --a longer one--> CHECKED

The words are recognized on the way to PAUSED, and they select a rule in `endpoint.py`. Once the
silence is as long as that rule asks, the utterance is delivered, and the listener is QUIET again.
More sound before then leads back to SPEAKING, and all of it is recognized anew at the next gap.

So the parts on either side of a breath are first heard together. If they mean nothing together, but
one of them does alone, they are delivered apart.

Times are milliseconds on the audio's own clock, so a recording is heard just as a room is.
"""

import time
from collections import deque
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.decision import Choice, Decision, decide
from voice_host.hearing.calibration import Findings, Wording, calibrate
from voice_host.hearing.detector import FRAME, FRAME_MS, Detector, Loudness
from voice_host.hearing.endpoint import SURE, Pause, Rule, rule_for
from voice_host.hearing.recognizer import Decoding, Recognition, Recognizer
from voice_host.hearing.segment import LEAD_IN, History, Segment
from voice_host.language.meaning import Expectation, Meaning

SHORT_GAP = 96
GAP_IN_TALK = 192  # shorter ones fall inside words
BREATH = 320
FADED = 416  # a loud room has no gaps, so after so much faint sound the engine is asked
SHORT_SOUND = 512  # such as "mm"
LONGEST = 12_000  # bounds the memory
OVERLAP = 1920  # is heard again after a cut in mid-speech
FAR_BEHIND = 1000  # with so much sound waiting, talk is dropped unheard to save the answers
UNLIKELY = 0.05  # words with a lower probability are most likely talk


class ListenerState(Enum):
    QUIET = auto()
    SPEAKING = auto()  # there is sound that has not been recognized yet
    PAUSED = auto()  # the words are recognized, and their rule asks for more silence
    CHECKED = auto()  # likewise, and they have had a second look if they needed one


@dataclass(frozen=True)
class Utterance:
    start: float  # seconds on the listener's clock
    end: float  # of the last word
    text: str  # empty for a sound with no words, and for talk that was not transcribed
    meaning: Meaning | None
    sure: bool  # if not, the host asks before it acts
    audio: Samples = field(repr=False, compare=False)
    explanation: str = field(compare=False)  # one line, for --verbose
    garbled: bool = False  # it is a free answer, but these may not be its words
    # What it was decided on. The transcript is empty if none was needed.
    findings: Findings = field(default=Findings(), repr=False, compare=False)
    transcript: str = field(default="", compare=False)


@dataclass(frozen=True)
class _Result:
    """What one recognition of a segment came to."""

    findings: Findings
    decision: Decision  # on the findings alone
    rule: Rule
    voiced: bool
    transcript: str | None  # only a thorough recognition makes one
    seconds_spent: float

    @property
    def is_taken(self) -> bool:
        return self.decision.choice is not Choice.DROP

    @property
    def is_acted_on(self) -> bool:
        return self.decision.choice is Choice.ACT

    @property
    def is_one_sentence(self) -> bool:
        """The meaning accounts for all the words, and not just for a command at their end."""
        return self.wording is not None and not self.wording.features.get("after talk")

    @property
    def wording(self) -> Wording | None:
        return self.findings.wording_of(self.decision.meaning)

    @property
    def is_clear(self) -> bool:
        """It is so surely a command that a transcript would only delay the reply."""
        is_command = self.wording is not None and self.wording.kind == "command"
        return is_command and self.is_one_sentence and self.decision.probability > SURE


@dataclass(frozen=True)
class _Breath:
    """A pause inside a segment, at which it may yet be split."""

    before: Utterance | None
    history: History  # with that utterance
    end: int


@dataclass
class _Speech:
    segment: Segment
    decoding: Decoding
    state: ListenerState = ListenerState.SPEAKING
    result: _Result | None = None  # the latest; while SPEAKING, it lacks the newest sound
    breath: _Breath | None = None
    is_talk: bool = False  # its words so far lead to nothing that is expected


class Listener:
    """Talk is transcribed only with `all_words`, or where it may be meant for the host."""

    def __init__(self, recognizer: Recognizer, all_words: bool = False) -> None:
        self.called_at = -inf  # when the host last finished speaking, in seconds on `clock`
        self.backlog = 0.0  # milliseconds of sound that wait to be fed, on a slow machine
        self._recognizer, self._all_words = recognizer, all_words
        self._space = recognizer.search_space(Expectation(()))
        self._detector = Detector()
        self._now = 0
        self._partial_frame = joined([])
        self._lead_in: deque[Samples] = deque(maxlen=LEAD_IN // FRAME_MS)
        self._history = History()
        self._speech: _Speech | None = None
        self._finished: list[Utterance | None] = []

    @property
    def clock(self) -> float:
        """Seconds of audio fed so far."""
        return self._now / 1000 + len(self._partial_frame) / LISTENING_RATE

    @property
    def state(self) -> ListenerState:
        return self._speech.state if self._speech else ListenerState.QUIET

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
        if expectation == self._space.expectation:
            return
        self._space = self._recognizer.search_space(expectation)
        self._recognizer.engine.prepare(self._space)
        if self._speech:
            self._speech = self._begin(self._speech.segment)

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
        self._speech = None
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
            self._speech = self._open(list(self._lead_in), self._now, loudness)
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
        elif speech.state is not ListenerState.SPEAKING or self._is_at_a_gap(speech):
            self._wait(speech)

    def _open(self, frames: list[Samples], start: int, loudness: Loudness) -> _Speech:
        now, peak, floor = self._now, loudness.level, loudness.floor
        return self._begin(Segment(self._history, frames, start, now, now, peak, floor))

    def _begin(self, segment: Segment) -> _Speech:
        decoding = self._recognizer.engine.begin(self._space)
        if segment.frames:
            decoding.feed(joined(segment.frames))
        return _Speech(segment, decoding)

    def _resume(self, speech: _Speech) -> None:
        segment, result = speech.segment, speech.result
        breathed = segment.silence >= (GAP_IN_TALK if segment.is_long else BREATH)
        if result and speech.state is not ListenerState.SPEAKING and breathed:
            if result.is_taken and result.rule.unfinished:
                result = replace(result, findings=Findings(), decision=Decision(), transcript="")
            before = self._utterance(speech, result)
            speech.breath = _Breath(before, _history_after(segment, result, before), segment.now)
        speech.state = ListenerState.SPEAKING

    def _is_at_a_gap(self, speech: _Speech) -> bool:
        segment = speech.segment
        if speech.is_talk or segment.is_long or not self._may_be_for_the_host(segment):
            gap = GAP_IN_TALK  # it is not worth recognizing more often
        elif self._space.expectation.free and segment.is_in_noise:
            gap = BREATH  # noise may hide the end of "your armpit", and "your arm" would be taken
        else:
            gap = SHORT_GAP
        # Sound that is already waiting shows for free whether the speaker goes on.
        gap = max(gap, min(BREATH, int(self.backlog)))
        return segment.silence >= gap or (segment.fading > 0 and segment.fading % FADED == 0)

    def _wait(self, speech: _Speech) -> None:
        """Takes the speech as far through the states as its silence allows."""
        segment = speech.segment
        if segment.is_negligible:
            if segment.silence >= BREATH // 2:
                self._finish(speech)
            return
        if speech.state is ListenerState.SPEAKING:
            speech = self._look(speech, ListenerState.PAUSED)
        if speech.state is ListenerState.PAUSED and speech.segment.silence >= BREATH:
            if self._needs_a_second_look(speech):
                speech = self._look(speech, ListenerState.CHECKED)
            speech.state = ListenerState.CHECKED
        assert speech.result
        rule, children = speech.result.rule, self._space.expectation.children
        if speech.segment.silence >= (rule.childs_silence if children else rule.silence):
            self._finish(speech)

    def _finish(self, speech: _Speech) -> None:
        """Delivers the speech, or its part before a breath if that would otherwise be lost."""
        segment, breath = speech.segment, speech.breath
        if not segment.is_negligible:
            fresh = speech.state is not ListenerState.SPEAKING and speech.result
            result = fresh or self._recognize(speech)
            if breath and breath.before and not result.is_one_sentence:
                too_long = not (result.is_taken or self._may_be_for_the_host(segment))
                if breath.before.meaning or too_long:
                    self._split(breath, self._begin(segment.since(breath.end, breath.history)))
                    return
            self._finished.append(utterance := self._utterance(speech, result))
            self._history = _history_after(segment, result, utterance)
        self.reset()
        self._lead_in.extend(segment.frames_from(segment.end))

    def _split(self, breath: _Breath, rest: _Speech) -> None:
        self._finished.append(breath.before)
        self._history, self._speech = breath.history, rest

    def _cut(self, speech: _Speech, loudness: Loudness) -> None:
        """Speech has gone on for too long. A command may have just begun, so its end is kept."""
        self._finish(speech)
        if not (self._speech or (speech.result and speech.result.is_taken)):
            start = self._now - OVERLAP
            self._speech = self._open(speech.segment.frames_from(start), start, loudness)

    # Recognition.

    def _look(self, speech: _Speech, state: ListenerState) -> _Speech:
        """Recognizes the speech, and returns it, or its part after a breath if that is better."""
        thorough = state is ListenerState.CHECKED and self._is_worth_transcribing(speech)
        whole, speech.state = self._recognize(speech, thorough), state
        segment, breath = speech.segment, speech.breath
        if not breath or whole.is_one_sentence or whole.rule.unfinished:
            return speech
        if segment.end <= breath.end:  # only noise followed the breath
            return speech
        rest = self._begin(segment.since(breath.end, breath.history))
        alone, rest.state = self._recognize(rest, thorough), state
        speech.decoding = self._begin(segment).decoding  # an engine decodes one thing at a time
        if not alone.is_taken:
            return speech
        # "Mark and ... Sarah are out" must not lose Mark for want of a closer look.
        if not thorough and self._recognize(speech, thorough=True).is_one_sentence:
            return speech
        rest.decoding = self._begin(rest.segment).decoding
        self._split(breath, rest)
        return rest

    def _recognize(self, speech: _Speech, thorough: bool = False) -> _Result:
        began, segment, space = time.perf_counter(), speech.segment, self._space
        is_dropped = self.backlog > FAR_BEHIND and not self._may_be_for_the_host(segment)
        recognition = Recognition() if is_dropped else speech.decoding.recognize(thorough)
        segment.end_by(segment.now - int(recognition.wordless * 1000) // FRAME_MS * FRAME_MS)
        voiced = recognition.voiced
        transcript = speech.decoding.transcript() if thorough and voiced else None
        when = segment.circumstances(self.called_at * 1000)
        findings = calibrate(recognition.hypotheses, space, when, self._recognizer.weights)
        decision = decide(space.locale, space.expectation, "", findings.meanings)
        rule = rule_for(Pause(segment, space, findings, decision, recognition.beginning, voiced))
        unlikely = decision.probability < UNLIKELY and not rule.unfinished
        speech.is_talk = unlikely and voiced and segment.length > SHORT_SOUND
        spent = time.perf_counter() - began
        speech.result = _Result(findings, decision, rule, voiced, transcript, spent)
        return speech.result

    def _needs_a_second_look(self, speech: _Speech) -> bool:
        """In noise, the last syllable may have been too faint to count as speech."""
        assert speech.result
        result, segment = speech.result, speech.segment
        if result.is_acted_on:
            return result.rule.silence > BREATH  # the host is waiting anyway
        if result.wording and result.wording.kind == "free":
            return False  # it has been transcribed already
        may_be_a_command = self._space.expectation.direct or not segment.is_long
        resembles_one = bool(result.findings.wordings) and may_be_a_command
        return resembles_one or self._is_worth_transcribing(speech)

    def _may_be_for_the_host(self, segment: Segment) -> bool:
        return segment.stands_apart or (self._space.expectation.direct and not segment.is_long)

    def _is_worth_transcribing(self, speech: _Speech) -> bool:
        """Very short sounds need a question: their transcripts often look like commands."""
        assert speech.result
        asked, segment = self._space.expectation.direct, speech.segment
        wordlike = segment.length >= SHORT_SOUND or bool(speech.result.findings.wordings)
        return speech.result.is_taken or (
            self._may_be_for_the_host(segment) and (asked or wordlike)
        )

    def _utterance(self, speech: _Speech, result: _Result) -> Utterance | None:
        """None for a noise, unless a child is asked, whose every sound may be an answer."""
        segment, space, findings = speech.segment, self._space, result.findings
        if not (result.is_taken or result.voiced or space.expectation.children):
            return None
        counts = not result.is_clear and self._is_worth_transcribing(speech)
        is_shown = self._all_words and not result.is_clear and self.backlog <= FAR_BEHIND
        wanted = result.voiced and (counts or is_shown)
        words = result.transcript
        if words is None:
            words = speech.decoding.transcript() if wanted else ""
        transcript = words if counts else ""
        decision = decide(space.locale, space.expectation, transcript, findings.meanings)
        wording = findings.wording_of(decision.meaning)
        return Utterance(
            start=segment.start / 1000,
            end=segment.end / 1000,
            text=wording.text if wording else words,
            meaning=decision.meaning,
            sure=decision.choice is not Choice.ASK,
            audio=segment.audio,
            explanation=f"{decision}; waited {segment.silence} ms of silence ({result.rule.name}), "
            f"recognized in {result.seconds_spent * 1000:.0f} ms",
            garbled=wording is not None and findings.is_garbled(wording),
            findings=findings,
            transcript=transcript,
        )


def _history_after(segment: Segment, result: _Result, utterance: Utterance | None) -> History:
    acted_on = bool(utterance and utterance.meaning and utterance.sure)
    return segment.history_after(result.findings, acted_on, result.voiced)
