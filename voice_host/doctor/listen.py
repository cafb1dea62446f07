"""`doctor --listen`: the user says a few commands. Their sound stays in memory."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass

from rich.console import Console
from rich.live import Live
from rich.text import Text

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.devices import Devices
from voice_host.audio.samples import Samples, joined
from voice_host.dialogue.host import Host
from voice_host.doctor import levels, trial
from voice_host.doctor.findings import Finding, failure, ok, warning
from voice_host.doctor.trial import Score
from voice_host.hearing.loading import installed_models, load_recognizer
from voice_host.language.locale import Locale
from voice_host.language.speech import Line
from voice_host.models import catalogue
from voice_host.speaking.narrator import load_narrator
from voice_host.system.errors import HostError
from voice_host.system.settings import Settings

QUIET_SECONDS = 1.5
ECHO_TAIL_SECONDS = 0.6
COMMAND_SECONDS = 6.0
END_SECONDS = 0.8
SHORTEST_WORD_SECONDS = 0.15
METER_WIDTH = 30
METER_RANGE = 60.0


@dataclass(frozen=True)
class Recordings:
    quiet: Samples
    echo: Samples
    commands: list[Samples]


def record(host: Host, settings: Settings) -> Recordings:
    greeting = _greeting(host.locale, settings)
    with closing(Devices(settings.microphone or "", settings.speaker or "")) as devices:
        devices.open()
        quiet = _record(devices, "Sit where the players will, and stay quiet.", QUIET_SECONDS)
        devices.play(greeting)
        seconds = len(greeting) / SPEAKING_RATE + ECHO_TAIL_SECONDS
        echo = _record(devices, "Stay quiet. You should hear the host now.", seconds)
        threshold = max(levels.noise_level(quiet) + levels.AUDIBLE, levels.FAINT - 20)
        commands = [
            _record(devices, f'Say: "{command.words}"', COMMAND_SECONDS, _end_of_speech(threshold))
            for command in trial.commands(host)
        ]
    return Recordings(quiet, echo, commands)


def compare(
    recorded: Recordings, host: Host, settings: Settings, scores: list[Score]
) -> Iterator[Finding]:
    """Try each installed recognizer, and add its score to the list."""
    commands = trial.commands(host)
    for name in _candidates(host.locale, settings):
        try:
            recognizer = load_recognizer(host.locale, model=name)
        except HostError as error:
            yield failure(f"{name} does not load: {error}", f"voice-host models get {name}")
            continue
        # The quiet recording comes first, so that the listener learns the room's noise level.
        heard = [joined([recorded.quiet, speech]) for speech in recorded.commands]
        score = trial.score(recognizer, commands, heard)
        scores.append(score)
        figures = f"{name}: {score.right} of {len(commands)} right, in {score.seconds:.2f} s each"
        text = "\n  ".join([figures, *score.misses])
        good = score.right >= len(commands) - 1
        yield ok(text) if good else warning(text, "come closer, or use a better recognizer.")
    if not scores:
        yield failure("No recognizer could be tried", "voice-host models get")


def best(scores: list[Score], in_use: str) -> Score | None:
    """On a tie the model in use stays, since a few commands are too little reason to change."""

    def rank(score: Score) -> tuple[float, ...]:
        slowness = 1.5 if score.seconds > trial.SLOW_SECONDS else 0  # counted as this many mistakes
        return (score.right - slowness, score.model == in_use, -score.seconds)

    return max((score for score in scores if score.right), key=rank, default=None)


def meter(level: float) -> str:
    filled = round(METER_WIDTH * max(0, 1 + level / METER_RANGE))
    return f"[{'#' * filled:<{METER_WIDTH}}] {level:.0f} dB"


def _candidates(locale: Locale, settings: Settings) -> Iterator[str]:
    yield from (model.name for model in installed_models(locale.code))
    if settings.model and settings.model not in catalogue.load():
        yield settings.model


def _greeting(locale: Locale, settings: Settings) -> Samples:
    volume = min(settings.volume, settings.max_volume)
    with closing(load_narrator(settings.voice, locale)) as narrator:
        pieces = narrator.render([Line((trial.greeting(locale),))], settings.speed, volume)
        return joined(piece.samples for piece in pieces)


def _record(
    devices: Devices, prompt: str, seconds: float, ended: Callable[[Samples], bool] | None = None
) -> Samples:
    print(prompt, flush=True)
    blocks, length = [], 0
    with Live(console=Console(), transient=True, refresh_per_second=15) as live:
        while length < seconds * LISTENING_RATE:
            block = devices.read().heard
            blocks.append(block)
            length += len(block)
            live.update(Text(f"  {meter(levels.level(block))}"))
            if ended and ended(block):
                break
    samples = joined(blocks)
    print(f"  {meter(levels.speech_level(samples))}", flush=True)
    return samples


def _end_of_speech(threshold: float) -> Callable[[Samples], bool]:
    """A function that takes each block in turn, and returns True once the speaker has finished."""
    spoken = silent = 0.0

    def ended(block: Samples) -> bool:
        nonlocal spoken, silent
        seconds = len(block) / LISTENING_RATE
        if levels.level(block) > threshold:
            spoken, silent = spoken + seconds, 0.0
        else:
            silent += seconds
        return spoken >= SHORTEST_WORD_SECONDS and silent >= END_SECONDS

    return ended
