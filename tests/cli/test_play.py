import json
import signal
import subprocess
import sys

import pytest

from tests.support.lines import says
from tests.support.tables import COMMAND, json_lines, run

YOGI = ("play", "yogi", "--players", "Ana,Ben,Cy", "--no-purple", "--seed", 4)
FIELDS = {"heard", "intent", "slots", "say", "question", "addressee", "choices", "state"}


@pytest.fixture
def typed(tmp_path):
    def play(*arguments, typed=b""):
        return run(*arguments, "--text", "--json", "--data-dir", tmp_path, typed=typed)

    return play


def test_one_json_line_at_the_start_and_one_for_each_line(typed):
    lines = json_lines(typed(*YOGI, typed=["draw a card", "", "nice one", "Ben is out"]))
    assert all(line.keys() == FIELDS for line in lines)
    assert [line["heard"] for line in lines] == [None, "draw a card", "", "nice one", "Ben is out"]
    assert [line["intent"] for line in lines] == [None, "draw_card", None, None, "player_out"]
    assert (lines[-1]["question"], lines[-1]["slots"]) == ("confirm", {"player": "Ben"})


def test_the_same_seed_and_words_give_the_same_game(tmp_path):
    first, second = (
        json_lines(run(*YOGI, "--text", "--json", "--data-dir", folder, typed=["draw"] * 8))
        for folder in (tmp_path / "first", tmp_path / "second")
    )
    assert first == second


def test_resume(typed):
    played = json_lines(typed(*YOGI, typed=["draw"] * 2))
    assert json_lines(typed("--resume"))[0]["state"] == played[-1]["state"]


@pytest.mark.parametrize(
    "other", [("play", "yakari"), ("play", "yogi", "--players", "Mia,Tom")], ids=str
)
def test_resume_beside_another_game_is_refused_and_the_saved_one_stays(typed, other):
    played = json_lines(typed(*YOGI, typed=["draw"]))
    result = typed(*other, "--resume")
    assert result.returncode == 2 and b"saved game is Yogi, with Ana, Ben, Cy" in result.stderr
    assert json_lines(typed("--resume"))[0]["state"] == played[-1]["state"]


def test_the_command_that_began_a_game_resumes_it(typed):
    played = json_lines(typed(*YOGI, typed=["Cy has stopped playing"]))
    result = typed(*YOGI, "--resume")
    assert json_lines(result)[0]["state"] == played[-1]["state"]
    assert b"keeps its own players and options" in result.stderr


def test_a_missing_deck_or_a_faulty_board_in_the_settings_stops_nothing(typed, tmp_path):
    (tmp_path / "ours.yaml").write_text("track: [moon]")
    (tmp_path / "settings.toml").write_text(
        '[games.yogi]\ndeck = "gone.csv"\nvariant = "sadistic"\n'
        '[games.yakari]\nboard = "ours.yaml"\ncolours = ["pink"]\n'
    )
    runs = [typed(*YOGI), typed("--resume"), typed("play", "yakari", "--players", "Mia,Tom")]
    openings = [json_lines(result)[0] for result in runs]
    assert [line["question"] for line in openings] == ["yogi.give", "yogi.give", "yakari.roll"]
    assert says(openings[0]["say"][0], "yogi.unusable_file")
    assert says(openings[2]["say"][1], "yakari.unusable_file")
    assert all(b"gone.csv" in result.stderr and b"ours.yaml" in result.stderr for result in runs)


@pytest.mark.parametrize("words", [("no purple cards",), ("classic", "no")], ids=str)
def test_a_game_never_starts_without_cards(typed, tmp_path, words):
    (tmp_path / "deck.csv").write_text("colour,text\npurple,A hand on ___\n")
    set_up = ["Ana and Ben", "that's everyone", *words, "let's start", "draw"]
    *_, start, draw = json_lines(
        typed("play", "yogi", "--deck", tmp_path / "deck.csv", typed=set_up)
    )
    assert says(start, "yogi.restocked.other")
    assert any(draw["state"]["cards"].values())


