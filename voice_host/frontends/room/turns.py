"""When the host spoke, and so which question any words answer.

Times are seconds on the clock of the audio.
"""

import re
from dataclasses import dataclass, field
from math import inf

from rapidfuzz import fuzz

from voice_host.dialogue.events import Silence
from voice_host.table.report import Report

REACTION = 0.3  # words that start sooner than this into a reply cannot be an answer to it
LONGEST_ANSWER = 6.0  # speech puts off a time-out by at most this long
NO_QUESTION = -1  # matches no question, so the words are reported but change nothing
REPLIES_KEPT = 8
SAME_WORDS = 85  # the similarity, out of 100, from which heard words count as the host's own
SAME_MOMENT = 0.9  # seconds of leeway, as a word's time within a sentence is only estimated


@dataclass(frozen=True)
class Spoken:
    text: str
    start: float
    end: float


@dataclass(eq=False)
class Reply:
    """`Mouth` fills in the times as it speaks. Until then they are infinite."""

    report: Report
    begun: float = inf
    ended: float = inf
    spoken: list[Spoken] = field(default_factory=list)
    waited: float | None = None  # the wait for which a time-out has already been posted


class Turns:
    """The loop's thread adds replies, and the listening thread asks about them."""

    def __init__(self) -> None:
        self._replies: tuple[Reply, ...] = ()
        self.report: Report | None = None
        self.typed_at = -inf  # when somebody last typed on a screen

    def add(self, report: Report) -> Reply | None:
        """Returns None for a report that says nothing and asks nothing new."""
        reply = None
        if report.lines or not self.report or report.asked != self.report.asked:
            reply = Reply(report)
            self._replies = (*self._replies[-REPLIES_KEPT:], reply)
        self.report = report
        return reply

    def asked_at(self, time: float) -> int:
        """The question that words which start at this time are an answer to."""
        for reply in reversed(self._replies):
            if min(reply.begun + REACTION, reply.ended) <= time:
                return reply.report.asked
            if reply.report.meaning:  # somebody else was answered first, so these words are stale
                break
        return NO_QUESTION

    @property
    def called_at(self) -> float:
        """The end of the latest reply; infinite while it is still being rendered."""
        return self._replies[-1].ended

    def host_speaks_at(self, time: float) -> bool:
        return any(reply.begun <= time < reply.ended for reply in self._replies)

    def host_is_done(self, now: float) -> bool:
        return not self._replies or self._replies[-1].ended <= now

    def host_said(self, text: str, time: float) -> bool:
        """Whether these words, whose middle was at this time, were the host's own."""
        words = _bare(text)
        for sentence in (spoken for reply in self._replies for spoken in tuple(reply.spoken)):
            if not (words and sentence.start <= time <= sentence.end):
                continue
            said = _bare(sentence.text)
            pace = len(said) / (sentence.end - sentence.start)
            middle, reach = (time - sentence.start) * pace, len(words) / 2 + SAME_MOMENT * pace
            near = said[max(0, round(middle - reach)) : round(middle + reach)]
            if 2 * len(near) >= len(words) and fuzz.partial_ratio(words, near) >= SAME_WORDS:
                return True
        return False

    def time_out(self, now: float, in_speech: bool) -> Silence | None:
        """A `Silence` when the latest reply's wait is over, and only once."""
        report, reply = self.report, self._replies[-1]
        if report is None or report.wait is None or report.wait == reply.waited:
            return None
        if now < max(reply.ended, self.typed_at) + report.wait + in_speech * LONGEST_ANSWER:
            return None
        reply.waited = report.wait
        return Silence(reply.report.asked)


def _bare(text: str) -> str:
    """With a space at each end, so that "no" is not found in "now"."""
    words = re.findall(r"[\w']+", text.casefold())
    return f" {' '.join(words)} " if words else ""
