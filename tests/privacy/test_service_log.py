"""Unless it is asked to, a service logs no words, names or codes."""

import asyncio
import subprocess
import sys

import pytest
import soundfile

from benchmarks.harness.satellites import Satellite, wyoming_process
from tests.support.room import spoken
from tests.support.tables import run
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import joined
from voice_host.demo import at_the_microphone

SECRET = "Ben is pregnant"
MISHAPS = """
import asyncio, logging, sys, threading, warnings
from voice_host.speaking.voices import VoiceFailed
from voice_host.system.errors import HostError
from voice_host.system.logs import keep_words_out_of_the_log

keep_words_out_of_the_log()
words, ours = sys.argv[1], logging.getLogger("voice_host.table")

def stumble(*_):
    try:
        {}[words]
    except KeyError as error:
        raise ValueError(words) from error

async def forget_a_task():
    asyncio.create_task(asyncio.to_thread(stumble))
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

try:
    stumble()
except ValueError as error:
    ours.exception("In a game.")
    ours.warning("The recognizer failed (%r).", error)
ours.warning("%s", HostError("There is no microphone."))
ours.warning("%s", OSError(28, "No space left", words))
ours.warning("%s", VoiceFailed(words))
ours.warning("A faulty message", words)
logging.getLogger("library").warning(words)
logging.getLogger("voice_host.games.yogi").warning(words)
warnings.warn(words)
type("Garbage", (), {"__del__": stumble})()
asyncio.run(forget_a_task())
threading.Thread(target=stumble).start()
stumble()
"""


@pytest.fixture
def serve(tmp_path):
    """Everything that a service prints, while it is asked for a code and then for a game."""
    words = ("Where is the screen?", "Let's play Yogi Guru.", "Olivia.")
    speeches = [at_the_microphone(spoken(each, rate=SPEAKING_RATE)) for each in words]
    soundfile.write(tmp_path / "in.wav", joined(speeches), LISTENING_RATE)

    def serve(*options):
        sound = ("--audio-in", tmp_path / "in.wav", "--audio-out", tmp_path / "out.wav")
        options += ("--voice", "system", "--screen", "0.0.0.0:0", "--data-dir", tmp_path)
        result = run("play", "--service", *sound, *options)
        assert result.returncode == 0, result.stderr
        return (result.stdout + result.stderr).decode()

    return serve


def test_a_service_logs_only_the_screens_address(serve, tmp_path):
    log = serve()
    assert "Olivia" in (tmp_path / "table.journal").read_text()
    assert [line for line in log.splitlines() if " http://" not in line] == []
    assert (tmp_path / "screen.token").read_text().strip() not in log


def test_a_verbose_service_logs_the_dialogue(serve):
    assert "> Olivia" in serve("--verbose")


@pytest.mark.parametrize("verbose", [False, True])
def test_the_agent_logs_words_only_if_it_is_verbose(tmp_path, verbose):
    with wyoming_process(tmp_path, *["--verbose"] * verbose) as (process, port):
        for words in ("Let's play Yogi Guru", "Ana", "Ben", "That's everyone", SECRET):
            assert asyncio.run(Satellite(port, "den").say(words)).type == "handled"
        process.terminate()
        log = process.communicate()[1]
    assert SECRET in log if verbose else log == ""


def test_a_fault_is_logged_with_its_place_and_without_its_words():
    command = [sys.executable, "-c", MISHAPS, SECRET]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Ben" not in result.stdout + result.stderr
    # In a game, a finalizer, a task, a thread, and the main thread.
    assert result.stderr.count("in stumble\nKeyError\n") == 5
    for kept in ("no microphone", "No space left", "Warning from library", "py.warnings"):
        assert kept in result.stderr
