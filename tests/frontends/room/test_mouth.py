import threading
import time
from dataclasses import replace

import pytest

from benchmarks.harness.virtual_audio import wait_for
from tests.support.locale import EN
from tests.support.room import CountingVoice, report
from voice_host.audio import SPEAKING_RATE
from voice_host.frontends.room.mouth import Mouth
from voice_host.frontends.room.turns import Reply
from voice_host.language.speech import Line, Sound
from voice_host.speaking.cache import SpeechCache
from voice_host.speaking.narrator import Narrator
from voice_host.speaking.sounds import WAIT_SECONDS

LONG = "On and on " * 15


class SlowSpeaker:
    """Plays a hundred times too slowly, so a line is sure to be still sounding."""

    busy_until = 0.0

    def play(self, samples):
        begins = max(self.busy_until, time.monotonic())
        self.busy_until = begins + 100 * len(samples) / SPEAKING_RATE
        return begins

    def stop(self):
        self.busy_until = time.monotonic()


@pytest.fixture
def voice():
    return CountingVoice()


def mouth_with(voice, folder, spawn=lambda work: work()):
    def preview(choice):
        return (Line((f"First {choice}. Second {choice}. Third {choice}.",)),)

    return Mouth(Narrator([voice], SpeechCache(folder), EN.syntax), SlowSpeaker(), preview, spawn)


def say(mouth, *lines, **fields):
    reply = Reply(report(*lines, **fields))
    mouth.say(reply)
    return reply


def test_a_reply_to_a_player_cuts_the_host_short(voice, tmp_path):
    mouth = mouth_with(voice, tmp_path)
    first, second = say(mouth, LONG), say(mouth, "Paused.", heard="pause")
    assert first.ended <= second.begun <= time.monotonic()


def test_a_notice_waits_its_turn(voice, tmp_path):
    mouth = mouth_with(voice, tmp_path)
    first, second = say(mouth, LONG), say(mouth, "I am slow.")
    assert time.monotonic() < first.ended < second.begun


def test_likely_replies_are_rendered_ahead_with_their_beginnings_first(voice, tmp_path):
    say(mouth_with(voice, tmp_path), "Well?", choices=("yes", "no"))
    assert voice.rendered == ["Well?", "First yes.", "First no.", "Second yes.", "Second no."]


def test_a_rendered_reply_does_not_wait_for_a_busy_voice(voice, tmp_path):
    busy, free, render = threading.Event(), threading.Event(), voice.render

    def stuck_on_no(text, speed):
        if text == "First no.":
            busy.set()
            free.wait()
        return render(text, speed)

    voice.render = stuck_on_no
    mouth = mouth_with(voice, tmp_path, lambda work: threading.Thread(target=work).start())
    say(mouth, "Well?", choices=("yes", "no"))
    busy.wait(10)
    reply = say(mouth, "First yes.", heard="yes")
    try:
        assert wait_for(lambda: reply.spoken, 10)[0].text == "First yes."
    finally:
        free.set()


@pytest.mark.parametrize(
    ("pause", "shown", "waits"),
    [("wait_unless_shown", False, True), ("wait_unless_shown", True, False), ("wait", True, True)],
)
def test_a_screen_spares_the_wait_for_a_move_that_it_shows(voice, tmp_path, pause, shown, waits):
    narrator = Narrator([voice], SpeechCache(tmp_path), EN.syntax)
    mouth = Mouth(narrator, SlowSpeaker(), lambda _: (), lambda work: work(), lambda: shown)
    reply = Reply(replace(report(), lines=(Line(("Hop.", Sound(pause), "Next!")),)))
    mouth.say(reply)
    assert [spoken.text for spoken in reply.spoken] == ["Hop.", *[""] * waits, "Next!"]
    assert (reply.spoken[-1].start - reply.spoken[0].end >= 100 * WAIT_SECONDS) == waits
