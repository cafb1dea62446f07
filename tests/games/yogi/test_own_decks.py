"""Decks in the data folder, their glosses, and exporting one to start from."""

import csv

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, run, said, tell
from voice_host.games.yogi.decks.files import BUILT_IN, load_deck, read_deck
from voice_host.games.yogi.decks.shelf import MOST_DECKS
from voice_host.games.yogi.export import export
from voice_host.table.assembly import load_host

YOGI = load_host().games["yogi"]


def shelve(folder, name, content=None):
    path = folder / "decks" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(content or f"colour,text\ngreen,From {name}\n", encoding="utf-8")
    return path


@pytest.fixture
def table(tmp_path):
    with open_table(folder=tmp_path) as table:
        tell(table, "yogi", "Ana and Ben", "that's everyone")
        yield table


def deck(table):
    tell(table, "let's start")
    return [card.text for card in table.conversation.state.deck]


@pytest.mark.parametrize(
    ("words", "file"),
    [
        (["the office party deck"], "Office_Party.csv"),
        (["let's use kids 2"], "kids-2.csv"),
        (["our guru deck"], "guru.csv"),
        (["our own cards", "kids two"], "kids-2.csv"),
        (["which decks are there?", "office party"], "Office_Party.csv"),
    ],
)
def test_a_file_that_has_just_arrived_is_chosen_by_name(table, tmp_path, words, file):
    for name in ("Office_Party.csv", "kids-2.csv", "guru.csv"):
        shelve(tmp_path, name)
    tell(table, *words)
    assert deck(table) == [f"From {file}"]


def test_only_decks_are_listed_and_their_names_stay_text(table, tmp_path):
    for name in ("party.csv", "{x} [gong] (a|b).csv", "~$party.xlsx", ".hidden.csv", "photo.png"):
        shelve(tmp_path, name)
    (tmp_path / "decks/folder.csv").mkdir()
    (tmp_path / "decks/link.csv").symlink_to("nowhere")
    report = tell(table, "list the decks")
    built_in = {"the guru deck", "the original deck", "both decks", "the bought box"}
    assert set(report.choices) == {"party", "x gong a b", *built_in}


def test_a_crowded_folder_offers_only_so_many(table, tmp_path):
    for number in range(MOST_DECKS + 5):
        shelve(tmp_path, f"deck {number}.csv")
    assert len(table.host.games["yogi"].file_names()) == MOST_DECKS


def test_the_built_in_name_means_the_built_in_deck(table, tmp_path):
    shelve(tmp_path, "original.csv")
    tell(table, "the original deck")
    assert len(deck(table)) == 54


def test_our_own_cards_are_never_the_box(table, tmp_path):
    assert says(tell(table, "our own cards"), "yogi.setup.deck.none")
    assert not table.conversation.setup.options.box
    shelve(tmp_path, "party.csv")
    tell(table, "our own cards")
    assert deck(table) == ["From party.csv"]


def test_a_deck_mixes_with_the_hosts(table, tmp_path):
    shelve(tmp_path, "party.csv")
    tell(table, "mix the party deck with your cards")
    assert len(deck(table)) == 61


def test_a_bad_file_is_named_and_changes_nothing(table, tmp_path, caplog):
    shelve(tmp_path, "party.csv", "colour,text\npink,Sway\n")
    assert says(tell(table, "the party deck"), "yogi.setup.deck.unreadable", deck="party")
    assert 'row 2: unknown colour "pink"' in caplog.text and len(deck(table)) == 60


def test_a_deck_is_chosen_at_the_rematch_and_read_afresh_for_the_next_set_up(table, tmp_path):
    tell(table, "let's start", "Ben is out", "yes")
    path = shelve(tmp_path, "party.csv")
    assert "From party.csv" in said(tell(table, "now the party deck", "draw"))
    shelve(tmp_path, "party.csv", "colour,text\ngreen,Edited\n")
    tell(table, "Ben is out", "yes", "let's play Yogi Guru", "yes")
    assert deck(table) == ["Edited"]
    path.unlink()
    report = tell(table, "Ben is out", "yes", "let's play Yogi Guru", "yes")
    assert says(report, "yogi.setup.deck.unreadable", deck="party") and len(deck(table)) == 60


def test_a_gloss_is_optional_and_never_refuses_a_deck(tmp_path):
    rows = f"colour,text,Meaning,class\ngreen,Sway,Move gently,a\ngreen,Bow,{'X' * 301},b\n"
    read = read_deck(str(shelve(tmp_path, "a.csv", rows)), "en")
    assert [card.gloss for card in read.cards] == ["Move gently", ""]
    assert "row 3: the gloss is over 300" in read.losses[0]
    assert read_deck(str(shelve(tmp_path, "b.csv", "colour,text,class\ngreen,Bow,a\n")), "en").cards


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_exported_deck_reads_back_the_same(tmp_path, name):
    (path := tmp_path / "mine.csv").write_bytes(export(YOGI, name))
    read = read_deck(str(path), "en")
    assert (read.cards, read.losses, read.advice) == (load_deck(name, "en"), (), ())


def test_no_exported_cell_is_a_formula(tmp_path):
    cards = (
        "cards:\n- {colour: green, text: '=1+1 fingers', gloss: '@home'}\n"
        "- {colour: purple, text: '-2 points for ___', suggestions: ['+1, or so']}\n"
    )
    source = str(shelve(tmp_path, "risky.yaml", cards))
    (path := tmp_path / "safe.csv").write_bytes(export(YOGI, source))
    rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert load_deck(str(path), "en") == load_deck(source, "en")


def test_the_command_writes_a_file_but_never_over_one(tmp_path):
    path = tmp_path / "mine.csv"
    assert run("export", "original", "-o", path).returncode == 0
    again = run("export", "guru", "-o", path)
    assert again.returncode == 2 and b"exists already" in again.stderr
    assert len(load_deck(str(path), "en")) == 54
