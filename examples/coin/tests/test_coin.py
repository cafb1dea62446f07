import pytest

from voice_host.api import TypedGame
from voice_host.testing import play_at_random


def nobody_passes_the_goal(state, line):
    assert max(state.scores.values()) <= state.goal


@pytest.mark.parametrize("goal", [1, 5])
@pytest.mark.parametrize("seed", range(10))
def test_random_play(goal, seed):
    last = play_at_random(
        "coin", "Ana,Ben,Cy", seed=seed, invariant=nobody_passes_the_goal, goal=goal
    )
    (winner,) = last["state"]["winners"]
    assert last["state"]["scores"][winner] == goal


def test_the_host_asks_whose_score_is_meant():
    with TypedGame("coin", "Ana,Ben") as game:
        assert game.tell("what's my score")["question"] == "coin.who"
        assert game.tell("Ben")["say"][0] == "Ben is on 0."
