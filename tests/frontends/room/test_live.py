"""Faults, on the virtual devices. The driver runs in this process, so that they can be caused."""

import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pytest
import soundfile

from benchmarks.harness.tables import table_for
from benchmarks.harness.virtual_audio import wait_for
from benchmarks.room.simulated import SimulatedRoom
from tests.support.lines import says
from tests.support.room import spoken
from voice_host.audio import SPEAKING_RATE, NoAudio, devices, permission
from voice_host.dialogue.events import Notice, Typed
from voice_host.frontends import welcome
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import host_room, live
from voice_host.frontends.room.turns import Turns
from voice_host.hearing.listener import Listener
from voice_host.system import advice, watchdog
from voice_host.system.settings import Settings
from voice_host.table import Table
from voice_host.table.assembly import load_host


@pytest.fixture(autouse=True)
def patient_host(monkeypatch):
    """On a busy machine the host must not mistake its own slowness for a fault."""
    monkeypatch.setattr(live, "RETRY_SECONDS", 0.2)
    for limit in ("OPENING_SECONDS", "STARTING_SECONDS", "STALLED_SECONDS", "BACKLOG_SECONDS"):
        monkeypatch.setattr(devices, limit, 60)


@pytest.fixture
def replies(monkeypatch):
    """What `Turns.add` gives for each report."""
    replies, add = [], Turns.add
    monkeypatch.setattr(Turns, "add", lambda *both: replies.append(add(*both)) or replies[-1])
    return replies


def asking(*lines):
    """A table whose opening is the reply to the last of these, which keeps a test short."""
    table = table_for("yogi")
    for line in lines or ("whose turn is it",):
        table.handle(Typed(line))
    return table


@contextmanager
def hosting(table, chime=True, **options):
    loop, reports = Loop(table), []
    loop.watch(reports.append)
    thread = threading.Thread(
        target=host_room, args=(loop, Settings(voice="system", chime=chime)), kwargs=options
    )
    thread.start()
    try:
        if not options.get("service"):
            wait_for(lambda: reports, what="the opening")
        yield loop, reports
    finally:
        loop.stop()
        thread.join()


def said(reports):
    return " ".join(line for report in reports for line in report.say)


def intents(reports):
    return [report.meaning.intent for report in reports[1:] if report.meaning]


def speak(audio, words):
    audio.say(0.4 * spoken(words, "rms", SPEAKING_RATE))


def obeys(audio, loop, reports):
    """A busy machine makes the virtual devices stutter, so the player may need to try again."""

    def heard():
        return sum(report.heard is not None for report in reports)

    for _ in range(4):
        time.sleep(0.3)  # for the host to begin whatever it has to say
        wait_for(lambda: loop.listening)
        before = heard()
        speak(audio, "Next card.")
        with suppress(AssertionError):
            wait_for(lambda before=before: heard() > before, 10)
        if "draw_card" in intents(reports):
            return True
    return False


def test_without_devices_it_says_so_before_the_game_begins(virtual_audio):
    loop, reports = Loop(asking()), []
    loop.watch(reports.append)
    with pytest.raises(NoAudio, match="doctor"):
        host_room(loop, Settings())
    assert not reports


def test_a_service_waits_for_its_devices_and_stays_silent(virtual_audio, caplog):
    with hosting(Table(None, load_host(always_on=True)), service=True) as (loop, reports):
        wait_for(lambda: "no speaker" in caplog.text)
        virtual_audio.start(microphone=False)
        wait_for(lambda: "microphone" in caplog.text)
        virtual_audio.plug_microphone()
        wait_for(lambda: reports)
        virtual_audio.unplug_microphone()
        wait_for(lambda: not loop.listening)
        time.sleep(0.5)
        virtual_audio.plug_microphone()
        wait_for(lambda: loop.listening)
    assert [report.lines for report in reports] == [()]


