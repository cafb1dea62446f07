"""The child process in which a voice renders, so that one that hangs or crashes can be ended.

Run with `piper MODEL [STAGE STAGE]` or `system LANGUAGE [SPEAKER]`. Each request is a JSON list of
text and speed, and each answer a sound file.
"""

import io
import json
import os
import sys
import wave
from pathlib import Path
from typing import Any

from voice_host.audio.child import Parent
from voice_host.speaking.system_engines import Engine, system
from voice_host.system.memory import release_memory

NICENESS = 5  # a lower priority, so that rendering ahead does not slow recognition


def piper(model: str, *stages: str) -> Engine:
    from piper import PiperConfig, PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    from voice_host.speaking.sessions import Stages, whole

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session: Any = Stages(*stages) if stages else whole(model)
    # espeak cannot open a long path, nor on Windows one with letters such as ü.
    os.chdir(ESPEAK_DATA_DIR.parent)
    voice = PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))

    def render(text: str, speed: float) -> bytes:
        pace = SynthesisConfig(length_scale=config.length_scale / speed)
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, config.sample_rate, 0, "NONE", ""))
            voice.synthesize_wav(text, wav, pace, set_wav_format=False)
        return file.getvalue()

    return render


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
