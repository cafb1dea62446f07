"""The sounds that Yogi Guru's lines name, beside the host's own."""

from voice_host.kit.sounds import C4, E6, Effect, Overtones, hush, mix, note

GONG: Overtones = ((1, 1), (1.006, 0.6), (2.01, 0.6), (2.76, 0.5), (4.07, 0.25), (5.4, 0.12))

EFFECTS = {
    "card": Effect(lambda: mix((0, hush(0.09, 3500)), (0.05, note(E6, 0.2))), 0, peak=0.2),
    "gong": Effect(lambda: note(C4 * 0.75, 1.8, GONG), 0, peak=0.25),
}
