"""Follow docs/adding-a-game.md on a copy of the product, then play the new game."""

import json
import shutil
import subprocess

import pytest

from tests.support.tables import COMMAND
from voice_host.system.paths import PACKAGE

ROOT = PACKAGE.parent
SET_UP = ["let's play coin", "Ana and Ben", "that's everyone", "Ben"]


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    copy = tmp_path_factory.mktemp("product")
    for folder in ("voice_host", "intents"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(ROOT / "docs/examples/coin", copy / "voice_host/games/coin")
    shutil.copy(ROOT / "docs/examples/coin.yaml", copy / "intents/en")
    registry = copy / "voice_host/games/__init__.py"
    line = '    "voice_host.games.coin",\n'
    registry.write_text(registry.read_text().replace("REGISTRY = (\n", f"REGISTRY = (\n{line}"))
    return copy


def play(product, folder, typed, *options):
    command = [*COMMAND, "--text", "--json", "--seed", "1", "--data-dir", folder, *options]
    result = subprocess.run(
        command, input="\n".join(typed), cwd=product, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_example_is_chosen_by_voice_and_played_to_a_win(product, tmp_path):
    lines = play(product, tmp_path, [*SET_UP, *["um, heads please"] * 30])
    assert "Coin" in " ".join(lines[0]["say"])
    assert lines[len(SET_UP)]["addressee"] == "Ben"
    assert any(line["question"] == "rematch" and line["state"]["winners"] for line in lines)


def test_the_example_gets_saving_and_undo_for_nothing(product, tmp_path):
    *_, before, _ = play(product, tmp_path, [*SET_UP, "tails"])
    assert play(product, tmp_path, ["undo that"], "--resume")[-1]["state"] == before["state"]
