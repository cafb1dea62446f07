"""Hassil's templates as an automaton over words, whose states are built as a search reaches them.

A state is a set of stacks. Each stack holds what is left of one template, with its intent last.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList

from voice_host.language.phonetics import spoken
from voice_host.language.templates import Walk, undefined

ANY_WORD = "*"
ANY_NUMBER = "#"
OTHER_TALK = "~"
WILDCARDS = frozenset((ANY_WORD, ANY_NUMBER, OTHER_TALK))
LONGEST_LISTED_RANGE = 1200
STATES_KEPT = 4096
MOST_PAIRS = 20_000
PIECES = re.compile(r"[^\s-]+|[\s-]+")
PUNCTUATION = re.compile(r"[^\w'.]|(?<!\d)\.|\.(?!\d)")


@dataclass(frozen=True, eq=False)
class _Choice:
    options: list["_Stack"]
    slot: bool = False


@dataclass(frozen=True)
class _Permutation:
    parts: tuple["_Stack", ...]


@dataclass(frozen=True, eq=False)
class _End:
    intent: str


_Stack = tuple[str | _Choice | _Permutation | _End, ...]
GrammarState = frozenset[_Stack]


@dataclass(frozen=True)
class Fork:
    """What may follow in a state."""

    words: Mapping[str, GrammarState]
    intents: tuple[str, ...]  # of the sentences that may end here


class Grammar:
    def __init__(
        self, intents: Intents, names: Iterable[str], lists: Mapping[str, SlotList]
    ) -> None:
        compiler = _Compiler(intents, lists)
        self.start: GrammarState = frozenset(
            (*compiler.build(sentence.expression, block), " ", end)
            for name in names
            if name in intents.intents
            for block in intents.intents[name].data
            for end in [_End(name)]
            for sentence in block.sentences
        )
        self.fillers: frozenset[str] = frozenset()
        self.has_numbers = compiler.has_numbers
        self.fork = lru_cache(STATES_KEPT)(_fork)

    def surrounded(
        self, leads: Sequence[Sequence[str]], ends: Sequence[str], others: Iterable[str]
    ) -> "Grammar":
        """Adds the sentences `others`, and lets fillers stand around any sentence.

        One phrase from each list in `leads` may come before it, and one of `ends` after it.
        """

        def one_of(phrases: Iterable[str]) -> _Choice:
            return _Choice([tuple(PIECES.findall(f"{phrase} ")) for phrase in phrases])

        end = one_of(["", *ends])
        sentences = [(*stack[:-1], end, stack[-1]) for stack in self.start]
        sentences.append((one_of(others), end, _End("")))
        wider = copy(self)
        wider.fillers = frozenset(ends).union(*leads)
        wider.start = frozenset([(*(one_of(["", *lead]) for lead in leads), _Choice(sentences))])
        return wider

    def after(self, words: Iterable[str]) -> GrammarState:
        """Empty if no sentence begins with these words."""
        state = self.start
        for word in words:
            wanted = (word.lower(), ANY_NUMBER if word.isdecimal() else None)
            following = self.fork(state).words.items()
            state = frozenset().union(*(rest for key, rest in following if key.lower() in wanted))
        return state

    def allows(self, words: Iterable[str]) -> bool:
        """Whether the words are a sentence, without the help of a wildcard."""
        return bool(self.fork(self.after(words)).intents)

    def few_sentences(self, most: int) -> list[tuple[str, ...]]:
        """All the sentences, or none if there are more than `most`."""
        queue: list[tuple[tuple[str, ...], GrammarState]] = [((), self.start)]
        for words, state in queue:
            queue += [((*words, word), rest) for word, rest in self.fork(state).words.items()]
            if len(queue) > 4 * most:
                return []
        sentences = [words for words, state in queue if words and self.fork(state).intents]
        return sentences if len(sentences) <= most else []

    def is_settled(self, state: GrammarState) -> bool:
        """Whether the sentence means the same however it goes on."""
        return self.keeps_intent(state) and not any(map(_has_slot, state))

    def words_towards_a_slot(self, state: GrammarState) -> frozenset[str]:
        """The next words of the templates that still have a slot to fill."""
        return frozenset(self.fork(GrammarState(filter(_has_slot, state))).words)

    def keeps_intent(self, state: GrammarState) -> bool:
        return len({stack[-1] for stack in state}) == 1

    def cover(self) -> Iterator[tuple[str, ...]]:
        """Short sentences that together contain every bigram of the grammar."""
        queue: list[tuple[tuple[str, ...], GrammarState]] = [((), self.start)]
        visited: set[tuple[str, GrammarState]] = set()
        pairs: set[tuple[str, ...]] = set()
        for words, state in queue:
            if words and self.fork(state).intents:
                yield words
            for word, following in self.fork(state).words.items():
                if (pair := (*words[-1:], word)) not in pairs and len(pairs) < MOST_PAIRS:
                    pairs.add(pair)
                    if (rest := self._shortest_ending(following)) is not None:
                        yield (*words, word, *rest)
                if (word, following) not in visited and len(visited) < STATES_KEPT:
                    visited.add((word, following))
                    queue.append(((*words, word), following))

    def _shortest_ending(self, state: GrammarState) -> tuple[str, ...] | None:
        """None if no sentence can be finished, because a list that it needs is empty."""
        endings: dict[GrammarState, tuple[str, ...]] = {state: ()}
        queue = [state]
        for state in queue:
            if self.fork(state).intents:
                return endings[state]
            for word, following in self.fork(state).words.items():
                if following not in endings:
                    endings[following] = (*endings[state], word)
                    queue.append(following)
        return None


def _fork(state: GrammarState) -> Fork:
    words: dict[str, set[_Stack]] = {}
    intents = set()
    pending = [("", stack) for stack in state]
    seen = set()
    while pending:
        if (item := pending.pop()) in seen:
            continue
        seen.add(item)
        word, (top, *others) = item
        rest = tuple(others)
        match top:
            case _End(intent):
                intents.add(intent)
            case " " if word:
                words.setdefault(word, set()).add(rest)
            case str():
                pending.append((word + top.strip(), rest))
            case _Choice(options):
                pending += [(word, option + rest) for option in options]
            case _Permutation(parts):
                pending += [(word, order + rest) for order in _orders(parts)]
    return Fork({word: frozenset(words[word]) for word in sorted(words)}, tuple(sorted(intents)))


def _orders(parts: tuple[_Stack, ...]) -> list[_Stack]:
    if not parts:
        return [()]
    return [(*part, " ", _Permutation(parts[:n] + parts[n + 1 :])) for n, part in enumerate(parts)]


def _has_slot(stack: _Stack) -> bool:
    return any(
        (isinstance(item, _Choice) and (item.slot or any(map(_has_slot, item.options))))
        or (isinstance(item, _Permutation) and any(map(_has_slot, item.parts)))
        for item in stack
    )


class _Compiler(Walk[_Stack]):
    def __init__(self, intents: Intents, lists: Mapping[str, SlotList]) -> None:
        super().__init__(intents, lists)
        self._language = intents.language
        self.has_numbers = False

    def text(self, text: str) -> _Stack:
        return _spelled(text)

    def sequence(self, parts: list[_Stack]) -> _Stack:
        return tuple(piece for part in parts for piece in part)

    def choice(self, options: list[_Stack], optional: bool) -> _Stack:
        return (_Choice(options),)

    def permutation(self, parts: list[_Stack]) -> _Stack:
        return (_Permutation(tuple(parts)),)

    def rule(self, name: str, block: IntentData | None) -> _Stack:
        """As one item, which keeps the stacks that share it short."""
        return (_Choice([super().rule(name, block)]),)

    def slot(
        self, name: str, slot: str, values: SlotList | None, block: IntentData | None
    ) -> _Stack:
        match values:
            case None:
                raise undefined(f"{{{name}}}", "lists")
            case TextSlotList():
                options = [self.build(value.text_in, block) for value in values.values]
                return (_Choice(options, slot=True),)
            case RangeSlotList():
                self.has_numbers = True
                return (_numbers(values, self._language),)
        wildcard = _Choice([(ANY_WORD,)], slot=True)
        wildcard.options.append((ANY_WORD, " ", wildcard))
        return (wildcard,)


def _spelled(text: str) -> _Stack:
    pieces = PIECES.findall(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return tuple(
        PUNCTUATION.sub("", piece) if piece.strip("-").strip() else " " for piece in pieces
    )


def _numbers(numbers: RangeSlotList, language: str) -> _Choice:
    if (numbers.stop - numbers.start) // numbers.step > LONGEST_LISTED_RANGE:
        return _Choice([(ANY_NUMBER,)], slot=True)
    # Whisper writes digits, but a minus sign would be taken for punctuation.
    return _Choice(
        [
            (str(number),)
            if numbers.digits and number >= 0
            else _spelled(spoken(str(number), language))
            for number in numbers.get_numbers()
        ],
        slot=True,
    )
