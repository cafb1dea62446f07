from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.locale import EN
from tests.support.room import CountingVoice, voice_running
from voice_host import models
from voice_host.audio import child
from voice_host.speaking.voices import VoiceFailed, piper_voice, render_in_any, system_voice


@pytest.fixture(scope="module", params=["system", "piper"])
def voice(request):
    chosen = system_voice(EN) if request.param == "system" else piper_voice(models.ensure(EN.voice))
    with closing(chosen):
        yield chosen


def test_speech_starts_at_once(voice):
    assert abs(voice.render("Draw a card.")[:500]).max() > 0.01


def test_speed_changes_the_length(voice):
    slow, fast = (len(voice.render("Put a finger on the table.", speed)) for speed in (0.7, 1.4))
    assert slow > 1.3 * fast


def test_phoneme_markup_is_only_text(voice):
    """As phonemes, these digits would make no sound."""
    assert len(voice.render("[[77 77 77]]")) > 0.7 * len(voice.render("77 77 77"))


def test_text_without_words_is_silence(voice):
    assert not len(voice.render("\x01 ... {} \ud800"))


def test_espeaks_commands_are_only_text():
    with closing(system_voice(EN)) as voice:
        commanded, bare = (
            len(voice.render(f"{c}450S then a few more words")) for c in ("\x01", "")
        )
    assert commanded == pytest.approx(bare, rel=0.05)


def test_two_hundred_lines_are_all_rendered():
    with closing(system_voice(EN)) as voice:
        lengths = [len(voice.render("Keep still, Ben. " * (1 + n % 2))) for n in range(200)]
    assert lengths == pytest.approx(lengths[:2] * 100, rel=0.05)
    assert 0 < lengths[0] < lengths[1]


def test_every_line_has_its_own_speed():
    with closing(system_voice(EN)) as voice:
        lengths = [len(voice.render("Keep still, Ben.", speed)) for speed in (0.7, 1.4) * 20]
    assert min(lengths[::2]) > 1.3 * max(lengths[1::2])


def test_a_stuck_voice_times_out():
    with pytest.raises(VoiceFailed, match="took too long"):
        voice_running("import time; time.sleep(60)", time_limit=0.2).render("Hello.")


def test_a_crash_is_told_with_its_cause():
    with pytest.raises(VoiceFailed, match="no such library"):
        voice_running("raise OSError('no such library')").render("Hello.")


@pytest.mark.parametrize("escapes", [False, True])
def test_a_voice_closes_although_its_helper_holds_the_pipes(monkeypatch, tmp_path, escapes):
    """The helper lives until the test ends. One in its own session cannot be killed with it."""
    monkeypatch.setattr(child, "ENDING_SECONDS", 0.1 if escapes else 60)
    (alive := tmp_path / "alive").touch()
    helper = f"import os, time\nwhile os.path.exists({str(alive)!r}): time.sleep(0.05)"
    voice = voice_running(
        "import subprocess, sys; from voice_host.audio.child import Parent; "
        f"subprocess.Popen([sys.executable, '-c', {helper!r}], start_new_session={escapes}); "
        "Parent().send(b'no sound'); sys.stdin.read()"
    )
    with ThreadPoolExecutor() as threads:
        try:
            failure = threads.submit(voice.render, "Hello.").exception(timeout=30)
        finally:
            alive.unlink()
    assert isinstance(failure, VoiceFailed)


def test_the_next_voice_takes_over_from_one_that_cannot_start():
    voices = [voice_running("exit(1)"), spare := CountingVoice()]
    assert len(render_in_any(voices, "Hello."))
    assert voices == [spare]
