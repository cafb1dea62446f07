import doctest

import pytest

from voice_host.api import BadInput, TypedGame
from voice_host.system.paths import PACKAGE


def test_the_example_in_the_docs():
    result = doctest.testfile(
        str(PACKAGE.parent / "docs/reference/interface.md"), module_relative=False
    )
    assert result.attempted and not result.failed


def test_a_game_is_resumed_from_its_folder(tmp_path):
    with TypedGame("yakari", "Mia,Tom", data_dir=str(tmp_path), pieces=2) as game:
        state = game.tell("roll")["state"]
    with TypedGame(data_dir=tmp_path, resume=True) as game:
        assert game.opening["state"] == state


def test_a_wrong_option():
    with pytest.raises(BadInput, match="Did you mean variant"):
        TypedGame("yogi", "Ana,Ben", varient="classic")


def test_a_game_in_german_is_resumed_in_german(tmp_path):
    with TypedGame("yogi", "Lena,Max", language="de", data_dir=tmp_path, no_purple=True) as game:
        assert game.tell("zieh eine Karte")["intent"] == "draw_card"
    with TypedGame(data_dir=tmp_path, resume=True) as game:
        assert game.tell("wer ist dran")["intent"] == "whose_turn"


def test_an_unknown_language():
    with pytest.raises(BadInput, match="xx"):
        TypedGame("yogi", "Ana,Ben", language="xx")
