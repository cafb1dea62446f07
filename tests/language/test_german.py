"""German grammar, and the host's own German sentences."""

import pytest

from voice_host.decision import decide
from voice_host.dialogue import topics
from voice_host.language.de.syntax import syntax
from voice_host.language.load import read_locale
from voice_host.language.meaning import Expectation
from voice_host.language.names import nearest_name, same_sound
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.players import Names, Player
from voice_host.language.speech import cue
from voice_host.table.assembly import load_host

DE = read_locale("de")
TOM, JONAS = Player(1), Player(2)
NAMES = Names({TOM: "Tom", JONAS: "Jonas"}, syntax)


@pytest.mark.parametrize(
    ("wording", "value", "expected"),
    [
        ("{it:dat zu nächste}", "die Sonne", "zur nächsten Sonne"),
        ("{it:dat zu nächste}", "der Kreis", "zum nächsten Kreis"),
        ("{it:dat zu nächste}", "das Viereck", "zum nächsten Viereck"),
        ("{it:acc ein}", "der rote Kreis", "einen roten Kreis"),
        ("{it:nom kein cap}", "das rote Viereck", "Kein rotes Viereck"),
        ("{it:nom bare}", "die Feder", "Feder"),
        ("{it:dat bei}", "der Hase", "beim Hasen"),
        ("mit {it:dat}", ("die Eule", "der Biber"), "mit der Eule und dem Biber"),
        ("{it:dat zu}", TOM, "zu Tom"),
        ("{it:poss} Knie", TOM, "Toms Knie"),
        ("{it:poss} Knie", (TOM, JONAS), "Toms und Jonas' Knie"),
        ("{it:du bist|ihr seid}", (TOM,), "du bist"),
        ("{it:du bist|ihr seid}", (TOM, JONAS), "ihr seid"),
        ("{it:ein Feld|# Felder}", 1, "ein Feld"),
        ("{it:ein Feld|# Felder}", 3, "3 Felder"),
        ("{it:ihn|sie|es}", "das Pony", "es"),
        ("{it:ihn|sie|es}", "die Sonne", "sie"),
    ],
)
def test_a_line_inflects_its_fields(wording, value, expected):
    assert Phrasebook.of({"line": wording}).text(cue("line", it=value), NAMES) == expected


@pytest.mark.parametrize(
    ("stem", "said", "expected"),
    [
        ("Die Karte liegt auf", "die Nase", "der Nase"),
        ("Die Karte liegt auf", "meine linke Schulter", "meiner linken Schulter"),
        ("Die Karte liegt auf", "Toms Knie", "Toms Knie"),
        ("Die Karte liegt auf", "Toms linkes Knie", "Toms linkem Knie"),
        ("Die Karte liegt", "auf dein nase", "auf deiner Nase"),
        ("Die Karte liegt zwischen", "deine Füße", "deinen Füßen"),
        ("Die Karte berührt", "deinem Kopf", "deinen Kopf"),
        ("Die Karte berührt", "deinem rechten Ohr", "dein rechtes Ohr"),
        ("Die Karte berührt", "der Tischkante", "die Tischkante"),
        ("Die Karte berührt", "den Haaren", "die Haare"),
        ("Die Karte berührt", "ein alter Kaktus", "einen alten Kaktus"),
        ("Die Karte berührt", "der Kopf von Tom", "den Kopf von Tom"),
        ("Die Karte berührt", "Jonas", "Jonas"),
        ("Ein Finger zeigt auf", "dem Tisch", "den Tisch"),
        ("Deine Hand ist höher als", "deinen Kopf", "dein Kopf"),
        ("Ein Daumen bleibt bei", "dich", "dir"),
    ],
)
def test_a_filling_agrees_with_its_sentence(stem, said, expected):
    assert syntax.agreeing(stem, said) == expected


def test_an_s_is_a_possessive_only_on_a_known_name():
    owners = [syntax.owner(word, ("tom", "jonas")) for word in ("toms", "jonas", "jonas'", "das")]
    assert owners == ["tom", None, "jonas", None]


