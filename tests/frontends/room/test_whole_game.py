"""The real program, on real sounddevice streams, with a real recognizer and a real voice."""

import time
from unittest.mock import ANY

import pytest

from benchmarks.harness.live_host import LiveHost
from benchmarks.harness.tables import table_for
from benchmarks.harness.virtual_audio import ONLY_48_KHZ_STEREO, wait_for
from tests.support.room import spoken
from voice_host.audio import SPEAKING_RATE
from voice_host.dialogue.events import Typed

GAME = ("yogi", "--players", "Ana,Ben", "--voice", "system")


def starts_with_purple(seed):
    table = table_for("yogi", "Ana,Ben", seed=seed)
    return table.handle(Typed("next card")).question == "yogi.blank"


def test_a_whole_game_of_yogi_guru(virtual_audio, tmp_path):
    seed = next(filter(starts_with_purple, range(100)))
    (tmp_path / "settings.toml").write_text("speed = 2.0")
    virtual_audio.start()
    with (
        virtual_audio.record() as speaker,
        LiveHost(virtual_audio, tmp_path, *GAME, "--seed", str(seed)) as host,
    ):

        def let_the_host_finish(since):
            wait_for(lambda: since < speaker.last_sound < time.monotonic() - 0.7, 60, "a reply")

        def say(words, intent):
            seen = len(host.reports)
            virtual_audio.say(0.4 * spoken(words, rate=SPEAKING_RATE))
            since = time.monotonic()
            report = wait_for(lambda: host.reports[seen:], what=words)[0]
            assert report["intent"] == intent, report
            let_the_host_finish(since)
            return report

        host.wait_until_listening()
        time.sleep(2.5)  # the player cuts the explanation short
        assert say("Can I have a card?", "draw_card")["addressee"] == "Ben"
        (card,) = say("The back of your chair.", "fill_blank")["state"]["cards"]["Ana"]
        assert card["colour"] == "purple"
        assert "your chair" in card["text"]
        assert say("Ben is out.", "player_out")["question"] == "confirm"
        state = say("Yes.", "yes")["state"]
        assert (state["out"], state["winners"]) == (["Ben"], ["Ana"])
        assert (abs(speaker.samples) > 0.01).sum() > 3 * SPEAKING_RATE


@pytest.mark.parametrize("moment", ["loading", "speaking"])
def test_ctrl_c_ends_cleanly(virtual_audio, tmp_path, moment):
    def streams():
        return virtual_audio.pactl("list", "short", "source-outputs")

    (tmp_path / "sitecustomize.py").write_text(ONLY_48_KHZ_STEREO)
    virtual_audio.start().environment["PYTHONPATH"] = str(tmp_path)
    with LiveHost(virtual_audio, tmp_path, *GAME) as host:
        wait_for(streams)
        if moment == "speaking":
            host.wait_until_listening()
        assert host.interrupt() == 130
    assert [line for line in host.errors if line.strip() and "Listening" not in line] == [ANY]
    wait_for(lambda: not streams(), 5, "the microphone to be closed")
