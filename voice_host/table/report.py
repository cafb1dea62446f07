"""What a table tells its drivers after each event."""

from dataclasses import dataclass
from typing import Any

from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.speech import Line


@dataclass(frozen=True)
class Report:
    heard: str | None  # None at the start, on a time-out and on a notice
    meaning: Meaning | None  # None if the words were ignored or not understood
    lines: tuple[Line, ...]  # with no lines, speech and any running wait simply go on
    question: str
    asked: int  # the question's number, for the events that answer it
    addressee: str | None
    choices: tuple[str, ...]
    expectation: Expectation
    wait: float | None  # seconds from the end of the lines, or an interruption, to a `Silence`
    state: dict[str, Any] | None
    volume: float  # 0 to 1, under the ceiling
    speed: float  # 1 is the voice's own pace
    ended: bool  # the players have quit: say the lines, then stop
    language: str = DEFAULT_LANGUAGE
    forgot: bool = False  # a driver must now drop whatever it has kept of earlier reports

    @property
    def say(self) -> list[str]:
        return [line.text for line in self.lines if line.text]

    def as_json(self) -> dict[str, Any]:
        return {
            "heard": self.heard,
            "intent": self.meaning.intent if self.meaning else None,
            "slots": dict(self.meaning.slots) if self.meaning else {},
            "say": self.say,
            "question": self.question,
            "addressee": self.addressee,
            "choices": list(self.choices),
            "state": self.state,
        }
