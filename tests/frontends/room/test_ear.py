from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.locale import EN
from tests.support.room import report
from voice_host.audio.samples import silence
from voice_host.dialogue.events import Heard
from voice_host.frontends.room import ear as module
from voice_host.frontends.room.ear import MOST_REPEATED_FAILURES, Ear, Recognizers
from voice_host.frontends.room.turns import NO_QUESTION, Spoken
from voice_host.hearing.speech import Utterance
from voice_host.language.meaning import Expectation, FreeSpeech, Meaning
from voice_host.models import catalogue
from voice_host.system.errors import HostError
from voice_host.system.settings import Settings

INSTALLED = ("whisper-tiny-en-rooms", "vosk-en")
DRAW = Meaning("draw_card")
SOUND = silence(0.02, 16_000)


class Stage:
    """Stands in for the listener: each feed gives, or raises, what the test has put there."""

    clock, in_speech, outcome = 0, False, ()

    def __init__(self):
        self.loaded, self.situation = [], SimpleNamespace()

    def expect(self, _):
        pass

    def feed(self, _):
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return list(self.outcome)


@pytest.fixture
def stage(monkeypatch):
    stage = Stage()
    monkeypatch.setattr(module, "Listener", lambda *_: stage)
    monkeypatch.setattr(module, "load_recognizer", lambda locale, *both: stage.loaded.append(both))
    monkeypatch.setattr(module, "installed_models", lambda _: list(map(catalogue.find, INSTALLED)))
    return stage


@pytest.fixture
def ear(stage):
    ear = Ear(Recognizers(EN, Settings(recognizer="whisper")), lambda _: "key")
    reply = ear.turns.add(report("Say draw a card.", wait=8))
    reply.begun, reply.ended, reply.spoken = 0, 3, [Spoken("Say draw a card.", 0, 3)]
    return ear


def hear(ear, stage, start, text, meaning=None, sure=True):
    stage.clock = start + 1
    stage.outcome = [Utterance(start, start + 0.8, text, meaning, sure, SOUND, "")]
    (event,) = ear.hear(SOUND, start + 1)
    return event


def test_a_clear_command_interrupts(ear, stage):
    assert hear(ear, stage, 1, "Next card.", DRAW) == Heard("Next card.", DRAW, 1)


@pytest.mark.parametrize(("meaning", "sure"), [(None, True), (DRAW, False)])
def test_a_mumble_does_not_interrupt(ear, stage, meaning, sure):
    assert hear(ear, stage, 1, "Hm.", meaning, sure) == Heard("Hm.", meaning, NO_QUESTION, sure)


def test_the_hosts_own_words_are_dropped_however_late_they_come(ear, stage):
    ear.echo_delay = 0.7
    assert hear(ear, stage, 2.8, "Draw a card.", DRAW).meaning is None


@pytest.mark.parametrize(("echo_delay", "taken"), [(0, True), (0.1, False)])
def test_free_speech_interrupts_only_where_there_is_no_echo(ear, stage, echo_delay, taken):
    blank = Expectation(("fill_blank",), free=FreeSpeech("fill_blank", "phrase"))
    ear.turns.add(replace(report(), expectation=blank))
    ear.echo_delay = echo_delay
    filling = Meaning("fill_blank", {"phrase": "your knee"})
    assert (hear(ear, stage, 1, "Your knee.", filling).asked != NO_QUESTION) == taken


def test_the_listener_is_told_when_the_host_finished_its_call(ear, stage):
    stage.clock = 2  # it stood still while the host could not listen
    ear.hear(SOUND, 5)
    assert stage.situation.called_at == 0


def test_a_time_out_does_not_overtake_the_reply_to_an_answer(ear, stage):
    hear(ear, stage, 10.5, "Hm.")
    stage.outcome = ()
    assert ear.hear(SOUND, 11.52) == []


def test_a_recognizer_that_fails_is_restarted_and_then_replaced(ear, stage, caplog):
    stage.outcome = RuntimeError("bad alloc")
    for _ in range(2):
        ear.hear(SOUND, 4)
    assert stage.loaded == [("whisper", None), ("whisper", None), ("auto", "vosk-en")]
    assert caplog.text.count("bad alloc") == 2
    assert hear(ear, stage, 5, "Next card.", DRAW).meaning == DRAW


def test_recognizers_that_never_work_end_the_run_with_a_message(ear, stage):
    stage.outcome = RuntimeError("bad alloc")
    for _ in range(MOST_REPEATED_FAILURES):
        ear.hear(SOUND, 4)
    with pytest.raises(HostError, match="keeps failing"):
        ear.hear(SOUND, 4)


@pytest.fixture
def damaged_vosk(stage, monkeypatch):
    def load(locale, engine, name):
        if engine == "vosk":
            raise HostError("The model is damaged.")
        stage.loaded.append(name)

    monkeypatch.setattr(module, "load_recognizer", load)


@pytest.mark.usefixtures("damaged_vosk")
def test_a_service_takes_the_other_recognizer_if_one_does_not_load(stage):
    Recognizers(EN, Settings(recognizer="vosk"), service=True).start()
    assert stage.loaded == ["whisper-tiny-en-rooms"]


@pytest.mark.usefixtures("damaged_vosk")
def test_someone_who_asked_for_a_recognizer_is_told_that_it_does_not_load():
    with pytest.raises(HostError, match="damaged"):
        Recognizers(EN, Settings(recognizer="vosk")).start()


def test_memory_is_handed_back_once_after_the_talk_has_ended(ear, stage, monkeypatch):
    released = []
    monkeypatch.setattr(module, "release_memory", lambda: released.append(stage.clock))
    for stage.clock in range(90):
        stage.in_speech = stage.clock in (20, 28, 60)
        ear.hear(SOUND, stage.clock)
    assert released == [39, 71]
