"""Questions, and how long the host waits for an answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from voice_host.language.meaning import FreeSpeech, Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue

Miss = Literal["silence", "heard", "typed"]  # what came in place of an answer


@dataclass(frozen=True)
class Patience:
    wait: float | None  # seconds of silence that make a miss; None waits for ever
    reasks: int  # misses that get a re-ask, before the host finds a way forward
    direct: bool = True  # a one-word answer is to be expected
    mumbles: bool = True  # a few words that were not understood make a miss too


OPEN = Patience(wait=None, reasks=0, direct=False, mumbles=False)
PASSING = Patience(wait=8, reasks=0, mumbles=False)
ADULT = Patience(wait=10, reasks=2)
CHILD = Patience(wait=8, reasks=1)


@dataclass(frozen=True)
class Topic:
    """A kind of question: all that the recognizer needs to know about it.

    Its lines stand under its id: `again` for a re-ask (by default the prompt), and `help`, which
    gives an example and serves for the second re-ask. In set-up, `explain` says what the choices
    mean. All get the prompt's values.
    """

    id: str
    answers: tuple[str, ...]
    patience: Patience = ADULT
    free: FreeSpeech | None = None
    lines: str | None = None  # where its lines stand, if not under its id
    keywords: tuple[str, ...] = ()  # words of the moment, which `{keyword}` stands for
    preamble: bool = False  # the players have been told to say something else first

    def line(self, name: str) -> str:
        return f"{self.lines or self.id}.{name}"


@dataclass(frozen=True)
class Question:
    topic: Topic
    prompt: Cue
    addressee: tuple[Player, ...] = ()  # a player, or a team's members
    choices: tuple[Cue, ...] = ()  # sentences that would answer it, likeliest first


@dataclass(frozen=True)
class Aside:
    """A question that interrupts the current one, which returns after a no or a silence.

    Any other answer adds its slots to `then`, and the host acts as if that had been said.
    """

    question: Question
    then: Meaning
    in_passing: bool = False  # the players may ignore it, and answer the question before it
    after_no: bool = False  # it is the no that leads to `then`, and the yes that drops it


CONFIRM = Topic("confirm", ("yes", "no"), Patience(wait=8, reasks=2))
YES_OR_NO = (Cue("choice.yes"), Cue("choice.no"))


def as_choices(answers: Iterable[str | Player]) -> tuple[Cue, ...]:
    """Names, or other words that need no line."""
    return tuple(cue("choice.words", words=words) for words in answers)


def confirm(prompt: Cue, then: Meaning, addressee: tuple[Player, ...] = ()) -> Aside:
    return Aside(Question(CONFIRM, prompt, addressee, YES_OR_NO), then)
