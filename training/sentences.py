"""What the synthetic voices say in training: the games' sentences, and others like them."""

import random
from functools import cache

from wordfreq import top_n_list

from benchmarks.hearing.corpus import SENTENCES, wording
from voice_host.dialogue.agenda import expectation_for
from voice_host.hearing.grammar import ANY_NUMBER, ANY_WORD
from voice_host.hearing.repertoire import Repertoire
from voice_host.table.assembly import load_host

QUESTIONS = ("yogi.turn",) * 4 + ("yogi.give", "confirm", "resting", "lobby.game", "rematch")
QUESTIONS += ("yakari.roll", "yakari.symbol", "yakari.choose")
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
MOST_WORDS = 8
VOCABULARY = 20_000


def sentences(dice: random.Random, held_out, talk):
    """Endless. `talk` keeps a synthetic voice from being a sign of a command."""
    lexicon = load_host().locale.lexicon
    while True:
        players = _tables()[dice.randrange(len(_tables()))]
        asked = _repertoire(dice.choice(QUESTIONS), players)
        blank = _repertoire("yogi.blank", players)
        answer = _walk(asked.grammar, dice, asked.expectation.answers)
        kinds = {
            answer: 4,
            _walk(asked.grammar, dice, [dice.choice(asked.expectation.intents)]): 5,
            f"{dice.choice(lexicon.openers.ordered)} {answer}": 1,
            f"{answer} {dice.choice(lexicon.closers.ordered)}": 1,
            _walk(asked.decoys, dice): 2,
            _walk(blank.likely_free, dice): 2,
            " ".join(dice.choices(DIGITS, k=dice.randint(2, 4))): 1,
            dice.choice(_names()): 1,
            dice.choice(talk): 2,
            " ".join(dice.choices(vocabulary(), k=dice.randint(1, 3))): 8,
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
def _names():
    tested = {name for part in SENTENCES.values() for name in part["players"] + part["names"]}
    return [
        name for name in load_host().locale.hints[None].likely_free["name"] if name not in tested
    ]


@cache
def vocabulary():
    """Far more words than the recordings have, and none that a benchmark's names are."""
    tested = {name.lower() for part in SENTENCES.values() for name in part["names"]}
    words = top_n_list("en", VOCABULARY)
    return [w for w in words if w.isascii() and w.isalpha() and len(w) > 2 and w not in tested]


@cache
def _tables():
    dice = random.Random(0)
    return [tuple(dice.sample(_names(), 5)) for _ in range(30)]


@cache
def _repertoire(question, players):
    return Repertoire(load_host().locale, expectation_for(load_host(), question, players))
