"""How English is read aloud, where the voices get it wrong. They manage plain digits themselves."""

import re
from collections.abc import Iterable
from functools import cache

from voice_host.language.words import Rewrites


def _table(entries: str) -> dict[str, str]:
    return {key.strip(): value for key, value in (e.split("=") for e in entries.split(","))}


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_TITLES = _table(
    "mr=Mister, mrs=Missus, ms=Miz, mx=Mix, dr=Doctor, prof=Professor, st=Saint, mt=Mount,"
    "capt=Captain, sgt=Sergeant, lt=Lieutenant"
)
_SHORT_FORMS = _table(
    "e.g.=for example, i.e.=that is, vs.=versus, vs=versus, approx.=approximately,"
    "incl.=including, jr.=Junior, jr=Junior, sr.=Senior, w/o=without, w/=with, 24/7=24 7"
)
_UNITS = _table(
    "sec=second, secs=second, min=minute, mins=minute, mm=millimetre, cm=centimetre,"
    "km=kilometre, kg=kilo, ft=foot, lb=pound, lbs=pound"
)
_CURRENCIES = {"$": ("dollar", "cent"), "€": ("euro", "cent"), "£": ("pound", "penny")}
_PLURALS = _table("foot=feet, penny=pence")
_PARTS = _table("2=half, 3=third, 4=quarter, 5=fifth, 6=sixth, 8=eighth, 10=tenth")
_RULERS = _set(
    "alexander benedict catherine charles edward elizabeth frederick george henry ivan james john "
    "leo louis mary napoleon nicholas paul peter philip pius rameses ramses richard william"
)
_NUMBERED = _set("act chapter episode level part round volume war")
_NUMERALS = {
    "X" * tens + ones: 10 * tens + number
    for tens in range(4)
    for number, ones in enumerate(("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"))
}
# Other pairs of capitals are initials, as in the name AJ.
_TWO_LETTER_WORDS = _set(
    "ah am an as at be by do go ha he hi if in is it me my no of oh on or ow so to up us we"
)
_INITIALISMS = _set("ABC ADHD ATM CEO CIA DIY DNA FBI NBA NYC UFO USA USB UTF VIP YMCA")


def _counted(number: str, noun: str) -> str:
    return f"{number} {noun if number == '1' else _PLURALS.get(noun, f'{noun}s')}"


def _title(found: re.Match[str]) -> str:
    return f"{_TITLES[found[1].lower()]} "


def _money(found: re.Match[str]) -> str:
    large, small = _CURRENCIES[found["sign"]]
    whole, _, decimals = found["amount"].partition(".")
    if (scale := found.groupdict().get("scale")) or len(decimals) not in (0, 2):
        return f"{found['amount']}{scale or ''} {large}s"
    amounts = ((whole.lstrip("0"), large), (decimals.lstrip("0"), small))
    return " ".join(_counted(n, noun) for n, noun in amounts if n) or _counted("0", large)


def _fraction(found: re.Match[str]) -> str:
    whole, above, below = found.groups()
    if below not in _PARTS or int(above) >= int(below):
        return found[0].replace("/", " " if above == below else " out of ")  # 50/50, or 7/9
    if below == "2":
        return f"{whole} and a half" if whole else "half"
    parts = _counted(above, _PARTS[below])
    return f"{whole} and {parts}" if whole else parts


def _roman(found: re.Match[str]) -> str:
    name, numeral = found.groups()
    number, rest = _NUMERALS.get(numeral), found.string[found.end() :]
    is_pronoun = numeral == "I" and re.match(r" \w|'(?![sS]\b)", rest)
    if not number or is_pronoun:
        return found[0]
    if name.lower() in _RULERS:
        return f"{name} the {_ordinal(number)}"
    is_numbered = name.lower() in _NUMBERED or (name[0].isupper() and len(numeral) > 1)
    return f"{name} {number}" if is_numbered else found[0]


