import os

import av
import numpy as np
import pytest
import soundfile

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.files import WavWriter, read_audio
from voice_host.audio.samples import joined
from voice_host.system.errors import BadInput, HostError

SECONDS = 3


def tone(rate):
    noise = np.random.default_rng(0).normal(0, 0.02, SECONDS * rate)
    return (0.4 * np.sin(2 * np.pi * 440 * np.arange(len(noise)) / rate) + noise).astype(np.float32)


def write(path, rate=44_100, channels=1, subtype=None):
    soundfile.write(path, np.tile(tone(rate)[:, None], channels), rate, subtype)
    return path


def assert_is_the_tone(path):
    samples = joined(read_audio(path))
    assert len(samples) / LISTENING_RATE == pytest.approx(SECONDS, abs=0.1)
    assert np.abs(np.fft.rfft(samples[:LISTENING_RATE])).argmax() == 440
    assert samples.std() == pytest.approx(0.4 / 2**0.5, rel=0.1)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8_000, 1, "ULAW"),
        ("a.wav", 11_025, 1, "PCM_U8"),
        ("a.wav", 16_000, 1, "PCM_16"),
        ("a.wav", 48_000, 6, "PCM_24"),
        ("a.wav", 96_000, 2, "FLOAT"),
        ("a.aiff", 22_050, 2, None),
        ("a.wav", 16_000, 12, "PCM_16"),
        ("a.wav", 8_000, 1, "IMA_ADPCM"),
        ("a.rf64", 16_000, 1, None),
        ("a.w64", 16_000, 1, None),
        ("a.caf", 44_100, 1, None),
        ("a.au", 8_000, 1, None),
        ("a.flac", 44_100, 2, None),
        ("a.ogg", 44_100, 2, "VORBIS"),
        ("a.ogg", 48_000, 1, "OPUS"),
        ("a.mp3", 44_100, 2, None),
    ],
)
def test_usual_recordings_read_alike(tmp_path, name, rate, channels, subtype):
    assert_is_the_tone(write(tmp_path / name, rate, channels, subtype))


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("memo.m4a", "aac", {}),
        ("memo.aac", "aac", {}),
        ("memo.webm", "libopus", {}),
        ("live.webm", "libopus", {"live": "1"}),
        ("no-length.mp3", "libmp3lame", {"write_xing": "0"}),
    ],
)
def test_a_phones_recording_reads_too(tmp_path, name, codec, options):
    with av.open(tmp_path / name, "w", options=options) as container:
        stream = container.add_stream(codec, 48_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(48_000)[None], "flt", "mono")
        frame.rate = 48_000
        container.mux([*stream.encode(frame), *stream.encode(None)])
    assert_is_the_tone(tmp_path / name)


def test_the_contents_count_not_the_name(tmp_path):
    assert_is_the_tone(write(tmp_path / "a.flac").rename(tmp_path / "a.raw"))


def test_a_wav_that_was_written_to_a_pipe_is_whole(tmp_path):
    data = bytearray(write(tmp_path / "a.wav").read_bytes())
    data[4:8] = data[40:44] = b"\xff" * 4
    (tmp_path / "a.wav").write_bytes(data)
    assert_is_the_tone(tmp_path / "a.wav")


@pytest.mark.parametrize("suffix", ["wav", "aiff", "flac", "ogg", "mp3"])
@pytest.mark.parametrize("share", [0.0005, 0.6])
def test_a_cut_off_recording_is_refused_before_any_is_used(tmp_path, suffix, share):
    path = write(tmp_path / f"a.{suffix}")
    os.truncate(path, round(path.stat().st_size * share))
    with pytest.raises(BadInput, match="cut off"):
        read_audio(path)


def test_a_file_of_no_bytes_is_empty(tmp_path):
    (tmp_path / "a.wav").touch()
    with pytest.raises(BadInput, match="is empty"):
        read_audio(tmp_path / "a.wav")


def test_a_header_with_no_sound_is_empty(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 16_000)
    with pytest.raises(BadInput, match="is empty"):
        read_audio(tmp_path / "a.wav")


def test_a_playlist_is_no_recording(tmp_path):
    write(tmp_path / "a.wav")
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile a.wav\n")
    with pytest.raises(BadInput, match="not a recording"):
        read_audio(tmp_path / "list.wav")


@pytest.mark.parametrize("name", ["missing.wav", "."])
def test_a_name_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(BadInput, match="Cannot read"):
        read_audio(tmp_path / name)


def test_samples_that_are_no_numbers_do_no_harm(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, 1e9] * 100, 44_100, "FLOAT")
    assert np.abs(joined(read_audio(tmp_path / "a.wav"))).max() < 2


def test_the_output_is_whole_before_it_is_closed(tmp_path):
    writer = WavWriter(tmp_path / "out.wav")
    for half in np.split(tone(SPEAKING_RATE), 2):
        writer.write(half)
    assert_is_the_tone(tmp_path / "out.wav")
    writer.close()


def test_an_output_in_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Cannot write"):
        WavWriter(tmp_path / "missing" / "out.wav")


def test_a_full_disk_gets_a_message(tmp_path):
    (tmp_path / "out.wav").symlink_to("/dev/full")
    writer = WavWriter(tmp_path / "out.wav")
    with pytest.raises(HostError, match="Make room"):
        writer.write(tone(SPEAKING_RATE))
    writer.close()


@pytest.mark.parametrize("gains", [(0, 1), (1, -1), (-1, 1, 0, 1)])
def test_no_channel_is_lost_or_cancels_another(tmp_path, gains):
    voice = 0.5 * np.sin(np.arange(16_000) / 10)
    soundfile.write(tmp_path / "wired.wav", np.outer(voice, gains), 16_000)
    heard = np.concatenate(list(read_audio(tmp_path / "wired.wav")))
    assert np.abs(heard).max() == pytest.approx(0.5 * np.abs(gains).mean(), abs=0.01)
