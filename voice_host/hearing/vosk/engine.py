"""Two decoders hear the same audio.

The guided one knows only the question's words, so it finds them in noise, and also in speech that
has none of them. The free one knows every word. It checks the first, and supplies new words.

Some models hardly ever give `[unk]`, and force a new name into known words. So the guided words
only show which sentence has a place for a name, and the name comes from the free ones.
"""

import sys
from contextlib import chdir
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import vosk

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.hearing.grammar import ANY_WORD, WILDCARDS
from voice_host.hearing.recognizer import DamagedModel, Hypothesis, Recognition
from voice_host.hearing.search import Lattice, beginning, filled, search
from voice_host.hearing.search_space import QUESTIONS_KEPT, SearchSpace
from voice_host.hearing.vosk.decoder import BestPath, Decoder
from voice_host.hearing.vosk.grammar import UNKNOWN, VoskGrammar

# Vosk loads a folder without its graph, and then hears nothing or crashes.
GRAPHS = (("HCLG.fst",), ("HCLr.fst", "Gr.fst"))


class VoskEngine:
    like = "vosk-en"

    def __init__(self, folder: Path) -> None:
        places = (folder / "graph", folder)
        if not any(all((at / part).is_file() for part in g) for g in GRAPHS for at in places):
            raise DamagedModel("it lacks graph/HCLr.fst and graph/Gr.fst, or graph/HCLG.fst")
        vosk.SetLogLevel(-3)
        try:
            self._model = _load(folder)
            self._free = Decoder(self._model)
        except Exception as error:  # Vosk raises nothing more exact
            raise DamagedModel("Vosk cannot load it") from error
        self._question = lru_cache(QUESTIONS_KEPT)(self._compile)

    def prepare(self, space: SearchSpace) -> None:
        self._question(space)

    def begin(self, space: SearchSpace) -> "_Decoding":
        return _Decoding(self._question(space), self._free)

    def _compile(self, space: SearchSpace) -> "_Question":
        find = self._model.vosk_model_find_word
        grammar = VoskGrammar(space, lambda word: bool(find(word) >= 0))
        guided = Decoder(self._model, grammar.json) if grammar.json else None
        return _Question(space, grammar, guided)


def _load(folder: Path) -> Any:
    if sys.platform == "win32" and not str(folder).isascii():
        with chdir(folder):  # there, Vosk cannot open a path with letters such as ü
            return vosk.Model(".")
    return vosk.Model(str(folder))


@dataclass(frozen=True)
class _Question:
    space: SearchSpace
    grammar: VoskGrammar
    guided: Decoder | None


class _Decoding:
    def __init__(self, question: _Question, free: Decoder) -> None:
        self._question, self._free = question, free
        self._seconds = 0.0
        # The free decoder costs ten times as much, so a resting host runs it only on demand.
        free.begin(eager=not question.space.is_resting)
        if question.guided:
            question.guided.begin()

    def feed(self, samples: Samples) -> None:
        self._seconds += len(samples) / LISTENING_RATE
        for decoder in filter(None, (self._question.guided, self._free)):
            decoder.feed(samples)

    def recognize(self, thorough: bool = False) -> Recognition:
        question, space = self._question, self._question.space
        guided = question.guided.result() if question.guided else BestPath()
        known = question.grammar.restore(_known(guided))
        found = search(space.as_spoken, Lattice.of_text(known, space.phonetics))
        if question.guided and not (space.expectation.free or any(f.whole for f in found)):
            return Recognition((), beginning(found), voiced=bool(guided.words))
        free = self._free.result()
        misfit = (free.likelihood - guided.likelihood) / self._seconds
        text = question.grammar.restore(_spliced(guided, free))
        heard = hypotheses(text, free, misfit, space)
        return Recognition(heard, beginning(found), voiced=bool(free.words))

    def transcript(self) -> str:
        return _known(self._free.result())


def _spliced(guided: BestPath, free: BestPath) -> str:
    """Each `[unk]` is whatever the free decoder heard at that time."""
    words = []
    for word in guided.words:
        meanwhile = [w for w in free.words if word.start <= (w.start + w.end) / 2 < word.end]
        words += meanwhile if word.text == UNKNOWN else [word]
    return BestPath(words).text


def hypotheses(
    guided: str, free: BestPath, misfit: float, space: SearchSpace
) -> tuple[Hypothesis, ...]:
    """Both decoders' words, and the sentence that sounds most like the free ones.

    `misfit` is how much worse the guided words fit, in log likelihood a second.
    """
    heard, phonetics = _known(free), space.phonetics
    lattice, is_remark = Lattice.of_text(heard, phonetics), space.decoys.allows(heard.split())
    found = [] if is_remark else search(space.as_spoken, lattice)  # "not" is like "knocked"
    alike = [" ".join(f.words) for f in found if f.whole and WILDCARDS.isdisjoint(f.words)][:1]
    guided, own_share = _with_new_name(guided, heard, space)
    misfit = max(misfit, 0)
    misfits = {**dict.fromkeys(alike, misfit), guided: misfit * own_share, heard: 0}
    return tuple(
        Hypothesis(
            text,
            {
                "misfit": worse,
                "distance": phonetics.distance(text, heard) / (own_share if text == guided else 1),
                "undecoded": 0 if text in (guided, heard) else phonetics.distance(text, heard),
                "left out": _left_out(text.split(), heard.split()),
                "clear": free.clear and text == heard,
            },
        )
        for text, worse in misfits.items()
        if space.understand(text)
    )


def _with_new_name(guided: str, heard: str, space: SearchSpace) -> tuple[str, float]:
    """The guided sentence, with the free decoder's words wherever it has a place for any.

    Also the share of its sounds that are its own. Only those are judged: a copied name is no sign
    that the decoders agree, and a forced one no sign that the sentence fits badly.
    """
    words, phonetics = guided.split(), space.phonetics
    if space.as_spoken.allows(words) or space.likely_free.allows(words):
        return guided, 1
    for found in search(space.as_spoken, Lattice.of_text(guided, phonetics)):
        own = [word.lower() for word in found.words if word != ANY_WORD]
        has_place = found.whole and 0 < len(own) < len(found.words) and set(own) <= set(words)
        if has_place and (whole := filled(found.words, heard, phonetics)):
            part, total = (1 + len(phonetics.sounds(" ".join(said))) for said in (own, whole))
            return " ".join(whole), part / total
    return guided, 1


def _left_out(sentence: list[str], heard: list[str]) -> int:
    """How many more words were heard, such as the "not" in "Ben is not out"."""
    return len(heard) - len(sentence) if set(sentence) < set(heard) else 0


def _known(result: BestPath) -> str:
    return " ".join(word.text for word in result.words if word.text != UNKNOWN)
