from itertools import product

import pytest

from voice_host.testing import play_at_random

SEATINGS = ({"players": "Ana,Ben,Cy,Di"}, {"teams": "Ana+Ben,Cy+Di+Eve,Flo"})
DECKS = (["guru"], ["original"], ["guru", "original"], ["box"])
COMBINATIONS = [
    {"variant": variant, "no_purple": no_purple, "deck": deck, **seating}
    for variant, seating, no_purple, deck in product(
        ("classic", "sadistic"), SEATINGS, (False, True), DECKS
    )
]
MISHAPS = (
    *["{name} is out"] * 5,
    "{name} and {other} are out",
    "I'm out",
    "I can't draw",
    *["{name} is back in"] * 2,
    "does that count",
    "what does that mean",
    "swap that card",
    "swap my card",
    "swap {name}'s first card",
    "change it",
    "{name} can't use his left arm",
    "no cards that touch other people",
    "what are {name}'s cards",
    "what was {name}'s second card",
    "read all the cards",
    "Zoe wants to play",
    "{name} has stopped playing",
    "call {name} Otter",
    "give the second card to {name}",
    "draw a card",
    "purple card",
    "blue card, clap twice",
    "{name} has a purple card",
    *["skip {name}", "{name} is back"] * 2,
    "{name} and {other} swap seats",
    "{name} sits to the right of {other}",
    "last round",
    "with revenge",
    "make it harder",
    "who came second",
    "the awards",
)


def mishaps(often):
    def mishap(line, random):
        if line["question"] == "yogi.action":
            return "hum a tune"
        if random.random() < often:
            name, other = random.sample("+".join(line["state"]["players"]).split("+"), 2)
            return random.choice(MISHAPS).format(name=name, other=other)
        return None

    return mishap


def invariant(state, line):
    view = line["state"]
    held = [held.card for side in state.sides for held in side.cards]
    hands = [card for side in state.sides for card in side.hand]
    pending = [state.pending.card] if state.pending else []
    everywhere = sorted([*state.pile, *state.spent, *held, *hands, *pending])
    if state.box:
        assert len(set(everywhere)) == len(everywhere)
    else:
        assert everywhere == list(range(len(state.deck))), "no card is lost or doubled"
    assert not any(view["cards"][name] or view["hands"].get(name) for name in view["out"])
    assert not set(view["out"]) & {view["turn"], *view["winners"]}
    away = {name for name in view["players"] if set(name.split("+")) <= set(view["away"])}
    if line["question"] in ("yogi.turn", "yogi.give", "yogi.blank"):
        assert not away & {view["turn"], line["addressee"]}, "nothing is asked of who is away"
    if line["question"] == "yogi.blank" and state.revenge and set(view["out"]) - away:
        assert line["addressee"] in view["out"]
    elif line["question"] == "yogi.blank":
        playing = [name for name in view["players"] if name not in (*view["out"], *away)]
        assert line["addressee"] == playing[playing.index(view["turn"]) - 1]


@pytest.mark.parametrize("options", COMBINATIONS, ids=lambda options: str(list(options.values())))
def test_every_combination_plays_to_the_end(options):
    seed = COMBINATIONS.index(options)
    play_at_random("yogi", seed=seed, invariant=invariant, extras=mishaps(0.3), **options)


@pytest.mark.parametrize("variant", ["classic", "sadistic"])
@pytest.mark.parametrize("seats", [2, 10])
def test_a_long_game_runs_the_deck_dry(variant, seats):
    names = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")[:seats]
    ran_dry = False

    def watched(state, line):
        nonlocal ran_dry
        ran_dry |= not state.pile
        invariant(state, line)

    def mishap(line, random):
        """No mishap and no finale until the deck is dry, since they could end the game sooner."""
        if ran_dry:
            return mishaps(0.3)(line, random)
        return "no" if line["question"] == "confirm" and not line["state"]["pending"] else None

    play_at_random(
        "yogi", ",".join(names), seed=seats, invariant=watched, extras=mishap, variant=variant
    )
    assert ran_dry
