"""The sounds that Yogi Guru's lines name, beside the host's own."""

from functools import partial

from voice_host.kit.sounds import C4, E6, Effect, Overtones, Wave, hush, mix, note, run

GONG: Overtones = ((1, 1), (1.006, 0.6), (2.01, 0.6), (2.76, 0.5), (4.07, 0.25), (5.4, 0.12))
COUNTDOWN = 10


def _bar(number: int) -> Wave:
    """Each number of the countdown has its own, so the music rises with the voice at any speed."""
    root = C4 * 2 ** ((COUNTDOWN - number) / 12)
    chord = [root * up for up in (1, 1.25, 1.5, 2)]
    return mix((0, note(root / 2, 1.2)), (0, run(chord, 0.24, 0.5)))


EFFECTS = {
    **{f"rise{n}": Effect(partial(_bar, n), 0.35, peak=0.18) for n in range(1, COUNTDOWN + 1)},
    "card": Effect(lambda: mix((0, hush(0.09, 3500)), (0.05, note(E6, 0.2))), 0, peak=0.2),
    "gong": Effect(lambda: note(C4 * 0.92, 1.8, GONG), 0, peak=0.25),
}
