from dataclasses import replace
from random import Random

import pytest

from benchmarks import yakari as benchmark
from tests.support.lines import says
from tests.support.tables import tell
from tests.support.yakari import position, table, table_at
from voice_host.games.yakari import story
from voice_host.games.yakari.story import EVENTS, STORIES
from voice_host.table.assembly import load_host

WORDINGS = load_host().locale.phrasebook.wordings
PLOT = ("opening", *(f"event{n + 1}" for n in range(EVENTS)), "ending")


@pytest.mark.parametrize("name", [*STORIES, story.CALMEST])
def test_a_story_has_all_its_parts(name):
    parts = (*PLOT, "go", "hop", "looking")
    assert [part for part in parts if f"yakari.story.{name}.{part}" not in WORDINGS] == []


def test_a_race_tells_its_story_in_order_and_once():
    here = table(preset="little", pieces=2)
    while here.report.question != "rematch":
        tell(here, "roll")
    keys = [f"yakari.story.{here.conversation.state.story}.{part}" for part in PLOT]
    told = [(key, times) for key, times in here.conversation.told.items() if key in keys]
    assert told == [(key, 1) for key in keys]


def test_events_wait_for_the_leader():
    early, late = (replace(position(Mia=[at], pieces=1), story="egg") for at in (1, 7))
    assert not story.event(early, early.mover.player).cues
    assert story.event(late, late.mover.player).cues


def test_the_story_heard_longest_ago_comes_next():
    race, told = position(), []
    for seed in range(2 * len(STORIES)):
        race = story.begin(race, Random(seed)).state
        told.append(race.story)
    assert sorted(told[: len(STORIES)]) == sorted(STORIES)
    assert told[len(STORIES) :] == told[: len(STORIES)]


def test_stories_are_remembered_from_one_run_to_the_next(tmp_path):
    told = set()
    for _ in range(4):
        with table(folder=tmp_path, board="untracked") as here:
            told.add(here.conversation.state.story)
            tell(here, "Mia won", "yes")
            told.add(here.conversation.state.story)
    assert len(told) == 8


def test_a_race_saved_without_a_story_gets_no_ending():
    report = tell(table_at(position(Mia=[23], pieces=1, real_die=True)), "sun")
    assert says(report, "yakari.won", player="Mia")
    assert report.say[-2].startswith("Tom,")


def test_a_quarter_of_the_fifth_game_is_new():
    evening = benchmark.play((4, 4), seed=0, games=benchmark.EVENING)
    assert min(benchmark.novelty(evening)) >= 0.25
