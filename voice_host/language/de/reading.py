"""How German is read aloud, where the voices get it wrong. They manage plain digits themselves."""

import re
from collections.abc import Callable

_SHORT_FORMS = {
    **{"z. B.": "zum Beispiel", "d. h.": "das heißt", "usw.": "und so weiter", "ca.": "circa"},
    **{"bzw.": "beziehungsweise", "evtl.": "eventuell", "Nr.": "Nummer", "Dr.": "Doktor"},
    **{"Prof.": "Professor", "Hr.": "Herr", "Fr.": "Frau", "St.": "Sankt", "mind.": "mindestens"},
}
_UNITS = {
    "sek": ("eine Sekunde", "Sekunden"),
    "min": ("eine Minute", "Minuten"),
    "cm": ("ein Zentimeter", "Zentimeter"),
    "kg": ("ein Kilo", "Kilo"),
    "€": ("ein Euro", "Euro"),
}


def written_out(text: str) -> str:
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text


def _measure(found: re.Match[str]) -> str:
    one, several = _UNITS[found[2].lower()]
    return one if found[1] == "1" else f"{found[1]} {several}"


_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    *(
        (r"\b" + re.escape(short).replace(r"\ ", " ?"), full)
        for short, full in _SHORT_FORMS.items()
    ),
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
