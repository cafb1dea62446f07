"""What the listener asks of an engine: hypotheses with scores, and no opinion about them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from voice_host.audio.samples import Samples
from voice_host.hearing.search_space import QUESTIONS_KEPT, SearchSpace
from voice_host.language.locale import Locale

Weights = Mapping[str, Mapping[str, float]]  # for each kind of hypothesis, by feature


class DamagedModel(Exception):
    """A model's files cannot be loaded. The message says what is wrong with them."""


@dataclass(frozen=True)
class Hypothesis:
    text: str
    evidence: Mapping[str, float]  # the engine's own scores, by name


@dataclass(frozen=True)
class Recognition:
    """With no hypotheses, the sound is nothing like an expected sentence."""

    hypotheses: tuple[Hypothesis, ...] = ()
    beginning: str = ""  # the start of an expected sentence, if the sound may be just that
    voiced: bool = True  # if not, it was a clatter or the crowd
    wordless: float = 0  # seconds at the end in which there is no speech, if the engine can tell
    sounds: str = ""  # as `Phonetics` writes them, where they are truer than a transcript's


class Decoding(Protocol):
    """The recognition of one utterance."""

    def feed(self, samples: Samples) -> None: ...

    def recognize(self, thorough: bool = False) -> Recognition:
        """All the audio so far. More may be fed afterwards. If `thorough`, take no short cut."""

    def transcript(self) -> str:
        """The words of what was last recognized, whatever they are. This may be costly."""


class Engine(Protocol):
    like: str  # the model whose fitted calibration serves, if this one has none of its own

    def prepare(self, space: SearchSpace) -> None:
        """Do ahead of time what would otherwise delay the first answer."""

    def begin(self, space: SearchSpace) -> Decoding:
        """Starts an utterance, and abandons any other."""


class Recognizer:
    """An engine with its model, the weights that were fitted for it, and a language."""

    def __init__(self, model: str, engine: Engine, weights: Weights, locale: Locale) -> None:
        self.model, self.engine, self.weights = model, engine, weights
        self.search_space = lru_cache(QUESTIONS_KEPT)(lambda asked: SearchSpace(locale, asked))
