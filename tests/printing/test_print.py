"""The PDFs are read back with poppler."""

import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.support import tables
from voice_host.cli.printing import app_for, captions
from voice_host.games.yakari.board import SYMBOLS
from voice_host.games.yakari.boards.files import MAX_SPACES
from voice_host.games.yogi.decks.files import load_deck
from voice_host.games.yogi.sheets import HEIGHT, WIDTH
from voice_host.language.meaning import Expectation
from voice_host.printing import fonts
from voice_host.printing.phrases import common_captions, wordings
from voice_host.system.errors import BadInput
from voice_host.table.assembly import load_host

POINTS = 72 / 25.4


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = CliRunner().invoke(app_for(list(arguments)), arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result


def poppler(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def print_card(text):
    Path("deck.csv").write_text(f"colour\ttext\ngreen\t{text}\n", encoding="utf-8")
    return run("yogi", "--deck", "deck.csv")


def squeezed(text):
    return re.sub(r"[\s_\u202a-\u202e]", "", text)


def text_of(pdf):
    return squeezed(poppler("pdftotext", "-raw", pdf, "-"))


@pytest.mark.parametrize(("paper", "name"), [("a4", "(A4)"), ("Letter", "(letter)")])
def test_a_yakari_set_has_a_board_pieces_and_a_die(paper, name):
    run("yakari", "--paper", paper)
    info = poppler("pdfinfo", "yakari.pdf")
    assert name in info
    assert re.search(r"Pages: +3\n", info)
    assert re.search("Thepieces.*Red.*Blue.*Yellow.*Green.*Thedie", text_of("yakari.pdf"))


def test_a_german_set_is_in_german():
    assert "3 Blatt" in run("yakari", "--language", "de").stdout
    assert re.search("DieFiguren.*Rot.*Blau.*Gelb.*Grün.*DerWürfel", text_of("yakari.pdf"))


def test_the_board_shows_each_symbol_in_its_colour():
    run("yakari")
    poppler("pdftoppm", "-r", "50", "-singlefile", "yakari.pdf", "board")
    shown = {bytes(rgb).hex() for _, rgb in Image.open("board.ppm").getcolors(1 << 20)}
    assert {"e9b07d", "f0679f", "ffdb4a", "3a9be0", "b5693a", "9a72dd"} <= shown


@pytest.mark.parametrize(("spaces", "sheets"), [(42, 2), (MAX_SPACES, 4)])
def test_a_long_board_is_spread_over_sheets(spaces, sheets):
    Path("long.yaml").write_text(
        f"track: {list(SYMBOLS) * (spaces // 6)}\n"
        "colours: {pink: {entry: 0, finish: [sun]}, black: {entry: 6, finish: [sun]}}"
    )
    run("yakari", "--board", "long.yaml", "-o", "long.pdf")
    assert re.search(f"Part{sheets}of{sheets}.*Pink.*Black", text_of("long.pdf"))


def test_every_card_of_a_deck_is_printed():
    run("yogi")
    printed = text_of("yogi.pdf")
    assert [card for card in load_deck("guru", "en") if squeezed(card.text) not in printed] == []


@pytest.mark.parametrize("text", ["{nb} <a name> --b-- (c) & d", "Połóż dłoń", "Ладонь на лбу"])
def test_users_text_stays_text(text):
    print_card(text)
    assert squeezed(text) in text_of("yogi.pdf")


@pytest.mark.parametrize("text", ["W" * 300, "Wave wildly " * 25, "שים יד על הראש " * 19])
def test_the_longest_text_fits_its_card(text):
    print_card(text)
    boxes = re.findall(r'xMax="(.*?)" yMax="(.*?)"', poppler("pdftotext", "-bbox", "yogi.pdf", "-"))
    right, bottom = (210 - WIDTH) / 2, (297 - HEIGHT) / 2
    assert boxes
    assert all(float(x) < right * POINTS and float(y) < bottom * POINTS for x, y in boxes)
    assert len(text_of("yogi.pdf")) > len(squeezed(text))


@pytest.mark.parametrize(
    "word", ["Zeigefingerknöchel", "достопримечательность", "Ohrläppchenspitze,"]
)
def test_a_long_word_is_set_smaller_and_stays_whole(word):
    print_card(f"Ein {word} hier")
    assert word in poppler("pdftotext", "-raw", "yogi.pdf", "-").split()


def test_a_word_too_long_for_small_type_breaks_with_a_hyphen():
    word = "Überraschungsgeburtstagskuchenkerzenhalter"
    print_card(word)
    lines = poppler("pdftotext", "-raw", "yogi.pdf", "-").splitlines()
    assert word in "".join(line.removesuffix("-") if "-" in line else f"{line} " for line in lines)


def test_letters_that_no_font_has_are_reported(monkeypatch, tmp_path):
    (tmp_path / "broken.ttf").write_text("not a font")
    monkeypatch.setattr(fonts, "FOLDERS", (tmp_path,))
    assert "no installed font has 手" in print_card("A 手 up").stderr


@pytest.mark.parametrize("game", ["yogi", "yakari"])
def test_every_sentence_on_the_sheet_is_understood(game):
    host = load_host()
    text, sheet = common_captions(host.locale), captions(host.games[game])["phrases"]
    listed = tuple(i for rows in (sheet["sections"] | text["any_time"]).values() for i in rows)
    expected = Expectation(listed, players=tuple(sheet["examples"]["player"]), game=game)
    run("phrases")
    printed = text_of("phrases.pdf")
    for intent in listed:
        for sentence in wordings(host.locale.intents(game), intent, {**text, **sheet}):
            assert squeezed(sentence) in printed
            assert host.locale.understand(sentence, expected).intent == intent, sentence
            names = (*sheet["examples"]["name"], *sheet["examples"]["player"])
            assert all(sentence.split().count(name) < 2 for name in names), sentence


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("yakari --board untracked", "your own"),
        ("yakari --deck guru", "--deck is for Yogi"),
        ("yogi --board standard", "--board is for Yakari"),
        ("yogi --deck box", "does not know the box"),
        ("yogi -o nowhere/cards.pdf", "no folder"),
        ("yogi -o .", "not a PDF"),
    ],
)
def test_bad_usage(arguments, message):
    with pytest.raises(BadInput, match=message):
        run(*arguments.split())


def test_a_file_that_is_no_pdf_is_never_overwritten():
    Path("deck.csv").write_text("colour,text")
    with pytest.raises(BadInput, match="not a PDF"):
        run("yogi", "-o", "deck.csv")
    assert Path("deck.csv").read_text() == "colour,text"


def test_an_error_reaches_the_user_as_a_message():
    result = tables.run("print", "yogi", "--deck", "gone.csv")
    assert result.returncode == 2
    assert result.stderr.startswith(b"voice-host: gone.csv: there is no such file.")
