"""The parts of an utterance that may be a command, to be matched against the templates."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Expectation
from voice_host.language.words import Words, said_once, spell, trimmed, without_end, without_start

FULL_STOP = re.compile("[.!?…]")
LONGEST_COMMAND = 8  # in words, when it follows a preamble such as a blue card's


class Reading(NamedTuple):
    words: Words
    called: str = ""  # the name that stood before or after them
    is_whole: bool = True  # only fillers and repeats were left out


def readings(
    words: Words, names: Collection[str], expectation: Expectation, lexicon: Lexicon
) -> Iterator[Reading]:
    """Each reading, the most literal first. `names` are the players' names, as word keys."""
    unpadded = tuple(word for word in words if word.key not in lexicon.padding)
    whole = [said_once(words), said_once(unpadded)]
    endings = list(_after_talk(unpadded, expectation, lexicon))
    if expectation.preamble:
        endings += _after_preamble(unpadded, lexicon)
    spans = list(dict.fromkeys((*whole, *map(said_once, endings))))
    for span in spans:
        for core in _without_fillers(span, lexicon.openers, lexicon.closers):
            yield Reading(core, is_whole=span in whole)
    # Names are trimmed last, since one may be part of the command. A free answer keeps them.
    people = {*names, *lexicon.people}
    for span in () if expectation.free else spans:
        for core in _without_fillers(span, lexicon.openers | people, lexicon.closers | people):
            around = f" {spell([word for word in span if word not in core])} "
            called = next((name for name in names if f" {name} " in around), "")
            yield Reading(core, called, is_whole=False)


def respaced(words: Words, vocabulary: Collection[str]) -> Iterator[Words]:
    """With one space fewer or one more, where that gives known words: "auf hören", "wiebitte"."""
    for at, (one, other) in enumerate(pairwise(words)):
        if one.key + other.key in vocabulary and not other.pause_before:
            joined = replace(one, key=one.key + other.key, end=other.end)
            yield (*words[:at], joined, *words[at + 2 :])
    for at, word in enumerate(words):
        for cut in () if word.key in vocabulary else range(2, len(word.key) - 1):
            halves = word.key[:cut], word.key[cut:]
            if all(half in vocabulary for half in halves):
                yield (*words[:at], *(replace(word, key=half) for half in halves), *words[at + 1 :])


def with_name_corrected(text: str, names: Collection[str], lexicon: Lexicon) -> str:
    """Turns "Ben is out, I mean Cy" into "Cy is out"."""
    words = lexicon.plain(text)
    named = [word for word in words if (lexicon.syntax.owner(word.key, names) or word.key) in names]
    ends_with_another = len(named) == 2 and named[1] == words[-1]
    if not (ends_with_another and lexicon.starts_correction(words, len(words) - 1)):
        return text
    wrong, right = named
    kept = trimmed(words[:-1], (), lexicon.phrases.second_thoughts)
    name = text[right.start : right.end]
    name = lexicon.syntax.owner(name, names) or name
    name = lexicon.syntax.possessive(name) if lexicon.syntax.owner(wrong.key, names) else name
    return text[: wrong.start] + name + text[wrong.end : kept[-1].end]


def clauses(words: Words) -> list[Words]:
    starts = [at for at, word in enumerate(words) if word.pause_before or not at]
    return [words[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _without_fillers(
    words: Words, openers: Collection[str], closers: Collection[str]
) -> Iterator[Words]:
    """The words with every amount of leading and trailing filler removed, starting with none."""
    for start in without_start(words, openers):
        yield from without_end(start, closers)


def _after_talk(words: Words, expectation: Expectation, lexicon: Lexicon) -> Iterator[Words]:
    """Each ending of the words that starts a new sentence, as in "ha ha, okay, draw a card"."""
    for at in range(1, len(words)):
        before = words[at - 1].key
        if lexicon.starts_correction(words, at):
            is_new_start, shortest = not expectation.free, 1
        elif FULL_STOP.search(words[at].pause_before):
            is_new_start, shortest = before not in lexicon.quoting, 2
        elif any(spell(words[at : at + size]) in lexicon.turning_words for size in (1, 2)):
            negated = before in lexicon.negations and not words[at].pause_before
            is_new_start, shortest = not (negated or before in lexicon.quoting), 2
        else:
            continue
        if is_new_start and len(trimmed(words[at:], lexicon.openers, ())) >= shortest:
            yield words[at:]


def _after_preamble(words: Words, lexicon: Lexicon) -> Iterator[Words]:
    """Each ending of the words, unless a word such as "not" or "the" ties it to the rest."""
    lists = lexicon.phrases
    linking = lexicon.negations | lexicon.hedges | lists.determiners | lists.prepositions
    for at in range(max(1, len(words) - LONGEST_COMMAND), len(words)):
        if words[at].pause_before or words[at - 1].key not in linking:
            yield words[at:]
