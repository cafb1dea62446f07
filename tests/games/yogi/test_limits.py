"""A limit holds after every step, and belongs to the person."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import LEG_CARDS, PURPLE, deck_file, green, greens, stacked, texts
from voice_host.language.speech import cue
from voice_host.table import Table

DRAW = "draw a card"
LEGS = [green(number, needs=("knees",)) for number in range(100, 103)]
LEG_DECK = "colour,text\ngreen,Keep both knees together.\ngreen,Keep both heels up.\n"


def for_player(name):
    return cue("yogi.limit.player", name=name)


BENS_LEGS = {"kinds": cue("yogi.limit.none", kind=LEG_CARDS), "whom": for_player("Ben")}


def limits(table):
    """As they count in the game on the table."""
    now = table.conversation
    own = {now.names[player]: set(own) - {"touching"} for player, own in now.state.personal.items()}
    return set(now.state.limits), {name: parts for name, parts in own.items() if parts}


def test_a_new_limit_ends_a_filling_that_touches_the_player():
    table = stacked([PURPLE, *greens(5)])
    report = tell(table, DRAW, "Ben's knee", "Ben doesn't want to be touched")
    assert texts(report, "Ana") == ["Pose 0."] and says(report, "yogi.swap.latest", name="Ana")


def test_nobody_keeps_a_hand_on_a_knee_that_hurts():
    table = stacked([PURPLE, *greens(5)])
    assert texts(tell(table, DRAW, "Ben's knee", "Ben has bad knees"), "Ana") == ["Pose 0."]


def test_a_card_goes_when_the_one_who_could_keep_it_does():
    table = stacked([LEGS[0], *greens(9)], teams="Ana+Cy,Ben+Di")
    report = tell(table, "Ana is in a wheelchair", DRAW, DRAW)
    assert LEGS[0].text in texts(report, "Ana+Cy")
    assert texts(tell(table, "Cy has gone home"), "Ana") == ["Pose 0.", "Pose 1."]


def test_a_mended_name_brings_its_limits_now_and_later(tmp_path):
    with open_table("yogi", folder=tmp_path) as table:
        tell(table, "Ben is in a wheelchair")
    deck = [deck_file(tmp_path, LEG_DECK)]
    with open_table("yogi", "Ana,Ken", folder=tmp_path, deck=deck) as table:
        (before,) = texts(tell(table, DRAW, DRAW), "Ken")
        report = tell(table, "it's Ben, not Ken")
        assert texts(report, "Ben") != [before]
        assert says(report, "yogi.recalled.limits", **BENS_LEGS)
    with open_table("yogi", "Ben,Zoe", folder=tmp_path) as table:
        assert limits(table) == (set(), {"Ben": {"legs"}})


def test_a_nickname_takes_no_limit_from_the_real_name(tmp_path):
    with open_table("yogi", folder=tmp_path) as table:
        tell(table, "Ben is in a wheelchair", "call Ben Otter")
        assert limits(table) == (set(), {"Otter": {"legs"}})
    with open_table("yogi", folder=tmp_path) as table:
        assert limits(table) == (set(), {"Ben": {"legs"}})


@pytest.mark.parametrize(
    ("language", "words", "shared", "own"),
    [
        ("en", "Ben and Cy have bad knees", "", "Ben legs, Cy legs"),
        ("en", "Ana, Ben and Cy have all got sore necks", "", "Ana neck, Ben neck, Cy neck"),
        ("en", "Ben has a bad knee and a bad back", "", "Ben legs back"),
        ("en", "Ben has a bad knee and back", "", "Ben legs back"),
        ("en", "Ben can't use his arms or legs", "", "Ben arms legs"),
        ("en", "Ben has bad knees and so does Cy", "", "Ben legs, Cy legs"),
        ("en", "Ben has bad knees, and Cy has a stiff neck", "", "Ben legs, Cy neck"),
        ("en", "I have bad knees and a bad back|Cy", "", "Cy legs back"),
        ("en", "Ben and I have bad knees|Ana", "", "Ana legs, Ben legs"),
        ("en", "Ben, my neck really hurts|Ana", "", "Ana neck"),
        ("en", "no touching and no purple cards", "touching purple", ""),
        ("en", "no purple or orange cards", "purple orange", ""),
        ("en", "Ben is in a wheelchair, and no touching please", "touching", "Ben legs"),
        ("en", "Ben and Cy are in wheelchairs", "", "Ben legs, Cy legs"),
        ("en", "Ben is blind", "", "Ben eyes"),
        ("de", "Ben und Cy haben kaputte Knie", "", "Ben legs, Cy legs"),
        ("de", "Ben hat ein kaputtes Knie und einen schlimmen Rücken", "", "Ben legs back"),
        ("de", "kein Körperkontakt und keine lila Karten", "touching purple", ""),
        ("de", "Ben und Cy sitzen im Rollstuhl", "", "Ben legs, Cy legs"),
        ("de", "Ben ist blind", "", "Ben eyes"),
    ],
)
def test_every_limit_in_a_sentence_is_kept(language, words, shared, own):
    table = open_table("yogi", language=language)
    tell(table, *words.split("|"))
    people = {name: set(parts) for name, *parts in map(str.split, filter(None, own.split(", ")))}
    assert limits(table) == (set(shared.split()), people)


@pytest.mark.parametrize(
    ("language", "steps"),
    [
        ("en", (DRAW, "Ben is in a wheelchair", "undo the last card")),
        ("en", (DRAW, "Ben has a bad knee", "undo the last move")),
        ("en", ("Ben is in a wheelchair", DRAW, "undo that", "undo that")),
        ("de", ("Karte ziehen", "Ben sitzt im Rollstuhl", "nimm die letzte Karte zurück")),
    ],
)
def test_undoing_a_move_leaves_the_limit(language, steps):
    table = stacked(greens(5), language=language)
    assert texts(tell(table, *steps), "Ana") == []
    assert limits(table) == (set(), {"Ben": {"legs"}})


def test_undo_straight_after_a_limit_lifts_it_and_says_so():
    table = stacked([LEGS[0], *greens(5)])
    report = tell(table, DRAW, "Ana is in a wheelchair", "undo that")
    assert says(report, "yogi.limit.lifted", kind=LEG_CARDS, whom=for_player("Ana"))
    assert texts(report, "Ana") == [LEGS[0].text]
    assert limits(table) == (set(), {})


def test_an_undo_brings_back_no_card_that_breaks_a_limit():
    table = stacked([LEGS[0], *greens(5)])
    report = tell(table, DRAW, DRAW, "Ana is in a wheelchair", "undo the last card")
    assert LEGS[0].text not in texts(report, "Ana") and texts(report, "Ben") == []


@pytest.mark.parametrize("before_the_names", [False, True])
def test_limits_in_set_up_outlast_another_game(before_the_names):
    table, wish = open_table(), ("no touching",)
    tell(table, "Yogi Guru", *wish * before_the_names, "Ana, Ben and Cy", "that's everyone")
    tell(table, *wish * (not before_the_names), "Ben is in a wheelchair", "let's play Yakari")
    report = tell(table, "let's play Yogi Guru", "that's everyone")
    assert says(report, "yogi.recalled.limits", **BENS_LEGS) and says(report, "yogi.limit.touching")
    tell(table, "let's start")
    assert limits(table) == ({"touching"}, {"Ben": {"legs"}})


def test_a_flag_that_protects_somebody_outlasts_the_run(tmp_path):
    open_table("yogi", folder=tmp_path, no_touching=True, easy=True, no_purple=True).close()
    with Table(tmp_path, resume=True) as table:
        assert says(tell(table, "new game", "yes", "Yogi Guru", "yes"), "yogi.limit.touching")
        tell(table, "let's start")
        assert limits(table) == ({"touching", "hard"}, {})


def test_limits_outlast_other_peoples_games_and_a_seed(tmp_path):
    with open_table("yogi", folder=tmp_path) as table:
        tell(table, "Ben is in a wheelchair", "no touching")
    with open_table("yogi", "Zoe,Tom", folder=tmp_path) as table:
        assert limits(table) == (set(), {})
        assert says(tell(table, "Ben wants to play"), "yogi.recalled.limits", **BENS_LEGS)
        assert limits(table) == ({"touching"}, {"Ben": {"legs"}})


def test_a_limit_that_is_said_with_the_box_is_kept():
    table = open_table("yogi", deck=["box"])
    assert says(tell(table, "I'm in a wheelchair", "Ben"), "yogi.limit.box")
    assert limits(table) == (set(), {"Ben": {"legs"}})


def test_lifting_a_limit_says_for_whom_it_goes_on():
    table = open_table("yogi")
    report = tell(table, "easy cards for Ben", "easy cards", "allow hard cards")
    assert says(
        report,
        "yogi.recalled.limits",
        kinds=cue("yogi.limit.none", kind=cue("yogi.limit.hard")),
        whom=for_player("Ben"),
    )
    tell(table, "Cy has bad knees", "Cy's left knee is better")
    assert limits(table) == (set(), {"Ben": {"hard"}, "Cy": {"right leg"}})


@pytest.mark.parametrize("words", ["that hurts", "ow, this is really painful", "my knee hurts"])
def test_pain_is_told_to_let_go_before_the_host_asks_whose_it_is(words):
    table = stacked(greens(9))
    before = tell(table, DRAW, DRAW).state
    report = tell(table, words)
    assert any(says(report.say[0], f"yogi.who.{key}") for key in ("swap", "hurts"))
    assert report.question == "yogi.who"
    assert report.state == before


def test_no_joke_follows_a_swap():
    table = stacked(greens(20), "Ana,Ben")
    assert says(tell(table, *[DRAW] * 9), "yogi.card.many")
    assert not says(tell(table, "Ana's card hurts"), "yogi.card.many")
