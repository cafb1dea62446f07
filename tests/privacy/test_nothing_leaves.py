"""No library that the host uses turns to the network, or keeps files of its own."""

import json
import os
import subprocess
import sys

import soundfile

from benchmarks.harness.workbooks import ods, xlsx
from tests.support.hearing import KOREAN_MODEL
from tests.support.room import spoken
from tests.support.tracing import trace_python
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import joined
from voice_host.demo import at_the_microphone

# What a game from a recording does not need: the echo canceller, Vosk, the system's voice, the
# readers of users' files, and the code that fetches models.
OTHER_LIBRARIES = """
import sys
from contextlib import closing
from pathlib import Path

from voice_host.audio.cancellers import BLOCK, WebRtcCanceller
from voice_host.audio.samples import silence
from voice_host.hearing.vosk.engine import VoskEngine
from voice_host.models import download, stages
from voice_host.speaking.voices import system_voice
from voice_host.system.userfiles import decode
from voice_host.system.workbooks import read_sheets
from voice_host.table.assembly import load_host

WebRtcCanceller().cancel(silence(1, BLOCK), silence(1, BLOCK))
VoskEngine(Path(sys.argv[1]))
decode("café".encode("cp1252"), Path())
for workbook in map(Path, sys.argv[2:]):
    read_sheets(workbook.read_bytes(), workbook)
with closing(system_voice(load_host().locale)) as voice:
    voice.render("Hello.")
"""

INDISCREET = """
import contextlib, socket
open("diary", "w")
with contextlib.suppress(OSError):
    socket.socket().connect(("127.0.0.1", 9))
with contextlib.suppress(OSError):
    socket.gethostbyname("localhost")
"""


def test_a_whole_spoken_game_stays_off_the_network_and_in_our_folders(tmp_path):
    home, heard, said = tmp_path / "home", tmp_path / "heard.wav", tmp_path / "said.wav"
    words = ("Can I have a card?", "Ben is out.", "Yes.")
    speeches = [at_the_microphone(spoken(each, rate=SPEAKING_RATE)) for each in words]
    soundfile.write(heard, joined(speeches), LISTENING_RATE)
    game = "-m voice_host play yogi --players Ana,Ben --no-purple --seed 1 --json --voice piper"
    sound = ("--audio-in", heard, "--audio-out", said)
    trace = trace_python(home, *game.split(), *sound, "--screen", "0.0.0.0:0")
    assert json.loads(trace.output.splitlines()[-1])["state"]["winners"] == ["Ana"]
    assert trace.started("piper") and not trace.started("system")
    ours = (home / ".local/share/voice-host", home / ".cache/voice-host", said)
    assert trace.on_the_network() == []
    assert trace.written_outside(*ours) == []


def test_so_do_the_libraries_that_this_game_did_not_need(tmp_path):
    # espeak-ng greets the sound server, whose client otherwise makes a folder to look for it in.
    nobody = f"unix:{tmp_path}/no-sound-server"
    (tmp_path / "alsa.conf").touch()
    sound = {"PULSE_SERVER": nobody, "ALSA_CONFIG_PATH": tmp_path / "alsa.conf"}
    books = {tmp_path / f"deck.{form.__name__}": form(Cards=[["Hum"]]) for form in (xlsx, ods)}
    for path, content in books.items():
        path.write_bytes(content)
    trace = trace_python(tmp_path / "home", "-c", OTHER_LIBRARIES, KOREAN_MODEL, *books, **sound)
    assert trace.started("system")
    assert trace.on_the_network() == []
    assert trace.written_outside() == []


def test_the_trace_shows_a_childs_connection_look_up_and_file(tmp_path):
    parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
    trace = trace_python(tmp_path / "home", "-c", parent, INDISCREET)
    assert trace.written_outside() == [tmp_path / "home/diary"]
    for sign in ("htons(9)", "/etc/hosts"):
        assert sign in str(trace.on_the_network())


def test_a_program_that_uses_the_api_has_telemetry_off_whatever_its_environment():
    program = (
        "import os, voice_host.api, huggingface_hub.constants as hub\n"
        "print(os.environ['ORT_DISABLE_TELEMETRY'], hub.HF_HUB_DISABLE_TELEMETRY)"
    )
    switched_on = os.environ | {"ORT_DISABLE_TELEMETRY": "0", "HF_HUB_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", program], env=switched_on) == b"1 True\n"
