"""The sounds that Yakari's lines name, beside the host's own: one for each symbol, and two more."""

from voice_host.kit.sounds import (
    A4,
    A5,
    C4,
    C5,
    C6,
    D5,
    E4,
    E5,
    E6,
    G4,
    G5,
    G6,
    WOOD,
    Effect,
    Wave,
    hush,
    mix,
    note,
    run,
)


def _gallop() -> Wave:
    hooves = run((A4, D5, G4), 0.07, 0.06, WOOD)
    return mix((0, hooves), (0.26, hooves), (0.5, 0.7 * note(G5, 0.25, bend=1.33)))


def _water() -> Wave:
    drops = ((0.1 + 0.12 * n, 0.5 * note(p, 0.09, bend=1.8)) for n, p in enumerate((C5, G5, E5)))
    return mix((0, hush(0.7, 700)), *drops)


def _bird() -> Wave:
    chirp = note(G6, 0.09, ((1, 1),), bend=1.5)
    return mix((0, 0.3 * hush(0.4, 3000)), (0.05, chirp), (0.17, chirp))


EFFECTS = {
    "yakari": Effect(_gallop, 0.6),
    "circle": Effect(lambda: mix(*((t, note(E4, 0.16, bend=2)) for t in (0, 0.18))), 0.3),
    "sun": Effect(lambda: run((C6, E6, G6), 0.07, 0.5), 0.3, peak=0.35),
    "wave": Effect(_water, 0.45),
    "feather": Effect(_bird, 0.3, peak=0.3),
    "square": Effect(lambda: run((C4, C4, C4, C4), 0.1, 0.08, WOOD), 0.38),
    "home": Effect(lambda: run((C5, E5, G5, A5, C6), 0.09, 0.5), 0.55),
    "oops": Effect(lambda: mix((0, note(G4, 0.2)), (0.18, note(E4, 0.35, bend=0.9))), 0.4),
}
