"""Everything that the host knows about one table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from voice_host.dialogue.contract import Setup
from voice_host.dialogue.questions import Aside
from voice_host.language.speech import Cue, Line

Mode = Literal["resting", "offering", "lobby", "playing", "ended"]


@dataclass(frozen=True)
class Moment:
    """A game's state, and how far its chance has run. Undo restores both."""

    state: Any
    steps: int


@dataclass(frozen=True)
class Level:
    """A volume or a speed as changed by voice. It lapses when the setting under it changes."""

    setting: float
    value: float


@dataclass(frozen=True)
class Memory:
    """What outlasts a game."""

    players: tuple[str, ...] = ()
    levels: dict[str, Level] = field(default_factory=dict)
    remembered: dict[str, dict[str, Any]] = field(default_factory=dict)  # for each game
    sounds: dict[str, str] = field(default_factory=dict)  # how names are to be said


@dataclass(frozen=True)
class Conversation:
    # Saved:
    seed: int
    mode: Mode = "resting"
    paused: bool = False
    game: str | None = None
    moments: tuple[Moment, ...] = ()  # the undo stack; the last is now
    setups: tuple[Setup, ...] = ()  # likewise, for a game that is being set up
    memory: Memory = Memory()
    # Begun afresh in each run:
    aside: Aside | None = None
    lingering: bool = False  # resting, but so soon after a win that it may still be undone
    asked: int = 0
    misses: int = 0  # since the last thing that was understood
    unheard: int = 0  # turns played since anybody made a sound
    told: Mapping[str, int] = field(default_factory=dict)
    last: tuple[Line, ...] = ()

    @property
    def state(self) -> Any:
        return self.moments[-1].state

    @property
    def setup(self) -> Setup:
        return self.setups[-1]

    @property
    def steps(self) -> int:
        return self.moments[-1].steps if self.moments else 0

    def chance(self) -> Random:
        """The game's stream. Wording has its own, so talk never changes a card or a roll."""
        return Random(f"{self.seed}:game:{self.steps}")


@dataclass(frozen=True)
class Outcome:
    """What the host does about one event, before it is put into words."""

    conversation: Conversation
    cues: tuple[Cue, ...] = ()
    prompt: bool = True  # the current question's prompt follows the cues
    repeatable: bool = True  # "say that again" means this reply, and not the one before
    lines: tuple[Line, ...] = ()  # already worded, and said first


def say(conversation: Conversation, *cues: Cue) -> Outcome:
    """The cues, then the question."""
    return Outcome(conversation, cues)


def remark(conversation: Conversation, *cues: Cue) -> Outcome:
    """The cues alone, in passing."""
    return Outcome(conversation, cues, prompt=False, repeatable=False)
