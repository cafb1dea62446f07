"""The messages about users' files, in each language."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import voice_host
from voice_host.games.yakari.board import COLOURS, SYMBOLS
from voice_host.games.yogi.cards import CARD_PARTS, split_hold
from voice_host.games.yogi.decks.files import BUILT_IN, read_deck
from voice_host.language.load import languages
from voice_host.system.errors import BadInput
from voice_host.system.messages import tr, translated
from voice_host.table.assembly import load_host
from voice_host.table.installed import parts_of
from voice_host.table.seating import Seating, line_up

OTHERS = languages()[1:]


@pytest.fixture(scope="module")
def in_the_code():
    sources = (path.read_text("utf-8") for path in Path(voice_host.__file__).parent.rglob("*.py"))
    nodes = (node for text in sources if "tr(" in text for node in ast.walk(ast.parse(text)))
    calls = (n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "tr")
    return {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_translated_and_none_is_left_over(language, in_the_code):
    host = load_host(language=language)
    messages = host.locale.messages
    needs = {check.NEEDS for check in parts_of(host.games.values(), "check").values()}
    assert (in_the_code | needs) - set(messages) == set()
    assert {english for english in messages if fields(english)} - in_the_code == set()
    assert [english for english, own in messages.items() if fields(own) - fields(english)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_so_is_every_word_that_check_shows(language):
    cards = [card for deck in BUILT_IN for card in read_deck(deck, language).cards]
    poses = {split_hold(hold)[1].removeprefix("not ") for card in cards for hold in card.holds}
    words = {*COLOURS, *SYMBOLS, *CARD_PARTS, *poses} - {"", "orange"}
    assert words - set(load_host(language=language).locale.messages) == set()


def test_a_translation_ends_with_its_block():
    with translated({"row {number}": "Zeile {number}"}):
        assert tr("row {number}", number=3) == "Zeile 3"
    assert tr("row {number}", number=3) == "row 3"


@pytest.mark.parametrize(
    ("game", "option", "name", "content", "message"),
    [
        ("yogi", "deck", "a.csv", "Farbe,Text\ngrau,Lach", 'Zeile 2: "grau" unter Farbe.* grün, '),
        (
            "yakari",
            "board",
            "a.yaml",
            "strecke: [yakari]",
            "Zeile 1: Ein Spielplan braucht 'farben",
        ),
        ("yakari", "board", "a.yaml", "strecke: [{", "kein gültiges YAML"),
    ],
)
def test_a_faulty_file_is_refused_in_german(tmp_path, game, option, name, content, message):
    (path := tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(BadInput, match=message):
        line_up(load_host(language="de"), Seating(game, None, {option: str(path)}))
