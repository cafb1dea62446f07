"""A beam search for the grammar's sentences that fit a lattice best, without listing them all.

A lattice is a table of costs, as CTC gives it: in each frame the likeliest sound, or the blank,
costs nothing, and every other costs the logarithm of how much less likely it is. The beam holds
prefixes of sentences, which grow one word at a time. Each prefix has its Viterbi cost up to every
frame. It earns a credit for each sound that it explains, so that long and short ones compare.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from voice_host.audio.samples import Samples
from voice_host.hearing.grammar import ANY_NUMBER, ANY_WORD, WILDCARDS, Fork, Grammar, GrammarState
from voice_host.language.phonetics import Phonetics

BEAM = 24
WILD_BEAM = 6  # for prefixes with a wildcard
PER_STATE = 6  # so that the values of one slot cannot crowd out other sentences
MOST_WORDS = 30
# These are costs, as in the lattice.
CREDIT = 1.5
WORD = 1.0  # the penalties for adding a word of each kind
FILLER = 4.0
WILDCARD = 5.0
COST_LIMIT = 12.0  # a prefix that costs more is pruned, which rejects most talk
BEAM_MARGIN = 20.0  # likewise, if it costs so much more than the best
PREFIX_LIMIT = 3.0  # a prefix that costs less is taken for the start of a sentence
OTHER_SOUND = 3.0  # for a sound other than the transcript's; a similar one costs half
IMPOSSIBLE = -100.0
BLANK = " "

WordSequence = tuple[str, ...]


class Found(NamedTuple):
    cost: float
    words: WordSequence
    whole: bool  # a sentence, and not just the beginning of one


class _Spelled(NamedTuple):
    """Words as arrays. A wildcard is two sounds that match anything."""

    sounds: NDArray[np.intp]  # the code of each letter, word after word
    lengths: NDArray[np.intp]
    penalties: Samples


class Lattice:
    """`costs` has a row for each frame: a column for each of the sounds, and then the blank."""

    def __init__(self, sounds: str, costs: Samples, phonetics: Phonetics) -> None:
        self.phonetics, self._heard = phonetics, (sounds, costs)
        blank, anything, other = range(len(sounds), len(sounds) + 3)
        codes = [*map(ord, sounds + BLANK + ANY_WORD)]
        self._columns = np.full(max(codes) + 2, other)
        self._columns[codes] = range(len(codes))
        best = costs.argmin(axis=1)
        new_sound = (best != blank) & (np.diff(best, prepend=-1) != 0)
        self.likeliest = "".join(sounds[column] for column in best[new_sound].tolist())
        self.sounds = len(self.likeliest)
        self.blank_at_end = len(best) - len(np.trim_zeros(best != blank, "b"))  # in frames
        table = np.pad(costs, ((1, 0), (0, 2)))
        table[1:, other] = OTHER_SOUND
        self._plain = table.cumsum(axis=0, dtype=np.float64)
        table[1:] -= CREDIT * new_sound[:, None]
        # Once a sound has begun, each further frame may be more of it, or blank.
        lasting = np.minimum(table, table[:, [blank]])
        table[:, anything] = lasting[:, anything] = 0
        self._lasting = lasting.cumsum(axis=0)
        self._beginning = (table - self._lasting)[1:]
        self.start = self._lasting[:, [blank]]

    @classmethod
    def of_text(cls, text: str, phonetics: Phonetics) -> "Lattice":
        """A transcript as a lattice. Blank frames leave room for sounds that it lacks."""
        heard = phonetics.sounds(text)
        sounds = "".join(dict.fromkeys("".join(map(phonetics.alike, heard))))
        costs = np.full((3 * len(heard) + 2, len(sounds) + 1), OTHER_SOUND, np.float32)
        costs[:, -1] = 0
        for row, sound in zip(costs[2::3], heard, strict=True):
            row[[sounds.index(other) for other in phonetics.alike(sound)]] = OTHER_SOUND / 2
            row[-1], row[sounds.index(sound)] = OTHER_SOUND, 0
        return cls(sounds, costs, phonetics)

    def softened(self, times: float) -> "Lattice":
        """With all costs divided, so that a search forgives more in every word."""
        sounds, costs = self._heard
        return Lattice(sounds, costs / np.float32(times), self.phonetics)

    def fit(self, words: Iterable[str]) -> float:
        """CTC's log probability of the words, less that of the likeliest sound in each frame."""
        totals = self._plain
        costs = blanks = totals[:, self._columns[ord(BLANK)]]
        for column in self._columns.take(
            _spelled(tuple(words), self.phonetics).sounds, mode="clip"
        ):
            said = totals[1:, column] - np.logaddexp.accumulate(totals[:-1, column] - costs[:-1])
            costs = np.append(np.inf, blanks[1:] - np.logaddexp.accumulate(blanks[1:] - said))
        return max(-float(costs[-1]), IMPOSSIBLE)

    def extended(self, costs: Samples, words: _Spelled, limit: float) -> Samples:
        """Appends one word to each prefix. `costs` has a column for each, and a row a frame."""
        columns = self._columns.take(words.sounds, mode="clip")
        ends = words.lengths.cumsum()
        places, going = ends - words.lengths, np.arange(len(ends))
        costs, finished = costs + words.penalties, np.full_like(costs, np.inf)
        while len(going):
            sounds = columns[places]
            begun = _lowest_so_far(costs[:-1] + self._beginning.take(sounds, axis=1))
            costs[0], costs[1:] = np.inf, begun + self._lasting[1:].take(sounds, axis=1)
            over = places + 1 == ends[going]
            finished[:, going[over]] = costs.compress(over, axis=1)
            on = ~over & (costs.min(axis=0) <= limit + CREDIT)
            costs, places, going = costs.compress(on, axis=1), places[on] + 1, going[on]
        return finished


