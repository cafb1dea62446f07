"""What a microphone's levels say about a room. Levels are in dB below full scale."""

from collections.abc import Iterator

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.doctor.findings import Finding, failure, ok, warning
from voice_host.system import advice

FRAME = LISTENING_RATE // 50
FLOOR = -90.0
AUDIBLE = 6.0  # dB above the room's noise
CLEAR = 12.0  # dB above the room's noise
FAINT = -42.0
FULL_SCALE = 0.98
CLIPPED_SAMPLES = 40  # in the whole recording; fewer may be just a click


def level(samples: Samples) -> float:
    """The RMS level, ignoring the DC offset that cheap microphones add."""
    deviation = float(samples.std()) if len(samples) else 0.0
    return float(20 * np.log10(max(deviation, 10 ** (FLOOR / 20))))


def noise_level(samples: Samples) -> float:
    return float(np.median(_frame_levels(samples)))


def speech_level(samples: Samples) -> float:
    """The level of the loudest frames, so that pauses do not lower it."""
    return float(np.percentile(_frame_levels(samples), 95))


def judge(quiet: Samples, echo: Samples, speech: Samples) -> Iterator[Finding]:
    """Takes recordings of the quiet room, of the host speaking, and of the user's commands."""
    noise, own, voice = noise_level(quiet), speech_level(echo), speech_level(speech)
    gain = f"the microphone's level ({advice.microphone_level()})"
    if not speech.any() and (permission := advice.microphone_permission()):
        yield failure("The microphone gives only silence", f"unmute it, or {permission}.")
        return
    if voice < noise + AUDIBLE:
        yield failure(
            f"No voice stood out from the room ({noise:.0f} dB)",
            f"unmute the microphone, come closer, raise {gain}, or name another in the settings.",
        )
        return
    if np.count_nonzero(np.abs(speech) >= FULL_SCALE) > CLIPPED_SAMPLES:
        yield warning("Clipping: your voice overloads the microphone", f"lower {gain}.")
    elif voice < FAINT:
        yield warning(f"Your voice is faint ({voice:.0f} dB)", f"come closer, or raise {gain}.")
    else:
        yield ok(f"Your voice has a good level ({voice:.0f} dB)")
    margin = f"Your voice is {voice - noise:.0f} dB above the room's noise"
    if voice < noise + CLEAR:
        yield warning(margin, "come closer, and turn off music, fans and the television.")
    else:
        yield ok(margin)
    if own > max(noise + AUDIBLE, voice - AUDIBLE):
        yield warning(
            f"Echo: the host hears itself at {own:.0f} dB, so it will be hard to interrupt",
            "turn the speaker down, move it away from the microphone, or use a speakerphone.",
        )
    else:
        yield ok("At the microphone, the host is quieter than you")


def _frame_levels(samples: Samples) -> list[float]:
    return [level(frame) for frame in np.split(samples, range(FRAME, len(samples), FRAME))]
