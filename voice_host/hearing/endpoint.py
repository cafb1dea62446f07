"""Whether a speaker has finished, as far as the words tell."""

from enum import Enum, auto
from math import log

from voice_host.hearing.decision import APART, Candidate, Choice, Decision
from voice_host.hearing.repertoire import Repertoire
from voice_host.language.words import Words, key_of, spell, without_start

AT_ONCE = 0.95  # what is less likely may be the start of other words: "I'm out" for "I also"
GOES_ON = log(0.01)  # that the words end here; below this a faint one follows: "the first card to"
HALTING = 6  # sounds a second; of real children and learners so slow, half pause for over 350 ms


class Endpoint(Enum):
    """It decides how long a silence the listener waits for."""

    CLOSED = auto()  # no further word would change the meaning
    LIKELY = auto()  # one could, but seldom does
    OPEN = auto()
    UNFINISHED = auto()  # the words so far begin an expected sentence


def endpoint(decision: Decision, beginning: str, repertoire: Repertoire, lasted: float) -> Endpoint:
    """The words `lasted` for so many seconds."""
    by_words, best = _by_words(decision, beginning, repertoire), decision.best
    if by_words is Endpoint.OPEN and best and decision.choice is not Choice.DROP:
        return Endpoint.UNFINISHED if _halts(best, lasted, repertoire) else by_words
    return by_words


def _halts(best: Candidate, lasted: float, repertoire: Repertoire) -> bool:
    """A slow speaker also takes longer over one more name or number."""
    may_go_on = bool(best.meaning and best.meaning.slots) and not best.features["one word"]
    return may_go_on and len(repertoire.phonetics.sounds(best.text)) < HALTING * lasted


def _by_words(decision: Decision, beginning: str, repertoire: Repertoire) -> Endpoint:
    best, lexicon = decision.best, repertoire.lexicon
    if best and decision.choice is not Choice.DROP and _is_amid_talk(best, decision.probability):
        return Endpoint.UNFINISHED
    if best and best.kind == "free" and decision.choice is not Choice.DROP:
        dangling = _dangles(lexicon.plain(best.text), repertoire)
        return Endpoint.UNFINISHED if dangling else Endpoint.OPEN
    if best and decision.choice is Choice.ACT:
        if best.features.get("closing mark", 0) < GOES_ON:
            return Endpoint.UNFINISHED
        return _when_sure(best, repertoire) if decision.probability > AT_ONCE else Endpoint.OPEN
    words = lexicon.plain(beginning)
    begun = words and not _is_stray(words, repertoire)
    return Endpoint.UNFINISHED if begun else Endpoint.OPEN


def _is_amid_talk(best: Candidate, probability: float) -> bool:
    """Talk would go on, where a player waits for the host."""
    return best.features["apart"] < APART and probability <= AT_ONCE


def _when_sure(best: Candidate, repertoire: Repertoire) -> Endpoint:
    assert best.meaning
    # A rare command is as likely to run on as talk: "I lost ... my keys".
    expected = best.answers or repertoire.is_usual(best.text)
    if expected and _is_closed(best, repertoire):
        return Endpoint.CLOSED
    # People do pause before one more name or number.
    whole = not best.meaning.slots or best.meaning.intent in repertoire.harmless
    stray = _is_stray(repertoire.lexicon.plain(best.text), repertoire)
    return Endpoint.LIKELY if whole and not stray else Endpoint.OPEN


def _is_closed(best: Candidate, repertoire: Repertoire) -> bool:
    lexicon, grammar = repertoire.lexicon, repertoire.grammar
    words, bare = lexicon.plain(best.text), best.meaning and not best.meaning.slots
    # "Draw a card" is said at every turn, and must not wait for a rare "... for Ben".
    taught = bare and best.answers and repertoire.is_usual(best.text)
    is_settled = grammar.keeps_intent if taught else grammar.is_settled
    for start in without_start(words, lexicon.openers):
        if state := grammar.after(spell(start).split()):
            return is_settled(state) and not _is_stray(start, repertoire)
    return bool(words) and words[-1].key in lexicon.closers


def _is_stray(words: Words, repertoire: Repertoire) -> bool:
    """A single word that is as likely the first of other talk."""
    expectation, first = repertoire.expectation, words[0].key
    expected = expectation.direct or first in map(key_of, expectation.players)
    return len(words) == 1 and (first in repertoire.lexicon.openers or not expected)


def _dangles(words: Words, repertoire: Repertoire) -> bool:
    """As after "on your", or after an "um", which is often taken for a word."""
    lists, free = repertoire.lexicon.phrases, repertoire.expectation.free
    leading = (lists.determiners, lists.prepositions, lists.sides)
    too_few = 1 if free and free.kind == "phrase" else 0
    return len(words) <= too_few or any(words[-1].key in group for group in leading)
