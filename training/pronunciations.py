"""Writes how English words sound, from CMUdict, wherever the spelling rules get them wrong."""

import re
from pathlib import Path

from pocketsphinx import get_model_path
from wordfreq import top_n_list

from voice_host.language.load import PRONUNCIATIONS, read_locale
from voice_host.language.phonetics import Phonetics
from voice_host.system.paths import bundled

WORDS = 60_000  # the commonest, among which are most first names
# ARPAbet in the rules' letters. Any other consonant is its own small letter.
SOUNDS = {
    **{"AA": "o", "AE": "a", "AH": "u", "AO": "Q", "AW": "W", "AY": "I", "EH": "e", "ER": "R"},
    **{"EY": "A", "IH": "i", "IY": "E", "OW": "O", "OY": "QE", "UH": "u", "UW": "U"},
    **{"CH": "C", "DH": "T", "HH": "h", "JH": "j", "NG": "N", "SH": "S", "TH": "T", "ZH": "S"},
    "Z": "s",
}


def sounds(phones):
    letters = "".join(SOUNDS.get(phone, phone.lower()) for phone in phones)
    return re.sub(r"(.)\1", r"\1", letters.replace("or", "ar"))  # as the rules spell "card"


def main():
    hints = read_locale("en").hints[None]
    rules = Phonetics("en", hints.spelling, hints.alike)
    common = {word for word in top_n_list("en", WORDS) if re.fullmatch("[a-z][a-z']*", word)}
    entries = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8").splitlines()
    lines = sorted(
        f"{word} {sounds(phones)}\n"
        for word, *phones in map(str.split, entries)
        if word in common and sounds(phones) != rules.sounds(word)
    )
    (bundled("intents/en") / PRONUNCIATIONS).write_text("".join(lines), "utf-8")
    print(f"The rules get {len(lines)} words wrong.")


if __name__ == "__main__":
    main()
