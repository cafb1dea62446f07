"""Journals that the release with format 1 wrote, each with what that release did on from there."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from voice_host.table import Table
from voice_host.table.storage import journal
from voice_host.table.storage.store import JOURNAL

FOLDER = Path(__file__).parents[1] / "samples/journals/format-1"
SAMPLES = sorted(path.stem for path in FOLDER.glob("*.journal"))


def resumed(folder, sample=None):
    if sample:
        shutil.copy(FOLDER / f"{sample}.journal", folder / JOURNAL)
    table = Table(folder, resume=True)
    table.begin()
    return table


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("restarts", [0, 1])
def test_the_game_and_its_undo_history_go_on_as_they_did(tmp_path, sample, restarts):
    if restarts:
        resumed(tmp_path, sample).close()
    with resumed(tmp_path, None if restarts else sample) as table:
        for then in map(json.loads, (FOLDER / f"{sample}.jsonl").read_text().splitlines()):
            # That release's undo passed over a mended name, as naming the move does today.
            words = "undo the last move" if then["heard"] == "undo that" else then["heard"]
            report = tell(table, words) if words else table.report
            assert report.question == then["question"]
            assert (report.state and {key: report.state[key] for key in then["state"]}) == then[
                "state"
            ]
    assert journal.read(tmp_path / JOURNAL).version == journal.VERSION
    assert not list(tmp_path.glob("*damaged*"))


@pytest.mark.parametrize(
    ("sample", "name", "limit"), [("yogi-teams", "Eve", "back"), ("yogi-set-up", "Cy", "left arm")]
)
def test_limits_stay_with_their_players(tmp_path, sample, name, limit):
    with resumed(tmp_path, sample) as table:
        tell(table, "let's start")
        now = table.conversation
    assert {now.names[player]: own for player, own in now.state.personal.items()} == {
        name: (limit,)
    }


@pytest.mark.parametrize("sample", ["v1-yogi", "v2-yogi", "v2-yogi-limits"])
def test_an_old_game_can_have_a_finale_and_a_ceremony(tmp_path, sample):
    shutil.copy(FOLDER.parent / f"{sample}.journal", tmp_path / JOURNAL)
    with resumed(tmp_path) as table:
        tell(table, "last round")
        for _ in range(20):
            if not table.report.state["winners"]:
                tell(table, table.report.choices[0])
        assert says(tell(table, "who came first"), "yogi.place.is")
        assert says(tell(table, "no"), "rematch.declined")


def test_two_of_one_name_in_the_history_stay_two(tmp_path):
    with resumed(tmp_path, "namesakes") as table:
        assert tell(table, "undo that").state["players"] == ["Mia", "Zoe", "Zoe 2"]


def test_a_run_that_never_begins_leaves_the_old_file(tmp_path):
    old = Path(shutil.copy(FOLDER / "yogi-teams.journal", tmp_path / JOURNAL)).read_bytes()
    Table(tmp_path, resume=True).close()
    assert (tmp_path / JOURNAL).read_bytes() == old


def test_an_old_file_with_a_damaged_header_opens_whole(tmp_path):
    with resumed(tmp_path, "yogi-teams") as table:
        state = table.report.state
    (tmp_path / JOURNAL).write_bytes(b"\0" + (FOLDER / "yogi-teams.journal").read_bytes()[1:])
    with resumed(tmp_path) as table:
        assert table.report.state == state and says(table.report, "notice.damaged")


def test_limits_of_format_2_follow_their_people_into_the_next_game(tmp_path):
    shutil.copy(FOLDER.parent / "v2-yogi-limits.journal", tmp_path / JOURNAL)
    with open_table("yogi", "Cy,Ben", folder=tmp_path) as table:
        now = table.conversation
    assert {now.names[player]: own for player, own in now.state.personal.items()} == {
        "Ben": ("legs",)
    }
    assert "touching" in now.state.limits
