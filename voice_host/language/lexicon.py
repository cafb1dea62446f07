"""A language's word lists and its syntax. `intents/en/words.yaml` explains each list."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from voice_host.language.syntax import Syntax
from voice_host.language.words import LONGEST_TEXT, Word, Words, spell, split, tidy

SHORTEST_STEM = 4
# As recognizers and subtitles describe a sound: [music], *laughs*, or an opening (applause).
SOUND = re.compile(r"\[[^]]*]|\*[^*]*\*|♪[^♪]*♪|^\([^)]*\)")
STRETCHED = re.compile(r"(\w)\1{2,}")


class WordList(frozenset[str]):
    """Comma-separated words or phrases: a set that also keeps their order."""

    ordered: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "WordList":
        items = tuple(item.strip() for item in text.split(","))
        words = cls(items)
        words.ordered = items
        return words


@dataclass(frozen=True)
class NameWords:
    lead_ins: WordList
    group_lead_ins: WordList
    lead_outs: WordList
    joiners: WordList
    said_alone: WordList
    requests: WordList
    states: WordList
    plus: str
    articles: WordList
    always_capital: WordList
    nicknames: WordList


@dataclass(frozen=True)
class PhraseWords:
    lead_ins: WordList
    exclaimed: WordList
    lead_outs: WordList
    second_thoughts: WordList
    determiners: WordList
    prepositions: WordList
    joints: WordList
    comparison: str
    relatives: WordList
    free_relatives: WordList
    pronouns: WordList
    also_subjects: WordList
    left: WordList
    right: WordList
    body_parts: WordList
    things: WordList
    anybodies: WordList
    orders: WordList
    listeners: WordList
    also_nouns: WordList
    action_lead_ins: WordList
    subjects: WordList

    @property
    def sides(self) -> frozenset[str]:
        return self.left | self.right


@dataclass(frozen=True)
class Lexicon:
    syntax: Syntax
    respelled: dict[str, str]
    hesitations: WordList
    laughter: str
    titles: WordList
    openers: WordList
    closers: WordList
    padding: WordList
    people: WordList
    host_names: WordList
    turning_words: WordList
    quoting: WordList
    negations: WordList
    hedges: WordList
    conjunctions: WordList
    first_person: WordList
    neutral: WordList
    remarks: WordList
    clause_words: WordList
    small_talk: WordList
    names: NameWords
    phrases: PhraseWords
    credits: str = "$^"  # what recognizers that learned from subtitles make up in a silence
    typed_as: dict[str, str] = field(default_factory=dict)  # from "ü" to "ue"
    accented: dict[str, str] = field(default_factory=dict)  # from "wuerfeln" to "würfeln"

    def with_spellings_from(self, words: object) -> "Lexicon":
        """A lexicon that restores the accents of any word in this data: "wuerfeln" to "würfeln"."""
        if not self.typed_as:
            return self
        table, found = str.maketrans(self.typed_as), set(re.findall(r"\w+", str(words).lower()))
        typed = ((word.translate(table), word) for word in sorted(found))
        more = {k: word for k, word in typed if k not in found and len(k) >= SHORTEST_STEM}
        # A word that really has such letters maps to itself: "geschossen" must not get a "ß".
        kept = {word: word for word in found if any(k in word for k in self.typed_as.values())}
        return replace(self, accented=self.accented | more | kept)

    @cached_property
    def _unaccented(self) -> re.Pattern[str]:
        """It finds parts of words too, since a template may have a stem: "würfel[n]"."""
        return re.compile("|".join(sorted(self.accented, key=len, reverse=True)))

    @cached_property
    def little_words(self) -> frozenset[str]:
        """Function words, such as articles and pronouns, and small talk."""
        lists = self.phrases
        joining = lists.determiners | lists.prepositions | lists.joints | lists.pronouns
        return joining | self.clause_words | self.small_talk | self.negations | self.hedges

    @cached_property
    def everyday(self) -> frozenset[str]:
        """Words so common that they do not show that an utterance is about something else."""
        phrases = self.openers | self.closers | self.padding | self.people | self.neutral
        return self.little_words.union(*map(str.split, phrases))

    def starts_correction(self, words: Words, at: int) -> bool:
        """Whether a correction begins here, as after "I mean", or in "sun, no, feather"."""
        if any(spell(words[:at][-size:]) in self.phrases.second_thoughts for size in (2, 3)):
            return True
        between_pauses = at > 1 and words[at - 1].pause_before and words[at].pause_before
        return bool(between_pauses) and words[at - 1].key in self.phrases.second_thoughts

    def spoken(self, text: str) -> str:
        """Without what a recognizer writes for a sound or a silence. Empty if it is too long."""
        words = tidy(SOUND.sub(" ", tidy(text))) if len(text) <= LONGEST_TEXT else ""
        return "" if re.search(self.credits, words, re.IGNORECASE) else words

    def is_laughter(self, word: str) -> bool:
        return re.fullmatch(self.laughter, word) is not None

    def plain(self, text: str, names: bool = False) -> Words:
        """The words in their usual spelling. Laughter becomes a full stop; "um" goes.

        With `names`, a single capitalized syllable such as "Ho" is kept as a name, not laughter.
        """
        words: list[Word] = []
        pause = ""
        found = split(text)
        one_laugh = names and sum(self.is_laughter(word.key) for word in found) == 1
        for word in found:
            if not (word.pause_before == "." and words and self._is_abbreviation(text, words[-1])):
                pause = pause or word.pause_before
            written = text[word.start : word.end]
            is_name = one_laugh and written.istitle() and len(written) == 2
            spelled = self._unstretched(word.key)
            if self.accented:
                spelled = self._unaccented.sub(lambda typed: self.accented[typed[0]], spelled)
            if self.is_laughter(spelled) and not is_name:
                pause = "."
            elif spelled not in self.hesitations:
                for key in self.respelled.get(spelled, spelled).split():
                    words.append(replace(word, key=key, pause_before=pause))
                    pause = ""
        return tuple(words)

    def file_name(self, stem: str) -> str:
        """As players would say it: "Party_2" is "party two". Empty if it has no words."""
        return spell(self.plain(tidy(stem.replace(".", " ")), names=True))

    def _unstretched(self, key: str) -> str:
        """Shortens "ummm" to "um", and "noooo" to "no"."""
        single = STRETCHED.sub(r"\1", key)
        return single if single in self.hesitations or single in self.everyday else key

    def _is_abbreviation(self, text: str, word: Word) -> bool:
        """A title or an initial, whose full stop ends no sentence."""
        written = text[word.start : word.end]
        initials = bool(re.fullmatch(r"(\w\.)*\w", written)) and written.isupper()
        return written.lower() in self.titles or (initials and word.key not in self.clause_words)
