"""Ordinals in words, with the ending that the sentence gives them: "den 4. Finger" is "vierten"."""

import re
from functools import cache

from voice_host.language.de import declension, nouns

_SIDES = {"li": "link", "re": "recht"}  # "die li. Hand" takes its ending in the same way
_ORDINAL = rf"(\d{{1,3}}|{'|'.join(_SIDES)})\."
_PHRASE = re.compile(
    rf"\b(?P<determiner>[^\W\d]+) (?P<ordinals>(?:{_ORDINAL}(?:,| und| oder| bis) )*{_ORDINAL})"
    r"(?= (?P<rest>(?:[a-zäöü]\w* ){0,2}\w+))"
)
_AFTER_CONTRACTIONS = {
    **dict.fromkeys(("am", "im", "vom", "zum", "zur", "beim", "unterm", "überm"), "en"),
    **dict.fromkeys(("ans", "ins", "aufs"), "e"),
}
# With a capital, these begin a new sentence, so the number before them is no ordinal.
_OPENERS = {"dann", "danach", "jetzt", "nun", "sonst", "wenn", "wer", "du", "und", "oder"}
_OPENERS |= {*declension.STEMS, *declension.PREPOSITIONS}


def with_ordinals(text: str) -> str:
    return _PHRASE.sub(_in_words, text)


def _in_words(found: re.Match[str]) -> str:
    determiner, words = found["determiner"].lower(), found["rest"].split()
    genders = nouns.genders(words[-1])
    # "Würfle eine 6." is far more common than "eine 6." before a noun that we do not know.
    may_be_a_number = words[0].lower() in _OPENERS or (determiner == "eine" and not genders)
    before = "".join(found.string[: found.start()].lower().split()[-1:])
    ending = _ending(determiner, before, genders[0] if genders else None)
    if ending is None or (may_be_a_number and words[0][0].isupper()):
        return found[0]
    ordinals = re.sub(_ORDINAL, lambda short: _stem(short[1]) + ending, found["ordinals"])
    return f"{found['determiner']} {ordinals}"


def _ending(determiner: str, before: str, gender: int | None) -> str | None:
    """None after a word that is no determiner, as in "Zähl bis 4. Klatsch einmal"."""
    if determiner in declension.GENITIVES:
        return "en"
    if determiner not in declension.STEMS:
        return _AFTER_CONTRACTIONS.get(determiner)
    if determiner == declension.STEMS[determiner] != "der":  # "dein" has no ending of its own
        return "es" if gender == nouns.NEUTER else "er"
    if determiner.endswith("r"):  # a masculine subject, or a feminine dative or genitive
        is_subject = before not in declension.PREPOSITIONS and gender != nouns.FEMININE
        return "e" if is_subject else "en"
    return "en" if determiner.endswith(("m", "n")) or gender == nouns.PLURAL else "e"


@cache
def _stem(short: str) -> str:
    if short in _SIDES:
        return _SIDES[short]
    from unicode_rbnf import FormatPurpose, RbnfEngine

    spelled = RbnfEngine.for_language("de").format_number(int(short), FormatPurpose.ORDINAL)
    return spelled.text_by_ruleset["spellout-ordinal"].removesuffix("e")
