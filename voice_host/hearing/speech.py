"""One stretch of speech that is being heard: how much work it gets, and what it comes to."""

import time
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf

from voice_host.audio.samples import Samples, joined
from voice_host.decision import Choice, Decision, decide
from voice_host.hearing.calibration import Findings, Wording, calibrate
from voice_host.hearing.detector import FRAME_MS
from voice_host.hearing.endpoint import BREATH, SURE, Pause, Rule, rule_for
from voice_host.hearing.recognizer import Recognition, Recognizer
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.segment import Segment
from voice_host.language.meaning import Expectation, Meaning

SHORT_SOUND = 512  # milliseconds; such as "mm"
UNLIKELY = 0.05  # words with a lower probability are most likely talk
BEHIND, FAR_BEHIND = 1000, 3000  # milliseconds of waiting sound, at which work is saved


@dataclass
class Situation:
    """What bears on hearing, beside the sound itself."""

    recognizer: Recognizer
    space: SearchSpace
    all_words: bool  # even talk is transcribed, for whoever reads along
    expectation: Expectation = field(default=Expectation(()))  # the space's, with whom it addresses
    called_at: float = -inf  # when the host last finished speaking, in the listener's seconds
    backlog: float = 0  # milliseconds of sound that wait to be fed, on a slow machine


class Attention(Enum):
    NONE = auto()  # it is dropped unheard
    SENTENCES = auto()  # the expected ones are searched for
    WORDS = auto()  # it is transcribed too, as it may be a request in a player's own words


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
    sounds: str = field(default="", compare=False)


@dataclass(frozen=True)
class Result:
    """Of one recognition."""

    recognition: Recognition
    findings: Findings
    decision: Decision  # on the findings alone
    rule: Rule
    transcript: str | None  # only a thorough recognition makes one
    seconds_spent: float

    @property
    def is_taken(self) -> bool:
        return self.decision.choice is not Choice.DROP

    @property
    def wording(self) -> Wording | None:
        return self.findings.wording_of(self.decision.meaning)

    @property
    def is_one_sentence(self) -> bool:
        """The meaning accounts for all the words, and not just for a command at their end."""
        return self.wording is not None and not self.wording.features.get("after talk")

    @property
    def is_clear(self) -> bool:
        """It is so surely a command that a transcript would only delay the reply."""
        is_command = self.wording is not None and self.wording.kind == "command"
        return is_command and self.is_one_sentence and self.decision.probability > SURE


class Speech:
    def __init__(self, segment: Segment, situation: Situation) -> None:
        self.segment, self._situation, self._space = segment, situation, situation.space
        self.result: Result | None = None  # the latest, which may lack the newest sound
        self.is_talk = False  # its words so far lead to nothing that is expected
        self.restart()

    def restart(self) -> None:
        """An engine decodes one thing at a time, so this follows any other speech's turn."""
        self.decoding = self._situation.recognizer.engine.begin(self._space)
        if self.segment.frames:
            self.decoding.feed(joined(self.segment.frames))

    @property
    def may_be_for_the_host(self) -> bool:
        segment = self.segment
        return segment.stands_apart or (self._space.expectation.direct and not segment.is_long)

    @property
    def attention(self) -> Attention:
        """A machine that has fallen behind saves on talk first, and never on a short answer."""
        segment, backlog = self.segment, self._situation.backlog
        is_amid_talk = segment.follows_talk and not self._space.expectation.direct
        if self.may_be_for_the_host and backlog <= (BEHIND if is_amid_talk else FAR_BEHIND):
            return Attention.WORDS
        return Attention.NONE if segment.is_long and backlog > BEHIND else Attention.SENTENCES

    def recognize(self, thorough: bool = False) -> Result:
        began, segment, space = time.perf_counter(), self.segment, self._space
        is_dropped = self.attention is Attention.NONE
        recognition = Recognition() if is_dropped else self.decoding.recognize(thorough)
        segment.end_by(segment.now - int(recognition.wordless * 1000) // FRAME_MS * FRAME_MS)
        voiced = recognition.voiced
        transcript = self.decoding.transcript() if thorough and voiced and not is_dropped else None
        when = segment.circumstances(self._situation.called_at * 1000)
        weights = self._situation.recognizer.weights
        findings = calibrate(recognition.hypotheses, space, when, weights)
        decision = decide(space.locale, self._situation.expectation, "", findings.meanings)
        rule = rule_for(Pause(segment, space, findings, decision, recognition.beginning, voiced))
        unlikely = decision.probability < UNLIKELY and not rule.unfinished
        self.is_talk = unlikely and voiced and segment.length > SHORT_SOUND
        spent = time.perf_counter() - began
        self.result = Result(recognition, findings, decision, rule, transcript, spent)
        return self.result

    def needs_a_second_look(self, first: Result) -> bool:
        """In noise, the last syllable may have been too faint to count as speech."""
        if first.decision.choice is Choice.ACT:
            return first.rule.silence > BREATH  # the host is waiting anyway
        if first.wording and first.wording.kind == "free":
            return False  # it has been transcribed already
        may_be_a_command = self._space.expectation.direct or not self.segment.is_long
        resembles_one = bool(first.findings.wordings) and may_be_a_command
        return resembles_one or self.is_worth_transcribing(first)

    def is_worth_transcribing(self, result: Result) -> bool:
        """Very short sounds need a question: their transcripts often look like commands."""
        wordlike = self.segment.length >= SHORT_SOUND or bool(result.findings.wordings)
        is_wanted = self._space.expectation.direct or wordlike
        return result.is_taken or (self.attention is Attention.WORDS and is_wanted)

    def utterance(self, result: Result) -> Utterance | None:
        """None for a noise, unless a child is asked, whose every sound may be an answer."""
        segment, space, findings = self.segment, self._space, result.findings
        voiced, sounds = result.recognition.voiced, result.recognition.sounds
        if not (result.is_taken or voiced or space.expectation.children):
            return None
        counts = not result.is_clear and self.is_worth_transcribing(result)
        is_shown = self._situation.all_words and self._situation.backlog <= BEHIND
        words = result.transcript
        if words is None:
            is_wanted = voiced and not result.is_clear and (counts or is_shown)
            words = self.decoding.transcript() if is_wanted else ""
        transcript = words if counts else ""
        expectation = self._situation.expectation
        decision = decide(space.locale, expectation, transcript, findings.meanings, sounds)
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
            sounds=sounds,
        )
