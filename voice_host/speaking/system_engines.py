"""The system's own voices, through pyttsx3: espeak-ng on Linux, else Windows' or the Mac's."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

WORDS_A_MINUTE = 165
ESPEAK_SPEAKERS = ("", "+benjamin", "+m3", "+m1", "+klatt2")  # its own, then its clearest
MAC_NOVELTIES = (".speech.synthesis.voice.", ".eloquence.")  # bells, whispers and robots

Engine = Callable[[str, float], bytes]  # from text and speed to a sound file


def system(language: str, speaker: str = "0") -> Engine:
    """`language` is as espeak-ng writes it, such as "en-us". `speaker` counts its voices."""
    import pyttsx3

    driver = _espeak if sys.platform == "linux" else _desktop
    return driver(pyttsx3.init(), language, int(speaker))


def _espeak(engine: Any, language: str, speaker: int) -> Engine:
    from pyttsx3.drivers import _espeak as library

    engine.setProperty("voice", language + ESPEAK_SPEAKERS[speaker % len(ESPEAK_SPEAKERS)])
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def render(text: str, speed: float) -> bytes:
        # The file is in memory, so that a full disk does not silence the host.
        with os.fdopen(os.memfd_create("line"), "rb") as file:
            path = Path(f"/proc/self/fd/{file.fileno()}")
            finished.clear()
            # If espeak is still busy as a line begins, pyttsx3 cancels its queue, and the rate or
            # the line itself is lost. So the rate goes in at once, and espeak may fall idle.
            library.SetParameter(library.RATE, round(WORDS_A_MINUTE * speed), 0)
            library.Synchronize()
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            finished.wait()  # runAndWait returns before the file is written
            return path.read_bytes()

    return render


def _desktop(engine: Any, language: str, speaker: int) -> Engine:
    """We run the event loop ourselves, as pyttsx3's `runAndWait` hangs from the second line on."""
    errors: list[Exception] = []
    engine.connect("error", lambda exception, **_: errors.append(exception))
    engine.startLoop(False)
    engine.iterate()
    with suppress(ValueError):  # pyttsx3 cannot list some makers' voices; the default then speaks
        voices = voices_for(language, engine.getProperty("voices"), engine.getProperty("voice"))
        engine.setProperty("voice", voices[speaker % len(voices)])

    def render(text: str, speed: float) -> bytes:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder) / ("line.aiff" if sys.platform == "darwin" else "line.wav")
            engine.setProperty("rate", round(WORDS_A_MINUTE * speed))
            engine.save_to_file(text, str(path))
            while engine.isBusy() and not errors:  # Windows has written the file by now
                _run_mac_events()
            if errors:
                raise errors[0]
            engine.iterate()
            return path.read_bytes()

    return render


def voices_for(language: str, installed: Sequence[Any], default: str) -> list[str]:
    """The ids of the language's voices: the user's own choice first, then those of the region."""

    def tag(voice: Any) -> str:
        return str(voice.languages[0]).lower().replace("_", "-")

    def is_novelty(voice: Any) -> bool:
        return voice.id != default and any(mark in voice.id for mark in MAC_NOVELTIES)

    base = language.partition("-")[0]
    fitting = [voice for voice in installed if tag(voice).partition("-")[0] == base]
    if not fitting:
        raise LookupError(f"this computer has no voice for the language {base!r}")
    fitting = [voice for voice in fitting if not is_novelty(voice)] or fitting
    fitting.sort(key=lambda voice: (voice.id != default, tag(voice) != language))
    return [voice.id for voice in fitting]


def _run_mac_events() -> None:
    from Foundation import NSDate, NSRunLoop

    NSRunLoop.currentRunLoop().runUntilDate_(NSDate.dateWithTimeIntervalSinceNow_(0.01))
