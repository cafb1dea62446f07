from itertools import product
from pathlib import Path

import pytest

from voice_host.testing import play_at_random

CROWDED = str(Path(__file__).parents[2] / "samples/crowded-board.yaml")
NAMES = ("Mia", "Tom", "Zoe", "Sam")
BOARDS = ("standard", "untracked", CROWDED)
WAYS = product(
    BOARDS,
    ("little", "printed"),
    (False, True),
    ("host", "real"),
    ("ask", "auto"),
)
KEYS = ("board", "preset", "jump_over", "die", "choose")
# The numbers of players and pieces change from one game to the next.
GAMES = [
    (seed, 2 + seed % 3, {**dict(zip(KEYS, ways, strict=True)), "pieces": 1 + seed // 3 % 4})
    for seed, ways in enumerate(WAYS)
]
GAMES += [
    (seed, seats, {"preset": preset, "board": board})
    for seed, (board, (preset, seats)) in enumerate(
        product(BOARDS, [("toddler", 1), ("toddler", 3), ("little", 1), ("printed", 1)])
    )
]
MISHAPS = (
    "where is my piece",
    "where is everyone",
    "where is the blue piece",
    "who is winning",
    "explain the rules",
    "sun",
    "the third one",
    "the one on the wave",
    "a new one",
    "you choose",
    "{name} is home",
    "I'm home",
    "{name} was sent back",
    "I got sent back",
    "Lea wants to play",
    "{name} has stopped playing",
    "{name} wants green",
    "{name} and {other} swap colours",
    "call {name} Otter",
    "use your die",
    "we have our own die",
    "you choose the pieces",
    "two pieces each",
    "{name} is six",
    "it's not fair",
    "{name} cheated",
    "I'm scared",
    "what's a wave",
    "I want to be the bunny",
    "{name} wants the owl",
    "we have two minutes",
    "we have lots of time",
)


def mishap(line, random):
    state = line["state"]
    name, other = random.choices(state["players"], k=2)
    if random.random() < 0.1:
        return random.choice(MISHAPS).format(name=name, other=other)
    return f"{name} is home" if not state["board"] and random.random() < 0.2 else None


def invariant(race, line):
    state = line["state"]
    assert len(set(state["colours"].values())) == len(state["players"]) <= 4
    assert len(set(state["animals"].values())) == len(state["players"])
    counts = {race.ways.pieces, 1} if race.ways.toddler else {race.ways.pieces}
    for pieces in state["pieces"].values():
        finished = [place for place in pieces if str(place).startswith("finish:")]
        assert len(pieces) in counts, "no piece is lost or doubled"
        assert len(set(finished)) == len(finished)
    spaces = [at for pieces in state["pieces"].values() for at in pieces if isinstance(at, int)]
    if not race.bonus or race.ways.jump_over:
        assert len(set(spaces)) == len(spaces), "between turns no space holds two"
    done = {name for name, r in zip(state["players"], race.riders, strict=True) if race.done(r)}
    assert state["turn"] not in done
    assert state["winners"] or not done


@pytest.mark.parametrize(("seed", "seats", "options"), GAMES)
def test_every_combination_plays_to_the_end(seed, seats, options):
    players = ",".join(NAMES[:seats])
    play_at_random("yakari", players, seed=seed, invariant=invariant, extras=mishap, **options)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("ages", ["Mia is three and Tom is six", "Mia is four and Tom is seven"])
def test_siblings_play_to_the_end(board, ages):
    told = iter([ages])

    def extras(line, random):
        return next(told, None) or mishap(line, random)

    play_at_random("yakari", "Mia,Tom", seed=2, invariant=invariant, extras=extras, board=board)