@pytest.mark.parametrize("chime", [True, False])
def test_a_service_chimes_once_when_it_is_ready(virtual_audio, tmp_path, chime):
    virtual_audio.start()
    table, sound = Table(None, load_host(always_on=True)), tmp_path / "out.wav"
    with hosting(table, chime, service=True, audio_out=sound) as (loop, _):
        wait_for(lambda: loop.level is not None, what="the microphone")
        wait_for(lambda: not chime or sound.stat().st_size > 2 * SPEAKING_RATE, what="the chime")
        time.sleep(0.3)
    samples = soundfile.read(sound)[0]
    assert len(samples) < 2.5 * SPEAKING_RATE
    assert 0.05 < abs(samples).max() < 0.2 if chime else not samples.any()


def test_a_removed_microphone_is_announced_and_found_again(virtual_audio, replies):
    def announcement():
        return next((r for r in replies if r and says(r.report, "notice.microphone_lost")), None)

    with virtual_audio.start().record() as speaker, hosting(asking()) as (loop, reports):
        virtual_audio.unplug_microphone()
        notice = wait_for(announcement)
        wait_for(lambda: speaker.last_sound > notice.begun + 0.5, what="the notice to be spoken")
        virtual_audio.plug_microphone()
        wait_for(lambda: says(said(reports), "notice.microphone_back"))
        assert obeys(virtual_audio, loop, reports)


def test_a_mac_that_hears_only_zeros_names_the_permission(virtual_audio, monkeypatch, caplog):
    monkeypatch.setattr(advice, "SYSTEM", "darwin")
    monkeypatch.setattr(permission, "PATIENCE_SECONDS", 0.2)
    virtual_audio.start()
    with hosting(asking()) as (_, reports):
        wait_for(lambda: says(said(reports), "notice.microphone_denied"))
    assert caplog.text.count("Privacy & Security > Microphone") == 1


def test_a_restarted_sound_server_is_found_again(virtual_audio, monkeypatch, caplog):
    monkeypatch.setattr(devices, "STALLED_SECONDS", 5)
    virtual_audio.start()
    with hosting(asking()) as (loop, reports):
        virtual_audio.stop()
        wait_for(lambda: "no speaker" in caplog.text)
        virtual_audio.start()
        wait_for(lambda: says(said(reports), "notice.microphone_back"))
        assert obeys(virtual_audio, loop, reports)


def test_playback_that_never_ends_does_not_leave_the_host_deaf(virtual_audio, monkeypatch, caplog):
    monkeypatch.setattr(devices, "STALLED_SECONDS", 1.0)
    virtual_audio.start()
    with hosting(table_for("yogi")) as (loop, reports):
        virtual_audio.pactl("suspend-sink", "spk", "1")
        wait_for(lambda: "has stopped" in caplog.text)
        virtual_audio.pactl("suspend-sink", "spk", "0")
        assert obeys(virtual_audio, loop, reports)


def test_a_player_interrupts_through_an_echo_and_the_host_ignores_itself(replies):
    """On simulated devices: on a busy machine the virtual ones stutter, which moves the echo."""

    def script(room):
        yield 4
        for voice in ("rms", "awb"):
            if not intents(room.reports):
                yield room.say(0.4 * spoken("Pause the game.", voice)) + 1
        yield from room.until_the_host_is_done(1)

    room = SimulatedRoom(asking("explain the rules"), script, delay=0.3, gain=0.3)
    room.run(Settings(voice="system"))
    assert intents(room.reports) == ["pause"]
    assert replies[0].ended < replies[0].spoken[-1].end


def test_a_quick_no_right_at_the_end_of_the_question_is_caught(virtual_audio, replies):
    word = spoken("No.", "rms", SPEAKING_RATE, speed=1.8)
    assert len(word) < 0.25 * SPEAKING_RATE
    virtual_audio.start()
    with hosting(asking("Ben is out")) as (_, reports):
        wait_for(lambda: replies and replies[0].ended < time.monotonic() + 0.05)
        virtual_audio.say(0.4 * word)
        assert wait_for(lambda: intents(reports)) == ["no"]


