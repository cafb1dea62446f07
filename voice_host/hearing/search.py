"""Finds the grammar's sentences that fit a rough hearing best, without listing the grammar.

A rough hearing is a table of costs, as CTC gives it: in each frame the likeliest sound, or the
blank, costs nothing, and every other costs the logarithm of how much less likely it is. A beam of
beginnings grows one word at a time. Each holds what it would cost up to every frame, by Viterbi.
Every sound that it accounts for earns a credit, so that long and short beginnings compare.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from voice_host.audio.samples import Samples
from voice_host.hearing.grammar import ANY_NUMBER, WILDCARDS, Grammar, State
from voice_host.language.phonetics import Phonetics

BEAM = 24
PER_STATE = 6  # so that the values of one slot cannot crowd out other sentences
MOST_WORDS = 30
# In the table's units.
CREDIT = 1.5
WORD = 1.0
WILDCARD = 5.0
HOPELESS = 12.0  # a beginning that costs more is given up, which is what dismisses talk
BEHIND = 16.0  # likewise, if it costs so much more than the best
OTHER_SOUND = 3.0  # in place of a transcript's; one that is alike costs half

Words = tuple[str, ...]


class Found(NamedTuple):
    cost: float
    words: Words
    whole: bool  # a sentence, and not just the beginning of one


class Lattice:
    """`costs` has a row for each frame: a column for each of the sounds, and then the blank."""

    def __init__(self, sounds: str, costs: Samples, phonetics: Phonetics) -> None:
        self._phonetics = phonetics
        self._columns = {sound: column for column, sound in enumerate(sounds)}
        self._blank, self._other, self._any = range(len(sounds), len(sounds) + 3)
        best = costs.argmin(axis=1)
        new_sound = (best != self._blank) & (np.diff(best, prepend=-1) != 0)
        self.sounds = int(new_sound.sum())
        table = np.pad(costs, ((1, 0), (0, 2)))
        table[1:, self._other] = OTHER_SOUND
        table[1:, : self._any] -= CREDIT * new_sound[:, None]
        self._totals = table.cumsum(axis=0)
        self.start = self._totals[:, [self._blank]]
        self._spelled: dict[str, list[int]] = {word: [self._any] * 2 for word in WILDCARDS}

    @classmethod
    def of_text(cls, text: str, phonetics: Phonetics) -> "Lattice":
        """A transcript as a rough hearing. Blank frames leave room for sounds that it lacks."""
        heard = phonetics.sounds(text)
        sounds = "".join(dict.fromkeys("".join(map(phonetics.alike, heard))))
        costs = np.full((3 * len(heard) + 2, len(sounds) + 1), OTHER_SOUND, np.float32)
        costs[:, -1] = 0
        for row, sound in zip(costs[2::3], heard, strict=True):
            row[[sounds.index(other) for other in phonetics.alike(sound)]] = OTHER_SOUND / 2
            row[-1], row[sounds.index(sound)] = OTHER_SOUND, 0
        return cls(sounds, costs, phonetics)

    def cost(self, words: Iterable[str]) -> float:
        costs = self.start
        for word in words:
            costs = self.extended(costs, [word])
        return float(costs[-1, 0])

    def extended(self, costs: Samples, words: Sequence[str]) -> Samples:
        """Each column of costs, by frame, with its word said next."""
        spellings = [self._spelled.get(word) or self._spell(word) for word in words]
        lengths = np.array([len(spelling) for spelling in spellings])
        sounds, starts = np.concatenate(spellings), lengths.cumsum() - lengths
        costs = costs + np.array([WILDCARD if w in WILDCARDS else WORD for w in words], np.float32)
        for place in range(lengths.max()):
            (going,) = np.nonzero(lengths > place)
            totals = self._totals[:, sounds[starts[going] + place]]
            said = np.full_like(totals, np.inf)
            said[1:] = totals[1:] + np.minimum.accumulate(costs[:-1, going] - totals[:-1])
            costs[:, going] = self.start + np.minimum.accumulate(said - self.start)
        return costs

    def _spell(self, word: str) -> list[int]:
        columns = [self._columns.get(sound, self._other) for sound in self._phonetics.sounds(word)]
        self._spelled[word] = columns or [self._blank]
        return self._spelled[word]


def search(grammar: Grammar, lattice: Lattice) -> list[Found]:
    """Sentences and beginnings that account for the whole hearing, the cheapest first."""
    beam: list[tuple[Words, State]] = [((), grammar.start)]
    costs, found, limit = lattice.start, [], HOPELESS
    for _ in range(MOST_WORDS if lattice.sounds else 0):
        steps = [
            (place, word, following)
            for place, (words, state) in enumerate(beam)
            for word, following in grammar.fork(state).words.items()
            if word not in WILDCARDS or words[-1:] != (word,)  # one stands for any number of words
        ]
        if not steps:
            break
        places, next_words, _ = zip(*steps, strict=True)
        costs = lattice.extended(costs[:, places], next_words)
        lowest, ends = costs.min(axis=0), costs[-1]
        limit = min(limit, float(ends.min()) + BEHIND)
        kept = _best(lowest, [state for *_, state in steps], limit)
        beam = [((*beam[steps[n][0]][0], steps[n][1]), steps[n][2]) for n in kept]
        costs = costs[:, kept]
        found += [
            Found(float(cost), words, bool(grammar.fork(state).intents))
            for cost, (words, state) in zip(costs[-1], beam, strict=True)
        ]
    return sorted(entry for entry in found if entry.cost <= limit)


def beginning(found: Sequence[Found]) -> str:
    """The words, if the hearing is most like the start of a sentence, and clearly so."""
    plain = (entry for entry in found if WILDCARDS.isdisjoint(entry.words))
    best = next(plain, None)
    return " ".join(best.words) if best and not best.whole and best.cost < HOPELESS / 3 else ""


def _best(costs: Samples, states: Sequence[State], limit: float) -> list[int]:
    kept: list[int] = []
    taken: Counter[State] = Counter()
    for place in costs.argsort(kind="stable").tolist():
        if costs[place] > limit or len(kept) == BEAM:
            break
        taken[states[place]] += 1
        if taken[states[place]] <= PER_STATE:
            kept.append(place)
    return kept


def filled(words: Words, transcript: str, phonetics: Phonetics) -> Words | None:
    """Each wildcard as the stretch of the transcript that stands in its place."""
    heard = [word.strip('.,;:!?"') for word in transcript.split()]
    # For each number of heard words: the fewest edits that lead there, and the words so far.
    best: dict[int, tuple[int, Words]] = {0: (0, ())}
    for word in words:
        steps: dict[int, list[tuple[int, Words]]] = {}
        for start, (edits, before) in best.items():
            for end in range(start, len(heard) + 1):
                stretch = " ".join(heard[start:end])
                if word not in WILDCARDS:
                    more = Levenshtein.distance(phonetics.sounds(word), phonetics.sounds(stretch))
                    steps.setdefault(end, []).append((edits + more, (*before, word)))
                elif stretch and (word != ANY_NUMBER or stretch.isdecimal()):
                    # A wildcard takes no more than it must.
                    more = len(phonetics.sounds(stretch)) // 4
                    steps.setdefault(end, []).append((edits + more, (*before, stretch)))
        best = {end: min(options) for end, options in steps.items()}
    return best[len(heard)][1] if len(heard) in best else None
