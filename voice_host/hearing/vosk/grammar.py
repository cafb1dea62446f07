"""A question's sentences in the words that a Vosk model has.

Vosk makes a bigram model of the phrases that it is given, and silently drops the words it lacks.
A new name stands as `[unk]`, or as a gap if the model lacks that word too.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache

from voice_host.hearing.grammar import ANY_NUMBER, ANY_WORD
from voice_host.hearing.search_space import SearchSpace
from voice_host.language.hints import Hints
from voice_host.language.phonetics import spoken

UNKNOWN = "[unk]"
USUAL_WEIGHT = 20  # Vosk takes a phrase to be likelier the more often it is listed
MOST_ALIKES = 3
SHORTEST_PART = 2


class VoskGrammar:
    def __init__(self, space: SearchSpace, knows: Callable[[str], bool]) -> None:
        self._knows, self._space, self._hints = cache(knows), space, space.hints
        self._spellings = cache(self._spell)
        self._originals: dict[str, str] = {}
        free = space.expectation.free
        lexicon = space.lexicon
        usual = [*space.usual] * USUAL_WEIGHT
        around = [*lexicon.openers.ordered, *lexicon.closers.ordered, *(free.hints if free else ())]
        sentences = [
            *space.grammar.cover(),
            *space.decoys.cover(),
            *space.likely_free.cover(),
            *(tuple(text.split()) for text in [*usual, *around]),
        ]
        phrases = [phrase for words in sentences for phrase in self._phrases(words)]
        if phrases and knows(UNKNOWN):
            phrases += [UNKNOWN] * USUAL_WEIGHT
        # An empty grammar would crash the process.
        self.json = json.dumps(phrases, ensure_ascii=False) if phrases else None

    def restore(self, text: str) -> str:
        """The grammar's own words in place of their sound-alikes.

        A sound-alike may really have been said ("Mia is" for "Mia's"), so a meaning always stays.
        """
        understand = self._space.understand
        for alike, word in self._originals.items():
            restored = f" {text} ".replace(f" {alike} ", f" {word} ").strip()
            if restored != text and understand(text) in (None, understand(restored)):
                text = restored
        return text

    def _phrases(self, words: tuple[str, ...]) -> list[str]:
        spellings = [self._spellings(word.lower()) for word in words]
        if all(options == [UNKNOWN] for options in spellings):
            return []
        spellings = [options for options in spellings if self._is_known(options[0])]
        return [
            " ".join(options[turn % len(options)] for options in spellings)
            for turn in range(max(map(len, spellings)))
        ]

    def _spell(self, word: str) -> list[str]:
        language = self._space.phonetics.language
        is_wildcard = ANY_WORD in word or word == ANY_NUMBER
        if not is_wildcard and self._is_known(plain := spoken(word, language)):
            return [plain]
        alikes = (
            [] if is_wildcard else list(filter(self._is_known, _sound_alikes(word, self._hints)))
        )
        alikes = list(dict.fromkeys(alikes))[:MOST_ALIKES]
        self._originals |= dict.fromkeys(alikes, word)
        return alikes or [UNKNOWN]

    def _is_known(self, phrase: str) -> bool:
        return all(map(self._knows, phrase.split()))


def _sound_alikes(word: str, hints: Hints) -> Iterator[str]:
    """The listed ones, then other spellings, then the word cut in two."""
    yield from hints.sound_alikes.get(word, ())
    respelled = [re.sub(pattern, other, word) for pattern, other in hints.respellings]
    yield from respelled
    for spelling in [word, *respelled]:
        for cut in range(SHORTEST_PART, len(spelling) - SHORTEST_PART + 1):
            yield f"{spelling[:cut]} {spelling[cut:]}"
