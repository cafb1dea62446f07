import pytest

from tests.support.lines import says
from tests.support.locale import EN
from tests.support.tables import open_table, tell
from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.games.yakari.script import Yakari
from voice_host.table import Table


@pytest.fixture
def strict_tables():
    """These tables play on after an error, as a user's do."""


def break_after_a_roll(monkeypatch, method):
    working = getattr(Yakari(EN), method)

    def broken(game, race, *arguments):
        if race.rolls > 1 or method in ("answer", "unanswered"):
            raise RuntimeError("a slip of ours")
        return working(race, *arguments)

    monkeypatch.setattr(Yakari, method, broken)


@pytest.mark.parametrize("method", ["answer", "question", "view"])
def test_an_unexpected_error_leaves_the_host_alive_and_the_game_whole(
    tmp_path, monkeypatch, caplog, method
):
    with open_table("yakari", folder=tmp_path) as table:
        loop, before = Loop(table), tell(table, "roll")
        break_after_a_roll(monkeypatch, method)
        loop.post(Typed("roll"))
        assert loop.step() and loop.running
    assert says(table.report, "notice.fault") and "a slip of ours" in caplog.text
    assert (table.report.state, table.report.meaning) == (before.state, None)
    monkeypatch.undo()
    with Table(tmp_path, resume=True) as resumed:
        assert resumed.report.state == before.state
    assert tell(table, "roll").state == tell(open_table("yakari"), "roll", "roll").state


def test_an_error_at_a_time_out_or_in_a_preview_is_only_logged(monkeypatch, caplog):
    table = open_table("yakari")
    break_after_a_roll(monkeypatch, "answer")
    break_after_a_roll(monkeypatch, "unanswered")
    assert (table.preview("roll"), tell(table, None, None).lines) == ((), ())
    assert len(caplog.records) == 2
