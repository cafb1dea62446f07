"""Pain and consent, a blue card's words, and cards that are described."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import ORANGE, PURPLE, blue, green, greens, stacked, texts

DRAW = "draw a card"
LEFT_KNEE = green(90, needs=("left knee",))


def limits(table):
    state, names = table.conversation.state, table.conversation.names
    return {names[player]: own for player, own in state.personal.items()}


def test_pain_swaps_the_only_card_that_it_can_be():
    assert texts(tell(stacked(greens(9)), DRAW, "that hurts"), "Ana") == ["Pose 1."]


def test_the_host_asks_whose_card_hurts():
    table = stacked(greens(9))
    report = tell(table, DRAW, DRAW, "that hurts")
    assert (report.question, report.choices) == ("yogi.who", ("Ana", "Ben"))
    report = tell(table, "Ana")
    assert (texts(report, "Ana"), texts(report, "Ben")) == (["Pose 2."], ["Pose 1."])


@pytest.mark.parametrize("words", ["give me a different one", "I can't do that", "change it"])
def test_a_refusal_swaps_the_latest_card(words):
    report = tell(stacked(greens(9)), DRAW, DRAW, words)
    assert (texts(report, "Ben"), report.state["turn"]) == (["Pose 2."], "Cy")


def test_with_no_latest_card_the_host_asks_whose():
    table = stacked(greens(9))
    assert tell(table, DRAW, DRAW, DRAW, "Cy is out", "yes", "swap that").question == "yogi.who"
    assert texts(tell(table, "Ana"), "Ana") == ["Pose 3."]


def test_pain_beats_a_request_for_a_card():
    report = tell(stacked(greens(9)), DRAW, "This is agony. Give me another card.")
    assert (texts(report, "Ana"), texts(report, "Ben")) == (["Pose 1."], [])


@pytest.mark.parametrize("before", ["pause", "Ben is out", DRAW], ids=["paused", "aside", "blank"])
def test_pain_is_heard_at_any_question(before):
    table = stacked([LEFT_KNEE, *[PURPLE] * (before == DRAW), *greens(9)])
    assert texts(tell(table, DRAW, before, "my left knee hurts", "Ana"), "Ana") == ["Pose 0."]


@pytest.mark.parametrize(
    ("answer", "limit"),
    [("the left one", "left leg"), ("both", "legs"), (None, "legs"), (DRAW, "legs")],
)
def test_both_sides_are_spared_until_the_side_is_known(answer, limit):
    table = stacked(greens(9))
    assert tell(table, "Ben has a dodgy hip").question == "yogi.side"
    assert tell(table, answer).question == "yogi.turn"
    assert limits(table) == {"Ben": (limit,)}


def test_the_side_is_asked_in_set_up_too():
    table = open_table()
    tell(table, "yogi guru", "Ana and Ben", "Ben has a sore wrist", "right", "that's everyone")
    tell(table, "let's start")
    assert limits(table) == {"Ben": ("right hand",)}


def test_lifting_a_limit_needs_no_side():
    table = stacked(greens(9))
    tell(table, "Ben has a bad left knee", "Ben can use his knee again")
    assert limits(table) == {}


def test_a_wheelchair_rules_out_the_legs():
    table = stacked(greens(9))
    tell(table, "I use a wheelchair", "Cy")
    assert limits(table) == {"Cy": ("legs",)}
    tell(table, "Cy's knee hurts", "left")
    assert limits(table) == {"Cy": ("legs",)}


def test_no_touching_holds_for_the_table_at_once():
    table = stacked([green(90, touches=True), *greens(9)])
    assert texts(tell(table, DRAW, "I don't want to be touched"), "Ana") == ["Pose 0."]
    assert table.conversation.state.limits == ("touching",)


def test_a_pain_that_no_card_explains_gets_a_way_out():
    assert says(tell(stacked(greens(9)), DRAW, "Ana's neck hurts"), "yogi.limit.still_hurts")


@pytest.mark.parametrize(
    ("words", "intent"),
    [
        ("moo draw a card", "draw_card"),
        ("purple sprouting broccoli next card", "draw_card"),
        ("Ben your hair looks wonderful tonight draw", "draw_card"),
        ("moo I'm out", "player_out"),
        ("moo don't draw a card", None),
        ("you have to say draw a card", None),
        ("it was a draw", None),
    ],
)
def test_a_blue_cards_words_hide_no_command(words, intent):
    table = stacked([blue(0), *greens(9)], "Ana,Ben")
    understand = table.host.locale.understand
    assert understand(words, tell(table, DRAW).expectation, near=False) is None
    meaning = understand(words, tell(table, DRAW).expectation, near=False)
    assert (meaning and meaning.intent) == intent


def sadistic():
    return stacked([green(0), ORANGE, *greens(9)], variant="sadistic")


@pytest.mark.parametrize(
    "words",
    [
        ("give Cy the orange one",),
        ("the forehead card to Cy",),
        ("the one with the forehead", "Cy"),
        ("Cy", "orange"),
    ],
    ids=str,
)
def test_a_card_is_chosen_by_its_colour_or_a_word(words):
    assert texts(tell(sadistic(), *words), "Cy") == [ORANGE.text]


def test_a_description_that_fits_no_card_or_both_is_asked_about():
    assert says(tell(sadistic(), "the blue one to Cy"), "yogi.give.which", player="Cy")
    table = stacked(greens(9), variant="sadistic")
    assert texts(tell(table, "the green one to Cy"), "Cy") == []
    assert texts(tell(table, "the second"), "Cy") == ["Pose 1."]
