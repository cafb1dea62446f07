"""A private PulseAudio server, whose null sinks are a microphone and a speaker for real streams.

PortAudio reads its environment once, so the code under test runs in a child with `environment`.
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from voice_host.audio import SPEAKING_RATE

ALSA = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
RAW = ("--raw", "--format=float32le", f"--rate={SPEAKING_RATE}")
# ALSA cannot make a virtual device refuse a rate, so the refusal is put in front of real streams.
ONLY_48_KHZ_STEREO = """
import sounddevice

def picky(stream):
    def open_stream(rate, frames, device, channels, *rest, **named):
        if (rate, channels) != (48000, 2):
            raise sounddevice.PortAudioError("Invalid sample rate")
        return stream(rate, frames, device, channels, *rest, **named)
    return open_stream

sounddevice.RawInputStream = picky(sounddevice.RawInputStream)
sounddevice.RawOutputStream = picky(sounddevice.RawOutputStream)
"""


def wait_for(condition, seconds=120, what="the condition"):
    """The deadline only ends a hang, so it is long enough for a very busy machine."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class VirtualAudio:
    """A context manager. The server runs between `start` and `stop`."""

    def __init__(self, alsa=ALSA):
        self.folder = Path(tempfile.mkdtemp(prefix="va"))  # a socket's path must be short
        (self.folder / "alsa.conf").write_text(alsa)
        self.environment = os.environ | {
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/s",
            "PULSE_SINK": "spk",
            "PULSE_SOURCE": "mic.monitor",
            "JACK_NO_START_SERVER": "1",
        }
        self._server = None
        self._microphone = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, microphone=True):
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes"
        modules = (
            f"module-native-protocol-unix socket={self.folder}/s auth-anonymous=1",
            "module-null-sink sink_name=spk rate=48000 channels=1 norewinds=1",
        )
        self._server = subprocess.Popen(
            ["pulseaudio", *options.split(), *(f"--load={module}" for module in modules)],
            env=self.environment | {"HOME": str(self.folder)},
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: "spk" in self.pactl("list", "short", "sinks"), what="the sound server")
        if microphone:
            self.plug_microphone()
        return self

    def stop(self):
        if self._server:
            self._server.terminate()
            self._server.wait()
            self._server = None

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def plug_microphone(self, channels=1):
        options = f"sink_name=mic rate=48000 channels={channels} norewinds=1"
        self._microphone = self.pactl("load-module", "module-null-sink", options).strip()

    def unplug_microphone(self):
        self.pactl("unload-module", self._microphone)

    def loop_back(self, seconds):
        """Let the microphone hear the speaker, this much later."""
        route = f"source=spk.monitor sink=mic latency_msec={round(1000 * seconds)} adjust_time=0"
        self.pactl("load-module", "module-loopback", route)

    def say(self, samples):
        """Play samples at `SPEAKING_RATE` into the microphone, and return when they are over."""
        frames = samples.astype(np.float32).reshape(len(samples), -1)
        padded = np.pad(frames, ((SPEAKING_RATE // 20,) * 2, (0, 0)))
        command = [
            "paplay",
            "-d",
            "mic",
            "--latency-msec=60",
            f"--channels={frames.shape[1]}",
            *RAW,
        ]
        subprocess.run(command, input=padded.tobytes(), env=self.environment, check=True)

    def record(self, sink="spk"):
        return Recorder(self.environment, sink)


class Recorder:
    """A context manager that keeps what a sink plays, and when each block arrived."""

    def __init__(self, environment, sink):
        command = ["parec", "-d", f"{sink}.monitor", "--latency-msec=10", "--channels=1", *RAW]
        self._process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
        self.blocks = []
        self.last_sound = 0.0
        self._thread = threading.Thread(target=self._read)
        self._thread.start()

    def _read(self):
        while data := self._process.stdout.read(4 * (SPEAKING_RATE // 100)):
            block = np.frombuffer(data, np.float32)
            self.blocks.append((time.monotonic(), block))
            if np.abs(block).max() > 0.002:
                self.last_sound = time.monotonic()

    @property
    def samples(self):
        return np.concatenate([block for _, block in self.blocks])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._thread.join()
        self._process.communicate()
