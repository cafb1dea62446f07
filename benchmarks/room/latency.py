"""From a player's last word to the first word of the reply, on the virtual devices.

Both ends are read off recordings of the two devices, so the figure includes the sound system. The
host starts with nothing in its speech cache. A command that is missed is counted, not timed.
"""

import subprocess
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import typer

from benchmarks.harness.live_host import LiveHost
from benchmarks.harness.virtual_audio import VirtualAudio, wait_for
from benchmarks.hearing.corpus import REPORTING
from benchmarks.hearing.streams import CONDITIONS, SPEECH_LEVEL
from benchmarks.hearing.voices import VOICES
from benchmarks.hearing.voices import speaker as synthetic_speaker
from benchmarks.room import common
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import joined, resampled

HOST, BASELINE = ("-m", "benchmarks.room.muted"), ("-m", "benchmarks.room.baseline")
GAMES = {
    "yogi": ("yogi", "--players", common.PLAYERS),
    "yakari": ("yakari", "--players", common.PLAYERS, "--choose", "auto"),
}
FIRST_SOUND = 0.01
PATIENCE = 6
QUIET_SECONDS = 1.5


def spoken(words, turn, game, room, language):
    """The sound in the room, and the index of the end of the last word (25 dB under the peak)."""
    kind = next(iter(VOICES[language][REPORTING]))
    dry = synthetic_speaker(REPORTING, Random(turn), kind, game == "yakari", language).say(words)
    powers = (dry[: len(dry) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    active = powers > powers.max() * 10**-2.5
    end = (np.flatnonzero(active)[-1] + 1) * 160 + np.argmax(abs(room))
    wet = common.convolved(dry * SPEECH_LEVEL / np.sqrt(powers[active].mean()), room)
    return resampled(wet, LISTENING_RATE, SPEAKING_RATE), end * SPEAKING_RATE // LISTENING_RATE


def timed(recorder, since):
    """Samples, and when each was there to be heard."""
    blocks = [(at, block) for at, block in recorder.blocks if at > since]
    samples = joined(block for _, block in blocks)
    ends = np.cumsum([len(block) for _, block in blocks])
    # Blocks arrive late by varying amounts, and never early.
    times = np.array([at for at, _ in blocks]) - ends / SPEAKING_RATE
    return samples, np.quantile(times, 0.1) + np.arange(len(samples)) / SPEAKING_RATE


def measure(
    audio, host, game, room, turns, words_for=common.words_for, language="en", quiet=QUIET_SECONDS
):
    delays, missed = {}, 0
    with audio.record("mic") as microphone, audio.record() as speaker:
        host.wait_until_listening()
        time.sleep(1)
        for turn in range(turns):
            before = host.reports[-1]
            words = words_for(before["question"], before["choices"], turn)
            sound, end = spoken(words, turn, game, room, language)
            wait_for(lambda: 0 < speaker.last_sound < time.monotonic() - quiet, 90)
            seen, since = len(host.reports), time.monotonic()
            audio.say(sound)
            deadline = time.monotonic() + PATIENCE
            while speaker.last_sound < since and time.monotonic() < deadline:
                time.sleep(0.05)
            time.sleep(0.3)
            if speaker.last_sound < since or not any(r["intent"] for r in host.reports[seen:]):
                missed += 1
                continue
            heard, heard_at = timed(microphone, since)
            reply, reply_at = timed(speaker, since)
            start = common.convolved(heard, sound[::-1]).argmax() - len(sound) + 1
            delay = reply_at[np.argmax(abs(reply) > FIRST_SOUND)] - heard_at[start + end]
            delays.setdefault(before["question"], []).append(delay)
    return delays, missed


@contextmanager
def noise_in(audio, noise, ratio):
    path = audio.folder / "noise.wav"
    level = SPEECH_LEVEL * 10 ** (-ratio / 20) / noise.std()
    soundfile.write(path, np.resize(level * noise, 1800 * LISTENING_RATE), LISTENING_RATE)
    with subprocess.Popen(["paplay", "-d", "mic", path], env=audio.environment) as player:
        try:
            yield
        finally:
            player.terminate()


def row(name, delays, baseline):
    ours, theirs = (np.quantile(values, [0.5, 0.95]) for values in (delays, baseline))
    cells = (
        f"{1000 * own:.0f} ms ({other / own:.1f}x)" for own, other in zip(ours, theirs, strict=True)
    )
    print(f"| {name} | {len(delays)} | {' | '.join(cells)} |", flush=True)


def main(
    recognizer: common.Recognizer = "auto",
    model: common.Model = None,
    voice: common.Voice = "auto",
    recordings: common.RecordingsFolder = None,
    condition: str = "quiet",
    game: str = "yogi",
    turns: int = 60,
    verbose: bool = False,
):
    room_name, noise_name, ratio = CONDITIONS[REPORTING][condition]
    sound = common.sounds(recordings) if room_name else None
    room = sound(room_name) if room_name else np.ones(1)
    options = [*GAMES[game], "--seed", "1", *common.model_arguments(recognizer, model, voice)]
    with VirtualAudio() as audio, tempfile.TemporaryDirectory() as folder:
        audio.start().environment["XDG_CACHE_HOME"] = folder
        with noise_in(audio, sound(noise_name), ratio) if noise_name else nullcontext():
            with LiveHost(audio, folder, program=BASELINE) as host:
                baseline = measure(audio, host, "yogi", room, max(turns // 3, 2))[0]["yogi.turn"]
            with LiveHost(audio, Path(folder), *options, "--verbose", program=HOST) as host:
                delays, missed = measure(audio, host, game, room, turns)
    if verbose:
        print(*host.errors, {key: np.round(value, 2) for key, value in delays.items()}, sep="")
    print(f"{game}, {condition}: {missed} of {turns} missed")
    print("| | Turns | Median | 95th percentile |\n|---|---|---|---|")
    row("Baseline", baseline, baseline)
    row("Voice Host", [delay for values in delays.values() for delay in values], baseline)
    for question, values in delays.items():
        row(f"`{question}`", values, baseline)


if __name__ == "__main__":
    typer.run(main)
