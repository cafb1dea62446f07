"""What a game gives the dialogue manager.

A game is a script over pure rules. Its state is a frozen dataclass of plain data (numbers, text,
tuples, dicts and more such dataclasses), which the host saves and restores without running the
rules. The manager owns repeat, help, undo, pause, confirmation and re-asking.

Lines are in `lines/en.yaml` beside the script, under the game's name. The manager itself uses
`title`, `rules` (the explanation on request) and `first` (who starts?).
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from voice_host.dialogue.questions import Aside, Question, Topic
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue
from voice_host.system.errors import BadInput

S = TypeVar("S")
Options = Mapping[str, Any]  # plain data, holding only what somebody chose
Accepted = Mapping[str, Collection[object] | type]  # each option's values, or their type

TEAM_SIGN = "+"  # between the members in a team's name


class UnusableFile(BadInput):
    """A file that an option names. Without these options, the game can still be played."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


@dataclass(frozen=True)
class Setup:
    """A game that has not started yet."""

    game: str
    players: tuple[str, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)
    remembered: dict[str, Any] = field(default_factory=dict)  # kept for this game's next set-up
    settled: tuple[str, ...] = ()  # ids of the set-up questions that are dealt with
    first: int = 0  # the seat that starts


@dataclass(frozen=True)
class Step(Generic[S]):
    """What an answer did. The manager says the cues, then the next question's prompt."""

    state: S
    cues: tuple[Cue, ...] = ()
    undo: bool = False  # "undo" returns to just before this step
    aside: Aside | None = None
    prompt: bool = True  # False where the cues say it all, as in the reply to a mere enquiry


@dataclass(frozen=True)
class Standing:
    """What the manager needs to know about any game."""

    players: tuple[str, ...]  # every person who can be named, in clockwise order
    turn: str | None  # a player or a team
    over: bool = False  # the manager then offers a rematch, and asks the game no question
    gone: tuple[str, ...] = ()  # players who have left, but are still part of the result

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.gone)


class Game(ABC, Generic[S]):
    name: ClassVar[str]  # also its value in the intents' `game` list
    seats: ClassVar[range]
    accepts: ClassVar[Accepted] = {}  # options of the command line and the settings
    topics: ClassVar[tuple[Topic, ...]]  # every question that it asks
    commands: ClassVar[tuple[str, ...]] = ()  # intents welcome during any question of play
    setup_commands: ClassVar[tuple[str, ...]] = ()  # intents welcome during any of set-up
    children: ClassVar[bool] = False  # slower speech, and a more patient ear
    state_type: type[S]

    def prepare(self, options: Options, players: tuple[str, ...], /) -> dict[str, Any]:
        """Check that the accepted options go together, and read the files they name.

        `players` is empty when they will be named by voice. Raises `BadInput`. After an
        `UnusableFile` in the settings, the host says the game's line `unusable_file`, and goes on.
        """
        return dict(options)

    def unseat(self, setup: Setup, player: str) -> Setup:
        """Without a player. A game whose options go by seat must move them up."""
        return replace(setup, players=tuple(name for name in setup.players if name != player))

    def recall(self, setup: Setup) -> Step[Setup]:
        """Make use of what was remembered, once the players have been named by voice."""
        return Step(setup)

    def setup_question(self, setup: Setup) -> Question | None:
        """The next thing to settle once the players are named, if there is any."""
        return None

    def setup_answer(self, setup: Setup, meaning: Meaning | None) -> Step[Setup]:
        """Take a set-up answer or command. None means that no answer came: use the default."""
        return Step(setup)

    @abstractmethod
    def start(self, setup: Setup, chance: Random) -> Step[S]:
        """Begin, with a short explanation."""

    @abstractmethod
    def rematch(self, state: S, chance: Random) -> Step[S] | None:
        """Begin again with the same players and options. None if too few of them are left."""

    @abstractmethod
    def question(self, state: S) -> Question:
        """What the game waits for."""

    @abstractmethod
    def answer(self, state: S, meaning: Meaning, chance: Random) -> Step[S]:
        """Act on an answer or a command. An illegal one leaves the state, and says why."""

    def unanswered(self, state: S, chance: Random) -> Step[S] | None:
        """The way forward when re-asking did not help. None keeps waiting, in silence."""
        return None

    @abstractmethod
    def rename(self, state: S, old: str, new: str) -> S: ...

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    def explain(self, state: S) -> tuple[Cue, ...]:
        """The rules, on request."""
        return (cue(f"{self.name}.rules"),)

    def undone(self, state: S, restored: S) -> tuple[Cue, ...]:
        """What the players must put back after an undo."""
        return ()

    def recap(self, state: S) -> tuple[Cue, ...]:
        """A line or two for players who come back to this game."""
        return ()

    @abstractmethod
    def view(self, state: S) -> dict[str, Any]:
        """The `state` of the JSON lines, which the table screen draws too."""