def test_a_slow_recognizer_drops_its_backlog_and_says_so_once(virtual_audio, monkeypatch, caplog):
    monkeypatch.setattr(devices, "BACKLOG_SECONDS", 0.5)
    ages, read, feed = [], devices.Devices.read, Listener.feed

    def timed_read(self, urgent):
        ages.append(time.monotonic() - (block := read(self, urgent)).time)
        return block

    monkeypatch.setattr(devices.Devices, "read", timed_read)
    monkeypatch.setattr(Listener, "feed", lambda *both: time.sleep(0.2) or feed(*both))
    virtual_audio.start()
    with hosting(asking()) as (_, reports):
        wait_for(lambda: says(said(reports), "notice.too_slow"))
        time.sleep(3)
    complaints = sum(says(report, "notice.too_slow") for report in reports)
    assert complaints == caplog.text.count("cannot keep up") == 1
    assert np.median(ages[-5:]) < 1.5


def test_the_watchdog_is_not_petted_while_listening_hangs(virtual_audio, monkeypatch):
    pets, free = [], threading.Event()
    monkeypatch.setattr(watchdog, "pet", lambda: pets.append(time.monotonic()))
    monkeypatch.setattr(live, "ALIVE_SECONDS", 0.3)
    virtual_audio.start()
    with hosting(asking()):
        wait_for(lambda: pets)
        monkeypatch.setattr(Listener, "feed", lambda *_: free.wait() and [])
        try:
            wait_for(lambda: pets[-1] < time.monotonic() - 1.5, what="the petting to stop")
        finally:
            free.set()


def test_a_file_for_the_speaker_goes_with_a_real_microphone(virtual_audio, tmp_path):
    virtual_audio.start()
    with hosting(asking(), audio_out=tmp_path / "out.wav") as (loop, reports):
        assert obeys(virtual_audio, loop, reports)
        assert not virtual_audio.pactl("list", "short", "sink-inputs")
        wait_for(lambda: (tmp_path / "out.wav").stat().st_size > 2 * 4 * SPEAKING_RATE)


def test_fifty_games_in_one_process_leave_nothing_behind():
    """On simulated devices, whose clock waits for the host however slow the machine is."""

    def held():
        return threading.active_count() + len(list(Path("/proc/self/fd").iterdir()))

    def script(room):
        yield 1
        before = held()
        for words in ("Ben is out", "yes", "yes") * 50:
            room.loop.post(Typed(words))
        yield 1
        wait_for(lambda: held() <= before + 1, what="threads and files to be released")
        yield from room.until_the_host_is_done(0.5)
        yield room.say(0.4 * spoken("Next card.")) + 2

    room = SimulatedRoom(table_for("yogi", "Ana,Ben"), script)
    room.run(Settings(voice="system"))
    assert sum(report.question == "rematch" for report in room.reports) == 50
    assert intents(room.reports)[-1] == "draw_card"


def test_ctrl_c_as_the_listener_starts_stops_it_quietly(monkeypatch, caplog):
    spawn, threads, reading = live.Room._spawn, [], threading.Event()

    def interrupted(room, work):
        thread = spawn(room, work)
        if work == room._listen:
            threads.append(thread)
            reading.wait()
            raise KeyboardInterrupt
        return thread

    def closed_while_reading(room):
        reading.set()
        room._closing.wait()
        raise NoAudio("the sound system has stopped")

    monkeypatch.setattr(live.Room, "_hear_until_lost", closed_while_reading)
    monkeypatch.setattr(live.Room, "_spawn", interrupted)
    with pytest.raises(KeyboardInterrupt):
        SimulatedRoom(asking(), lambda room: iter(())).run(Settings(voice="system"))
    wait_for(lambda: not threads[0].is_alive(), what="the listener to stop")
    assert "has stopped" not in caplog.text


def test_a_newly_installed_host_says_so_once_with_the_way_to_its_screen(tmp_path):
    (tmp_path / welcome.MARK).touch()
    openings = []
    for _ in range(2):
        loop, reports = Loop(Table(None, load_host(always_on=True))), []
        loop.watch(reports.append)
        loop.directions = lambda: Notice("screen.no_network")
        welcome.welcome_if_new(loop, tmp_path)
        loop.begin()
        while loop.step():
            pass
        openings.append(said(reports))
    assert says(openings[0], "notice.installed") and says(openings[0], "notice.screen.no_network")
    assert openings[1] == ""
