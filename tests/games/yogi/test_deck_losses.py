"""Nothing in a deck file is dropped, cut short or changed without a word."""

import datetime
import re

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from benchmarks.harness.workbooks import ods, ods_cell, ods_row, rewritten, xlsx
from voice_host.games.yogi.decks.files import BUILT_IN, load_deck, read_deck
from voice_host.system.errors import BadInput

HEADER = ["colour", "text"]
HUM, YAWN = ["green", "Hum"], ["green", "Yawn"]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "deck.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(str(path), "en")

    return read


def texts(deck):
    return [card.text for card in deck.cards]


def card(text):
    return f"cards:\n  - colour: green\n    by: Zoë\n    text: {text}\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("colour,text,by\ngreen,Sway, as a tree does", 'row 2: .* before "as a tree does"'),
        ("colour;text;by\ngreen;Sway; then stop", "row 2: ';' ends the text"),
        ("colour,text,\ngreen,Sway, Ben", 'row 2: .* before "Ben"'),
        ("colour,text,suggestions\ngreen,Sway, slowly", 'row 2: .* before "slowly"'),
        ("colour,text,by\ngreen,Count to 1,000", 'row 2: .* before "000"'),
        ("colour,text,easy\ngreen,Sway, slowly", 'row 2: easy is "slowly"'),
        (card("Be the #2 seed"), 'line 2: # begins a comment, .* before "#2 seed"'),
        (card("#1 fans cheer"), "line 2: # begins a comment"),
        (card("!Freeze now"), "line 4: YAML drops '!Freeze'"),
        ("cards: [{colour: blue, text: Bow, and shout: hooray}]", 'cuts off "and shout"'),
        ("colour,text,tuches\ngreen,Hum,yes", '"tuches". Did you mean touches?'),
        ("colour,text,need\ngreen,Hum,\ngreen,Yawn,neck", 'row 3: .*"need". Did you mean needs?'),
        ("My cards\ncolur;text\ngreen;Hum", 'row 2: .*"colur". Did you mean colour?'),
        ("cards: [{colour: green, text: Hum, esay: no}]", '"esay". Did you mean easy?'),
    ],
)
def test_a_slip_that_would_change_a_card_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        "colour,text,notes\ngreen,Hum,by Ana",
        'colour,text,notes\ngreen,"Hum", by Ana',
        "colour,text,easy\ngreen,Hum, yes",
        'colour,text,gloss\ngreen,"Hum",like a bee',
        "colour,text,gloss\ngreen,Hum,Make a low sound.",
        "colour,text,next,eazy\ngreen,Hum,7,",
        card("Hum  #favourite"),
        card("'Hum' # favourite"),
        "cards: [{colour: green, text: Hum, added by: Ana}]",
    ],
)
def test_what_only_resembles_a_slip_is_read(read, content):
    deck = read(content)
    assert (texts(deck), deck.losses) == (["Hum"], ())


@pytest.mark.parametrize(
    ("content", "rest"),
    [
        ("colour, text, notes\ngreen, Hum, softly", "softly"),
        ("colour,text,gloss\ngreen,Hum,softly", "softly"),
        ("colour,text,notes\ngreen,Hum,like a bee", "like a bee"),
        ("Farbe,Text,Notiz\ngrün,Hum,wie eine Biene", "wie eine Biene"),
        (card("Hum # softly"), "# softly"),
    ],
)
def test_what_may_be_a_slip_is_read_with_a_warning(read, content, rest):
    deck = read(content)
    assert texts(deck) == ["Hum"]
    assert f'before "{rest}"' in deck.losses[0]


def test_glosses_that_all_begin_small_are_the_writers_habit(read):
    assert read("colour,text,gloss\ngreen,Hum,make a sound\ngreen,Yawn,look tired").losses == ()


def test_a_longer_heading_for_a_missing_column_gets_a_warning(read):
    (loss,) = read("colour,text,touches a neighbour\ngreen,Hum,yes").losses
    assert "Did you mean touches?" in loss


def hide_row(book):
    book["Cards"].row_dimensions[3].hidden = True


def flatten_row(book):
    book["Cards"].row_dimensions[3].height = 0.25


def hide_sheet(book):
    book["Old"].sheet_state = "hidden"


def striking(cell):
    def strike(book):
        book["Cards"][cell].font = Font(strike=True)

    return strike


