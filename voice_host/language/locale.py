"""A language as one value: all that the host says, understands and listens for in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from voice_host.language.classifier import Classifier
from voice_host.language.hints import Hints
from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.players import Names
from voice_host.language.speech import Cue
from voice_host.language.syntax import Syntax

if TYPE_CHECKING:
    from hassil import Intents

    from voice_host.language.matching import Matcher
    from voice_host.language.phonetics import Phonetics
    from voice_host.language.proposals import Proposer

DEFAULT_LANGUAGE = "en"


@dataclass(frozen=True, eq=False)
class Locale:
    code: str  # such as "en"
    lexicon: Lexicon = field(repr=False)
    phrasebook: Phrasebook = field(repr=False)
    # These two are keyed by game, and include the host's own. The key None has the host's alone.
    sentences: Mapping[str | None, Mapping[str, Any]] = field(repr=False)  # as hassil documents
    hints: Mapping[str | None, Hints] = field(repr=False)
    classifier: Classifier = field(repr=False)
    voice: str  # Piper's, from the catalogue; empty if there is none
    system_voice: str
    recognizers: Mapping[str, str]  # each engine's default model
    pronunciations: bytes = field(default=b"", repr=False)  # exceptions to the spelling rules
    messages: Mapping[str, str] = field(default_factory=dict, repr=False)  # keyed by the English

    @property
    def syntax(self) -> Syntax:
        return self.lexicon.syntax

    @cached_property
    def matcher(self) -> "Matcher":
        """Imported lazily, so that the host can greet before the slow import of hassil."""
        from voice_host.language.matching import Matcher

        decoys = {game: hints.decoys for game, hints in self.hints.items()}
        return Matcher(self.sentences, decoys, self.lexicon)

    @cached_property
    def proposer(self) -> "Proposer":
        from voice_host.language.proposals import Proposer

        return Proposer(self.matcher, self.classifier, self.phonetics)

    @cached_property
    def phonetics(self) -> "Phonetics":
        from voice_host.language.phonetics import Phonetics

        hints = self.hints[None]
        return Phonetics(self.code, hints.spelling, hints.alike, self.pronunciations)

    def intents(self, game: str | None = None) -> "Intents":
        return self.matcher.intents(game)

    def understand(self, text: str, expectation: Expectation, near: bool = True) -> Meaning | None:
        return self.matcher.understand(text, expectation, near)

    def is_resting(self, expectation: Expectation) -> bool:
        return not self.hints[expectation.game].waking.isdisjoint(expectation.answers[:1])

    def text(self, cue: Cue) -> str:
        """The plain words of a line that names no player."""
        return self.phrasebook.text(cue, Names({}, self.syntax))
