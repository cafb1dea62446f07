"""The system's voice on Windows and a Mac, over stand-ins for the systems."""

import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from voice_host.audio import SPEAKING_RATE
from voice_host.speaking.system_engines import voices_for
from voice_host.speaking.voices import Voice, VoiceFailed

CHILD = Path(__file__).parents[1] / "support" / "desktop_voice.py"
on_both = pytest.mark.parametrize("platform", ["win32", "darwin"])


def voice_on(platform, language):
    return closing(Voice("system", (sys.executable, "-P", str(CHILD), platform, language)))


@on_both
@pytest.mark.parametrize(("language", "a_letter"), [("en-us", 0.01), ("de", 0.02)])
def test_one_process_says_line_after_line_in_the_language(platform, language, a_letter):
    with voice_on(platform, language) as voice:
        voice.start()
        child = voice._child
        seconds = [len(voice.render("Ten signs." * n)) / SPEAKING_RATE for n in (1, 2, 1)]
        assert voice._child is child
    assert seconds == pytest.approx([10 * a_letter, 20 * a_letter, 10 * a_letter], rel=0.05)


@on_both
def test_a_language_without_a_voice_is_named(platform):
    with voice_on(platform, "fr") as voice, pytest.raises(VoiceFailed, match="language 'fr'"):
        voice.render("Bonjour.")


def test_the_users_own_voice_comes_first_and_a_novelty_never():
    regions = {
        "com.apple.speech.synthesis.voice.Bells": "en_US",
        "daniel": "en_GB",
        "anna": "de_DE",
        "samantha": "en_US",
        "karen": "en_AU",
    }
    installed = [SimpleNamespace(id=name, languages=[tag]) for name, tag in regions.items()]
    assert voices_for("en-us", installed, "karen") == ["karen", "samantha", "daniel"]
    assert voices_for("de", installed, "karen") == ["anna"]
