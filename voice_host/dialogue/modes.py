"""The modes of a conversation, and every way from one to another.

An evening runs from RESTING through CHOOSING and SETTING_UP to PLAYING, and back. Beside its mode,
a conversation may hold a game, a set-up, a pause and a side question, but not each in every mode.

Two tables say it all. `TRANSITIONS` has the changes, which only `Conversation.after` makes.
`HOLDS` has what goes with each mode: a change drops whatever its new mode never holds, and a
conversation that breaks the table cannot be built.
"""

from collections.abc import Set
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Mode(StrEnum):
    RESTING = auto()  # silent, until somebody asks for a game
    LINGERING = auto()  # resting, but so soon after a win that undo is still heard
    OFFERING = auto()  # asking whether to go on with the unfinished game
    CHOOSING = auto()  # asking which game
    SETTING_UP = auto()  # asking for the players, the options and who starts
    PLAYING = auto()  # also after the win, until the rematch is answered
    ENDED = auto()  # the players have quit, and the run stops


ASLEEP = frozenset({Mode.RESTING, Mode.LINGERING})
LOBBY = frozenset({Mode.CHOOSING, Mode.SETTING_UP})
AWAKE = LOBBY | {Mode.OFFERING, Mode.PLAYING}
RUNNING = ASLEEP | AWAKE


class Change(Enum):
    OFFER_SAVED_GAME = auto()
    ASK_WHICH_GAME = auto()
    CHOOSE_GAME = auto()
    RESUME_SET_UP = auto()
    START = auto()
    CARRY_ON = auto()
    DECLINE_REMATCH = auto()
    PAUSE = auto()
    UNPAUSE = auto()
    REST = auto()
    QUIT = auto()


class Transition(NamedTuple):
    sources: Set[Mode]
    target: Mode | None = None  # None stays
    paused: bool | None = None  # None stays


TRANSITIONS = {
    Change.OFFER_SAVED_GAME: Transition(ASLEEP, Mode.OFFERING),
    Change.ASK_WHICH_GAME: Transition(RUNNING, Mode.CHOOSING, paused=False),
    Change.CHOOSE_GAME: Transition(RUNNING, Mode.SETTING_UP, paused=False),
    Change.RESUME_SET_UP: Transition({Mode.RESTING, Mode.SETTING_UP, Mode.ENDED}, Mode.SETTING_UP),
    Change.START: Transition({Mode.RESTING, Mode.SETTING_UP, Mode.PLAYING}, Mode.PLAYING),
    Change.CARRY_ON: Transition(set(Mode), Mode.PLAYING),
    Change.DECLINE_REMATCH: Transition({Mode.PLAYING}, Mode.LINGERING, paused=False),
    Change.PAUSE: Transition(AWAKE, paused=True),
    Change.UNPAUSE: Transition(AWAKE, paused=False),
    Change.REST: Transition(set(Mode), Mode.RESTING, paused=False),
    Change.QUIT: Transition(RUNNING, Mode.ENDED, paused=False),
}

MUST, MAY, NEVER = frozenset({True}), frozenset({True, False}), frozenset({False})


class Holds(NamedTuple):
    game: Set[bool]
    setup: Set[bool]
    interruption: Set[bool]  # a pause, or a side question


HOLDS = {
    Mode.RESTING: Holds(game=MAY, setup=NEVER, interruption=NEVER),
    Mode.LINGERING: Holds(game=MUST, setup=NEVER, interruption=NEVER),
    Mode.OFFERING: Holds(game=MUST, setup=MAY, interruption=MAY),  # of the game asked for
    Mode.CHOOSING: Holds(game=MAY, setup=NEVER, interruption=MAY),
    Mode.SETTING_UP: Holds(game=MAY, setup=MUST, interruption=MAY),
    Mode.PLAYING: Holds(game=MUST, setup=NEVER, interruption=MAY),
    Mode.ENDED: Holds(game=MAY, setup=MAY, interruption=NEVER),
}


class IllegalMode(ValueError):
    """A change or a combination that the tables do not have."""
