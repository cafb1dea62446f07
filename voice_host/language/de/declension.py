"""Noun phrases in another case: from "meine linke Hand" to "meiner linken Hand".

The endings that the phrase comes with give its gender, and `nouns` settles what they leave open.
"""

import re
from dataclasses import dataclass, replace
from itertools import product

from voice_host.language.de import nouns
from voice_host.language.de.nouns import FEMININE, MASCULINE, NEUTER, PLURAL

CASES = ("nom", "acc", "dat")
# For each case, by gender:
_ARTICLES = {
    "nom": ("der", "die", "das", "die"),
    "acc": ("den", "die", "das", "die"),
    "dat": ("dem", "der", "dem", "den"),
}
_STRONG = {
    "nom": ("er", "e", "es", "e"),
    "acc": ("en", "e", "es", "e"),
    "dat": ("em", "er", "em", "en"),
}
_WEAK = {"nom": ("e", "e", "e", "en"), "acc": ("en", "e", "e", "en"), "dat": ("en",) * 4}
_WITHOUT_ENDING = {("nom", MASCULINE), ("nom", NEUTER), ("acc", NEUTER)}  # as in "ein Arm"
_LIKE_EIN = ("ein", "kein", "mein", "dein", "sein", "ihr", "unser", "euer", "irgendein")
_LIKE_DER = ("dies", "jed", "jen", "welch", "all", "beid")
_PRONOUNS = (("ich", "mich", "mir"), ("du", "dich", "dir"), ("wir", "uns", "uns"))
_ENDING = re.compile("e[mnrs]?$")
_INVARIABLE = ("lila", "rosa")

ALWAYS_DATIVE = frozenset({"aus", "bei", "mit", "nach", "von", "zu", "gegenüber"})
ALWAYS_ACCUSATIVE = frozenset({"durch", "für", "gegen", "ohne", "um"})
TWO_WAY = frozenset({"an", "auf", "hinter", "in", "neben", "über", "unter", "vor", "zwischen"})
PREPOSITIONS = ALWAYS_DATIVE | ALWAYS_ACCUSATIVE | TWO_WAY
_CONTRACTIONS = {
    **{"an dem": "am", "an das": "ans", "bei dem": "beim", "in dem": "im", "in das": "ins"},
    **{"von dem": "vom", "zu dem": "zum", "zu der": "zur"},
}
_IN_FULL = {short: full for full, short in _CONTRACTIONS.items()} | {
    **{"aufs": "auf das", "unterm": "unter dem", "überm": "über dem"},
    **{"hinterm": "hinter dem", "vorm": "vor dem"},
}
_PLACES = PREPOSITIONS.union(_IN_FULL)


def _determiner(stem: str, case: str, gender: int) -> str:
    if stem == "der":
        return _ARTICLES[case][gender]
    if stem in _LIKE_EIN and (case, gender) in _WITHOUT_ENDING:
        return stem
    return stem.replace("euer", "eur") + _STRONG[case][gender]


def _adjective_ending(determiner: str, case: str, gender: int) -> str:
    unmarked = not determiner or (determiner in _LIKE_EIN and (case, gender) in _WITHOUT_ENDING)
    return (_STRONG if unmarked else _WEAK)[case][gender]


def adjective(word: str, ending: str) -> str:
    return word if word in _INVARIABLE else word.removesuffix("e") + ending


_READINGS = list(product(CASES, range(4)))
STEMS = {
    _determiner(stem, *reading): stem
    for stem in ("der", *_LIKE_EIN, *_LIKE_DER)
    for reading in _READINGS
}
GENITIVES = {f"{stem}es": stem for stem in _LIKE_EIN} | {"des": "der"}


@dataclass(frozen=True)
class Phrase:
    owner: str  # as in "Toms Knie"
    determiner: str  # its stem
    adjectives: tuple[str, ...]  # their stems
    noun: str  # as in the nominative
    gender: int
    rest: tuple[str, ...]

    def declined(self, case: str) -> str:
        ending = _adjective_ending(self.determiner, case, self.gender)
        opening = self.determiner and _determiner(self.determiner, case, self.gender)
        adjectives = (adjective(stem, ending) for stem in self.adjectives)
        words = (self.owner, opening, *adjectives, self._noun(case), *self.rest)
        return " ".join(filter(None, words))

    def _noun(self, case: str) -> str:
        if self.gender == MASCULINE and case != "nom" and self.noun.lower() in nouns.WEAK:
            return self.noun + ("n" if self.noun.endswith(("e", "ar")) else "en")
        takes_n = (case, self.gender) == ("dat", PLURAL) and self.noun.endswith(("e", "er", "el"))
        return f"{self.noun}n" if takes_n else self.noun


