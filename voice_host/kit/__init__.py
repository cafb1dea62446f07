"""All that a game needs from the host. A game imports nothing else of it.

The names here are documented, and stay from one release to the next. The modules beside this one
hold what only some games need, and may change. They are separate so that a game loads the
libraries for spreadsheets, paper or sound only when it uses them.
"""

from voice_host.dialogue.contract import Game, NoOptions, Request, Setup, Speakers, Standing, Step
from voice_host.dialogue.options import Option, UnusableFile
from voice_host.dialogue.questions import (
    ADULT,
    CHILD,
    OPEN,
    YES_OR_NO,
    Aside,
    Question,
    Topic,
    confirm,
)
from voice_host.language.meaning import FreeSpeech
from voice_host.language.players import Names, Player
from voice_host.language.speech import Cue, cues_of
from voice_host.system.errors import BadInput

__all__ = [
    "ADULT",
    "CHILD",
    "OPEN",
    "YES_OR_NO",
    "Aside",
    "BadInput",
    "Cue",
    "FreeSpeech",
    "Game",
    "Names",
    "NoOptions",
    "Option",
    "Player",
    "Question",
    "Request",
    "Setup",
    "Speakers",
    "Standing",
    "Step",
    "Topic",
    "UnusableFile",
    "confirm",
    "cues_of",
]
