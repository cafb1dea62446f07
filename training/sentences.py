"""What the synthetic voices say in training: the games' sentences, and others like them."""

import random
from functools import cache

from wordfreq import top_n_list

from benchmarks.hearing.corpus import SCRIPTS, wording
from voice_host.dialogue.agenda import expectation_for
from voice_host.hearing.grammar import ANY_NUMBER, ANY_WORD
from voice_host.hearing.search_space import SearchSpace
from voice_host.language.phonetics import spoken
from voice_host.table.assembly import load_host

QUESTIONS = ("yogi.turn",) * 4 + ("yogi.give", "confirm", "resting", "lobby.game", "rematch")
QUESTIONS += ("yakari.roll", "yakari.symbol", "yakari.choose")
MOST_WORDS = 8
VOCABULARY = 20_000


def sentences(dice: random.Random, held_out, talk, language="en"):
    """Endless. `talk` keeps a synthetic voice from being a sign of a command."""
    lexicon = _host(language).locale.lexicon
    digits = [spoken(str(digit), language) for digit in range(10)]
    while True:
        players = dice.choice(_tables(language))
        asked = _space(dice.choice(QUESTIONS), players, language)
        blank = _space("yogi.blank", players, language)
        answer = _walk(asked.grammar, dice, asked.expectation.answers)
        kinds = {
            answer: 4,
            _walk(asked.grammar, dice, [dice.choice(asked.expectation.intents)]): 5,
            f"{dice.choice(lexicon.openers.ordered)} {answer}": 1,
            f"{answer} {dice.choice(lexicon.closers.ordered)}": 1,
            _walk(asked.decoys, dice): 2,
            _walk(blank.likely_free, dice): 2,
            " ".join(dice.choices(digits, k=dice.randint(2, 4))): 1,
            dice.choice(_names(language)): 1,
            dice.choice(talk): 2,
            " ".join(dice.choices(vocabulary(language), k=dice.randint(1, 3))): 8,
        }
        (text,) = dice.choices(list(kinds), list(kinds.values()))
        text = asked.written(text.split()) if text.strip() else ""
        if text and {wording(text), wording(text, players)}.isdisjoint(held_out):
            yield text


def _walk(grammar, dice, intents=None):
    """A random sentence, or nothing if it grew long or met a wildcard."""
    state = frozenset(s for s in grammar.start if intents is None or s[-1].intent in intents)
    if not state:
        return ""
    state, words = frozenset([dice.choice(sorted(state, key=repr))]), []
    while len(words) <= MOST_WORDS:
        fork = grammar.fork(state)
        if fork.intents and (not fork.words or dice.random() < 0.6):
            return " ".join(words)
        word = dice.choice(list(fork.words) or [ANY_WORD])
        if ANY_WORD in word or word == ANY_NUMBER:
            break
        words.append(word)
        state = fork.words[word]
    return ""


@cache
def _names(language):
    parts = SCRIPTS[language].values()
    tested = {name for part in parts for name in part["players"] + part["names"]}
    listed = _host(language).locale.hints[None].likely_free["name"]
    return [name for name in listed if name not in tested]


@cache
def vocabulary(language="en"):
    """Far more words than the recordings have, and none that a benchmark's names are."""
    tested = {name.lower() for part in SCRIPTS[language].values() for name in part["names"]}
    words = top_n_list(language, VOCABULARY)
    return [w for w in words if w.isalpha() and len(w) > 2 and w not in tested]


@cache
def _tables(language):
    dice = random.Random(0)
    return [tuple(dice.sample(_names(language), 5)) for _ in range(30)]


@cache
def _space(question, players, language):
    host = _host(language)
    return SearchSpace(host.locale, expectation_for(host, question, players))


@cache
def _host(language):
    return load_host(language=language)