def test_names_go_by_german_sounds():
    alike = [("Maier", "Meyer"), ("Jürgen", "Juergen"), ("Stephan", "Stefan"), ("Sarah", "Sara")]
    assert all(same_sound(*pair, syntax) for pair in alike)
    assert not same_sound("Tim", "Tom", syntax)
    assert nearest_name("Mayr", ["Meier", "Maria"], syntax) == "Meier"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Tipp an den 3. Zeh.", "Tipp an den dritten Zeh."),
        ("Der 1. Buchstabe zählt.", "Der erste Buchstabe zählt."),
        ("Nimm mit der 2. Hand die 7. Farbe.", "Nimm mit der zweiten Hand die siebte Farbe."),
        ("Dein 2. Finger und dein 1. Knie", "Dein zweiter Finger und dein erstes Knie"),
        ("Heb den 2. und 3. Finger.", "Heb den zweiten und dritten Finger."),
        (
            "Lach beim 8. Wort deines 20. Satzes.",
            "Lach beim achten Wort deines zwanzigsten Satzes.",
        ),
        ("Die li. Hand liegt am re. Ohr.", "Die linke Hand liegt am rechten Ohr."),
        ("Heb max. 3 Zehen, ggf. langsam.", "Heb maximal 3 Zehen, gegebenenfalls langsam."),
        ("Min. 2 Finger, 2 Min. lang", "mindestens 2 Finger, 2 Minuten lang"),
        ("Evtl. hilft u.a. Lachen.", "eventuell hilft unter anderem Lachen."),
        ("Katze, Hund usw. nachmachen", "Katze, Hund und so weiter nachmachen"),
    ],
)
def test_a_full_stop_within_a_sentence_is_read_as_a_german_would(written, said):
    assert syntax.sentences(syntax.read_aloud(written)) == [said]


@pytest.mark.parametrize(
    "text",
    [
        "Zähl bis 4. Klatsch einmal.",
        "Würfle eine 6. Klatsch einmal.",
        "Du bist dran, Max. 3 Karten fehlen.",
    ],
)
def test_a_sentence_may_end_in_a_number_or_in_max(text):
    assert syntax.read_aloud(text) == text


def test_a_sentence_may_end_in_an_abbreviation():
    assert len(syntax.sentences(syntax.read_aloud("Sag A, B usw. Dann lach."))) == 2


def test_reading_aloud():
    assert syntax.read_aloud("Klatsch z.B. 3x, 1 Min. oder 2-3 Sek.") == (
        "Klatsch zum Beispiel 3 mal, eine Minute oder 2 bis 3 Sekunden."
    )
    assert syntax.sentences("Dr. Eck ist der 3. Gast. Du hast 3. Los!") == [
        "Dr. Eck ist der 3. Gast.",
        "Du hast 3.",
        "Los!",
    ]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("na klar", "yes"),
        ("doch", "yes"),
        ("nö", "no"),
        ("nee, lieber nicht", "no"),
        ("ich muss mal", "pause"),
        ("können wir mal eben eine Pause machen?", "pause"),
        ("sag das doch bitte noch mal", "repeat"),
        ("nochmal sagen", "repeat"),
        ("wer ist denn jetzt eigentlich dran", "whose_turn"),
        ("ich hab vergessen, wer dran ist", "whose_turn"),
        ("mach das mal rueckgaengig", "undo"),
        ("nimm das bitte zurück", "undo"),
        ("Jonas hört auf", "leave"),
        ("Juergen muss nach Hause", "leave"),
        ("Lena möchte auch mitspielen", "join"),
        ("Toms Name ist falsch", "rename"),
        ("Jonas' Name ist falsch", "rename"),
        ("bloß keine Pause", None),
        ("die Musik ist zu laut", None),
        ("gestern waren wir im Kino", None),
    ],
)
def test_everyday_german_is_understood(text, intent):
    commands = (*sorted(set(topics.ALWAYS) - {"start_game"}), "join", "leave", "rename")
    expected = Expectation(("yes", "no"), commands, players=("Tom", "Jonas", "Jürgen"))
    meaning = decide(load_host(language="de").locale, expected, text).meaning
    assert (meaning and meaning.intent) == intent
