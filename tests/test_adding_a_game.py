"""Install the example game as the manual says, then play it, spoil it, or remove it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.lines import says
from tests.support.tables import COMMAND
from voice_host import kit
from voice_host.system.paths import PACKAGE

EXAMPLE = PACKAGE.parent / "examples/coin"
SET_UP = ["let's play coin", "Ana and Ben", "that's everyone", "Ben"]
COIN = ("play", "coin", "--players", "Ana,Ben")
YAKARI = ("play", "yakari", "--players", "Mia,Tom")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", folder, EXAMPLE]
    subprocess.run(pip, check=True, capture_output=True)
    return folder


class Computer:
    def __init__(self, site, data):
        self.site, self.data, self.journal = site, data, data / "table.journal"

    def run(self, *command, typed=()):
        path = os.pathsep.join([str(self.site), *filter(None, [os.environ.get("PYTHONPATH")])])
        environment = os.environ | {"PYTHONPATH": path}
        return subprocess.run(
            command, input="\n".join(typed), env=environment, capture_output=True, text=True
        )

    def play(self, *arguments, typed=()):
        """The result has the JSON `lines` too."""
        usual = ("--text", "--json", "--seed", "1", "--data-dir", self.data)
        result = self.run(*COMMAND, *arguments, *usual, typed=typed)
        result.lines = [json.loads(line) for line in result.stdout.splitlines()]
        assert "Traceback" not in result.stderr
        return result

    def edit(self, file, old, new):
        path = self.site / "voice_host_coin" / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        shutil.rmtree(self.site / "voice_host_coin/__pycache__", ignore_errors=True)

    def uninstall(self):
        self.site = self.site / "nothing"


@pytest.fixture
def computer(installed, tmp_path):
    (tmp_path / "data").mkdir()
    return Computer(shutil.copytree(installed, tmp_path / "site"), tmp_path / "data")


def test_it_is_chosen_by_voice_and_played_to_a_win(computer):
    lines = computer.play(typed=[*SET_UP, *["um, heads please"] * 30]).lines
    assert says(lines[0], "lobby.game.ask", games="Yogi Guru, Yakari and Coin")
    assert lines[len(SET_UP)]["addressee"] == "Ben"
    assert any(line["question"] == "rematch" and line["state"]["winners"] for line in lines)


def test_it_gets_saving_undo_and_renaming_for_nothing(computer):
    computer.play(typed=[*SET_UP, "tails", "call Ben Otter"])
    state = computer.play("--resume", typed=["undo that"]).lines[-1]["state"]
    assert (state["turn"], state["scores"]) == ("Otter", {"Ana": 0, "Otter": 0})


def test_its_own_tests_pass(computer):
    result = computer.run(
        sys.executable, "-m", "pytest", "-p", "no:cacheprovider", EXAMPLE / "tests"
    )
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("request.chance.choice", "Random().choice", "the same words got another reply"),
        ('"winners": names.of(state.winners),', "", "the view lacks"),
        ("say(landed)", "say(landed.upper())", "KeyError"),
        ("score == self.goal", "False", "AssertionError"),
    ],
)
def test_random_play_finds_a_fault(computer, old, new, complaint):
    computer.edit("__init__.py", old, new)
    tests = (sys.executable, "-m", "pytest", "-x", "-p", "no:cacheprovider", EXAMPLE / "tests")
    result = computer.run(*tests)
    assert result.returncode == 1 and complaint in result.stdout


def test_one_declaration_gives_the_flag_the_setting_and_the_check(computer):
    assert "--goal" in computer.run(*COMMAND, "play", "--help").stdout
    assert "reach 4" in computer.play(*COIN, "--goal", "4").stdout
    assert "goal cannot be 9" in computer.play(*COIN, "--goal", "9").stderr
    (computer.data / "settings.toml").write_text("[games.coin]\ngoal = 3")
    assert "reach 3" in computer.play(*COIN).stdout
    (computer.data / "settings.toml").write_text('[games.coin]\ngoal = "3"')
    assert "[games.coin]: goal cannot be '3'" in computer.play(*COIN).stderr


def test_its_intents_lists_and_options_may_have_another_games_names(computer):
    for file in ("__init__.py", "en/intents.yaml", "en/hearing.yaml"):
        computer.edit(file, "call_side", "symbol")
    computer.edit("en/intents.yaml", "coin_side", "yakari_symbol")
    computer.edit("__init__.py", "    goal: Annotated", "    die: Annotated")
    computer.edit("__init__.py", "options.goal", "options.die")
    typed = ["heads", "sun"]
    race = computer.play(*YAKARI, "--die", "real", typed=typed).lines
    toss = computer.play(*COIN, "--die", "3", typed=typed).lines
    assert [line["slots"] for line in race[1:]] == [{}, {"symbol": "sun"}]
    assert [line["slots"] for line in toss[1:]] == [{"side": "heads"}, {}]


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("en/lines.yaml", "\nwon:", "\nwins:", "the line coin.won is missing"),
        ("en/lines.yaml", "  help:", "  hlep:", "the line coin.call.help is missing"),
        ("en/lines.yaml", "title:", "name:", "the line coin.title is missing"),
        ("en/lines.yaml", "Yes, {side}", "Yes, {face}", "coin.right has a field {face}"),
        ("en/lines.yaml", "heads: heads", "heads:", "the line coin.heads is not text"),
        ("en/lines.yaml", "heads: heads", "heads: [", "lines.yaml is not valid YAML"),
        ("en/intents.yaml", "call_side:", "call:", "the intent call_side is missing"),
        ("en/intents.yaml", "  coin_side:", "  side:", "{coin_side:side} is missing under lists"),
        ("en/intents.yaml", "out: coin", "out: toss", "the list game needs a value"),
        ("en/intents.yaml", "- sentences:", "- lines:", "missing required field `sentences`"),
        ("en/intents.yaml", "i call)", "i call", "a bracket without its partner"),
        ("en/intents.yaml", "values: [", "value: [", "a list needs values"),
        ("en/hearing.yaml", "[ask_score]", "[score]", "the intent score is missing"),
        ("__init__.py", "    seats = range(2, 7)\n", "", "it lacks seats"),
        ("__init__.py", "def view", "def show", "it lacks view"),
        ("__init__.py", '")] = 2', '")]', "the option goal needs a default"),
        ("__init__.py", "from random", "from randon", "No module named 'randon'"),
    ],
    ids=lambda value: value.strip()[:20],
)
def test_a_fault_is_named_as_it_loads_and_costs_no_other_game(computer, file, old, new, fault):
    computer.edit(file, old, new)
    result = computer.play()
    assert "The game coin is left out" in result.stderr and fault in result.stderr
    assert says(result.stdout, "lobby.game.ask", games="Yogi Guru and Yakari")


def test_once_it_is_uninstalled_its_save_is_left_alone(computer):
    computer.play(*COIN, typed=["heads"])
    saved, site = computer.journal.read_bytes(), computer.site
    computer.uninstall()
    refused = computer.play("--resume")
    assert refused.returncode == 2 and "coin, which is not installed" in refused.stderr
    assert computer.journal.read_bytes() == saved
    other = computer.play(typed=["yakari"])
    assert says(other.stdout, "notice.game_missing")
    assert "table.journal.uninstalled-1" in other.stderr
    assert says(other.lines[-1], "lobby.same.ask", players="Ana and Ben")
    assert "damaged" not in other.stdout + other.stderr
    kept = computer.data / "table.journal.uninstalled-1"
    assert kept.read_bytes() == saved
    kept.replace(computer.journal)
    computer.site = site
    assert computer.play("--resume").lines[0]["state"]["turn"] == "Ben"


def test_a_game_that_followed_an_uninstalled_one_opens_whole(computer):
    after = ["heads", "let's play Yakari", "yes", "yes", "let's start", "roll"]
    state = computer.play(*COIN, typed=after).lines[-1]["state"]
    computer.uninstall()
    result = computer.play("--resume")
    assert (result.lines[0]["state"], result.stderr) == (state, "")


def test_once_it_is_uninstalled_its_settings_block_nothing(computer):
    (computer.data / "settings.toml").write_text("[games.coin]\ngoal = 3")
    computer.uninstall()
    result = computer.play(*YAKARI)
    assert result.returncode == 0 and "[games.coin]: no such game is installed" in result.stderr


def test_the_manual_lists_exactly_the_names_of_the_kit():
    manual = (PACKAGE.parent / "docs/reference/interface.md").read_text(encoding="utf-8")
    rows = manual.partition("## Games")[2].partition("|---|---|\n")[2].partition("\n\n")[0]
    listed = (name for row in rows.splitlines() for name in row.split("|")[1].split(","))
    assert sorted(name.strip("` ") for name in listed) == sorted(kit.__all__)
