"""What a game gives the dialogue manager.

A game is a script over pure rules. Its state and its options are frozen dataclasses of plain data
(numbers, text, players, tuples, dicts and more such dataclasses), which the host saves and restores
without running the rules. The manager owns names, repeat, help, undo, pause and re-asking.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from voice_host.dialogue.questions import Aside, Question, Topic
from voice_host.language.locale import Locale
from voice_host.language.meaning import Meaning
from voice_host.language.players import Names, Player
from voice_host.language.speech import Cue, cue

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")

WHO_ASKS = cue("who.ask")
UNSEATED = Player(0)  # has the limits that were said before anybody was named


@dataclass(frozen=True)
class NoOptions:
    """The options of a game that has none."""


@dataclass(frozen=True)
class Evening:
    """What a game knows of some people. It lasts until that game starts with none of them."""

    players: tuple[Player, ...]  # all whom the notes may speak of; they keep their ids
    notes: dict[str, Any]  # as JSON has it


@dataclass(frozen=True)
class Limits:
    """What a person cannot do or does not want, in the game's own words for it."""

    own: tuple[str, ...] = ()
    shared: tuple[str, ...] = ()  # these hold for the whole table at which they sit
    answers: dict[str, bool] = field(default_factory=dict)  # to "is that all right?"

    def __or__(self, other: "Limits") -> "Limits":
        return Limits(
            tuple(dict.fromkeys((*self.own, *other.own))),
            tuple(dict.fromkeys((*self.shared, *other.shared))),
            self.answers | other.answers,
        )


@dataclass(frozen=True)
class Setup(Generic[OptionsT]):
    """A game that has not started yet."""

    game: str
    options: OptionsT
    players: tuple[Player, ...] = ()
    remembered: dict[str, Any] = field(default_factory=dict)  # kept for this game's next set-up
    settled: tuple[str, ...] = ()  # ids of the set-up questions that are dealt with
    first: int = 0  # the seat that starts
    evening: Evening | None = None  # if any of the players has played this game before
    limits: dict[Player, Limits] = field(default_factory=dict)  # in `recall` and `start` alone

    def with_options(self, **chosen: Any) -> "Setup[OptionsT]":
        options: Any = self.options
        return replace(self, options=replace(options, **chosen))

    def settling(self, topic: Topic) -> "Setup[OptionsT]":
        return replace(self, settled=(*self.settled, topic.id))


@dataclass(frozen=True)
class Request:
    """What somebody said, with players in place of names, and all that it takes to act on it."""

    intent: str
    slots: Mapping[str, Any]
    chance: Random
    names: Names
    asked: tuple[Player, ...] = ()  # those to whom a side question is still open
    limits: Mapping[Player, Limits] = field(default_factory=dict)  # of all who have any
    unwell: bool = False  # somebody is, so this is no time to read out a task
    scare: bool = False  # somebody has been this evening, so nobody is teased for going out
    paused: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        """Those who were named, the one who joins, or whoever said "I"."""
        one = [self.slots["player"]] if "player" in self.slots else []
        return tuple(self.slots.get("players", one))

    @property
    def player(self) -> Player:
        return self.players[0]

    @property
    def confirmed(self) -> bool:
        """The players have answered a question about this very request, so they mean it."""
        return bool(self.slots.get("confirmed"))

    def again(self, **slots: Any) -> Meaning:
        """For a side question to return to."""
        return Meaning(self.intent, {**self.slots, **slots})


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """What an answer did. The manager says the cues, then the next question's prompt.

    Any change of state is one step for "undo", which then says the game's line `undo.INTENT`, or
    for an answer `undo.TOPIC`. Their fields are `{name}`, whoever was named, and `{addressee}`.
    """

    state: StateT
    cues: tuple[Cue, ...] = ()
    undo: str | bool = False  # a name in place of INTENT, where one intent does several things
    aside: Aside | None = None
    prompt: bool = True  # False where the cues say it all, as in the reply to a mere enquiry
    language: str | None = None  # of a game that begins, if it is not the host's
    limits: Mapping[Player, Limits] = field(default_factory=dict)  # of those whose limits change


@dataclass(frozen=True)
class Standing:
    """What the manager needs to know about any game."""

    players: tuple[Player, ...]  # every person who can be named, in clockwise order
    turn: tuple[Player, ...] = ()  # a player, or a team's members
    over: bool = False  # the manager then offers a rematch, and asks the game no question
    gone: tuple[Player, ...] = ()  # players who have left, but are still part of the result

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player not in self.gone)


@dataclass(frozen=True)
class Speakers:
    """Who may have said "I". Among several the manager asks; with none it does not matter."""

    players: tuple[Player, ...] = ()
    prompt: Cue = WHO_ASKS
    several: bool = False  # the answer may name more than one


