"""The child process in which a voice renders, so that one that hangs or crashes can be ended.

Run with `piper MODEL [STAGE STAGE]` or `system VOICE`. Each request is a JSON list of text and
speed, and each answer a sound file.
"""

import io
import json
import os
import sys
import tempfile
import threading
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from voice_host.audio.child import Parent
from voice_host.system.memory import release_memory

WORDS_A_MINUTE = 165
NICENESS = 5  # a lower priority, so that rendering ahead does not slow recognition

Engine = Callable[[str, float], bytes]


def piper(model: str, *stages: str) -> Engine:
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    from voice_host.speaking.sessions import Stages, whole

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session: Any = Stages(*stages) if stages else whole(model)
    voice = PiperVoice(session, config)

    def render(text: str, speed: float) -> bytes:
        pace = SynthesisConfig(length_scale=config.length_scale / speed)
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, config.sample_rate, 0, "NONE", ""))
            voice.synthesize_wav(text, wav, pace, set_wav_format=False)
        return file.getvalue()

    return render


def system(voice: str) -> Engine:
    import pyttsx3

    engine = pyttsx3.init()
    if sys.platform == "linux":
        engine.setProperty("voice", voice)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def render(text: str, speed: float) -> bytes:
        with _scratch_file() as path:
            finished.clear()
            _set_rate(engine, round(WORDS_A_MINUTE * speed))
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            # On Linux, runAndWait returns before the file is written. Windows has written it by
            # now, and never announces that.
            if sys.platform != "win32":
                finished.wait()
            return path.read_bytes()

    return render


def _set_rate(engine: Any, rate: int) -> None:
    if sys.platform == "linux":
        from pyttsx3.drivers import _espeak

        # If espeak is still busy as a line begins, pyttsx3 cancels its queue, and the rate or the
        # line itself is lost. So the rate goes in at once, and espeak gets time to fall idle.
        _espeak.SetParameter(_espeak.RATE, rate, 0)
        _espeak.Synchronize()
    else:
        engine.setProperty("rate", rate)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    if sys.platform == "linux":  # in memory, so that a full disk does not silence the host
        with os.fdopen(os.memfd_create("line"), "rb") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder) / "line.wav"


def serve(engine: str, *arguments: str) -> None:
    parent = Parent()
    render = piper(*arguments) if engine == "piper" else system(*arguments)
    if sys.platform != "win32":
        os.nice(NICENESS)
    for request in parent.messages():
        parent.send(render(*json.loads(request)))
        release_memory()


if __name__ == "__main__":
    serve(*sys.argv[1:])
