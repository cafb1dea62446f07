import re
from dataclasses import replace

import pytest

from tests.support.tables import open_table, tell
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.modes import TRANSITIONS, Change, IllegalMode, Mode
from voice_host.system.paths import PACKAGE


def playing():
    return open_table("yogi").conversation


@pytest.mark.parametrize(
    "parts",
    [
        {"mode": Mode.PLAYING},
        {"mode": Mode.OFFERING},
        {"mode": Mode.SETTING_UP},
        {"mode": Mode.RESTING, "paused": True},
        {"mode": Mode.ENDED, "paused": True},
    ],
    ids=str,
)
def test_an_illegal_combination_cannot_be_built(parts):
    with pytest.raises(IllegalMode):
        Conversation(seed=0, **parts)


def test_a_game_is_not_set_up_while_one_is_played():
    lobby = open_table()
    tell(lobby, "yakari")
    with pytest.raises(IllegalMode, match="playing cannot be with setup"):
        replace(playing(), setups=lobby.conversation.setups)


def test_a_change_that_is_not_in_the_table_is_refused():
    with pytest.raises(IllegalMode, match="PAUSE cannot follow resting"):
        Conversation(seed=0).after(Change.PAUSE)


def test_a_change_drops_what_its_mode_never_holds():
    table = open_table()
    tell(table, "yakari", "Mia", "pause")
    rested = table.conversation.after(Change.REST)
    assert (rested.mode, rested.setups, rested.paused) == (Mode.RESTING, (), False)


def test_nothing_but_the_table_changes_the_mode_or_the_pause():
    setting = re.compile(r"\b(mode|paused)=(?!conversation\.)")
    files = [
        path.name for path in PACKAGE.glob("dialogue/*.py") if setting.search(path.read_text())
    ]
    assert sorted(files) == ["conversation.py", "modes.py"]


def test_the_manual_has_every_mode_and_change():
    manual = (PACKAGE.parent / "docs/develop/architecture.md").read_text(encoding="utf-8")
    assert [item.name for item in (*Mode, *Change) if item.name not in manual] == []
    assert TRANSITIONS.keys() == set(Change)
