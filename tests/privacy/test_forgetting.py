"""Whoever is forgotten is in no file afterwards, and nobody else loses anything."""

import asyncio
import shutil
from contextlib import closing

import pytest

from tests.support.tables import open_table, run, tell
from voice_host.frontends.wyoming.agent import Agent
from voice_host.system.paths import speech_cache_dir
from voice_host.table import Table
from voice_host.table.storage.store import JOURNAL

PLAYERS = "Ana,Benedikt,Cy"
EVENING = ("draw a card", "Benedikt is pregnant", "Cy has a bad back", "draw a card")


@pytest.fixture(autouse=True)
def own_speech_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))


def files_with(folder, name="benedikt"):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if name.encode() in path.read_bytes().lower()]


def play(folder, *words, players=PLAYERS):
    with open_table("yogi", players, folder=folder, no_purple=True) as table:
        tell(table, *words)
        return table


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", (*EVENING, "forget Benedikt", "yes")),
        ("en", (*EVENING, "forget me", "forget Benedikt", "yes")),
        ("de", ("Karte ziehen", "Benedikt ist schwanger", "vergiss Benedikt", "ja")),
    ],
)
def test_the_others_play_on_and_no_undo_brings_the_person_back(tmp_path, language, words):
    with open_table("yogi", PLAYERS, folder=tmp_path, no_purple=True, language=language) as table:
        assert tell(table, *words).forgot
        tell(table, "undo that" if language == "en" else "rückgängig")
        assert "Benedikt" not in str(table.report.state) and table.report.question == "yogi.turn"
    assert files_with(tmp_path) == []


def test_nothing_is_erased_without_a_yes(tmp_path):
    table = play(tmp_path, *EVENING, "forget everything", "no", "forget Benedikt", None)
    assert set(table.conversation.memory.limits) == {"benedikt", "cy"}
    assert files_with(tmp_path) == [JOURNAL]


def test_it_reaches_displaced_games_copies_and_speech_but_no_deck(tmp_path):
    play(tmp_path, *EVENING)
    shutil.copy(tmp_path / JOURNAL, tmp_path / f"{JOURNAL}.damaged-1")
    (tmp_path / "settings.toml").write_text("")
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/mine.csv").write_text("colour,text\ngreen,Smile.\n")
    speech_cache_dir().mkdir(parents=True)
    (speech_cache_dir() / "sentence.flac").write_bytes(b"")
    table = play(tmp_path, "draw a card", "forget Benedikt", "yes", players="Zoe,Tom")
    assert files_with(tmp_path) == [] and not speech_cache_dir().exists()
    assert set(table.conversation.memory.limits) == {"cy"} and table.conversation.shelf
    assert (tmp_path / "decks/mine.csv").exists() and (tmp_path / "settings.toml").exists()


def test_a_name_that_was_mended_goes_too(tmp_path):
    play(tmp_path, *EVENING, "it's Otto, not Benedikt", "forget Otto", "yes")
    assert files_with(tmp_path) == files_with(tmp_path, "otto") == []


def test_forget_everything_leaves_nobody(tmp_path):
    table = play(tmp_path, *EVENING, "forget everything", "yes")
    assert table.report.question == "lobby.game"
    assert files_with(tmp_path) == files_with(tmp_path, '"ana"') == []


def test_the_command_wants_a_yes_and_then_erases(tmp_path):
    play(tmp_path, *EVENING)
    refused = run("forget", "benedikt", "--data-dir", tmp_path)
    assert refused.returncode and b"--yes" in refused.stderr and files_with(tmp_path)
    assert run("forget", "benedikt", "--yes", "--data-dir", tmp_path).returncode == 0
    assert files_with(tmp_path) == []
    with Table(tmp_path, resume=True) as table:
        assert "Cy" in table.report.state["players"]
    assert run("forget", "--yes", "--data-dir", tmp_path).returncode == 0
    assert files_with(tmp_path, '"cy"') == []


def test_the_command_does_not_claim_what_a_running_host_still_holds(tmp_path):
    with open_table("yogi", PLAYERS, folder=tmp_path):
        result = run("forget", "Benedikt", "--yes", "--data-dir", tmp_path)
    assert result.returncode and b"Forgotten" not in result.stdout


def test_one_satellite_forgets_for_all_and_rests_again(tmp_path):
    def say(satellite, *words):
        return [asyncio.run(agent.answer(satellite, line)) for line in words][-1]

    with closing(Agent(tmp_path, seed=1)) as agent:
        say("kitchen", "let's play Yogi Guru", "Ana, Benedikt and Cy", "let's start", *EVENING)
        assert files_with(tmp_path)
        assert not say("hall", "forget Benedikt", "no").continue_conversation
        assert not say("hall", "forget Benedikt", "yes").continue_conversation
        assert type(say("hall", "turn on the light")).__name__ == "NotHandled"
        assert "Benedikt" not in say("kitchen", "who is still in").text
    assert files_with(tmp_path) == []
