"""Players' names: picking them out of an answer, and telling them apart by ear."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz

from voice_host.language.lexicon import Lexicon
from voice_host.language.syntax import Syntax
from voice_host.language.words import Word, Words, as_written, key_of, spell, tidy, trimmed

LONGEST_NAME = 40
MOST_WORDS = 5
# The most words in a name that has no capitals to mark it as one:
MOST_TYPED_WORDS = 3
MOST_HEARD_WORDS = 2
ALIKE = 75  # the `likeness` from which a word may be a name
MARGIN = 8  # by which the nearest name must beat the next
SAME_SOUND_BONUS = 35


def names_in(text: str, lexicon: Lexicon, typed: bool) -> list[str]:
    """The names in an answer such as "I'm Ana, and this is Ben"; none if any part is not one."""
    text = re.sub(r"(?<=\w)[+&](?=\w)", r" \g<0> ", text)
    words, lists = lexicon.plain(text, names=typed), lexicon.names
    groups: list[list[Word]] = [[]]
    for word in words:
        if word.pause_before or word.key in lists.joiners:
            groups.append([])
        if word.key not in lists.joiners:
            groups[-1].append(word)
    starts = lexicon.openers | lists.lead_ins | lists.group_lead_ins
    ends = lexicon.closers | lists.lead_outs
    parts = [trimmed(tuple(group), starts, ends) for group in groups if group]
    # Inside a list, as in "An, So and Ben", even a filler is meant as a name.
    inside = {w for w, after in pairwise(words[1:]) if _is_joined(after, lexicon)}
    parts = [
        part
        for part in parts
        if spell(part) not in starts | ends
        or part[-1] in inside
        or _is_introduced(text, part[0], lexicon)
    ]
    if len(parts) > 1 and all(len(part) == 1 and _is_letter(part[0]) for part in parts):
        parts = [sum(parts, ())]
    # "We are Ana and Ben" names two players, and "we are hungry" none.
    about_us = any(spell(words[:size]) in lists.group_lead_ins for size in (1, 2, 3))
    if about_us and len(parts) == 1 and not _is_introduced(text, parts[0][0], lexicon):
        return []
    names = [as_name(text, part, lexicon, typed) for part in parts]
    return [name for name in names if name] if all(names) else []


def as_name(text: str, words: Words, lexicon: Lexicon, typed: bool) -> str | None:
    name = as_written(text, words)
    if len(words) > 1 and all(map(_is_letter, words)):
        initials = len(words) == 2 and "." in name
        return name if initials else "".join(word.key for word in words).capitalize()
    *rest, last = words
    if rest and (digits := _digits(last, lexicon)):
        return (stem := as_name(text, tuple(rest), lexicon, typed)) and f"{stem} {digits}"
    if not _is_name(text, words, lexicon, typed):
        return None
    if name.islower():
        name = " ".join(part.capitalize() for part in name.split())
    name = without_plus(name, lexicon)
    return name if len(name) <= LONGEST_NAME else None


def without_plus(name: str, lexicon: Lexicon) -> str:
    """Spells out a "+" in a name, since that sign joins the members of a team."""
    return tidy(name.replace("+", f" {lexicon.names.plus} "))


def _is_name(text: str, words: Words, lexicon: Lexicon, typed: bool) -> bool:
    first, *rest = words
    written = as_written(text, words).split()
    has_a_pause = any(word.pause_before for word in rest)
    if len(written) > MOST_WORDS or _digits(first, lexicon) or has_a_pause:
        return False
    if not _is_introduced(text, first, lexicon) and not _opens_name(text, words, lexicon, typed):
        return False
    if len(written) == 1:  # a hyphenated name counts as one word
        return True
    unmarked = [word for word in rest if not _has_capital(text, word, lexicon)]
    # An article may stand between capitalized words, as in Ivan the Terrible.
    if all(_has_capital(text, word, lexicon) for word in (first, words[-1])):
        unmarked = [word for word in unmarked if word.key not in lexicon.names.articles]
    if any(_is_talk(word, lexicon, typed) for word in unmarked):
        return False
    most = MOST_TYPED_WORDS if typed and text.islower() else MOST_HEARD_WORDS
    return len(written) <= most or not (written[0].islower() or written[-1].islower())


def _opens_name(text: str, words: Words, lexicon: Lexicon, typed: bool) -> bool:
    """Whether the first word can begin a name. Its capital proves nothing at a sentence's start.

    Any word that nobody would say alone as a remark is accepted, even a verb such as "drew".
    """
    first, lists = words[0], lexicon.phrases
    key = first.key
    if len(words) > 1 and words[1].start == first.end + 1 and text[first.end] != " ":
        return True  # as in So-yeon
    if _is_noise(first, lexicon):
        return typed and _has_capital(text, first, lexicon) and key not in lexicon.hesitations
    remarks = (lexicon.small_talk, lexicon.negations, lexicon.openers, lexicon.names.said_alone)
    if any(key in group for group in (*remarks, lexicon.names.requests)):
        return False
    if "'" in key and key in lexicon.clause_words:
        return False
    little_word = key in lists.determiners or key in lists.prepositions
    if len(words) == 1:
        return not _describes(text, first, lexicon) and (typed or not little_word)
    marked = all(_has_capital(text, word, lexicon) for word in words[:2])
    return marked or not (little_word or _is_talk(first, lexicon, typed))


def _describes(text: str, word: Word, lexicon: Lexicon) -> bool:
    """Whether the word tells how somebody is, as in "I'm cold"."""
    before = lexicon.plain(text[: word.start])[-1:]
    return word.key in lexicon.names.states and spell(before) in lexicon.clause_words


def _is_talk(word: Word, lexicon: Lexicon, typed: bool) -> bool:
    lists = lexicon.phrases
    verbs = (lists.subjects, lexicon.names.said_alone) if typed else (lexicon.clause_words,)
    groups = (*verbs, lexicon.small_talk, lexicon.negations, lists.determiners, lists.prepositions)
    return _is_noise(word, lexicon) or any(word.key in group for group in groups)


def _is_noise(word: Word, lexicon: Lexicon) -> bool:
    return word.key in lexicon.hesitations or lexicon.is_laughter(word.key)


def _has_capital(text: str, word: Word, lexicon: Lexicon) -> bool:
    always = word.key.partition("'")[0] in lexicon.names.always_capital
    return text[word.start : word.end].istitle() and not always


def _is_joined(word: Word, lexicon: Lexicon) -> bool:
    return word.key in lexicon.names.joiners and not word.pause_before


def _is_introduced(text: str, word: Word, lexicon: Lexicon) -> bool:
    """With a capital in mid-sentence, as in "my name is So", any word is a name."""
    before = text[: word.start].split()
    mid_sentence = bool(before) and (before[-1][-1].isalpha() or before[-1].endswith(","))
    return mid_sentence and _has_capital(text, word, lexicon)


def _is_letter(word: Word) -> bool:
    return len(word.key) == 1 and word.key.isalpha() and can_be_said(word.key)


def _digits(word: Word, lexicon: Lexicon) -> str | None:
    spellings = (word.key, *(key for key, usual in lexicon.respelled.items() if usual == word.key))
    return next((key for key in spellings if key.replace(".", "").isdecimal()), None)


def can_be_said(name: str) -> bool:
    """Our voices read the Latin alphabet, with any accents, and no other."""
    letters = (c for c in name if c.isalpha() and unicodedata.category(c) != "Lm")
    return all("LATIN" in unicodedata.name(letter, "") for letter in letters)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for every way to write one name, such as Zoë and zoe."""
    letters = unicodedata.normalize("NFKD", key_of(name))
    return "".join(c for c in letters if c.isalnum())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def same_sound(one: str, other: str, syntax: Syntax) -> bool:
    """Two spellings of one name, such as Kathy and Cathie, which no listener could tell apart."""
    return syntax.name_spelling(name_key(one)) == syntax.name_spelling(name_key(other))


def likeness(one: str, other: str, syntax: Syntax) -> float:
    """Similarity of spelling out of 100, plus a bonus if the names sound the same."""
    one, other = name_key(one), name_key(other)
    similar = one.isascii() and syntax.name_sound(one) == syntax.name_sound(other)
    return fuzz.ratio(one, other) + (SAME_SOUND_BONUS if similar else 0)


def nearest_name(word: str, names: Iterable[str], syntax: Syntax) -> str | None:
    """The name that this word resembles, or None if none does or two are about as close."""
    ranked = sorted(((likeness(word, name, syntax), name) for name in names), reverse=True)
    if not ranked or ranked[0][0] < ALIKE:
        return None
    return ranked[0][1] if len(ranked) == 1 or ranked[0][0] - ranked[1][0] >= MARGIN else None


def sound_alike(name: str, others: Sequence[str], syntax: Syntax) -> str | None:
    alike = (other for other in others if likeness(name, other, syntax) >= ALIKE + MARGIN)
    return next(alike, None)
