"""For questions of a game's own making, and for what outlasts one game."""

from voice_host.dialogue.contract import UNSEATED, Evening, Limits
from voice_host.dialogue.history import as_json, converted
from voice_host.dialogue.numbering import Numbering
from voice_host.dialogue.options import Teams
from voice_host.dialogue.questions import CONFIRM, PASSING, Patience, as_choices
from voice_host.dialogue.topics import PLAYER, who
from voice_host.language.meaning import Meaning

__all__ = [
    "CONFIRM",
    "PASSING",
    "PLAYER",
    "UNSEATED",
    "Evening",
    "Limits",
    "Meaning",
    "Numbering",
    "Patience",
    "Teams",
    "as_choices",
    "as_json",
    "converted",
    "who",
]
