import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.harness.workbooks import ods, rewritten, xlsx
from voice_host.games.yogi.cards import suits
from voice_host.games.yogi.decks.files import load_deck, read_deck
from voice_host.system.errors import BadInput
from voice_host.system.messages import tr, translated
from voice_host.table.assembly import load_host

ROWS = [
    ["colour", "text", "acts_as"],
    ["green", "Touch the café's table", ""],
    ["blue", "Before drawing, clap", ""],
    ["purple", "This card rests on ___", "orange"],
]
CARDS = [
    ("green", "Touch the café's table", "green"),
    ("blue", "Before drawing, clap", "blue"),
    ("purple", "This card rests on ___", "orange"),
]
CLEAN = """colour,text,acts_as
green,Touch the café's table,
blue,"Before drawing, clap",
purple,This card rests on ___,orange
"""
YAML = """cards:
  - {colour: green, text: Touch the café's table}
  - Color: BLUE
    Text: Before drawing, clap
    note: loudly
  - {colour: purple, text: This card rests on [blank], acts_as: orange}
"""


def table(delimiter, rows=ROWS):
    return "".join(delimiter.join(row) + "\n" for row in rows)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")

    def load(content, name="deck.csv"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_deck(str(folder / name), "en")

    return load


FORMS = {
    "clean.csv": CLEAN,
    "semicolons.csv": table(";"),
    "unicode-text.txt": table("\t").replace("\n", "\r\n").encode("utf-16"),
    "windows.csv": table(";").encode("cp1252"),
    "old-mac.csv": CLEAN.replace("\n", "\r"),
    "marked.csv": CLEAN.encode("utf-8-sig"),
    "declared.csv": "sep=^\n" + table("^"),
    "title.csv": 'Our 12" cards, version 2, final\n\n' + table(";"),
    "empty-rows.csv": CLEAN.replace("\n", "\n,,\n\n"),
    "filled-down.csv": CLEAN + ",,green\n" * 3,
    "columns.csv": table(";", [["x", *row[::-1], ""] for row in ROWS]),
    "case.csv": CLEAN.replace("colour,text,acts_as", "COLOR,Text,Acts as").replace("blue", "Blue"),
    "spaces.csv": table(" ;\xa0 ").replace("the ", "the  "),
    "spaced-quotes.csv": CLEAN.replace(',"Before drawing, clap"', ', "Before drawing, clap" '),
    "two-headers.csv": CLEAN.replace("purple", "colour,text,acts_as\n# the best one\npurple"),
    "broken-line.csv": CLEAN.replace("drawing, ", "drawing,\n"),
    "deck.yaml": YAML,
    "yaml.txt": YAML,
    "list.yml": YAML.removeprefix("cards:\n"),
    "deck.xlsx": xlsx(Notes=[["hello"]], Cards=[["Our deck"], [], *ROWS]),
    "deck.ods": ods(Cards=[["Our deck"], [], *ROWS]),
    "workbook.csv": xlsx(Cards=ROWS),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_file_as_people_save_it_gives_the_same_cards(load, name):
    cards = load(FORMS[name], name)
    assert [(card.colour, card.text, card.kind) for card in cards] == CARDS
    assert cards == load(CLEAN)


@pytest.mark.parametrize(
    "blank",
    [
        " _",
        "__",
        " " + "_" * 400,
        " _ _ _",
        " [Blank]",
        " [ blank ]",
        r" \_",
        r" \_\_\_",
        r" \[blank\]",
    ],
)
def test_a_blank_may_have_any_length(load, blank):
    assert load(f"colour,text\npurple,A hand on{blank}")[0].text == "A hand on ___"


@pytest.mark.parametrize(
    ("pasted", "text"),
    [
        (
            "<p>Lift <B>one</B>&nbsp;toe<br/>and don&#39;t wobble</p>",
            "Lift one toe and don't wobble",
        ),
        ("<span style='color: red'>Lau</span>gh &amp; wave", "Laugh & wave"),
        ("Lift **one** toe, *very* `slowly`", "Lift one toe, very slowly"),
        (r"Don\'t blink\!\nSmile", "Don't blink! Smile"),
        (r"Look left\right", "Look left/right"),
        *((text, text) for text in ("Say <your name> <3", "Work out 2*3*4", "Sing R&B&nothing")),
    ],
)
def test_pasted_markup_becomes_plain_words(load, pasted, text):
    (card,) = load(f"colour\ttext\tgloss\ngreen\t{pasted}\t{pasted}")
    assert card.text == card.gloss == text


def test_a_terminals_colour_codes_are_not_read_aloud(load):
    cards = load("colour,text\n" + "green,Smile\n" * 30 + "green,\x1b[1;32mSmile\x1b[0m")
    assert {card.text for card in cards} == {"Smile"}


def test_an_entity_does_not_split_a_list(load):
    (card,) = load("colour,text,suggestions\npurple,On ___,Tom&#39;s hat<br>a&nbsp;cat")
    assert card.suggestions == ("Tom's hat", "a cat")


@pytest.mark.parametrize(("language", "start"), [("en", "colour,text"), ("de", "Farbe,Text")])
@pytest.mark.parametrize(
    ("label", "cell", "field"),
    [
        ("touches others", "x", "touches"),
        ("easy", "x", "easy"),
        ("means: {gloss}", "Rest it", "gloss"),
        ("needs {parts}", "neck", "needs"),
        ("holds {parts}", "neck", "holds"),
        ("suggests {fillings}", "a cat", "suggestions"),
        ("acts as {colour}", "orange", "acts_as"),
    ],
)
def test_each_word_that_check_shows_is_a_heading(load, language, start, label, cell, field):
    with translated(load_host(language=language).locale.messages):
        heading = tr(label).partition("{")[0]
    filled, empty = load(f"{start},{heading}\npurple,On ___,{cell}\npurple,On ___,")
    assert getattr(filled, field) != getattr(empty, field)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "deck.csv").write_text(content, "utf-8")
        return read_deck(str(tmp_path / "deck.csv"), "en")

    return read


@pytest.mark.parametrize(
    ("content", "language", "needs"),
    [
        ("color;text;easy\ngreen;Leg einen Daumen ans Kinn;VRAI", "de", ("hand",)),
        ("Farbe;Text;leicht\ngrün;Keep your leg straight;ja", "en", ("leg",)),
        ("Farbe;Text\ngrün;Arm hoch!", "de", ("arm",)),
        ("Farbe;Text\ngrün;Nicke!", "de", ("neck",)),
        ('colour;text\ngreen;Shout "Ein Hoch auf dich und die Liebe"', "en", ()),
        ("colour;text\ngreen;Pose la main sur le nez du voisin", "en", ()),
    ],
)
def test_the_cards_words_tell_the_language_before_the_headings_do(read, content, language, needs):
    deck = read(content)
    assert (deck.language, deck.cards[0].needs, deck.losses) == (language, needs, ())


def test_a_card_in_another_language_than_its_deck_gets_a_warning(read):
    deck = read("colour;text\ngreen;Keep still\ngreen;Wave at the sky\ngreen;Leg dich auf das Sofa")
    (loss,) = deck.losses
    assert (deck.language, loss[:5]) == ("en", "row 4")


def test_every_problem_is_reported_at_once_with_its_row(load):
    with pytest.raises(BadInput) as refusal:
        load(
            "Title\ncolour,text,acts_as,easy,holds\n"
            "pink,Wave\n"
            "\n"
            "purple,A hand\n"
            "purple,___ on ___,purple\n"
            "green,A hand on ___\n"
            ",Smile,,perhaps,tail\n"
            "green,\n"
            "green,Smile,blue\n"
        )
    assert [line.strip().split(". ")[0] for line in str(refusal.value).splitlines()[1:]] == [
        'row 3: unknown colour "pink"',
        "row 5: a purple card needs a blank",
        "row 6: a purple card has one blank, and this has 2",
        'row 6: unknown acts_as "purple"',
        "row 7: only a purple card has a blank, and this is green",
        "row 8: the colour is missing",
        'row 8: unknown body part "tail" in holds',
        'row 8: easy is "perhaps"',
        "row 9: the text is missing",
        "row 10: only a purple card can act as blue",
    ]


REFUSED = {
    "nothing.csv": ("", "the deck is empty"),
    "header.csv": ("colour,text\n,\n", "the deck is empty"),
    "none.yaml": ("cards: []", "the deck is empty"),
    "headless.csv": ("green,Wave", "no row names the columns"),
    "twice.csv": ("colour,color,text\ngreen,blue,Wave", "columns 1 and 2 both mean colour"),
    "comma.csv": ("colour,text\ngreen,Wave, gently", 'row 2: .* where "gently" belongs'),
    "cut.csv": ("colour,text,note\nblue,Before drawing,clap", "row 2: the text stops after"),
    "quote.csv": ('colour,text\ngreen,"Wave\ngreen,Smile', "row 2: a quote opens here"),
    "long.csv": ("colour,text\ngreen," + "la " * 200, "row 2: the text is over 300"),
    "endless.csv": ("colour,text\ngreen," + "la" * 99_999, "row 2: a cell is far too long"),
    "many.csv": ("colour,text\n" + "green,Wave\n" * 5001, "row 5002: .* 5,000 cards at most"),
    "comma.yaml": ("- {colour: green, text: Wave, gently}", 'line 1: a comma cuts off "gently"'),
    "scalar.yaml": ("cards:\n  - Wave", "line 2: this is not a card"),
    "nested.yaml": ("- colour: green\n  text: {a: b}", "text must be plain text"),
    "other.yaml": ("name: Ana", "a deck has one key `cards:`"),
    "row.xlsx": (xlsx(Cards=[[], *ROWS, [], ["red", 7]]), 'row 7: unknown colour "red"'),
    "sheets.xlsx": (xlsx(A=ROWS, B=ROWS), 'sheets "A" and "B" both hold cards'),
    "cut.xlsx": (xlsx(Cards=ROWS)[:900], "damaged"),
    "swollen.xlsx": (rewritten(xlsx(Cards=ROWS), "clap", " " * 6_000_000), "unpacks to over 5 MB"),
    "old.xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"Save it as \.xlsx or CSV"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_or_ambiguous_file_is_refused_with_the_cause(load, name):
    content, cause = REFUSED[name]
    with pytest.raises(BadInput, match=cause):
        load(content, name)


def test_five_thousand_cards_are_allowed(load):
    assert len(load("colour,text\n" + "green,Wave\n" * 5000)) == 5000


def test_a_misspelt_deck_name_lists_the_right_ones():
    with pytest.raises(BadInput, match="guru, original"):
        load_deck("gurru", "en")


@pytest.mark.parametrize(
    ("text", "ruled_out_by", "allowed_by"),
    [
        ("Keep your left little finger up", "left arm", "right arm"),
        ("Clap twice", "right hand", "legs"),
        ("One heel stays up", "feet", "left leg"),
        ("Lift each foot in turn", "left leg", "arms"),
        ("Wink at your left-hand neighbour", "eyes", "hands"),
        ("A hand on your neighbour's head", "touching", "left hand"),
        ("Nod at another player", "neck", "touching"),
        ("This card sits on the back of your chair", "orange", "back"),
    ],
)
def test_undeclared_parts_are_guessed_from_the_text(load, text, ruled_out_by, allowed_by):
    (card,) = load(f"colour,text\norange,{text}")
    assert not suits(card, {ruled_out_by})
    assert suits(card, {allowed_by})


def test_declared_parts_beat_the_guess(load):
    (card,) = load("colour,text,needs,holds\ngreen,Give me a hand,none,Both Feet up; neck")
    assert (card.needs, card.holds) == ((), ("feet up", "neck"))


@pytest.mark.parametrize(
    ("mark", "easy"), [("", [0, 0]), ("x", [1, 0]), ("Yes.", [1, 0]), ("No", [0, 0])]
)
def test_a_card_is_easy_only_if_it_is_marked_so(load, mark, easy):
    assert [card.easy for card in load(f"colour,text,easy\ngreen,A,{mark}\ngreen,B,")] == easy


def test_a_purple_card_always_has_suggestions(load):
    own, default = load("colour,text,suggestions\npurple,On ___,a cat | a dog; \npurple,At ___,")
    assert own.suggestions == ("a cat", "a dog")
    assert "the table" in default.suggestions


PIECES = st.sampled_from([*',;\t\n"{}[]:-&*#_ é', "colour", "text", "green", "purple", "holds"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(["clean.csv", "deck.yaml"]), st.integers(0, 170), st.lists(PIECES))
def test_a_mangled_file_gives_sound_cards_or_a_refusal(load, name, place, pieces):
    with contextlib.suppress(BadInput):
        cards = load(FORMS[name][:place] + "".join(pieces) + FORMS[name][place:], name)
        assert all(card.text.count("___") == (card.colour == "purple") for card in cards)
