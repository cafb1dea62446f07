"""What stays the same while a host runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from voice_host.dialogue.contract import Game, Options, Standing
from voice_host.dialogue.conversation import Conversation
from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Expectation
from voice_host.language.phrasebook import Phrasebook

if TYPE_CHECKING:
    from voice_host.language.matching import Language


@dataclass(frozen=True)
class Range:
    setting: float
    lowest: float
    highest: float
    step: float


@dataclass(frozen=True)
class Host:
    games: Mapping[str, Game[Any]]
    grammar: Callable[[], "Language"]  # slow to load, so the host greets before it needs it
    lexicon: Lexicon
    phrasebook: Phrasebook
    levels: Mapping[str, Range]  # of "volume" and "speed"
    defaults: Mapping[str, Options] = field(default_factory=dict)  # for each game, prepared
    always_on: bool = False  # "quit" ends the game, and the host rests
    # For each game, the settings that are passed over because their file is of no use:
    unusable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    live: bool = False  # people are listening to its voice, and no program is waiting on it

    @property
    def language(self) -> "Language":
        return self.grammar()

    def game_of(self, conversation: Conversation) -> Game[Any]:
        assert conversation.game
        return self.games[conversation.game]

    def standing(self, conversation: Conversation) -> Standing:
        return self.game_of(conversation).standing(conversation.state)

    def unfinished(self, conversation: Conversation) -> bool:
        return bool(conversation.moments) and not self.standing(conversation).over

    def level(self, conversation: Conversation, name: str) -> float:
        limits, spoken = self.levels[name], conversation.memory.levels.get(name)
        value = spoken.value if spoken and spoken.setting == limits.setting else limits.setting
        return min(value, limits.highest)

    def expectation_for(self, question: str, players: tuple[str, ...]) -> Expectation:
        """What the host listens for during a question, outside any conversation."""
        from voice_host.dialogue.agenda import expectation_for

        return expectation_for(self, question, players)
