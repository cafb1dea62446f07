"""German grammar, as far as the host needs it."""

import re
from collections.abc import Collection, Hashable

from voice_host.language.de import declension
from voice_host.language.de.nouns import MASCULINE
from voice_host.language.de.ordinals import with_ordinals
from voice_host.language.de.reading import REWRITES
from voice_host.language.syntax import Syntax
from voice_host.language.words import rewritten

# A full stop ends no sentence after an initial or a title, in "der 3. Platz", or before lower case.
SENTENCE_END = re.compile(
    r'(?:(?<=[!?:])|(?<=[.!?]["“])|(?<=\.\.\.)|(?<=\.)(?<!\b\w\.)(?<!\b[DNHF]r\.)(?!\s+[a-zäöü])'
    r"|(?<=\d\.)(?<![dD]e[rnm] \d\.)(?<![dD]ie \d\.)(?<![dD]as \d\.)(?<!m \d\.))\s+"
)
SAME_SOUNDS = (
    ("ß", "s"),
    ("(?<![aeq])ue", "u"),  # a name comes without its dots
    ("([ao])e", r"\1"),
    ("[ae][iy]e?(?=r)|[ae][iy]", "ei"),
    ("ph|v(?=o|$)", "f"),
    ("th|dt|d$", "t"),
    ("^ch(?=r)|ck|c(?![heiy])", "k"),
    ("tz", "z"),
    ("x", "ks"),
    ("(?<=[aeiou])h(?![aeiouy])", ""),
    ("^y(?=[aeiou])", "j"),
    ("ie|y", "i"),
    (r"(.)\1", r"\1"),
)
# Consonants that are easily taken for each other, grouped as in the Kölner Phonetik.
CONSONANTS = str.maketrans("pdvwgqcnz", "btffkkkms", "aeiouyjh")
RESPELLINGS = str.maketrans(
    {**dict.fromkeys("čć", "tsch"), **dict.fromkeys("šşșśž", "sch"), "ł": "w"}
    | {**dict.fromkeys("ČĆ", "Tsch"), **dict.fromkeys("ŠŞȘŚŽ", "Sch")}
    | {"ä": "ae", "ö": "oe", "ü": "ue"}
)
# With one of these verbs, "auf" and its like say where to, and not where.
MOVEMENT = re.compile(
    r"\b(leg|stell|setz|steck|zeig|deut|ziel|schau|guck|blick|starr|tipp|klopf|drück|press|kleb"
    r"|klemm|schieb|richt|lehn|stütz|fass|greif)(e|en|e?st)?\b"
    r"|\b(zeigt|deutet|zielt|schaut|guckt|blickt|starrt|tippt|klopft|legt|stellt|setzt|kommt)\b"
)


class German(Syntax):
    conjunction = "und"
    sentence_end, same_sounds, respellings = SENTENCE_END, SAME_SOUNDS, RESPELLINGS

    def possessive(self, owner: str) -> str:
        return f"{owner}'" if owner.lower().endswith(("s", "ß", "x", "z", "ce")) else f"{owner}s"

    def owner(self, word: str, names: Collection[str] = ()) -> str | None:
        """A bare -s proves nothing, as in Jonas, so the rest must be one of the names."""
        if word.endswith(("'", "'s")):
            return word.rpartition("'")[0]
        if not word.endswith("s"):
            return None
        spelled = {self.name_spelling(name.lower()) for name in names}
        whole, stem = (self.name_spelling(form.lower()) for form in (word, word[:-1]))
        return word[:-1] if stem in spelled and whole not in spelled else None

    def definite(self, noun: str) -> str:
        return declension.with_determiner("der", noun) or noun

    def inflected(self, text: str, form: str) -> str:
        words = form.split()
        if words[-1:] == ["cap"]:
            text = self.inflected(text, " ".join(words[:-1]))
            return text[:1].upper() + text[1:]
        if words == ["poss"]:
            return self.possessive(text)
        if re.fullmatch("-e[mnrs]?", form):
            return declension.adjective(text.lower(), form[1:])
        if words and words[0] not in declension.CASES:
            raise ValueError(f"a form begins with one of {', '.join(declension.CASES)}, poss, cap")
        return declension.declined(text, words[0], words[1:]) if words else text

    def gender(self, text: str) -> int:
        phrase = declension.parse(text)
        return phrase.gender if phrase else MASCULINE

    def agreeing(self, before: str, phrase: str) -> str:
        stem = before.lower()
        said, _, rest = declension.uncontracted(phrase).partition(" ")
        if said.lower() in declension.PREPOSITIONS and stem:
            place = f"{said} {self.agreeing(f'{before} {said}', rest)}".strip()
            return declension.contracted(place)
        last = stem.rpartition(" ")[2]
        if last in ("und", "oder"):  # "zwischen einer Hand und"
            last = next((w for w in stem.split()[::-1] if w in declension.PREPOSITIONS), last)
        if not stem or last in declension.STEMS:
            return phrase
        if last in ("als", "wie", "ist"):
            case = "nom"
        elif last in declension.TWO_WAY:
            case = "acc" if MOVEMENT.search(stem) else "dat"
        else:
            case = "dat" if last in declension.ALWAYS_DATIVE else "acc"
        head, *owners = phrase.split(" von ")
        head = " und ".join(self.inflected(part, case) for part in head.split(" und "))
        return " von ".join([head, *(self.inflected(owner, "dat") for owner in owners)])

    def substituted(self, before: str, said: str, new: str, rest: str) -> str:
        return declension.substituted(before, said, new, rest)

    def read_aloud(self, text: str) -> str:
        return with_ordinals(rewritten(text, REWRITES))

    def name_sound(self, name: str) -> Hashable:
        """The consonants as they sound, and the number of syllables."""
        name = self.name_spelling(name)
        return name.translate(CONSONANTS), len(re.findall("[aeiou]+", name))


syntax = German()
