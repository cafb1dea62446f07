"""Other users of the computer can read nothing that the host saves."""

import asyncio
import os
import stat
from contextlib import closing

import pytest

from tests.support.screen import hosting
from tests.support.tables import open_table, run, tell
from voice_host.api import TypedGame
from voice_host.audio.samples import silence
from voice_host.doctor import checks
from voice_host.frontends.wyoming.agent import Agent
from voice_host.speaking.cache import SpeechCache
from voice_host.system.paths import cache_dir, default_data_dir
from voice_host.system.settings import save_settings

DECK = b"colour,text\ngreen,Keep one thumb up.\n"
SAVED_EARLIER = (
    *("table.journal", "table.journal.damaged-1", "table.journal.uninstalled-2", "table.new"),
    *("settings.toml", "screen.token", "decks/party.csv", "satellites/den/table.journal"),
)
UNRELATED = ("table.csv", "notes/table.journal", "decks/talk.pptx", "satellites/moon.jpg")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """With a umask that withholds nothing."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    before = os.umask(0)
    yield tmp_path
    os.umask(before)


def open_to_others(*paths):
    return [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]


def lay_out(folder, *names):
    paths = [folder / name for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return paths


def play(folder):
    with open_table("yogi", folder=folder) as table:
        tell(table, "draw a card")


def play_after_damage(folder):
    play(folder)
    with (folder / "table.journal").open("ab") as journal:
        journal.write(b"damage\n")
    play(folder)


def play_on_a_satellite(folder):
    with closing(Agent(folder)) as agent:
        asyncio.run(agent.answer("device_id den", "let's play Yakari"))


def upload_a_deck(folder):
    with hosting(open_table(), "0.0.0.0:0", folder) as hosted:
        hosted.request("PUT", f"{hosted.root}uploads/yogi?name=party.csv", DECK)


def speak(_):
    SpeechCache(cache_dir() / "speech").put("Ben is out.", silence(0.1, 22_050))


@pytest.mark.parametrize(
    ("save", "made"),
    [
        (play, "table.journal"),
        (play_after_damage, "table.journal.damaged-1"),
        (play_on_a_satellite, "satellites/*/table.journal"),
        (upload_a_deck, "decks/party.csv"),
        (upload_a_deck, "screen.token"),
        (lambda folder: save_settings(folder, voice="system"), "settings.toml"),
        (lambda folder: list(checks.disk(folder)), "cache/voice-host"),
        (speak, "speech/*.flac"),
    ],
)
def test_every_new_file_and_folder_is_private(home, save, made):
    save(home / "new/games")
    assert list(home.rglob(made))
    assert open_to_others(*home.rglob("*")) == []


def test_in_the_users_own_folder_old_files_are_closed_and_nothing_else_changes(home, monkeypatch):
    project = home / "project"
    ours, theirs = lay_out(project, *SAVED_EARLIER), lay_out(project, *UNRELATED)
    theirs += [project, *(path for path in project.rglob("*") if path.is_dir())]
    modes = [path.stat().st_mode for path in theirs]
    monkeypatch.chdir(project)
    assert run("play", "--text", "--screen", "0", "--data-dir", ".").returncode == 0
    assert open_to_others(*filter(os.path.exists, ours)) == []
    assert [path.stat().st_mode for path in theirs] == modes


def test_the_agent_closes_the_tables_of_satellites_that_have_not_spoken_yet(home):
    journals = lay_out(home / "data", "table.journal", "satellites/den/table.journal")
    Agent(home / "data").close()
    assert open_to_others(*journals) == []


def test_the_usual_folders_are_closed_whole(home):
    lay_out(default_data_dir(), "decks/party.csv")
    lay_out(cache_dir(), "speech/old.flac")
    play(default_data_dir())
    speak(home)
    assert open_to_others(default_data_dir(), cache_dir() / "speech") == []


def test_another_programs_settings_and_a_linked_file_are_left_alone(home):
    settings, shared = lay_out(home, "project/settings.toml", "shared")
    settings.write_text("database = 'shop'")
    (settings.parent / "table.journal.damaged-1").symlink_to(shared)
    TypedGame("yogi", "Ana,Ben", data_dir=settings.parent).close()
    assert run("play", "--text", "--data-dir", settings.parent).returncode == 2
    assert open_to_others(settings, shared) == [settings, shared]
