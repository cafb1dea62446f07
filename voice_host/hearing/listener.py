"""Cuts a stream of audio into utterances, and has each one recognized.

Recognition starts in the first tenth of a second of any pause. The words say how much more silence
must follow: none after a complete command, and a good deal after half of one. If the speech goes on
instead, it is recognized again at its next pause. A loud room has few pauses, so noise in which the
engine hears no words counts as silence.
"""

import time
from collections import deque
from dataclasses import dataclass, field
from math import inf

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, joined
from voice_host.hearing.decision import APART, Choice, Decision, Moment, decide
from voice_host.hearing.detector import ECHO, FRAME, Detector, Reading
from voice_host.hearing.endpoint import Endpoint, endpoint
from voice_host.hearing.recognizer import Decoding, Recognizer
from voice_host.language.meaning import Expectation, Meaning

FRAME_SECONDS = FRAME / LISTENING_RATE

# All of these count frames.
LEAD_IN = 8
PAUSE = 3
PAUSE_IN_TALK = 6  # shorter ones fall inside words
FADED = 13  # of only faint sound, after which the engine is asked whether the words are over
WAITS = {Endpoint.CLOSED: PAUSE, Endpoint.LIKELY: 6, Endpoint.OPEN: 10, Endpoint.UNFINISHED: 25}
CHILDS_WAITS = WAITS | {Endpoint.LIKELY: 10, Endpoint.OPEN: 16, Endpoint.UNFINISHED: 40}
SHORTEST = 3  # of sound; less is a click
A_WORD = 16
LONG_TALK = 80  # talk that has meant nothing for this long is closed at its next pause
ATTEMPT = 125  # with its pauses; longer talk is not for the host
TAIL = 35  # what runs on after an answer that was taken early: "roll ... the die, please"
LONGEST = 375
OVERLAP = 60  # heard again after a cut in mid-speech
SOON = 250  # after the host's call, or after a first try

STRAYED = 0.05  # the probability below which words are taken for talk
NO_TRY = (-SOON, Decision())


@dataclass(frozen=True)
class Utterance:
    start: float  # seconds on the listener's clock
    end: float  # of the last word
    text: str  # empty for a sound with no words, and for talk that was not transcribed
    meaning: Meaning | None
    sure: bool
    audio: Samples = field(repr=False, compare=False)
    explanation: str = field(compare=False)  # one line, for --verbose
    decision: Decision = field(default=Decision(), repr=False, compare=False)


@dataclass
class _Speech:
    decoding: Decoding
    start: int  # frames on the listener's clock
    end: int
    peak: float
    floor: float  # the room's, when it began
    frames: list[Samples] = field(default_factory=list)
    sounding: int = 0
    faint: int = 0  # frames in a row
    second_look: bool = False  # since the sound last went on
    voiced: bool = False
    strayed: bool = False  # its words so far lead to nothing that is expected
    resumed: int | None = None  # where it went on, after a pause that would have ended a sentence
    decision: Decision | None = None
    endpoint: Endpoint = Endpoint.OPEN
    seconds_spent: float = 0

    @property
    def in_noise(self) -> bool:
        return self.peak - self.floor < ECHO

    def add(self, frame: Samples) -> None:
        self.frames.append(frame)
        self.decoding.feed(frame)


