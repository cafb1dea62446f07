"""All that may be said during one question, in the form that recognizers search."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import cycle

from hassil.intents import Intents, SlotList, TextSlotList

from voice_host.hearing.grammar import OTHER_TALK, WILDCARDS, Grammar
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.phonetics import spoken
from voice_host.language.templates import words_of
from voice_host.language.words import key_of, said_once, spell, trimmed

QUESTIONS_KEPT = 8
TEXTS_KEPT = 256
EXAMPLES = 4  # sentences in Whisper's prompt, beside those that name a player
FEW = 50  # in a grammar of no more sentences, all of them are usual
NUMBER = re.compile(r"(\d+)(?:[.-](?=\w))?")


class SearchSpace:
    def __init__(self, locale: Locale, expectation: Expectation) -> None:
        self.expectation = expectation
        self.lexicon, self.phonetics = locale.lexicon, locale.phonetics
        self.hints = locale.hints[expectation.game]
        self.understand = lru_cache(TEXTS_KEPT)(self._understand)
        self.locale = locale
        self._names = [dict(expectation.sounds).get(name, name) for name in expectation.players]
        parts = [part for name in self._names for part in name.split()]
        self._capitals = {key_of(word): word for word in [*self.hints.capitals, *parts]}
        intents, lists = expectation.intents, locale.matcher.slot_lists(expectation)
        self.grammar = Grammar(locale.intents(expectation.game), intents, lists)
        self.decoys = self._grammar(self.hints.decoys, intents, lists)
        self.likely_free = self._likely_free(lists)
        self.prompt = self.hints.prompts.get(expectation.free.kind, "") if expectation.free else ""
        self.is_resting = locale.is_resting(expectation)
        self.harmless = self.hints.harmless.intersection(intents)
        self.usual = self._usual(intents)
        self.usual_answers = list(filter(self.is_answer, self.usual))
        self.as_spoken = self._as_spoken()
        self.examples = self._examples(intents)

    def is_command(self, text: str) -> bool:
        """Whether the text is a sentence of the grammar, and not a free answer."""
        return self.understand(text) is not None and not self.is_free(text)

    def is_free(self, text: str) -> bool:
        free, meaning = self.expectation.free, self.understand(text)
        return free is not None and meaning is not None and free.intent == meaning.intent

    def is_answer(self, text: str) -> bool:
        meaning = self.understand(text)
        return meaning is not None and meaning.intent in self.expectation.answers

    def is_usual(self, text: str) -> bool:
        """Whether it is a wording that the host teaches, or a likely free answer."""
        core = self.core(text)
        listed = key_of(text) in self.usual or core in self.usual
        return listed or self.likely_free.allows(core.split())

    def core(self, text: str) -> str:
        """The words without fillers and repeats."""
        words = said_once(self.lexicon.plain(text))
        return spell(trimmed(words, self.lexicon.openers, self.lexicon.closers))

    def in_words(self, transcript: str) -> str:
        """Whisper writes numbers in digits, whereas a grammar without ranges has them in words."""
        if self.grammar.has_numbers or not self.hints.digit_by_digit:
            return transcript
        return " ".join(NUMBER.sub(self._as_in_grammar, transcript).split())

    def written(self, words: Iterable[str]) -> str:
        """The sentence with its capitals and its closing mark, as a transcript would have it."""
        text = " ".join(map(self._capitalized, words))
        mark = "?" if text.split()[0].lower() in self.hints.asking else "."
        return text[:1].upper() + text[1:] + mark

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return words_of(self.locale.intents(self.expectation.game))

    def _as_in_grammar(self, number: re.Match[str]) -> str:
        """12 is "twelve" or "one two", whichever the grammar has words for."""
        digits, language = number[1], self.locale.code
        whole = [] if digits.startswith("0") else [spoken(digits, language)]
        spellings = [digits, *whole, " ".join(spoken(digit, language) for digit in digits)]
        known = (own for own in spellings if self._vocabulary.issuperset(own.split()))
        return f" {words} " if (words := next(known, None)) else number[0]

    def _as_spoken(self) -> Grammar:
        """The grammar with what people say around a command, and with a child's "roll roll"."""
        lexicon = self.lexicon
        openers = [*self.hints.hesitations, *lexicon.openers.ordered]
        turns = [f"{OTHER_TALK} {word}" for word in lexicon.turning_words.ordered]
        turns += [OTHER_TALK] if self.expectation.preamble else []
        repeats = [f"{text} " * times for text in self.usual_answers for times in (2, 3)]
        leads = ([*turns, *openers], openers)
        return self.grammar.surrounded(leads, lexicon.closers.ordered, repeats)

    def _likely_free(self, lists: Mapping[str, SlotList]) -> Grammar:
        free, nouns = self.expectation.free, self.lexicon.phrases
        if not free:
            return self._grammar({}, (), {})
        listed = self.hints.likely_free.get(free.kind, ())
        templates = [*listed, *filter(None, map(key_of, free.hints))]
        parts = {"body_part": nouns.body_parts.ordered, "thing": nouns.things.ordered}
        named = {name: TextSlotList.from_strings(words) for name, words in parts.items()}
        return self._grammar({"free": templates}, ["free"], {**lists, **named})

    def _understand(self, text: str) -> Meaning | None:
        return self.locale.understand(text, self.expectation, near=False)

    def _usual(self, intents: Iterable[str]) -> list[str]:
        """In lower case and without punctuation. The question's own answers come first."""
        usual, few = self.hints.usual, self.grammar.few_sentences(FEW)
        texts = [" ".join(words) for words in few if WILDCARDS.isdisjoint(words)]
        for wording in (text for intent in intents for text in usual.get(intent, ())):
            names = self._names if "{player}" in wording else [""]
            texts += [wording.replace("{player}", name) for name in names]
        return list(dict.fromkeys(filter(None, map(key_of, texts))))

    def _examples(self, intents: Iterable[str]) -> str:
        """A few sentences with every player's name, to bias a transcript towards the game."""
        usual = [text for intent in intents for text in self.hints.usual.get(intent, ())]
        named = [text for text in usual if "{player}" in text] or ["{player}"]
        texts = [text.replace("{player}", name) for name, text in zip(self._names, cycle(named))]
        texts += [text for text in usual if text not in named][:EXAMPLES]
        return " ".join(self.written(text.split()) for text in texts)

    def _capitalized(self, word: str) -> str:
        syntax = self.lexicon.syntax
        if (
            word not in self._capitals
            and (owner := syntax.owner(word, self._capitals)) in self._capitals
        ):
            return syntax.possessive(self._capitals[str(owner)])
        return self._capitals.get(word, word)

    def _grammar(
        self,
        templates: Mapping[str, list[str]],
        names: Iterable[str],
        lists: Mapping[str, SlotList],
    ) -> Grammar:
        blocks = {name: {"data": [{"sentences": listed}]} for name, listed in templates.items()}
        intents = Intents.from_dict({"language": self.locale.code, "intents": blocks})
        return Grammar(intents, names, {"player": TextSlotList(None, []), **lists})
