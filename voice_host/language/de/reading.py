"""How German is read aloud, where the voices get it wrong. They manage plain digits themselves."""

import re

from voice_host.language.words import Rewrites

_TITLES = {"Dr.": "Doktor", "Prof.": "Professor", "Hr.": "Herr", "Fr.": "Frau", "St.": "Sankt"}
_SHORT_FORMS = {
    **{"z. B.": "zum Beispiel", "d. h.": "das heißt", "u. a.": "unter anderem", "ca.": "circa"},
    **{"z. T.": "zum Teil", "v. a.": "vor allem", "u. U.": "unter Umständen", "Nr.": "Nummer"},
    **{"bzw.": "beziehungsweise", "evtl.": "eventuell", "ggf.": "gegebenenfalls"},
    **{"mind.": "mindestens", "inkl.": "inklusive", "bspw.": "beispielsweise"},
    **{"bzgl.": "bezüglich", "mögl.": "möglichst", "abw.": "abwechselnd", "vs.": "gegen"},
}
# Unlike the others, these often end a sentence, and their full stop is then the sentence's too.
_CLOSING_FORMS = {"usw.": "und so weiter", "etc.": "et cetera", "o. Ä.": "oder Ähnliches"}
_UNITS = {
    "sek": ("eine Sekunde", "Sekunden"),
    "min": ("eine Minute", "Minuten"),
    "std": ("eine Stunde", "Stunden"),
    "mm": ("ein Millimeter", "Millimeter"),
    "cm": ("ein Zentimeter", "Zentimeter"),
    "kg": ("ein Kilo", "Kilo"),
    "€": ("ein Euro", "Euro"),
}


def _pattern(short: str) -> str:
    """With a capital too, as at the start of a sentence, and with or without its spaces."""
    return rf"\b[{short[0]}{short[0].upper()}]" + re.escape(short[1:]).replace(r"\ ", " ?")


def _measure(found: re.Match[str]) -> str:
    one, several = _UNITS[found[2].lower()]
    return one if found[1] == "1" else f"{found[1]} {several}"


REWRITES: Rewrites = (
    *((_pattern(short), full) for short, full in (_TITLES | _SHORT_FORMS).items()),
    *((rf"{_pattern(short)}(?= [A-ZÄÖÜ]|$)", f"{full}.") for short, full in _CLOSING_FORMS.items()),
    *((_pattern(short), full) for short, full in _CLOSING_FORMS.items()),
    # Max and Min are names too, so a capital counts only where a sentence begins with an amount.
    (r"\bmax\. ?(?=\w)|(?:^|(?<=[.!?:] ))Max\. ?(?=\d)", "maximal "),
    (r"(?<!\d )\bmin\. ?(?=\w)|(?:^|(?<=[.!?:] ))Min\. ?(?=\d)", "mindestens "),
    (rf"(?i)\b(\d+(?:,\d+)?) ?({'|'.join(_UNITS)})(?!\w)(?:\.(?= (?-i:[a-zäöü])))?", _measure),
    (r"\b1 ?[x\u00d7](?!\w)", "einmal"),
    (r"\b(\d+) ?[x\u00d7](?!\w)", r"\1 mal"),
    (r"(?<![\w-])(\d+)[-\u2013](\d+)(?![\w-])", r"\1 bis \2"),
    (r"#(?=\d)", "Nummer "),
    (r"\bund/oder\b", "und oder"),
    (r"(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})", " oder "),
    # A voice may take a shouted word for initials.
    (r"\b(?=\w*[AEIOUÄÖÜ])[A-ZÄÖÜ]{4,}\b", lambda found: found[0].capitalize()),
)
