import json

import pytest
import soundfile
from typer.testing import CliRunner

from benchmarks.hearing.scripts import PARCELS
from tests.support.hearing import pause, said
from voice_host.audio.samples import joined, resampled
from voice_host.cli.hear import app
from voice_host.system.errors import BadInput


@pytest.fixture
def hear(tmp_path):
    def run(*arguments):
        common = ["--data-dir", str(tmp_path)]
        return CliRunner().invoke(app, [*common, *map(str, arguments)], catch_exceptions=False)

    return run


@pytest.fixture
def recording(tmp_path):
    def record(*texts):
        audio = joined(piece for text in texts for piece in (pause(1), said(text)))
        soundfile.write(tmp_path / "a.flac", resampled(audio, 16_000, 44_100), 44_100)
        return tmp_path / "a.flac"

    return record


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_one_line_for_each_utterance(hear, recording):
    file = recording("Ben is out.", "What lovely weather.")
    command, talk = lines(hear("--question", "yogi.turn", "--players", "Ana,Ben", file))
    assert command == {
        "file": str(file),
        "start": pytest.approx(1.2, abs=0.2),
        "end": pytest.approx(2, abs=0.3),
        "heard": "ben is out",
        "intent": "player_out",
        "slots": {"player": "Ben"},
        "unsure": None,
    }
    assert (talk["intent"], talk["slots"]) == (None, {})


def test_a_grammar_of_millions_of_sentences(hear, recording):
    file = recording("Ship 42 extra large mirrors by plane on Friday to Lisbon.")
    (line,) = lines(hear("--intents", PARCELS, file))
    assert line["slots"] == {
        "count": 42,
        "size": "huge",
        "goods": "mirrors",
        "way": "air",
        "day": "Friday",
        "city": "Lisbon",
    }


def test_digits_said_one_by_one_may_repeat(hear, recording):
    digits = PARCELS.with_name("digits.yaml")
    (line,) = lines(hear("--intents", digits, recording("four four seven two")))
    assert line["slots"] == {"digits": ["four", "four", "seven", "two"]}


def test_verbose_explains_on_standard_error(hear, recording):
    result = hear("--question", "confirm", "--verbose", recording("Yes."))
    assert [line["intent"] for line in lines(result)] == ["yes"]
    assert all(word in result.stderr for word in ("yes", "reading", "likely", "taken", "ms"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either --question"),
        (["--question", "confirm", "--intents", PARCELS], "either --question"),
        (["--question", "yogi.nap"], "yogi.turn"),
        (["--intents", "missing.yaml"], "missing.yaml"),
        (["--question", "confirm", "--players", "Ana,Ana"], "twice"),
        (["--question", "confirm"], "missing.wav"),
    ],
)
def test_bad_usage_is_explained(hear, arguments, message):
    with pytest.raises(BadInput, match=message):
        hear(*arguments, "missing.wav")