STRUCK = 'table:style-name="struck"'
STRUCK_COLUMN = '<table:table-column/><table:table-column table:default-cell-style-name="heir"/>'
PLAIN = 'table:style-name="Default"'
LEFT_OUT = {
    "struck text": (xlsx(striking("B3"), Cards=[HEADER, HUM, YAWN]), "row 3 .* struck out"),
    "struck colour": (xlsx(striking("A2"), Cards=[HEADER, YAWN, HUM]), "row 2 .* struck out"),
    "ods struck": (
        ods(Cards=[HEADER, HUM, [ods_cell(text, STRUCK) for text in YAWN]]),
        "row 3 .* struck out",
    ),
    "ods struck by its column": (
        ods(Cards=[STRUCK_COLUMN, *([a, ods_cell(b, PLAIN)] for a, b in (HEADER, HUM)), YAWN]),
        "row 3 .* struck out",
    ),
    "hidden row": (xlsx(hide_row, Cards=[HEADER, HUM, YAWN]), "row 3 .* hidden"),
    "row of no height": (
        rewritten(xlsx(flatten_row, Cards=[HEADER, HUM, YAWN]), 'ht="0.25"', 'ht="0"'),
        "row 3 .* hidden",
    ),
    "error": (xlsx(Cards=[HEADER, ["green", "#NUM!"], HUM]), "row 2 .* text holds the error #NUM!"),
    "formula": (xlsx(Cards=[HEADER, HUM, ["=A2", "=B2"]]), "row 3 .* no saved result"),
    "date": (xlsx(Cards=[HEADER, HUM, ["green", datetime.date(2026, 1, 2)]]), "row 3 .* a date"),
    "other sheet": (xlsx(Cards=[HEADER, HUM], Extra=[YAWN]), 'sheet "Extra" .* no headings'),
    "hidden sheet": (xlsx(hide_sheet, Old=[HEADER, YAWN], New=[HEADER, HUM]), '.*"Old" .* hidden'),
    "sorted": (xlsx(Cards=[["blue", "Yawn"], HEADER, HUM]), "row 1 .* above the headings"),
    "struck in Markdown": ("colour,text\ngreen,Hum\ngreen,~~Yawn~~", "row 3 .* struck out"),
    "csv error": ("colour,text\ngreen,Hum\ngreen,#REF!", "row 3 .* error #REF!"),
    "csv sorted": ("blue;Yawn\ncolour;text\ngreen;Hum", "row 1 .* above the headings"),
    "ods filtered": (
        ods(Cards=[HEADER, HUM, ods_row(*YAWN, attributes='table:visibility="filter"')]),
        "row 3 .* hidden",
    ),
    "ods error": (
        ods(Cards=[HEADER, HUM, ["green", ods_cell("#BEZUG!", 'calcext:value-type="error"')]]),
        "row 3 .* error #BEZUG!",
    ),
    "ods hidden sheet": (ods("Old", Old=[HEADER, YAWN], New=[HEADER, HUM]), '.*"Old" .* hidden'),
}


@pytest.mark.parametrize("name", LEFT_OUT)
def test_what_is_left_out_is_listed(read, name):
    content, reason = LEFT_OUT[name]
    deck = read(content)
    assert texts(deck) == ["Hum"]
    (loss,) = deck.losses
    assert re.match(reason, loss)


def rich(*runs):
    """Every second run is struck out."""
    blocks = (TextBlock(InlineFont(strike=bool(n % 2)), run) for n, run in enumerate(runs))
    return CellRichText(*blocks)


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


STRUCK_WORDS = {
    "html": "colour,text\ngreen,Hum <del>softly</del> now",
    "xlsx": xlsx(Cards=[HEADER, ["green", rich("Hum", " softly ", "now")]]),
    "xlsx, in a struck cell": xlsx(
        striking("B2"), Cards=[HEADER, ["green", rich("Hum ", "softly", " now")]]
    ),
    "ods": ods(Cards=[HEADER, ["green", f"Hum {span('T1', 'softly')} now"]]),
    "ods, in a struck cell": ods(
        Cards=[
            HEADER,
            ["green", ods_cell(f"{span('T2', 'Hum')} softly {span('T2', 'now')}", STRUCK)],
        ]
    ),
}


@pytest.mark.parametrize("name", STRUCK_WORDS)
def test_struck_out_words_are_left_out_and_listed(read, name):
    deck = read(STRUCK_WORDS[name])
    assert texts(deck) == ["Hum now"]
    (loss,) = deck.losses
    assert re.match('row 2: "softly" is struck out', loss)


def test_a_struck_out_mark_does_not_count(read):
    deck = read(xlsx(striking("C2"), Cards=[[*HEADER, "easy"], [*HUM, "yes"], [*YAWN, "yes"]]))
    assert [card.easy for card in deck.cards] == [False, True]


def test_excels_strict_format_is_read(read):
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    book = xlsx(Cards=[HEADER, HUM])
    for name in ("spreadsheetml/2006/main", "officeDocument/2006/relationships"):
        book = rewritten(book, f"{usual}/{name}", f"{strict}/{name.replace('/2006', '')}")
    assert texts(read(book)) == ["Hum"]


def test_a_deck_with_every_row_left_out_says_why(read):
    with pytest.raises(BadInput, match=r"(?s)empty.*row 2 is left out"):
        read(xlsx(Cards=[HEADER, ["green", "#REF!"]]))


def test_a_game_logs_that_cards_are_missing(tmp_path, caplog):
    (path := tmp_path / "deck.xlsx").write_bytes(LEFT_OUT["hidden row"][0])
    load_deck(str(path), "en")
    assert "row 3 is left out" in caplog.text


def test_a_formula_counts_by_its_saved_result(read):
    unsaved = xlsx(Cards=[HEADER, ["green", "=Z9"], ["=Y9", None]])
    saved = rewritten(unsaved, "><f>Z9</f><v>", ' t="str"><f>Z9</f><v>Hum')
    deck = read(rewritten(saved, "><f>Y9</f>", ' t="str"><f>Y9</f>'))
    assert (texts(deck), deck.losses) == (["Hum"], ())


