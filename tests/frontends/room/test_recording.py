"""Games from recordings, through the real listener and recognizer."""

import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from benchmarks.harness.tables import table_for
from tests.support.locale import EN
from tests.support.room import ClearCast, CountingVoice, spoken
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio import SPEAKING_RATE
from voice_host.audio.samples import joined, silence
from voice_host.demo import at_the_microphone, perform
from voice_host.demo.scenario import Scenario
from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import host_room
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.recording import host_recording
from voice_host.hearing.listener import Listener
from voice_host.language.speech import Clip
from voice_host.speaking.cache import SpeechCache
from voice_host.speaking.narrator import Narrator
from voice_host.system.settings import Settings
from voice_host.table import Table
from voice_host.table.assembly import load_host


def saying(words):
    return at_the_microphone(spoken(words, "rms", SPEAKING_RATE))


@pytest.fixture
def narrator(tmp_path):
    return Narrator([CountingVoice()], SpeechCache(tmp_path / "speech"), EN.syntax)


@pytest.fixture
def play(narrator):
    def play(loop, recording):
        reports = []
        loop.watch(reports.append)
        host_recording(
            loop, recording, Ear(Recognizers(EN, Settings()), narrator.keep), narrator, None
        )
        return reports

    return play


def test_the_command_line_plays_a_recording_into_a_file(tmp_path):
    words = ["Can I have a card?", "This is much harder than it looks.", "Ben is out."]
    recording = joined([*map(saying, words), silence(9, RATE)])
    soundfile.write(tmp_path / "in.flac", recording, RATE)
    arguments = "play yogi --players Ana,Ben,Cy --no-purple --json --voice system --verbose"
    files = "--audio-in in.flac --audio-out out.wav --data-dir data"
    command = [sys.executable, "-m", "voice_host", *arguments.split(), *files.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["heard"] is not None, line["intent"], line["question"]) for line in lines] == [
        (False, None, "yogi.turn"),
        (True, "draw_card", "yogi.turn"),
        (True, None, "yogi.turn"),
        (True, "player_out", "confirm"),
        (False, None, "yogi.turn"),
    ]
    assert soundfile.info(tmp_path / "out.wav").duration > len(recording) / RATE
    assert done.stderr.count('Heard "') == len(words)


def test_a_recording_needs_no_speaker(virtual_audio, tmp_path, caplog):
    soundfile.write(tmp_path / "in.wav", saying("Can I have a card?")[: -3 * RATE // 2], RATE)
    table = table_for("yogi", no_purple=True)
    host_room(Loop(table), Settings(voice="system"), audio_in=tmp_path / "in.wav")
    assert table.report.state["turn"] == "Ben"
    assert "no speaker" in caplog.text


def test_a_recording_alone_is_answered_on_the_speaker(virtual_audio, tmp_path):
    soundfile.write(tmp_path / "in.wav", silence(1, RATE), RATE)
    table = table_for("yogi")
    table.handle(Typed("whose turn is it"))
    with virtual_audio.start(microphone=False).record() as speaker:
        host_room(Loop(table), Settings(voice="system"), audio_in=tmp_path / "in.wav")
    assert speaker.last_sound


def test_children_who_make_only_sounds_still_finish_yakari(play):
    loop = Loop(table_for("yakari", "Mia,Tom", preset="little", pieces=1))
    babble = saying("Baba gaga.")

    def children():
        for _ in range(60):
            if not loop.table.report.state["winners"]:
                yield babble
                yield silence(7, RATE)

    reports = play(loop, children())
    assert reports[-1].state["winners"]
    assert not any(report.meaning for report in reports)


def test_a_sadistic_team_game_is_played_to_the_end(play):
    scenario = Scenario(
        "yogi",
        ["Ana", "Tom", "Ben", "Lucy", "Peter", "Mary"],
        shows="confirm",
        longest=8,
        answers={"confirm": ["Yes."], "yogi.blank": ["The back of your chair."]},
        moves=[
            "Give the first card to Ben.",
            "The second card.",
            "Peter is out.",
            "The first card.",
            "Ben is out.",
        ],
        options={"variant": "sadistic", "teams": "Ana+Tom,Ben+Lucy,Peter+Mary"},
    )
    loop = Loop(scenario.table(load_host()))
    reports = play(loop, perform(scenario, loop, ClearCast(), None))
    assert max(len(report.state["cards"]["Ben+Lucy"]) for report in reports) == 2
    assert reports[-1].state["out"] == ["Ben+Lucy", "Peter+Mary"]
    assert reports[-1].state["winners"] == ["Ana+Tom"]


def test_a_poorly_heard_filling_is_read_back_in_the_fillers_voice(play, narrator, monkeypatch):
    feed = Listener.feed
    monkeypatch.setattr(Listener, "feed", lambda *a: [replace(u, garbled=True) for u in feed(*a)])
    tables = (table_for("yogi", seed=seed) for seed in range(100))
    table = next(t for t in tables if t.handle(Typed("next card")).question == "yogi.blank")
    read_back = play(Loop(table), [saying("The back of your chair.")])[-1].lines
    (clip,) = (part for line in read_back for part in line.parts if isinstance(part, Clip))
    (piece,) = (piece for piece in narrator.render(read_back, 1) if piece.text == clip.text)
    voice = spoken("The back of your chair.", "rms", SPEAKING_RATE)
    match = np.correlate(piece.samples, voice[2000:-4000]).max()
    assert match > 0.7 * np.linalg.norm(piece.samples) * np.linalg.norm(voice[2000:-4000])


def test_endless_talk_does_not_keep_a_question_open(play):
    table = table_for("yogi")
    table.handle(Typed("Ben is out"))
    talk = spoken("and then we all went down to the station to meet her brother", "rms")
    state = play(Loop(table), [0.3 * np.resize(talk, 15 * RATE)])[-1]
    assert (state.question, state.state["out"]) == ("yogi.turn", [])


def test_the_television_starts_no_game(play):
    news = "The children played outside all day. Let's go to our reporter at the yoga studio."
    reports = play(Loop(Table(None, load_host(always_on=True))), [saying(news)])
    assert {(report.question, report.lines) for report in reports} == {("resting", ())}
