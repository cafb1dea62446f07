"""What drivers tell the dialogue manager.

`asked` is the number of the question that an event answers. An event that carries an older number
is dropped, so three people shouting at once make one request. None means the current question.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voice_host.language.meaning import Meaning
from voice_host.language.speech import Value


@dataclass(frozen=True)
class Typed:
    """Words still to be understood: a typed line, a tap, or another recognizer's transcript."""

    text: str
    asked: int | None = None
    for_host: bool = False  # they cannot be table talk, so they always get a reply


@dataclass(frozen=True)
class Heard:
    """An utterance, as decided. Without a meaning it is table talk, or a sound with no words."""

    text: str
    meaning: Meaning | None = None
    asked: int | None = None
    sure: bool = True  # if not, the host asks before it acts
    clip: str | None = None  # the driver's key for the audio of free speech that was heard poorly


@dataclass(frozen=True)
class Silence:
    """The wait that a reply named has run out, counted from the end of the host's speech."""

    asked: int | None = None


@dataclass(frozen=True)
class Notice:
    """Something that the players should know, by its key under `notice` in the host's lines."""

    key: str
    values: Mapping[str, Value] = field(default_factory=dict)


Event = Typed | Heard | Silence | Notice
