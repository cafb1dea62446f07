"""How much silence ends an utterance. The first rule in `RULES` that fits the words so far says."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import log

from voice_host.decision import Choice, Decision
from voice_host.hearing.calibration import Findings, Wording
from voice_host.hearing.grammar import GrammarState
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.segment import Segment
from voice_host.language.words import Words, key_of, spell, without_end, without_start

BREATH = 320  # milliseconds of silence
SURE = 0.95  # words that are less likely may be the start of others: "I'm out" for "I also"
UNLIKELY_END = log(0.01)  # a lower score for the closing mark means that a faint word follows


@dataclass(frozen=True)
class Pause:
    """What is known when a speaker falls silent. Each public method is one rule's condition."""

    segment: Segment
    space: SearchSpace
    findings: Findings
    decision: Decision  # on the findings alone, before any transcript
    beginning: str = ""  # the start of an expected sentence, if the sound may be just that
    voiced: bool = True

    def is_doubtful_amid_talk(self) -> bool:
        """Talk would go on, whereas a player waits for the host."""
        return bool(self._taken) and self.segment.follows_talk and self.decision.probability <= SURE

    def is_half_a_free_answer(self) -> bool:
        """Such as "on your", or an "um" that was taken for a word."""
        if not self.is_free_answer():
            return False
        lists, free = self.space.lexicon.phrases, self.space.expectation.free
        leading = (lists.determiners, lists.prepositions, lists.sides)
        too_few = 1 if free and free.kind == "phrase" else 0
        return len(self._words) <= too_few or any(self._words[-1].key in own for own in leading)

    def is_free_answer(self) -> bool:
        return self._taken is not None and self._taken.kind == "free"

    def has_a_faint_last_word(self) -> bool:
        """As in "give the first card to", which is heard as "give the first card"."""
        closing_mark = self._taken.features.get("closing mark", 0) if self._taken else 0
        return self.decision.choice is Choice.ACT and closing_mark < UNLIKELY_END

    def may_get_another_slot(self) -> bool:
        """People stop to think before one more name or number."""
        if not self._has_slots or self._is_harmless:
            return False
        grammar, lexicon = self.space.grammar, self.space.lexicon
        # A correction ("circle, no, square") is too rare to make every answer wait for it.
        corrections = lexicon.negations | {
            own.split()[0] for own in lexicon.phrases.second_thoughts
        }
        # In noise, the start of the next word is often heard as a filler, such as "now".
        states = map(self._state_after, without_end(self._words, lexicon.closers))
        return any(grammar.words_towards_a_slot(state) - corrections for state in states)

    def is_a_long_sentence(self) -> bool:
        return bool(self._taken) and self.segment.is_long

    def cannot_change(self) -> bool:
        """No further word would change the meaning."""
        if not (self._taken and self._is_sure):
            return False
        answers, usual = self._taken.answers, self.space.is_usual(self._taken.text)
        if not (answers or usual):  # a rare command may well be talk: "I lost ... my keys"
            return False
        grammar, state = self.space.grammar, self._state_after(self._words)
        if not state:
            return self._words[-1].key in self.space.lexicon.closers
        # "Draw a card" is said at every turn, and must not wait for a rare "... for Ben".
        taught = answers and usual and not self._has_slots
        settled = grammar.keeps_intent(state) if taught else grammar.is_settled(state)
        return settled and not self._may_open_talk(self._sentence(self._words))

    def seldom_changes(self) -> bool:
        whole = self._is_harmless or not self._has_slots
        return self._is_sure and whole and not self._may_open_talk(self._words)

    def begins_a_sentence(self) -> bool:
        words = self.space.lexicon.plain(self.beginning)
        begun = bool(words) and not self._may_open_talk(words)
        return begun and self.decision.choice is not Choice.ACT

    def may_be_own_words(self) -> bool:
        """A request that no grammar lists is understood only from its whole transcript."""
        return self.voiced and not self._taken and self.segment.stands_apart

    def is_long_talk(self) -> bool:
        return not self._taken and self.segment.is_long and not self.space.expectation.direct

    @property
    def _taken(self) -> Wording | None:
        return self.findings.wording_of(self.decision.meaning)

    @property
    def _is_sure(self) -> bool:
        return self.decision.choice is Choice.ACT and self.decision.probability > SURE

    @property
    def _has_slots(self) -> bool:
        return bool(self._taken and self._taken.meaning and self._taken.meaning.slots)

    @property
    def _is_harmless(self) -> bool:
        meaning = self._taken.meaning if self._taken else None
        return meaning is not None and meaning.intent in self.space.harmless

    @cached_property
    def _words(self) -> Words:
        return self.space.lexicon.plain(self._taken.text if self._taken else "")

    def _sentence(self, words: Words) -> Words:
        """The words from where the grammar knows them, so without a leading "okay"."""
        grammar, openers = self.space.grammar, self.space.lexicon.openers
        starts = without_start(words, openers)
        return next((start for start in starts if grammar.after(spell(start).split())), ())

    def _state_after(self, words: Words) -> GrammarState:
        sentence = self._sentence(words)
        return self.space.grammar.after(spell(sentence).split()) if sentence else GrammarState()

    def _may_open_talk(self, words: Words) -> bool:
        """A single word such as "okay", or one that nobody asked for and that is no name."""
        if len(words) != 1:
            return False
        expectation, word = self.space.expectation, words[0].key
        expected = expectation.direct or word in map(key_of, expectation.players)
        return word in self.space.lexicon.openers or not expected


@dataclass(frozen=True)
class Rule:
    name: str
    applies: Callable[[Pause], bool]
    silence: int  # milliseconds
    childs_silence: int
    unfinished: bool = False  # the words count only if no other talk follows them


RULES = (
    Rule("doubtful amid talk", Pause.is_doubtful_amid_talk, 800, 1280, unfinished=True),
    Rule("half a free answer", Pause.is_half_a_free_answer, 800, 1280, unfinished=True),
    Rule("a free answer", Pause.is_free_answer, 320, 512),
    Rule("a faint last word", Pause.has_a_faint_last_word, 800, 1280, unfinished=True),
    Rule("more may follow", Pause.may_get_another_slot, 800, 1280),
    Rule("a long sentence", Pause.is_a_long_sentence, 512, 800),
    Rule("nothing can change it", Pause.cannot_change, 96, 96),
    Rule("it seldom changes", Pause.seldom_changes, 192, 320),
    Rule("half a sentence", Pause.begins_a_sentence, 800, 1280, unfinished=True),
    Rule("perhaps own words", Pause.may_be_own_words, 640, 800),
    Rule("long talk", Pause.is_long_talk, 192, 192),
    Rule("anything else", lambda _: True, 320, 512),
)


def rule_for(pause: Pause) -> Rule:
    return next(rule for rule in RULES if rule.applies(pause))