def search(grammar: Grammar, lattice: Lattice, limit: float = COST_LIMIT) -> list[Found]:
    """Sentences and prefixes that explain the whole lattice, the cheapest first."""
    beam: list[tuple[WordSequence, Fork]] = [((), grammar.fork(grammar.start))]
    costs, found = lattice.start, []
    for _ in range(MOST_WORDS if lattice.sounds else 0):
        steps = [(words, fork, word) for words, fork in beam for word in fork.words]
        if not steps:
            break
        parts = [
            _spelled(tuple(fork.words), lattice.phonetics, grammar.fillers) for _, fork in beam
        ]
        costs = costs.repeat([len(part.lengths) for part in parts], axis=1)
        spelled = _Spelled(*map(np.concatenate, zip(*parts, strict=True)))
        costs = lattice.extended(costs, spelled, limit)
        limit = min(limit, float(costs[-1].min()) + BEAM_MARGIN)
        kept = _best(costs.min(axis=0), steps, limit)
        beam = [
            ((*words, w), grammar.fork(fork.words[w]))
            for words, fork, w in (steps[n] for n in kept)
        ]
        costs = costs[:, kept]
        found += [
            Found(float(cost), words, bool(fork.intents))
            for cost, (words, fork) in zip(costs[-1], beam, strict=True)
        ]
    return sorted(entry for entry in found if entry.cost <= limit)


def beginning(found: Sequence[Found]) -> str:
    """The best match, if it is only the start of a sentence and fits well."""
    plain = (entry for entry in found if WILDCARDS.isdisjoint(entry.words))
    best = next(plain, None)
    return " ".join(best.words) if best and not best.whole and best.cost < PREFIX_LIMIT else ""


def _best(
    costs: Samples, steps: Sequence[tuple[WordSequence, Fork, str]], limit: float
) -> list[int]:
    """Prefixes with a wildcard have a beam of their own, since a wildcard earns no credit."""
    kept: list[int] = []
    room = {False: BEAM, True: WILD_BEAM}
    taken: Counter[tuple[GrammarState, bool]] = Counter()
    (within,) = np.nonzero(costs <= min(limit, costs.min() + BEAM_MARGIN))
    for place in within[costs[within].argsort(kind="stable")].tolist():
        words, fork, word = steps[place]
        wild = word in WILDCARDS or not WILDCARDS.isdisjoint(words)
        repeated = word in WILDCARDS and words[-1:] == (word,)  # one stands for any number of words
        if room[wild] and not repeated and taken[fork.words[word], wild] < PER_STATE:
            room[wild] -= 1
            taken[fork.words[word], wild] += 1
            kept.append(place)
    return kept


@lru_cache(1024)
def _spelled(
    words: WordSequence, phonetics: Phonetics, fillers: frozenset[str] = frozenset()
) -> _Spelled:
    sounds = [2 * ANY_WORD if w in WILDCARDS else phonetics.sounds(w) or BLANK for w in words]
    return _Spelled(
        np.array([*map(ord, "".join(sounds))], np.intp),
        np.array([*map(len, sounds)], np.intp),
        np.array(
            [WILDCARD if w in WILDCARDS else FILLER if w in fillers else WORD for w in words],
            np.float32,
        ),
    )


def _lowest_so_far(costs: Samples) -> Samples:
    """The running minimum of each column, in place; much quicker than `minimum.accumulate`."""
    for reach in (2**n for n in range((len(costs) - 1).bit_length())):
        np.minimum(costs[reach:], costs[:-reach], out=costs[reach:])
    return costs


def filled(words: WordSequence, transcript: str, phonetics: Phonetics) -> WordSequence | None:
    """Aligns the words with the transcript, and fills each wildcard from it."""
    heard = [word.strip('.,;:!?"') for word in transcript.split()]
    # For each number of heard words: the fewest edits that lead there, and the words so far.
    best: dict[int, tuple[int, WordSequence]] = {0: (0, ())}
    for word in words:
        steps: dict[int, list[tuple[int, WordSequence]]] = {}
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