@cache
def _ordinal(number: int) -> str:
    from unicode_rbnf import FormatPurpose, RbnfEngine

    return RbnfEngine.for_language("en").format_number(number, FormatPurpose.ORDINAL).text


def _capitals(found: re.Match[str]) -> str:
    """A voice may take a shouted word for initials, and say "drop I T"."""
    letters = found["letters"]
    if len(letters) == 2:
        is_word = letters.lower() in _TWO_LETTER_WORDS
    else:
        is_word = letters not in _INITIALISMS and bool(re.search("[AEIOUY]", letters))
    return found[0].capitalize() if is_word else found[0]


_AMOUNT = r"(?P<amount>\d+(?:,\d{3})*(?:\.\d+)?)"
_SCALE = r"(?:thousand|[mb]illion)\b"
_SIGN = f"(?P<sign>[{''.join(_CURRENCIES)}])"
REWRITES: Rewrites = (
    # A full stop that ends no sentence must go, or the voice pauses there.
    (r"(?<=[a-z] )([A-Z][a-z]+|\d+(?:st|nd|rd|th)) St\b(?!\.? [A-Z])", r"\1 Street"),
    (r"(?i)\b(mrs?|dr)\b\.? ?(?=\w)", _title),
    (rf"\b(?=[A-Z])((?ai:{_any_of(_TITLES)}))\b\.? ?(?=[A-Z])", _title),
    (
        rf"(?<![\w/])(?ai:{_any_of(_SHORT_FORMS)})(?![\w/])",
        lambda found: _SHORT_FORMS[found[0].lower()],
    ),
    (
        r"\b(?:[A-Z]\. ?){2,}(?=[A-Z][a-z])",
        lambda found: ".".join(re.findall("[A-Z]", found[0])) + " ",
    ),
    # Max and Min are names too, so a capital counts only where a sentence begins with an amount.
    (r"\bmax\. ?(?=\d)|(?:^|(?<=[.!?:] ))Max\. ?(?=\d)", "at most "),
    (r"(?<!\d )\bmin\. ?(?=\d)|(?:^|(?<=[.!?:] ))Min\. ?(?=\d)", "at least "),
    (r"(?:#|(?<=[a-z] )No\. ?)(?=\d)", "number "),
    (r"#(?=\w)", "hashtag "),
    (
        rf"(?<=\b[Aa] ){_SIGN}(\d+)(?= (?!{_SCALE})[a-z])",
        lambda found: f"{found[2]} {_CURRENCIES[found['sign']][0]}",
    ),
    (rf"{_SIGN} ?{_AMOUNT}(?P<scale> {_SCALE})?", _money),
    (rf"{_AMOUNT} ?{_SIGN}", _money),
    (r"(?<![\w/.])(?:(\d+) +)?(\d{1,4})/(\d{1,4})(?![\d/])(?:(?:st|nd|rd|th)s?\b)?", _fraction),
    (r"(?i)\bs+h+\b", "shush"),
    (r"(?i)\band/or\b", "and or"),
    (r"(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})", " or "),
    (
        r"(?<![\w-])(\d+)[-\u2013](\d+)(?![\w-])",
        lambda found: f"{found[1]} {'to ' if float(found[1]) < float(found[2]) else ''}{found[2]}",
    ),
    (r"(?<=\d)-(?=\d)", ", "),
    (r"\b(\d+) ?[x\u00d7](?! ?\d)(?!\w)|(?<!\w)(?<!\d )[x\u00d7](\d+)\b", r"\1\2 times"),
    (
        rf"\b(\d+(?:\.\d+)?) ?({_any_of(_UNITS)})\b(?:\.(?= [a-z]))?",
        lambda found: _counted(found[1], _UNITS[found[2]]),
    ),
    (r"\b(\w+) ([IVX]+)\b(?!-)", _roman),
    (r"\b([Tt]he|THE) US\b", r"\1 U-S"),
    (r"\b(?P<letters>[A-ZÀ-Þ]{2,})(?:'[A-Z]+)?\b", _capitals),
)