class Listener:
    """Synchronous, and on the audio's own clock, so a recording is heard just as a room is.

    Talk is transcribed only with `all_words`, or where it may be an attempt at an answer.
    """

    def __init__(self, recognizer: Recognizer, all_words: bool = False) -> None:
        self.called_at = -inf  # when the host last finished speaking, on the listener's clock
        self._recognizer, self._all_words = recognizer, all_words
        self._repertoire = recognizer.repertoire(Expectation(()))
        self._detector = Detector()
        self._now = 0
        self._rest = joined([])
        self._lead_in: deque[Samples] = deque(maxlen=LEAD_IN)
        self._speech: _Speech | None = None
        self._talk_began = self._talk_ended = self._answer_ended = -SOON
        self.first_try = NO_TRY  # when it ended, and what was made of it

    @property
    def clock(self) -> float:
        """Seconds of audio fed so far."""
        return (self._now * FRAME + len(self._rest)) / LISTENING_RATE

    @property
    def in_speech(self) -> bool:
        return self._speech is not None

    @property
    def awaits_an_ending(self) -> bool:
        """Of words that may be for the host, so that every moment counts."""
        speech = self._speech
        return speech is not None and not (speech.strayed or self._is_long(speech))

    def expect(self, expectation: Expectation) -> None:
        """Whatever is being said just now is heard as an answer to the new question."""
        if expectation == self._repertoire.expectation:
            return
        self._repertoire = self._recognizer.repertoire(expectation)
        self._recognizer.engine.prepare(self._repertoire)
        if speech := self._speech:
            speech.decoding, speech.decision = self._recognizer.engine.begin(self._repertoire), None
            speech.decoding.feed(joined(speech.frames))

    def feed(self, samples: Samples) -> list[Utterance]:
        samples = joined([self._rest, samples.astype(np.float32, copy=False)])
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:].copy()
        found = [self._step(frame.copy()) for frame in samples[:whole].reshape(-1, FRAME)]
        return [utterance for utterance in found if utterance]

    def flush(self) -> list[Utterance]:
        """The stream has ended: whatever is being said is finished."""
        utterance = self._close(self._speech) if self._speech else None
        return [utterance] if utterance else []

    def reset(self) -> None:
        """Forget what is being said. The clock runs on."""
        self._speech = None
        self._lead_in.clear()

    def _step(self, frame: Samples) -> Utterance | None:
        self._now += 1
        reading = self._detector.read(frame)
        if not self._speech:
            if not reading.starts_speech():
                self._lead_in.append(frame)
                return None
            self._speech = self._open(list(self._lead_in), self._now - 1, reading)
        speech = self._speech
        if reading.sustains_speech(speech.peak) and self._is_long_talk(speech):
            utterance = self._close(speech)
            self._speech = self._open([*self._lead_in, frame], self._now - 1, reading)
            return utterance
        speech.add(frame)
        if reading.sustains_speech(speech.peak):
            if self._now - speech.end > WAITS[Endpoint.OPEN]:
                speech.resumed = self._now - 1
            speech.end, speech.decision, speech.second_look = self._now, None, False
            speech.peak = max(speech.peak, reading.level)
            speech.sounding += 1
        speech.faint = speech.faint + 1 if reading.is_faint(speech.peak) else 0
        if self._is_over(speech):
            return self._close(speech)
        if len(speech.frames) < LONGEST:
            return None
        utterance = self._close(speech)
        if not (utterance and utterance.meaning):
            self._speech = self._open(speech.frames[-OVERLAP:], self._now - OVERLAP, reading)
        return utterance

    def _open(self, frames: list[Samples], start: int, reading: Reading) -> _Speech:
        decoding = self._recognizer.engine.begin(self._repertoire)
        speech = _Speech(decoding, start, self._now, reading.level, reading.floor)
        for frame in frames:
            speech.add(frame)
        return speech

    def _is_over(self, speech: _Speech) -> bool:
        silent = self._now - speech.end
        paused = silent >= self._pause(speech)
        faded = speech.faint and speech.faint % FADED == 0
        if not (paused or faded):
            return False
        if self._is_nothing(speech):
            return silent >= WAITS[Endpoint.OPEN] // 2
        self._decide(speech)  # which may find that the words ended earlier
        if self._now - speech.end >= WAITS[Endpoint.OPEN] and self._deserves_a_second_look(speech):
            attempt = self._is_worth_transcribing(speech)
            speech.decision, speech.second_look = None, True
            self._decide(speech, thorough=attempt)
        waits = CHILDS_WAITS if self._repertoire.expectation.children else WAITS
        return self._now - speech.end >= waits[speech.endpoint]

    def _pause(self, speech: _Speech) -> int:
        """The silence after which it is recognized."""
        if self._is_talk(speech):
            return PAUSE_IN_TALK
        # No grammar tells "your arm" from "your armpit" with its end hidden.
        return (
            WAITS[Endpoint.OPEN] if self._repertoire.expectation.free and speech.in_noise else PAUSE
        )

    def _deserves_a_second_look(self, speech: _Speech) -> bool:
        """In noise, the last syllable may have been too faint to count as speech."""
        decision, direct = self._decide(speech), self._repertoire.expectation.direct
        if speech.second_look or decision.choice is Choice.ACT:
            return False
        if decision.choice is Choice.ASK and decision.best and decision.best.kind == "free":
            return False
        hopeful = bool(decision.candidates) or self._is_worth_transcribing(speech)
        return hopeful and (direct or not self._is_long(speech))

    def _may_be_an_attempt(self, speech: _Speech) -> bool:
        """A few words that follow a question, or that stand apart from other talk."""
        answers = self._repertoire.expectation.direct and not self._is_long(speech)
        return answers or speech.end - self._start_of_talk(speech) <= ATTEMPT

    def _is_worth_transcribing(self, speech: _Speech) -> bool:
        """An unasked "mm" is not: a transcript would only make a command of it."""
        brief = speech.end - speech.start < A_WORD and not self._decide(speech).candidates
        asked = self._repertoire.expectation.direct
        return self._may_be_an_attempt(speech) and (asked or not brief)

    def _start_of_talk(self, speech: _Speech) -> int:
        """Of all that has been said since the last quiet second."""
        return speech.start if self._moment(speech).quiet_before >= APART else self._talk_began

    def _is_long_talk(self, speech: _Speech) -> bool:
        dropped = speech.decision is not None and speech.decision.choice is Choice.DROP
        paused = self._now - speech.end > PAUSE_IN_TALK
        return dropped and paused and speech.endpoint is Endpoint.OPEN and self._is_long(speech)

    def _is_talk(self, speech: _Speech) -> bool:
        """Most likely, and so not worth recognizing at every gap."""
        return speech.strayed or self._is_long(speech) or not self._may_be_an_attempt(speech)

    def _is_long(self, speech: _Speech) -> bool:
        return speech.end - speech.start > LONG_TALK

    def _is_nothing(self, speech: _Speech) -> bool:
        runs_on = speech.start < self._answer_ended + WAITS[Endpoint.OPEN]
        return speech.sounding < SHORTEST or (runs_on and speech.end - speech.start < TAIL)

    def _decide(self, speech: _Speech, thorough: bool = False) -> Decision:
        if speech.decision:
            return speech.decision
        began = time.perf_counter()
        recognition, repertoire = speech.decoding.recognize(thorough), self._repertoire
        words_end = self._now - int(recognition.wordless / FRAME_SECONDS)
        speech.end = max(speech.start + 1, min(speech.end, words_end))
        weights, moment = self._recognizer.weights, self._moment(speech)
        decision = speech.decision = decide(recognition.hypotheses, repertoire, moment, weights)
        speech.endpoint = endpoint(decision, recognition.beginning, repertoire, moment.lasted)
        speech.voiced = recognition.voiced
        lost = decision.probability < STRAYED and speech.endpoint is Endpoint.OPEN
        speech.strayed = lost and speech.voiced and speech.end - speech.start > A_WORD
        speech.seconds_spent = time.perf_counter() - began
        if speech.resumed and decision.choice is Choice.DROP and speech.endpoint is Endpoint.OPEN:
            self._start_afresh(speech, speech.resumed)
            return self._decide(speech, thorough)
        return decision

    def _start_afresh(self, speech: _Speech, start: int) -> None:
        """What seemed to begin a sentence did not, so the words after it stand alone."""
        self._talk_began = self._start_of_talk(speech)
        self._talk_ended = start - WAITS[Endpoint.OPEN]
        speech.frames = speech.frames[start - LEAD_IN - self._now :]
        speech.start, speech.resumed, speech.decision = start, None, None
        speech.decoding = self._recognizer.engine.begin(self._repertoire)
        speech.decoding.feed(joined(speech.frames))

    def _moment(self, speech: _Speech) -> Moment:
        tried_at, first_try = self.first_try
        return Moment(
            quiet_before=max(0, speech.start - self._talk_ended) * FRAME_SECONDS,
            just_called=speech.start - self.called_at / FRAME_SECONDS < SOON,
            lasted=max(1, speech.end - speech.start) * FRAME_SECONDS,
            first_try=first_try if speech.start - tried_at < SOON else Decision(),
        )

    def _close(self, speech: _Speech) -> Utterance | None:
        self._speech = None
        self._lead_in.clear()
        self._lead_in.extend(speech.frames[len(speech.frames) - (self._now - speech.end) :])
        if self._is_nothing(speech):
            return None
        decision = self._decide(speech)
        taken = decision.best if decision.choice is not Choice.DROP else None
        text = taken.text if taken else self._words_of_talk(speech)
        self._remember(speech, decision)
        if not (taken or speech.voiced or self._repertoire.expectation.children):
            return None
        waited = (self._now - speech.end) * FRAME_SECONDS
        return Utterance(
            start=speech.start * FRAME_SECONDS,
            end=speech.end * FRAME_SECONDS,
            text=text,
            meaning=taken.meaning if taken else None,
            sure=decision.choice is not Choice.ASK,
            audio=joined(speech.frames[: len(speech.frames) - self._now + speech.end + PAUSE]),
            explanation=f"{decision}; waited {waited * 1000:.0f} ms of silence, "
            f"recognized in {speech.seconds_spent * 1000:.0f} ms",
            decision=decision,
        )

    def _remember(self, speech: _Speech, decision: Decision) -> None:
        if decision.choice is Choice.ACT:
            self._answer_ended, self.first_try = speech.end, NO_TRY
            return
        if speech.voiced:
            self._talk_began, self._talk_ended = self._start_of_talk(speech), speech.end
        if decision.probability > self._moment(speech).first_try.probability / 2:
            self.first_try = (speech.end, decision)

    def _words_of_talk(self, speech: _Speech) -> str:
        wanted = speech.voiced and (self._all_words or self._is_worth_transcribing(speech))
        return speech.decoding.transcript() if wanted else ""