def test_excels_shared_strings_are_read_without_their_fonts_and_codes(read):
    shared = (
        '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si>'
        "<r><t>Hum_x000D_\n</t></r><r><rPr><b/></rPr><t>loudly</t></r>"
        '<rPh sb="0" eb="1"><t>no</t></rPh></si></sst>'
    )
    book = rewritten(
        xlsx(Cards=[HEADER, HUM]), 't="inlineStr"><is><t>Hum</t></is>', 't="s"><v>0</v>'
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/></Types>'
    book = rewritten(book, "</Types>", listed, {"xl/strings.xml": shared})
    assert texts(read(book)) == ["Hum loudly"]


def test_libreoffices_spaces_fonts_notes_and_repeats_are_read(read):
    note = "<office:annotation><text:p>a note</text:p></office:annotation>"
    text = "<text:p>Hum<text:s/><text:span>very</text:span></text:p><text:p>loudly</text:p>"
    cells = ("green", f"<table:table-cell>{note}{text}</table:table-cell>")
    twice = ods_row(*cells, attributes='table:number-rows-repeated="2"')
    assert texts(read(ods(Cards=[HEADER, twice]))) == ["Hum very loudly"] * 2


FLAGGED = [[*HEADER, "touches"], [*HUM, "yes"], ["", "Yawn"], ["blue", "Sigh"]]
SPAN = 'table:number-rows-spanned="2"'
COVERED = "<table:covered-table-cell/>"


def merging(*ranges):
    def merge(book):
        for cells in ranges:
            book["Cards"].merge_cells(cells)

    return merge


MERGED = {
    "xlsx": xlsx(merging("A2:A3", "C2:C3"), Cards=FLAGGED),
    "ods": ods(
        Cards=[
            FLAGGED[0],
            [ods_cell("green", SPAN), "Hum", ods_cell("yes", SPAN)],
            [COVERED, "Yawn", COVERED],
            FLAGGED[3],
        ]
    ),
}


@pytest.mark.parametrize("name", MERGED)
def test_a_merged_cell_counts_for_each_of_its_rows(read, name):
    found = [(card.colour, card.touches) for card in read(MERGED[name]).cards]
    assert found == [("green", True), ("green", True), ("blue", False)]


def test_a_card_that_is_two_rows_high_is_one_card(read):
    rows = [[*HEADER, "by"], [*HUM, "Ana"], [None, None, "Ben"]]
    assert texts(read(xlsx(merging("A2:A3", "B2:B3"), Cards=rows))) == ["Hum"]


def test_cells_far_apart_cost_nothing(read):
    def scatter(book):
        for number in range(80):
            book.create_sheet(f"Far {number}")["CV1048576"] = "here"

    deck = read(xlsx(scatter, Cards=[HEADER, HUM]))
    assert (texts(deck), len(deck.losses)) == (["Hum"], 80)


CROWDED = {
    "merged": rewritten(xlsx(merging("D4:D5"), Cards=[HEADER, HUM]), '"D4:D5"', '"D4:XFD999999"'),
    "xlsx": rewritten(xlsx(Cards=[HEADER, HUM]), "</row></s", "<c/>" * 600_000 + "</row></s"),
    "ods": ods(Cards=[HEADER, ods_row(*HUM, attributes='table:number-rows-repeated="999999999"')]),
}


@pytest.mark.parametrize("name", CROWDED)
def test_a_small_file_of_countless_cells_is_refused(read, name):
    with pytest.raises(BadInput, match="too many cells"):
        read(CROWDED[name])


@pytest.mark.parametrize(("yes", "no"), [("WAHR", "FALSCH"), ("VRAI", "FAUX"), ("PRAWDA", "FAŁSZ")])
def test_tick_boxes_are_read_in_the_spreadsheets_language(read, yes, no):
    deck = read(f"colour;text;easy\ngreen;Hum;{yes}\ngreen;Yawn;{no}")
    assert [card.easy for card in deck.cards] == [True, False]


def test_a_guessed_encoding_is_named(read):
    deck = read("colour;text\ngreen;Połóż dłoń na głowie".encode("cp1250"))
    assert texts(deck) == ["Połóż dłoń na głowie"]
    assert "cp1250" in deck.losses[0]


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        ("green,Hum\nblue,Hum\ngreen,hum!", "row 4 repeats row 2"),
        ("purple,Before drawing greet ___", "row 2: .* will act as green. Set acts_as to blue"),
        ("purple,This card is on ___", "row 2: .* Set acts_as to orange"),
        ("green,Hum,,Ana\ngreen,Yawn,,Ben", 'row 2: "by" is not part of a card'),
    ],
)
def test_advice(read, rows, advice):
    (given,) = read(f"colour,text,acts_as,by\n{rows}").advice
    assert re.match(advice, given)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_built_in_decks_get_no_warning(name):
    deck = read_deck(name, "en")
    assert deck.losses == deck.advice == ()
