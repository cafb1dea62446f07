"""A stretch of sound that the listener is collecting, and what was said before it.

Times are milliseconds on the audio's own clock.
"""

from dataclasses import dataclass, field, replace

from voice_host.audio.samples import Samples, joined
from voice_host.hearing.calibration import APART, Circumstances, Findings
from voice_host.hearing.detector import ECHO, FRAME_MS, Loudness

LEAD_IN = 256  # kept from before the sound rises, since a word may begin softly
LEAD_OUT = 96
CLICK = 96  # less sound than this is no word
LONG = 2560  # a taught command or answer takes less
LONGEST_REQUEST = 5120  # in a player's own words, with its pauses
# Short sounds that follow an early answer closely are its end: "roll ... the die, please".
RUN_ON_GAP, RUN_ON_LENGTH = 320, 1120
RECENT = 8000  # for so long, the host's question or a first try makes an answer likelier


@dataclass(frozen=True)
class History:
    """Of the utterances so far, what bears on the next one."""

    talk_began: int = -RECENT  # all that was said since the last quiet second
    talk_ended: int = -RECENT
    answer_ended: int = -RECENT  # the last words that were acted on
    first_try_ended: int = -RECENT
    first_try: Findings = field(default_factory=Findings)  # the last words that were not


@dataclass
class Segment:
    history: History
    frames: list[Samples]  # from a little before the start until now
    start: int
    end: int  # of the speech so far
    now: int
    peak: float
    floor: float  # the room's, when it began
    sounding: int = 0  # the time for which it was loud enough for speech
    fading: int = 0  # the time for which it has now stayed far below its peak

    def add(self, frame: Samples, loudness: Loudness) -> None:
        self.frames.append(frame)
        self.now += FRAME_MS
        if loudness.sustains_speech(self.peak):
            self.end, self.peak = self.now, max(self.peak, loudness.level)
            self.sounding += FRAME_MS
        self.fading = self.fading + FRAME_MS if loudness.is_faint(self.peak) else 0

    def end_by(self, time: int) -> None:
        """The sound after this time was only noise."""
        self.end = max(self.start + FRAME_MS, min(self.end, time))

    def since(self, start: int, history: History) -> "Segment":
        """The later part, as a segment of its own."""
        frames, end = self.frames_from(start - LEAD_IN), max(self.end, start + FRAME_MS)
        return replace(self, history=history, frames=frames, start=start, end=end)

    def frames_from(self, time: int) -> list[Samples]:
        return self.frames[max(0, len(self.frames) - (self.now - time) // FRAME_MS) :]

    @property
    def audio(self) -> Samples:
        after = len(self.frames_from(self.end + LEAD_OUT))
        return joined(self.frames[: len(self.frames) - after])

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def silence(self) -> int:
        return self.now - self.end

    @property
    def is_long(self) -> bool:
        return self.length > LONG

    @property
    def is_in_noise(self) -> bool:
        return self.peak - self.floor < ECHO

    @property
    def is_negligible(self) -> bool:
        """A click, or the last words of an answer that was already taken."""
        runs_on = self.start - self.history.answer_ended < RUN_ON_GAP
        return self.sounding < CLICK or (runs_on and self.length < RUN_ON_LENGTH)

    @property
    def follows_talk(self) -> bool:
        return self.start - self.history.talk_ended < APART * 1000

    @property
    def talk_began(self) -> int:
        return self.history.talk_began if self.follows_talk else self.start

    @property
    def stands_apart(self) -> bool:
        """All that was said since the last quiet second is short enough for one request."""
        return self.end - self.talk_began <= LONGEST_REQUEST

    def circumstances(self, called_at: float) -> Circumstances:
        """The host finished speaking at `called_at`."""
        history = self.history
        tried = self.start - history.first_try_ended < RECENT
        return Circumstances(
            quiet_before=max(0, self.start - history.talk_ended) / 1000,
            just_called=self.start - called_at < RECENT,
            lasted=max(FRAME_MS, self.length) / 1000,
            first_try=history.first_try if tried else Findings(),
        )

    def history_after(self, findings: Findings, acted_on: bool, voiced: bool) -> History:
        history = self.history
        if acted_on:
            return replace(history, answer_ended=self.end, first_try=Findings())
        if voiced:
            history = replace(history, talk_began=self.talk_began, talk_ended=self.end)
        # A remark between two tries must not take the place of the first.
        if findings.probability > self.circumstances(0).first_try.probability / 2:
            history = replace(history, first_try_ended=self.end, first_try=findings)
        return history