def test_a_plus_in_a_name_makes_no_team(typed):
    result = typed("play", "yogi", "--players", "Ana+Ben,Cy", typed=["Ana+Ben is out", "yes"])
    assert json_lines(result)[-1]["state"]["out"] == ["Ana plus Ben"]
    assert b"--teams" in result.stderr


def test_a_script_is_not_asked_how_a_name_sounds(typed):
    (opening,) = json_lines(typed("play", "yogi", "--players", "李明,Ana"))
    assert (opening["question"], opening["addressee"]) == ("yogi.turn", "李明")


def test_a_bare_command_asks_for_the_game(typed):
    assert json_lines(typed())[0]["question"] == "lobby.game"


def test_a_very_long_line_and_bad_bytes_get_a_message_and_the_game_goes_on(typed):
    lines = json_lines(typed(*YOGI, typed=b"x" * 3_000_000 + b"\ndraw \xff\ndraw\r\n"))
    assert says(lines[1]["say"][0], "notice.too_long")
    assert says(lines[2]["say"][0], "notice.unreadable")
    assert [line["intent"] for line in lines] == [None, None, None, "draw_card"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--resume",), "no saved game"),
        (("play", "yoga"), "Did you mean yogi"),
        (("--players", "Ana,Ben"), "game's name"),
        (("play", "yogi", "--players", "Ana"), "2 to 10 players, not 1"),
        (("play", "yogi", "--players", "A,B,C,D,E,F,G,H,I,J,K"), "not 11"),
        (("play", "yogi", "--players", "Ana,Ben,ana"), "twice"),
        (("play", "yogi", "--players", "Ana,,Ben"), "Name 2 is empty"),
        (("play", "yogi", "--players", "Ana,B\udcffn"), "UTF-8"),
        (("play", "yogi", "--teams", "Ana+Ben"), "two teams"),
        (("play", "yogi", "--deck", "gone.csv"), "gone.csv"),
        (("play", "yogi", "--pieces", "2"), "no option 'pieces'"),
        (("play", "yogi", "--deck", "box", "--deck", "guru"), "mixes with no other"),
        (("play", "yakari", "--players", "A,B,C,D,E"), "1 to 4 players"),
    ],
    ids=str,
)
def test_bad_usage(typed, arguments, cause):
    result = typed(*arguments)
    assert (result.returncode, result.stdout) == (2, b"")
    assert cause in result.stderr.decode() and b"Traceback" not in result.stderr


def test_options_beat_the_settings(typed, tmp_path):
    (tmp_path / "settings.toml").write_text('[games.yogi]\nvariant = "sadistic"\n')
    assert json_lines(typed(*YOGI))[0]["question"] == "yogi.give"
    assert json_lines(typed(*YOGI, "--variant", "classic"))[0]["question"] == "yogi.turn"


def test_a_wrong_default_option_gets_the_nearest_right_one(typed, tmp_path):
    (tmp_path / "settings.toml").write_text('[games.yogi]\nvariant = "sadistc"\n')
    assert b"Did you mean sadistic" in typed(*YOGI).stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_what_was_announced_survives_a_stop(typed, tmp_path, stop):
    command = [*COMMAND, *map(str, YOGI), "--text", "--json", "--data-dir", str(tmp_path)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, preexec_fn=hear_ctrl_c) as host:
        host.stdin.write(b"draw\n")
        host.stdin.flush()
        announced = [json.loads(host.stdout.readline()) for _ in range(2)][-1]
        host.send_signal(stop)
        complaint = host.stderr.read()
    assert b"Traceback" not in complaint and (b"--resume" in complaint or stop == signal.SIGKILL)
    assert json_lines(typed("--resume"))[0]["state"] == announced["state"]


def hear_ctrl_c():
    """A suite that runs in the background would pass on a deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_text_loads_no_model_and_no_audio(tmp_path):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--text", "--data-dir", tmp_path]
    imports = subprocess.run(command, input="no", capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "hassil" in loaded
    assert not loaded & {"numpy", "sounddevice", "ctranslate2", "vosk", "piper", "huggingface_hub"}
