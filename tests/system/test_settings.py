import re
from pathlib import Path

import pytest

from voice_host.system.errors import BadInput
from voice_host.system.settings import (
    VERSION,
    Settings,
    load_settings,
    save_settings,
)
from voice_host.table.assembly import load_host, write_settings

SAMPLES = Path(__file__).parents[1] / "samples" / "settings"


def load(folder, text, encoding="utf-8"):
    (folder / "settings.toml").write_bytes(text.encode(encoding))
    return load_settings(folder)


def test_with_no_file_the_defaults_hold_and_nothing_is_written(tmp_path):
    assert load_settings(tmp_path) == Settings()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_still_loads(tmp_path, version):
    settings = load(tmp_path, (SAMPLES / f"version-{version}.toml").read_text())
    assert (settings.microphone, settings.speaker) == ("Jabra", "Jabra")
    assert (settings.recognizer, settings.model) == ("whisper", "whisper-tiny")
    assert (settings.voice, settings.speed) == ("piper", 0.9)
    assert (settings.volume, settings.max_volume) == (0.5, 0.7)
    assert settings.games["yogi"]["deck"] == ["guru", "original"]
    assert load_host(settings).defaults["yakari"].pieces == 2


def test_the_template_changes_nothing(tmp_path):
    write_settings(tmp_path)
    assert load_settings(tmp_path) == Settings(games={"yogi": {}, "yakari": {}})


def test_every_example_in_the_template_is_valid(tmp_path):
    text = re.sub(r"(?m)^# (\w+ = )", r"\1", write_settings(tmp_path).read_text())
    host = load_host(load(tmp_path, text))
    assert host.defaults["yakari"].preset == "little"


def test_the_template_never_replaces_a_file(tmp_path):
    load(tmp_path, "speed = 2")
    assert write_settings(tmp_path).read_text() == "speed = 2"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_reads_like_a_clean_one(tmp_path, encoding):
    settings = load(tmp_path, 'speaker = "Küche"\r\nmax-volume = 0.5\r\n', encoding)
    assert settings == Settings(speaker="Küche", max_volume=0.5)


def test_a_line_from_a_web_page_reads_like_a_typed_one(tmp_path):
    settings = load(tmp_path, '\xa0speaker\xa0=\xa0"USB\xa0box"\xa0')
    assert settings == Settings(speaker="USB\xa0box")


def test_zero_and_false_are_values_and_empty_text_is_none(tmp_path):
    settings = load(tmp_path, 'volume = 0\nchime = false\nmodel = ""')
    assert settings == Settings(volume=0.0, chime=False, model=None)


def test_files_are_found_from_the_data_folder(tmp_path):
    settings = load(tmp_path, '[games.yogi]\ndeck = ["guru", "ours.csv", "~/theirs.csv"]')
    expected = ["guru", str(tmp_path / "ours.csv"), str(Path.home() / "theirs.csv")]
    assert settings.games["yogi"]["deck"] == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("volum = 0.5", "no setting 'volum'. Did you mean volume?"),
        ('recogniser = "vosk"', "Did you mean recognizer?"),
        ('mic = "USB"', "Did you mean microphone?"),
        ('recognizer = "wisper"', "recognizer cannot be 'wisper'. Did you mean whisper?"),
        ("voice = [1]", "There are: auto, piper, system"),
        ("volume = 80", "volume cannot be 80. Give 0 to 1"),
        ("speed = 3", "Give 0.5 to 2"),
        ("speed = nan", "speed cannot be nan"),
        ('volume = "0.5"', "without quotes"),
        ("volume = true", "volume cannot be True"),
        ("microphone = 2", "Give a name"),
        ("[yogi]", "[games.yogi]"),
        ("games = 1", "[games.NAME]"),
        ("[games.yakari]\nvolume = 0.5", "volume is not a game's option. Move it above"),
        ("\nvoice = piper", "line 2"),
        ('version = "one"', "Write version = 1"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        pytest.param("#" * 100_000, "Make it smaller", id="long"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(tmp_path, text, message):
    with pytest.raises(BadInput, match=rf"settings\.toml.*{re.escape(message)}"):
        load(tmp_path, text)


def test_a_newer_file_is_refused_untouched(tmp_path):
    text = f"future = true\nversion = {VERSION + 1}\n"
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(BadInput, match="newer"):
        save_settings(tmp_path, recognizer="vosk")
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_saving_fills_in_the_example(tmp_path):
    text = save_settings(tmp_path, recognizer="whisper").read_text()
    assert 'takes Whisper.\nrecognizer = "whisper"\n' in text


def test_saving_keeps_comments_and_other_values(tmp_path):
    load(tmp_path, "speed = 0.9 # for Mia\n[games.yakari]\npieces = 2\n")
    assert "# for Mia" in save_settings(tmp_path, model='a"b').read_text()
    expected = Settings(speed=0.9, model='a"b', games={"yakari": {"pieces": 2}})
    assert load_settings(tmp_path) == expected


def test_a_missing_deck_fails_a_check_but_not_a_host_that_is_always_on(tmp_path):
    settings = load(tmp_path, '[games.yogi]\ndeck = "gone.csv"')
    with pytest.raises(BadInput, match=r"gone\.csv"):
        load_host(settings)
    assert load_host(settings, always_on=True).unusable == {"yogi": ("deck",)}


@pytest.mark.parametrize(
    ("value", "address"),
    [("true", "0.0.0.0:8642"), ("false", None), ("9000", "9000"), ('"[::]:80"', "[::]:80")],
)
def test_the_screen_is_a_switch_or_an_address(tmp_path, value, address):
    assert load(tmp_path, f"screen = {value}").screen == address


@pytest.mark.parametrize("line", ['screen = "yes"', "screen = 70000", 'chime = "off"', "chime = 0"])
def test_a_wrong_switch_is_told_what_to_write(tmp_path, line):
    with pytest.raises(BadInput, match="true or false, without quotes"):
        load(tmp_path, line)
