"""Everything that the host knows about one table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from voice_host.dialogue.contract import UNSEATED, Evening, Limits, Setup
from voice_host.dialogue.modes import HOLDS, NEVER, TRANSITIONS, Change, Holds, IllegalMode, Mode
from voice_host.dialogue.questions import Aside
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.language.names import name_key
from voice_host.language.players import Player
from voice_host.language.speech import Cue, Line

UNSEATED_KEY = "*"  # no name has it


@dataclass(frozen=True)
class Deed:
    """What a step was, so that an undo can say it."""

    line: str
    players: tuple[Player, ...] = ()  # those who were named, came or went
    addressee: tuple[Player, ...] = ()  # of the question at the time


@dataclass(frozen=True)
class Moment:
    """A game's state, and how far its chance has run. Undo restores both."""

    state: Any
    steps: int
    deed: Deed | None = None  # which led here


@dataclass(frozen=True)
class Level:
    """A volume or a speed as changed by voice. It lapses when the setting under it changes."""

    setting: float
    value: float


@dataclass(frozen=True)
class Memory:
    """What outlasts a game."""

    players: tuple[Player, ...] = ()
    levels: dict[str, Level] = field(default_factory=dict)
    remembered: dict[str, dict[str, Any]] = field(default_factory=dict)  # for each game
    sounds: dict[str, str] = field(default_factory=dict)  # how names are to be said
    evenings: dict[str, Evening] = field(default_factory=dict)  # for each game
    limits: dict[str, Limits] = field(default_factory=dict)  # by `Conversation.key_of`
    renamed: dict[str, str] = field(default_factory=dict)  # from whom to whom limits were copied
    scare: bool = False  # somebody has been unwell since the last evening was closed


@dataclass(frozen=True)
class Shelved:
    """An unfinished game. It is plain data, so it keeps even while its game is not installed."""

    game: str
    players: tuple[Player, ...]
    known: tuple[Player, ...]  # all of whom its states may speak; they keep their ids
    seed: int
    language: str
    moments: list[dict[str, Any]]  # see `history.packed`
    is_undone_to: bool = True  # from the start of the game on the table
    offered: bool = False


@dataclass(frozen=True)
class Unwell:
    """The reason for a pause."""

    players: tuple[Player, ...] = ()  # if they were named
    grave: bool = False


@dataclass(frozen=True)
class Checkpoint:
    """How things stood before a step. See `undo.py`."""

    before: "Conversation"
    deeds: tuple[Deed, ...]
    aside: Aside | None  # a side question that came with the step
    sets_limits: bool


@dataclass(frozen=True)
class Erasure:
    """Tells the table to erase every other copy of what has just been forgotten."""

    name: str | None  # None is everybody


@dataclass(frozen=True)
class Conversation:
    # Saved:
    seed: int
    mode: Mode = Mode.RESTING
    paused: bool = False
    unwell: Unwell | None = None
    game: str | None = None
    moments: tuple[Moment, ...] = ()  # the game's moves; the last is now
    setups: tuple[Setup[Any], ...] = ()  # the game that is being set up, if any
    shelf: tuple[Shelved, ...] = ()  # the latest last
    names: dict[Player, str] = field(default_factory=dict)  # a game has only the ids
    memory: Memory = Memory()
    regrouped: bool = False  # people have joined or left `memory.players` since the last game
    language: str = DEFAULT_LANGUAGE  # in which the host speaks just now
    game_language: str = DEFAULT_LANGUAGE  # that of the moments
    # Begun afresh in each run:
    aside: Aside | None = None
    checkpoints: tuple[Checkpoint, ...] = ()  # the latest last
    retraction: Checkpoint | None = None  # of a setting that has only just been changed
    erasure: Erasure | None = None
    asked: int = 0
    misses: int = 0  # since the last thing that was understood
    no_matches: int = 0  # words in play that meant nothing; the host never moves on for these
    unheard: int = 0  # turns played since anybody made a sound
    told: Mapping[str, int] = field(default_factory=dict)
    last: tuple[Line, ...] = ()

    def __post_init__(self) -> None:
        held = (bool(self.moments), bool(self.setups), self.paused or self.aside is not None)
        for part, has, allowed in zip(Holds._fields, held, HOLDS[self.mode], strict=True):
            if has not in allowed:
                raise IllegalMode(f"{self.mode} cannot be {'with' if has else 'without'} {part}")

    def after(self, change: Change, **parts: Any) -> "Conversation":
        """The one way to another mode, and into or out of a pause. It closes any side question."""
        sources, target, paused = TRANSITIONS[change]
        if self.mode not in sources:
            raise IllegalMode(f"{change.name} cannot follow {self.mode}")
        mode = target or self.mode
        if HOLDS[mode].setup is NEVER:
            parts["setups"] = ()
        if mode is Mode.PLAYING:  # a game goes on in the language in which it began
            parts["language"] = parts.get("game_language", self.game_language)
        paused = self.paused if paused is None else paused
        unwell = self.unwell if paused else None
        return replace(self, mode=mode, paused=paused, unwell=unwell, aside=None, **parts)

    @property
    def state(self) -> Any:
        return self.moments[-1].state

    @property
    def setup(self) -> Setup[Any]:
        return self.setups[-1]

    @property
    def steps(self) -> int:
        return self.moments[-1].steps if self.moments else 0

    @property
    def limits(self) -> dict[Player, Limits]:
        if not (kept := self.memory.limits):
            return {}
        keys = {player: self.key_of(player) for player in (UNSEATED, *self.names)}
        return {player: kept[key] for player, key in keys.items() if key in kept}

    def key_of(self, player: Player) -> str:
        """From one game to the next, people are known by name."""
        return UNSEATED_KEY if player == UNSEATED else name_key(self.names[player])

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
    sets_limits: bool = False  # or lifts them, because the players asked for that
    undo: str = ""  # the name of its undo line, if not the intent's or the question's
    deeds: tuple[Deed, ...] = ()
    since: Conversation | None = None  # where an undo has led; only what follows it is a step


def reply(conversation: Conversation, *cues: Cue) -> Outcome:
    """The cues, then the question."""
    return Outcome(conversation, cues)


def remark(conversation: Conversation, *cues: Cue) -> Outcome:
    """The cues alone, in passing."""
    return Outcome(conversation, cues, prompt=False, repeatable=False)
