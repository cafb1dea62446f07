import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "party.csv"
BOARD = """track: [yakari, circle, sun, yakari, circle, sun]
colours:
  red: {entry: 0, finish: [circle, sun, wave, feather]}
  blue: {entry: 3, finish: [sun, wave, feather, square]}
"""


def check(path):
    command = [sys.executable, "-m", "voice_host", "check", str(path)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_example_deck_is_shown_as_the_docs_say():
    result = check(EXAMPLE)
    assert result.returncode == 0
    assert len(result.stdout.splitlines()) == 7
    assert result.stdout in (EXAMPLE.parents[1] / "reference/decks.md").read_text(encoding="utf-8")


def test_a_board_is_shown_a_space_a_line(tmp_path):
    (path := tmp_path / "river.yaml").write_text(BOARD)
    lines = check(path).stdout.splitlines()
    assert len(lines) == 6 + 4 + 4
    assert "circle" in lines[1]


def test_a_broken_board_gets_a_boards_advice(tmp_path):
    (path := tmp_path / "river.yaml").write_text(BOARD.replace("entry: 3", "entry: 4"))
    result = check(path)
    assert result.returncode == 2
    assert "line 4" in result.stderr
    assert "Yakari" in result.stderr


def test_a_bad_deck_is_refused_without_a_traceback(tmp_path):
    (path := tmp_path / "deck.csv").write_text("colour,text\npink,Wave\npurple,Smile\n")
    result = check(path)
    assert (result.returncode, result.stdout) == (2, "")
    assert [line.split(":")[0].strip() for line in result.stderr.splitlines()[1:]] == [
        "row 2",
        "row 3",
    ]


def test_an_empty_yaml_file_could_be_either(tmp_path):
    (path := tmp_path / "new.yaml").touch()
    assert "A deck needs cards, and a board" in check(path).stderr


def test_warnings_go_beside_the_cards_and_refuse_nothing(tmp_path):
    (path := tmp_path / "deck.csv").write_text("colour,text\ngreen,Hum\ngreen,#REF!\ngreen,Hum\n")
    result = check(path)
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 2)
    assert "Warning: row 3 is left out" in result.stderr
    assert "Warning: row 4 repeats row 2" in result.stderr
