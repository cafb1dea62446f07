"""No game, set-up or deck changes behind the players' backs."""

from contextlib import closing

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import deck_file, texts
from voice_host.table import Table
from voice_host.table.assembly import load_host

DRAW = "draw a card"


def run_once(folder, *words, game="yogi", **options):
    with open_table(game, folder=folder, seed=None, **options) as table:
        return tell(table, *words)


def begun(folder, **options):
    return run_once(folder, DRAW, DRAW, no_purple=True, **options).state


@pytest.mark.parametrize("restarts", [0, 2])
def test_undo_brings_back_the_game_that_the_same_command_displaced(tmp_path, restarts):
    state = begun(tmp_path)
    assert says(run_once(tmp_path), "shelf.kept")
    for _ in range(restarts):
        run_once(tmp_path)
    with Table(tmp_path, resume=True) as table:
        assert tell(table, "undo that").state == state
        assert texts(tell(table, "undo that"), "Ben") == []


@pytest.mark.parametrize("words", ["let's play Yogi Guru", "back to the old game"])
def test_later_it_is_offered_and_the_newer_game_is_kept_in_turn(tmp_path, words):
    state = begun(tmp_path)
    newer = run_once(tmp_path, "roll", game="yakari", players="Mia,Tom").state
    with Table(tmp_path, resume=True) as table:
        assert tell(table, words).question == "offer"
        assert says(table.report, "shelf.found", players="Ana, Ben and Cy")
        assert tell(table, "yes").state == state
        assert tell(table, "let's play Yakari", "yes").state == newer


def test_a_no_ends_the_offers_but_loses_no_game(tmp_path):
    first, second = begun(tmp_path), begun(tmp_path, players="Zoe,Tom")
    with open_table("yakari", "Mia", folder=tmp_path) as table:
        tell(table, "let's play Yogi Guru", "no", "let's play Yogi Guru", "no")
        assert tell(table, "let's play Yogi Guru").question != "offer"
        tell(table, "back to the old game")  # the one on the table
        assert tell(table, "back to the old game", "yes").state == second
        assert tell(table, "back to the old game", "yes").state == first


def test_a_game_that_is_left_by_voice_is_kept_too():
    table = open_table("yogi", no_purple=True)
    state = tell(table, DRAW).state
    tell(table, "let's play Yakari", "yes", "yes", "let's start")
    assert table.report.state["game"] == "yakari"
    assert tell(table, "back to the old game", "yes").state == state


def test_a_game_comes_back_in_its_language_and_with_the_wins_since(tmp_path):
    run_once(tmp_path, "Karte ziehen", language="de", no_purple=True)
    with open_table("yogi", folder=tmp_path, seed=None) as table:
        tell(table, "Ana and Ben are out", "yes", "back to the old game")
        assert tell(table, "yes").language == "de"
        assert "Cy" in said(tell(table, "wie steht es"))


def test_a_service_keeps_the_game_that_was_quit():
    table = open_table(host=load_host(always_on=True))
    tell(table, "let's play Yakari", "Mia and Tom", "let's start", "let's start")
    state = tell(table, "roll").state
    assert tell(table, "quit", "yes").question == "resting"
    assert tell(table, "back to the old game", "yes").state == state


@pytest.mark.parametrize("how", ["bare", "same command", "resume", "service"])
def test_a_set_up_outlasts_a_restart(tmp_path, how):
    begun(tmp_path)
    run_once(tmp_path, "no", "no", "Zoe and Tom", "that's everyone", "sadistic", players=None)
    host = load_host(always_on=how == "service")
    if how == "same command":
        table = open_table("yogi", None, folder=tmp_path)
    else:
        table = Table(tmp_path, host, resume=how == "resume")
    with closing(table):
        state = tell(table, "carry on", "let's start").state
        assert (state["players"], state["variant"]) == (["Zoe", "Tom"], "sadistic")


def shelved_deck(folder, text):
    (folder / "decks").mkdir(exist_ok=True)
    return deck_file(folder / "decks", f"colour,text\ngreen,{text}\n", "party.csv")


@pytest.mark.parametrize("by_flag", [False, True])
@pytest.mark.parametrize("again", ["yes", "classic", "reset the score"])
def test_every_game_reads_its_decks_as_it_starts(tmp_path, by_flag, again):
    path = shelved_deck(tmp_path, "Hum.")
    with open_table("yogi", "Ana,Ben", folder=tmp_path, deck=[path] * by_flag) as table:
        if not by_flag:
            tell(table, "Ben is out", "yes", "the party deck")
        shelved_deck(tmp_path, "Whistle.")
        assert "Hum." in tell(table, DRAW).say
        assert "Whistle." in tell(table, "Ben is out", "yes", again, DRAW).say
        (tmp_path / "decks/party.csv").unlink()
        assert says(tell(table, "Ben is out", "yes", again), "yogi.setup.deck.gone", deck="party")
        assert len(table.conversation.state.deck) == 60


def test_a_deck_that_is_removed_during_set_up_is_not_dealt(tmp_path):
    shelved_deck(tmp_path, "Hum.")
    with open_table(folder=tmp_path) as table:
        tell(table, "Yogi Guru", "Ana and Ben", "that's everyone", "the party deck")
        (tmp_path / "decks/party.csv").write_text("colour,text\nmauve,Hum.\n")
        assert says(tell(table, "let's start"), "yogi.setup.deck.broken")
