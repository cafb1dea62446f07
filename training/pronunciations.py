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
SECOND_ENTRY = {"read"}  # the first is the past tense, and players give orders


def sounds(phones):
    letters = "".join(SOUNDS.get(phone, phone.lower()) for phone in phones)
    return re.sub(r"(.)\1", r"\1", letters.replace("or", "ar"))  # as the rules spell "card"


def main():
    hints = read_locale("en").hints[None]
    rules = Phonetics("en", hints.spelling, hints.alike)
    common = {word for word in top_n_list("en", WORDS) if re.fullmatch("[a-z][a-z']*", word)}
    entries = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8").splitlines()
    said = {word: sounds(phones) for word, *phones in map(str.split, entries)}
    said |= {word: said[f"{word}(2)"] for word in SECOND_ENTRY}
    lines = sorted(
        f"{word} {said[word]}\n" for word in common & set(said) if said[word] != rules.sounds(word)
    )
    (bundled("intents/en") / PRONUNCIATIONS).write_text("".join(lines), "utf-8")
    print(f"The rules get {len(lines)} words wrong.")


if __name__ == "__main__":
    main()
