from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from tests.support.tables import said, tell
from tests.support.yakari import position, table, table_at
from voice_host.games.yakari import cues, rules
from voice_host.games.yakari.board import STANDARD, SYMBOLS
from voice_host.language.speech import Sound
from voice_host.table.assembly import load_host

WAYS = {
    "printed": {"pieces": 2},
    "little": {"preset": "little"},
    "real die": {"pieces": 2, "die": "real"},
    "untracked": {"board": "untracked"},
}
NAMES = ("Mia", "Tom", "Zoe")
# These only name a thing inside a line, or make a sound.
WORDS = ("a", "picture", "colour", "rank", "whence", "choice", "sound", "either", "list")
# These vary by the story's verbs.
FRAMES = ("call", "go")
every_way = pytest.mark.parametrize("way", WAYS)


@cache
def played(way):
    """The table after a game, and each reply with the child whom it concerns."""
    here, chance, replies = table(NAMES, **WAYS[way]), Random(1), []
    for _ in range(150):
        child = here.report.addressee
        report = tell(here, chance.choice(here.report.choices))
        if report.state["winners"]:
            break
        replies.append((child, report))
    return here, replies


@every_way
def test_a_turn_is_usually_told_in_twenty_words(way):
    lengths = [len(said(report).split()) for _, report in played(way)[1]]
    assert sum(length <= 20 for length in lengths) > 0.8 * len(lengths)


@every_way
def test_the_name_comes_first_and_the_next_child_is_called_last(way):
    for child, report in played(way)[1]:
        assert report.say[0].startswith(child) or report.meaning.intent == "choose_piece"
        assert report.addressee in report.say[-1]


@every_way
def test_every_frequent_line_has_four_wordings(way):
    wordings = load_host().locale.phrasebook.wordings
    counts = Counter(played(way)[0].conversation.told)
    frequent = [key for key, count in counts.items() if count >= 5 and key.startswith("yakari.")]
    lines = [key for key in frequent if key.split(".")[1] not in WORDS + FRAMES]
    assert lines
    assert [
        key for key in lines if key != "yakari.told.reminder" and len(wordings[key].then) < 4
    ] == []


@every_way
def test_no_line_comes_twice_running(way):
    for (_, one), (_, other) in pairwise(played(way)[1]):
        assert not set(one.say) & set(other.say)


@every_way
def test_children_hear_no_numbers_and_no_left_or_right(way):
    heard = " ".join(said(report) for _, report in played(way)[1])
    assert not any(char.isdigit() for char in heard)
    assert not {"left", "right"} & {word.strip(".,!?") for word in heard.lower().split()}


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_each_symbol_has_its_own_sound_and_scenes(symbol):
    report = tell(table_at(position(Mia=[0], pieces=1, real_die=True)), symbol)
    assert report.lines[0].parts[1] == Sound(symbol, "yakari")
    # A scene never holds up the move, nor a child who may roll again.
    scenes = load_host().locale.phrasebook.wordings.get(f"yakari.scene.{symbol}")
    assert len(report.say) == 3 if symbol == "yakari" else report.say[2] in scenes.then


def test_the_hosts_die_rattles():
    assert tell(table(), "roll").lines[0].parts[0] == Sound("rattle", "yakari")


@pytest.mark.parametrize(
    ("pieces", "symbol", "expected"),
    [
        ({"Mia": [1]}, "wave", "to the next wave."),
        ({"Mia": [1, 8]}, "wave", "from the sun to the next wave."),
        ({"Mia": [2, 8]}, "wave", "with your front piece to the next wave."),
        ({"Mia": [1], "Tom": [3], "jump_over": True}, "wave", "to the next empty wave."),
        ({"Mia": [22]}, "wave", "to the red wave at home!"),
        ({"Mia": [1], "Tom": [3]}, "wave", "from that wave back to the start."),
        ({"Mia": [23], "pieces": 1}, "square", "a circle, a sun, a wave or a feather."),
        ({}, "yakari", "the red Yakari."),
    ],
)
def test_the_child_is_told_what_to_do(pieces, symbol, expected):
    report = tell(table_at(replace(position(real_die=True, ask=False, **pieces), rolls=1)), symbol)
    assert report.say[-2].endswith(expected)


@pytest.mark.parametrize(
    ("race", "symbol", "waits"),
    [
        (position(Mia=[1]), "sun", ["wait_unless_shown"]),
        (position(None, Mia=["track"]), "sun", ["wait"]),
        (position(pieces=1, toddler=True), "yakari", ["wait_unless_shown"] * 2),
        (position(), "yakari", []),
        (position(), "sun", []),
    ],
)
def test_there_is_time_to_move_a_piece_before_the_next_child_is_called(race, symbol, waits):
    report = tell(table_at(replace(race, rolls=1, ways=replace(race.ways, real_die=True))), symbol)
    silent = [line for line in report.lines if not line.text]
    assert [line.parts[0].name for line in silent] == waits
    assert list(report.lines[-1 - len(waits) : -1]) == silent


@pytest.mark.parametrize(("language", "home"), [("en", "home"), ("de", "haus")])
def test_a_blocked_child_is_not_promised_home_by_a_roll_that_only_brings_in_a_piece(language, home):
    at_the_door = position(Mia=[len(STANDARD.track) - 1], real_die=True)
    stuck = next(s for s in SYMBOLS if not rules.options(at_the_door, s))
    hints = set()
    for seed in range(16):
        opened = table_at(at_the_door, seed=seed, language=language)
        report = tell(opened, opened.host.locale.text(cues.picture(stuck)))
        hints |= {line for line in report.say if "Yakari" in line}
    assert len(hints) > 3 and not [hint for hint in hints if home in hint.lower()]