def parse(text: str, is_noun: bool = False) -> Phrase | None:
    """None for what has nothing to decline or shows no gender, such as a name or a place."""
    words = text.split()
    if not words or words[0].lower() in _PLACES:
        return None
    said = words.pop(0).lower() if words[0].lower() in STEMS else ""
    owner = ""
    if not said and words[1:] and _is_owner(words[0]):
        owner = words.pop(0)
    adjectives: list[str] = []
    while words[1:] and _is_adjective(words[0], words[1]):
        adjectives.append(words.pop(0))
    if not words or words[0] in _PLACES or not words[0][0].isalpha():
        return None
    stem, (noun, *rest) = STEMS.get(said, ""), words
    if not (is_noun or said or owner or adjectives or nouns.is_listed(noun)):
        return None
    telling = [word for word in adjectives if word not in _INVARIABLE]
    fitting = [
        (case, gender)
        for case, gender in _READINGS
        if (not said or _determiner(stem, case, gender) == said)
        and all(word.endswith(_adjective_ending(stem, case, gender)) for word in telling)
        and not (gender == PLURAL and stem in ("ein", "irgendein"))
    ]
    noun, gender = _settled(noun, fitting)
    if gender is None or not (said or telling or nouns.genders(noun)):
        return None
    stems = tuple(_ENDING.sub("", word) for word in adjectives)
    return Phrase(owner, stem, stems, noun[0].upper() + noun[1:], gender, tuple(rest))


def _is_owner(word: str) -> bool:
    return word.endswith(("s", "'")) and not (word.islower() and word.endswith("es"))


def _is_adjective(word: str, following: str) -> bool:
    ends_phrase = following in _PLACES or following in STEMS or following in ("des", "und")
    is_noun = ends_phrase or not word.islower() or nouns.is_listed(word)
    return not is_noun and bool(_ENDING.search(word) or word in _INVARIABLE)


def _settled(noun: str, fitting: list[tuple[str, int]]) -> tuple[str, int | None]:
    """The noun without the ending of its case, and its gender."""
    possible = [gender for _, gender in fitting]
    for bare in (noun.removesuffix("n"), noun.removesuffix("en")):
        oblique = ("acc", MASCULINE) in fitting or ("dat", MASCULINE) in fitting
        if bare.lower() in nouns.WEAK and oblique:
            return bare, MASCULINE
    known = nouns.genders(noun)
    if not known and ("dat", PLURAL) in fitting and PLURAL in nouns.genders(noun[:-1]):
        return noun[:-1], PLURAL
    if agreed := [gender for gender in known if gender in possible]:
        return noun, agreed[0]
    if nouns.is_listed(noun) or not possible:  # "dein Nase" is put right
        return noun, next(iter(known), None)
    if possible[0] == FEMININE and PLURAL in possible and noun.endswith(("en", "s")):
        return noun, PLURAL
    if FEMININE in possible and noun.endswith(("e", "ung")) and noun.lower() not in nouns.WEAK:
        return noun, FEMININE
    return noun, NEUTER if NEUTER in possible and noun.endswith("chen") else possible[0]


def declined(text: str, case: str, words: list[str]) -> str:
    """`words` are to go before the noun: a preposition, a determiner or "bare", and adjectives."""
    preposition = [word for word in words if word in PREPOSITIONS]
    for forms in _PRONOUNS:
        if text in forms:
            return " ".join([*preposition, forms[CASES.index(case)]])
    if phrase := parse(text):
        for word in words[len(preposition) :]:
            if word in STEMS or word == "bare":
                phrase = replace(phrase, determiner=STEMS.get(word, ""))
            else:
                phrase = replace(phrase, adjectives=(*phrase.adjectives, _ENDING.sub("", word)))
        text = phrase.declined(case)
    return contracted(f"{preposition[0]} {text}") if preposition else text


def contracted(place: str) -> str:
    opening = " ".join(place.split(" ")[:2])
    return _CONTRACTIONS.get(opening, opening) + place[len(opening) :]


def uncontracted(place: str) -> str:
    first, space, rest = place.partition(" ")
    return _IN_FULL.get(first, first) + space + rest


def with_determiner(stem: str, bare: str) -> str | None:
    """In the nominative. None if the words show no gender."""
    phrase = parse(bare, is_noun=True)
    return replace(phrase, determiner=stem).declined("nom") if phrase else None


def substituted(before: str, said: str, new: str, rest: str) -> str:
    """From "seiner Nase" to "deiner Nase", and from "meinem linken Ohr" to "Toms linkem Ohr"."""
    first = said.lower().partition(" ")[0]
    stem = STEMS.get(first) or GENITIVES.get(first)
    if not stem:
        return (with_determiner(new, rest) or said + rest) if new in STEMS else new + rest
    ending = first.replace("eur", "euer").removeprefix(stem)
    if new in STEMS:
        return new + ending + rest
    preceding = before.lower().split()[-1:]
    if preceding and preceding[0] not in _PLACES | {"und", "oder", "als"}:  # a genitive
        new, ending = f"von {new}", {"es": "em"}.get(ending, ending)
        rest = re.sub(r"\w+", _without_genitive, rest) if ending == "em" else rest
    words = rest.split(" ")
    for at in range(1, len(words) - 1):  # the adjectives take over the determiner's ending
        if not (ending and _is_adjective(words[at], words[at + 1])):
            break
        words[at] = _ENDING.sub(ending, words[at])
    return new + " ".join(words)


def _without_genitive(word: re.Match[str]) -> str:
    bare = (word[0], word[0].removesuffix("s"), word[0].removesuffix("es"))
    return next(filter(nouns.genders, bare), word[0])
