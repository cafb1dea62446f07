"""Every language has all that English has, and the players can choose among them."""

import re

import pytest

from tests.support.lines import says
from tests.support.tables import json_lines, open_table, run, tell
from voice_host.cli.play import app_for
from voice_host.language.load import language_folder, languages, read_locale
from voice_host.language.phrasebook import Phrasebook
from voice_host.system.records import read_bundled
from voice_host.table import Table, assembly
from voice_host.table.assembly import load_host
from voice_host.table.game_texts import read_game_texts
from voice_host.table.installed import game_folder, installed_games
from voice_host.testing import play_at_random

OTHERS = languages()[1:]
GAMES = ("yogi", "yakari")


def contents(part, language):
    """A set of all that the part has, so that a failure names what is missing."""
    if part == "host":
        folder, sentences = language_folder(language), read_locale(language).sentences[None]
    else:
        folder = game_folder(installed_games()[part]) / language
        sentences = read_game_texts(part, folder, language).sentences
    found = {f"file {path.name}" for path in folder.glob("*.*") if path.suffix != ".py"}
    for key, wordings in Phrasebook.of(read_bundled(folder / "lines.yaml")).wordings.items():
        found |= {f"line {key}", *(f"field {field} of {key}" for field in wordings.fields)}
    for name, intent in sentences["intents"].items():
        found.add(f"intent {name}, which means {intent.get('means', name)}")
    for script in folder.glob("*.js"):
        labels = re.findall(r"(?m)(?:^export const |^ +|[{,] )(\w+)(?: =|:) ", script.read_text())
        found |= {f"label {label} in {script.name}" for label in labels if label.isascii()}
    return found


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("part", ["host", *GAMES])
def test_no_line_field_or_intent_is_lacking(part, language):
    english, other = contents(part, "en"), contents(part, language)
    assert sorted(english - other) == []
    # A language may need a further field to agree with, and whoever gives the cue must fill it.
    assert sorted(item for item in other - english if item.startswith(("line", "intent"))) == []


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", GAMES)
def test_random_play(game, language):
    assert play_at_random(game, "Anna,Jonas,Tom", seed=1, language=language)["state"]["winners"]


def test_the_language_changes_between_games_and_not_in_one():
    table = open_table()
    assert says(tell(table, "speak German"), "lobby.game.ask", language="de")
    assert says(tell(table, "sprich Englisch"), "lobby.game.ask", language="en")
    assert tell(open_table("yogi"), "speak German").language == "en"


def test_a_saved_game_keeps_its_language(tmp_path):
    open_table("yogi", folder=tmp_path, host=load_host(language="de")).close()
    with Table(tmp_path, resume=True) as table:
        assert table.report.language == "de"
    with Table(tmp_path) as table:
        assert says(table.begin(), "offer.found", language="en")
        assert tell(table, "yes").language == "de"
        assert tell(table, "Pause").question == "paused"


def test_the_flag_beats_the_setting(tmp_path):
    (tmp_path / "settings.toml").write_text('language = "de"')
    play = ("play", "--text", "--json", "--data-dir", tmp_path)
    assert says(json_lines(run(*play))[0], "hello", language="de")
    assert says(json_lines(run(*play, "--language", "en"))[0], "hello", language="en")
    refused = run(*play, "--language", "fr")
    assert refused.returncode == 2 and b"There is no language 'fr'" in refused.stderr


def test_a_game_in_german_does_not_wait_for_english_to_load(monkeypatch):
    monkeypatch.delattr(assembly, "_load_language")
    (command,) = app_for(["yogi", "--language", "de"]).registered_commands
    assert "variant" in command.callback.__annotations__
