"""What stays the same while a host runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.dialogue.contract import AnyGame, Request, Standing
from voice_host.dialogue.conversation import Conversation
from voice_host.language.locale import Locale
from voice_host.language.meaning import Meaning
from voice_host.language.players import Names
from voice_host.system.errors import BadInput, suggest


@dataclass(frozen=True)
class Range:
    setting: float
    lowest: float
    highest: float
    step: float


@dataclass(frozen=True)
class Host:
    games: Mapping[str, AnyGame]
    locale: Locale
    levels: Mapping[str, Range]  # of "volume" and "speed"
    defaults: Mapping[str, Any]  # each game's options, prepared
    in_language: Callable[[str], "Host"]  # from the same settings; raises `HostError`
    always_on: bool = False  # "quit" ends the game, and the host rests
    # For each game, the settings that are passed over because their file is of no use:
    unusable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    absent: tuple[str, ...] = ()  # the installed games that lack the language
    folder: str | None = None  # of the users' files
    live: bool = False  # people are listening to its voice, and no program is waiting on it
    screen: bool = False  # a driver serves one, and says where when the players ask

    def in_folder(self, data_dir: str) -> "Host":
        """Whose games find the users' files there. The first folder that is given stays."""
        games = {name: game.in_folder(data_dir) for name, game in self.games.items()}
        return replace(self, games=games, folder=self.folder or data_dir)

    def speaking(self, language: str) -> "Host":
        """Raises `HostError` if no game can be played in it."""
        if language == self.locale.code:
            return self
        other = self.in_language(language)
        other = replace(other, live=self.live, screen=self.screen, levels=self.levels)
        return other.in_folder(self.folder) if self.folder else other

    def find_game(self, name: str) -> AnyGame:
        if name.lower() in self.absent:
            raise BadInput(
                f"The game {name} cannot be played in the language {self.locale.code!r}. "
                f"Give another --language, or play {' or '.join(self.games)}."
            )
        if name.lower() not in self.games:
            raise BadInput(f"There is no game called {name!r}. {suggest(name, self.games)}")
        return self.games[name.lower()]

    def game_of(self, conversation: Conversation) -> AnyGame:
        assert conversation.game
        return self.games[conversation.game]

    def standing(self, conversation: Conversation) -> Standing:
        return self.game_of(conversation).standing(conversation.state)

    def unfinished(self, conversation: Conversation) -> bool:
        return bool(conversation.moments) and not self.standing(conversation).over

    def names(self, conversation: Conversation) -> Names:
        return Names(conversation.names, self.locale.syntax)

    def request(self, conversation: Conversation, meaning: Meaning) -> Request:
        return Request(
            meaning.intent,
            meaning.slots,
            conversation.chance(),
            self.names(conversation),
            asked=conversation.aside.question.addressee if conversation.aside else (),
            limits=conversation.limits,
            unwell=conversation.unwell is not None,
            scare=conversation.memory.scare,
            paused=conversation.paused,
        )

    def level(self, conversation: Conversation, name: str) -> float:
        limits, spoken = self.levels[name], conversation.memory.levels.get(name)
        value = spoken.value if spoken and spoken.setting == limits.setting else limits.setting
        return min(value, limits.highest)
