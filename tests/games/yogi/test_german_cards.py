"""German cards, fillings and deck files."""

import re
from dataclasses import replace

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import greens, stacked, texts
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import BUILT_IN, load_deck, load_decks, read_deck
from voice_host.games.yogi.export import export
from voice_host.games.yogi.fillings import complete
from voice_host.kit import BadInput
from voice_host.language.meaning import Expectation
from voice_host.table.assembly import load_host

HOST = load_host(language="de")
YOGI = HOST.games["yogi"]
RESTS, POINTS = "Eine Hand liegt auf ___", "Ein Ellbogen zeigt auf ___"
GERMAN_DECK, ENGLISH_DECK = "Farbe;Text\ngrün;Lächle.\n", "colour,text\ngreen,Smile.\n"


def at_blank(text, **options):
    """Jonas has drawn, and Max fills in."""
    table = stacked([Card("purple", text), *greens(5)], "Jonas,Ben,Lena,Max", host=HOST, **options)
    tell(table, "Karte ziehen")
    return table


def completed(table, words):
    now = table.conversation
    sentence = complete(now.state, words, HOST.names(now), YOGI.vetter.words)
    return HOST.names(now).written(sentence.text)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_cards_ask_of_a_body_what_the_english_ones_do(name):
    german, english = load_deck(name, "de"), load_deck(name, "en")
    wordless = {"text": "", "gloss": "", "suggestions": ()}
    assert [replace(c, **wordless) for c in german] == [replace(c, **wordless) for c in english]
    assert all(card.gloss for card in german)
    assert not (deck := read_deck(name, "de")).advice and not deck.losses


@pytest.mark.parametrize(
    ("stem", "fillings"),
    [
        (
            RESTS,
            {
                "deine Nase": "auf deiner Nase",
                "linke Kniekehle": "auf deiner linken Kniekehle",
                "Tischkante": "auf der Tischkante",
                "auf seiner Nase": "auf deiner Nase",
                "meinem linken Knie": "auf Max' linkem Knie",
                "Jonas' Knie": "auf deinem Knie",
                "Jonas Knie": "auf deinem Knie",
                "Lenas linkes Ohr": "auf Lenas linkem Ohr",
                "aufs Knie": "auf dem Knie",
                "am Ohr": "am Ohr",
                "unter den Tisch": "unter dem Tisch",
                "die Lehne meines Stuhls": "auf der Lehne von Max' Stuhl",
                "die Lehne deines Stuhls": "auf der Lehne deines Stuhls",
                "die Spitze seiner Nase": "auf der Spitze deiner Nase",
                "die Schulter deines linken Nachbarn": "auf der Schulter von Ben",
                "ihn": "auf dir",
                "links von deinem Knie": "links von deinem Knie",
                "dich selbst": "auf dir",
            },
        ),
        (POINTS, {"deiner Nase": "auf deine Nase", "zur Decke": "zur Decke", "mich": "auf Max"}),
    ],
)
def test_a_filling_agrees_and_speaks_to_the_drawer(stem, fillings):
    table, opening = at_blank(stem), stem.removesuffix("auf ___")
    made = {words: completed(table, words) for words in fillings}
    assert made == {words: f"{opening}{ending}." for words, ending in fillings.items()}


def test_every_suggestion_reads_right():
    endings = [
        "deinem Knie, deinem Kopf, deiner Stuhllehne, deinem Ohr",
        "die Decke, die Tür, den Tisch",
        "einem Tischbein, deinem Stuhl, deinem anderen Knöchel",
        "der Tisch, deine Schultern, deine Nase",
        "dein Kinn, die Tischkante, deine Wange, deinen Stuhl",
        "deinem Handgelenk, deinem Fuß, deiner Schulter",
        "deiner Wange, deinem Stuhl, deiner Hüfte",
        "dem Tisch, deinem Knie, deiner Nase",
        "deinem Stuhl, der Zimmerdecke, deinen Socken, der nächsten Lampe",
        "einen müden Löwen, eine Waschmaschine, eine beleidigte Ente, eine knarrende Tür",
    ]
    purple = [card for card in load_deck("guru", "de") if card.colour == "purple"]
    for card, listed in zip(purple, endings, strict=True):
        table = at_blank(card.text)
        assert [completed(table, idea) for idea in card.suggestions] == [
            card.text.replace("___", f"{ending}.") for ending in listed.split(", ")
        ]