class Game(ABC, Generic[StateT, OptionsT]):
    name: ClassVar[str]  # also its entry point's, and its value in the intents' `game` list
    rank: ClassVar[int] = 100  # games are offered in this order, and then by name
    seats: ClassVar[range]
    topics: ClassVar[tuple[Topic, ...]]  # every question of play
    setup_topics: ClassVar[tuple[Topic, ...]] = ()
    commands: ClassVar[tuple[str, ...]] = ()  # intents welcome during any question of play
    urgent_commands: ClassVar[tuple[str, ...]] = ()  # those of them that a pause lets through
    setup_commands: ClassVar[tuple[str, ...]] = ()  # intents welcome during any of set-up
    rematch_commands: ClassVar[tuple[str, ...]] = ()  # after a win; `answer` may begin a game
    children: ClassVar[bool] = False  # slower speech, and a more patient ear
    state_type: type[StateT]
    options_type: type[OptionsT]

    def __init__(self, locale: Locale) -> None:
        self.locale = locale

    def in_folder(self, data_dir: str) -> Self:
        """The game as it is played with the users' files in this folder."""
        return self

    def file_names(self) -> tuple[str, ...]:
        """What those files are called just now. Between games, `{keyword}` stands for them."""
        return ()

    def prepare(self, options: OptionsT, players: int) -> OptionsT:
        """Check that the options go together, and read the files that they name.

        `players` is 0 when they will be named by voice. Raises `BadInput`. After an `UnusableFile`
        in the settings, the host says the game's line `unusable_file`, and goes on.
        """
        return options

    def unseat(self, setup: Setup[OptionsT], player: Player) -> Setup[OptionsT]:
        """Without a player. A game whose options go by seat must move them up."""
        return replace(setup, players=tuple(other for other in setup.players if other != player))

    def recall(self, setup: Setup[OptionsT]) -> Step[Setup[OptionsT]]:
        """Make use of what was remembered, once the players have been named by voice."""
        return Step(setup)

    def setup_question(self, setup: Setup[OptionsT]) -> Question | None:
        """The next thing to settle once the players are named, if there is any."""
        return None

    def setup_answer(
        self, setup: Setup[OptionsT], request: Request | None
    ) -> Step[Setup[OptionsT]]:
        """Take a set-up answer or command. None means that no answer came: use the default."""
        return Step(setup)

    @abstractmethod
    def start(self, setup: Setup[OptionsT], chance: Random) -> Step[StateT]:
        """Begin, with a short explanation."""

    @abstractmethod
    def rematch(self, state: StateT, chance: Random) -> Step[StateT] | None:
        """Begin again with the same players and options. None if too few of them are left."""

    @abstractmethod
    def question(self, state: StateT, /) -> Question:
        """What the game waits for."""

    @abstractmethod
    def answer(self, state: StateT, request: Request) -> Step[StateT]:
        """Act on an answer or a command. An illegal one leaves the state, and says why."""

    def unanswered(self, state: StateT, request: Request) -> Step[StateT] | None:
        """The way forward when re-asking did not help, so the request is empty. None waits on."""
        return None

    def enforce(self, state: StateT, request: Request) -> Step[StateT]:
        """Put right whatever breaks `request.limits`. The host calls this after every step."""
        return Step(state)

    def limits_changed(
        self, before: Mapping[Player, Limits], after: Mapping[Player, Limits]
    ) -> tuple[Cue, ...]:
        """What to say when an undo has made this change."""
        return ()

    def corrects(self, state: StateT, earlier: StateT, request: Request, /) -> bool:
        """Whether the request takes the place of the last step, which led here from `earlier`."""
        return False

    def speakers(self, state: StateT, request: Request, /) -> Speakers:
        """For a sentence that is about its speaker. The request then comes with that player."""
        return Speakers(self.standing(state).present)

    @abstractmethod
    def standing(self, state: StateT) -> Standing: ...

    def has_room(self, state: StateT, /) -> bool:
        """Whether one more can join. If not, the host says so before it asks for their name."""
        return len(self.standing(state).present) < self.seats[-1]

    def remembered(self, state: StateT) -> dict[str, Any]:
        """Plain data that play adds to `Setup.remembered`, for this game's next set-up."""
        return {}

    def explain(self, state: StateT) -> tuple[Cue, ...]:
        """The rules, on request."""
        return (cue(f"{self.name}.rules"),)

    def undone(self, state: StateT, restored: StateT) -> tuple[Cue, ...]:
        """What the players must put back after an undo. It follows the line that names the step."""
        return ()

    def recap(self, state: StateT) -> tuple[Cue, ...]:
        """A line or two for players who come back to this game."""
        return ()

    def take_up(self, state: StateT) -> tuple[Cue, ...]:
        """What the players must do to go on, after everybody has let go."""
        return ()

    def welcome_back(self, state: StateT, request: Request) -> Step[StateT]:
        """For "Ben is back", where that has ended a pause."""
        return Step(state)

    def closing(self, state: StateT, request: Request, /) -> Step[StateT]:
        """The last words of an evening, when the players quit or want no other game."""
        return Step(state)

    def forgetting(self, state: StateT, is_named: Callable[[Player | str], bool], /) -> StateT:
        """Without what it keeps for later of a player, or of a text, that `is_named`."""
        return state

    def evening_without(self, notes: Evening, is_named: Callable[[Player | str], bool]) -> Evening:
        """The same for an evening that has been put away."""
        return notes

    def in_evening(self, state: StateT, evening: Evening) -> StateT:
        """For a game that comes back after others have been played."""
        return state

    def evening(self, state: StateT) -> Evening | None:
        """What the next set-up should know, if any of these people play again."""
        return None

    @abstractmethod
    def view(self, state: StateT, names: Names, /) -> dict[str, Any]:
        """The `state` of the JSON lines, which the table screen draws too."""


AnyGame = Game[Any, Any]