@pytest.mark.parametrize(
    ("words", "filled"),
    [
        ("die Lampe hinter dir", ["Eine Hand liegt auf der Lampe hinter dir."]),
        ("die Vase links von dir", ["Eine Hand liegt auf der Vase links von dir."]),
        ("die Wahl liegt bei dir", []),
        ("das liegt an dir", []),
    ],
)
def test_a_filling_may_end_by_saying_where_the_thing_is(words, filled):
    assert texts(tell(at_blank(RESTS), words), "Jonas") == filled


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("das Küchenmesser", "lassen wir lieber"),
        ("dein Gesaess", "lassen wir lieber"),
        ("Max' Knie", "ohne Anfassen"),
        ("die Sitznachbarin", "ohne Anfassen"),
        ("die Person neben mir", "ohne Anfassen"),
        ("dein linker Fuß", "schonen wir bei Jonas"),
        ("Max' Stuhl", None),
        ("Bens Glas", None),
    ],
)
def test_fillings_are_vetted(words, refusal):
    table = at_blank(RESTS, no_touching=True)
    report = tell(table, "Jonas kann den linken Fuß nicht bewegen", words)
    assert bool(texts(report, "Jonas")) == (refusal is None)
    assert refusal is None or refusal in said(report)


def test_every_suggested_phrase_is_a_sentence():
    every = tuple(HOST.locale.sentences["yogi"]["intents"])
    expected = Expectation(every, players=("Anna", "Ben"), game="yogi")
    phrases = {
        re.sub(r"\{\w+\}", "Anna", phrase.replace("{names}", "Anna und Ben"))
        for key, line in HOST.locale.phrasebook.wordings.items()
        if key.startswith("yogi.")
        for phrase in re.findall(r'"([^"]+)"', " ".join((*line.first, *line.then)))
    }
    missed = {p for p in phrases if not HOST.locale.understand(p, expected, near=False)}
    assert missed == {"dein Stuhl"}  # a filling


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (GERMAN_DECK, "de"),
        ("Farbe,Text\ngreen,Lächle.\n", "de"),
        ("colour,text\nGruen,Lächle.\n", "de"),
        ("karten:\n  - {farbe: grün, text: Lächle}\n", "de"),
        (ENGLISH_DECK, "en"),
        ("colour,text,Farbe\ngreen,Smile.,grün\n", "en"),
    ],
)
def test_headings_and_colours_tell_the_language(tmp_path, text, language):
    for hosts in ("en", "de"):
        deck = read_deck(write(tmp_path / "deck.txt", text), hosts)
        assert (deck.language, deck.cards[0].colour) == (language, "green")


def test_body_parts_may_be_german_and_are_guessed(tmp_path):
    rows = "Farbe;Text;belegt\ngrün;Heb den linken Fuß.;\nviolett;Halte ___;rechte Hand\n"
    first, second = load_deck(write(tmp_path / "deck.csv", rows), "de")
    assert (first.needs, second.holds) == (("left foot",), ("right hand",))


def test_an_export_reads_back(tmp_path):
    (path := tmp_path / "guru.csv").write_bytes(export(YOGI, "guru"))
    assert path.read_text(encoding="utf-8-sig").startswith('"Farbe"')
    assert load_decks([str(path)], "en") == (load_deck("guru", "de"), "de")


def test_built_in_cards_follow_a_file_and_two_languages_do_not_mix(tmp_path):
    german = write(tmp_path / "a.csv", GERMAN_DECK)
    assert load_decks(["guru", german], "en")[0][:-1] == load_deck("guru", "de")
    with pytest.raises(BadInput, match="different languages"):
        load_decks([german, write(tmp_path / "b.csv", ENGLISH_DECK)], "en")


def test_an_english_deck_plays_in_english(tmp_path):
    table = open_table("yogi", host=HOST, deck=[write(tmp_path / "a.csv", ENGLISH_DECK)])
    assert says(table.report.say[0], "yogi.deck_language", language="en")
    assert texts(tell(table, "draw a card"), "Ana") == ["Smile."]


def test_a_rematch_with_a_german_deck_is_in_german(tmp_path):
    write(tmp_path / "decks/party.csv", GERMAN_DECK)
    with open_table("yogi", "Ana,Ben", folder=tmp_path) as table:
        report = tell(table, "Ben is out", "yes", "the party deck")
        assert says(report, "yogi.deck_language", language="de")
        assert "Lächle." in said(tell(table, "Karte ziehen"))
