import pytest

from tests.support.locale import EN
from tests.support.tables import said, tell
from tests.support.yogi import PURPLE, greens, stacked, texts
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import read_filling_words
from voice_host.games.yogi.fillings import complete
from voice_host.games.yogi.state import Pending, Side, State
from voice_host.kit import Names, Player

HAND = "A hand rests on ___"


def for_ben(text, phrase, names=("Ana", "Ben", "Cy")):
    names = Names({Player(seat): name for seat, name in enumerate(names, 1)}, EN.syntax)
    sides = tuple(Side((player,)) for player in names.by_player)
    state = State((Card("purple", text),), (), sides, turn=2, pending=Pending(1, 0))
    return names.written(complete(state, phrase, names, read_filling_words(EN)).text)


@pytest.mark.parametrize(
    ("phrase", "ending"),
    [
        ("your knee", "on your knee"),
        ("on your left knee", "on your left knee"),
        ("his own ear", "on your ear"),
        ("my shoulder", "on Ana's shoulder"),
        ("me", "on Ana"),
        ("himself", "on yourself"),
        ("Ben's nose", "on your nose"),
        ("the tip of Ben's nose", "on the tip of your nose"),
        ("my left-hand neighbour's knee", "on your knee"),
        ("Big Ben's bell", "on Big Ben's bell"),
        ("left knee", "on your left knee"),
        ("table", "on the table"),
        ("under the table", "under the table"),
        ("a hand on your chair", "on your chair"),
        ("the underside of your chair", "on the underside of your chair"),
        ("the head of your left-hand neighbour", "on the head of Cy"),
        ("your right-hand neighbour's elbow", "on Ana's elbow"),
        ("the person on my right", "on Cy"),
        ("the thing you're proudest of", "on the thing you're proudest of"),
        ("the chair you are sitting in", "on the chair you are sitting in"),
        ("a man who has lost his keys", "on a man who has lost his keys"),
        ("a dog chasing his tail", "on a dog chasing his tail"),
        ("a man who likes your hat", "on a man who likes your hat"),
        ("the top of her head", "on the top of your head"),
        ("behind her", "behind you"),
        ("behind you", "behind you"),
        (r"a {name} [gong] \1", r"on a {name} [gong] \1"),
    ],
)
def test_the_sentence_sounds_right(phrase, ending):
    assert for_ben(HAND, phrase) == f"A hand rests {ending}."


def test_a_blank_in_the_middle():
    text = for_ben("Keep ___ near your chin!", "my cup")
    assert text == "Keep Ana's cup near your chin!"


def test_a_card_that_names_the_owner_itself():
    assert for_ben("A hand on your ___", "your knee") == "A hand on your knee."


def test_a_long_preposition_is_not_doubled():
    text = for_ben("This card stays on top of ___", "on your head")
    assert text == "This card stays on top of your head."


@pytest.mark.parametrize("stem", ["One elbow points at", "Both thumbs stay higher than"])
def test_a_plain_preposition_gives_way_to_the_cards(stem):
    assert for_ben(f"{stem} ___", "on your knee") == f"{stem} your knee."


def test_a_name_that_is_also_a_pronoun():
    assert for_ben(HAND, "my knee", ("Your", "Ben", "Cy")) == "A hand rests on Your's knee."


def blank_for_ana(*limits, text=HAND):
    table = stacked([Card("purple", text, suggestions=PURPLE.suggestions), *greens(3)])
    tell(table, *limits, "draw a card")
    return table


KNEE = ("Ana can't use her left leg",)
APART = ("no touching",)


@pytest.mark.parametrize(
    ("limits", "phrase", "why"),
    [
        (KNEE, "your left knee", "sparing"),
        (KNEE, "Ana's left ankle", "sparing"),
        (KNEE, "both knees", "sparing"),
        (APART, "my shoulder", "no touching"),
        (APART, "Ben", "no touching"),
        (APART, "your left-hand neighbour's head", "no touching"),
        (APART, "someone's hair", "no touching"),
        (APART, "Grandma's knee", "no touching"),
        ((), "the hot stove", "safe"),
        ((), "in your mouth", "safe"),
        ((), "around your neck", "safe"),
        ((), "Ben's crotch", "safe"),
    ],
)
def test_a_filling_that_will_not_do_is_asked_for_again(limits, phrase, why):
    report = tell(blank_for_ana(*limits), phrase)
    assert why in said(report)
    assert (report.question, report.addressee, texts(report, "Ana")) == ("yogi.blank", "Cy", [])


@pytest.mark.parametrize(
    ("limits", "text", "phrase"),
    [
        (KNEE, HAND, "your right knee"),
        (KNEE, HAND, "my left knee"),
        (KNEE, HAND, "a leg of the table"),
        (APART, HAND, "the back of Ben's chair"),
        (APART, HAND, "your own shoulder"),
        (APART, "One elbow points at ___", "Ben"),
        ((), HAND, "my shoulder"),
        ((), "Before drawing, do an impression of ___", "a fire engine"),
    ],
)
def test_a_harmless_filling_is_taken(limits, text, phrase):
    assert len(texts(tell(blank_for_ana(*limits, text=text), phrase), "Ana")) == 1


def test_two_ideas_are_offered_and_none_breaks_a_limit():
    table = blank_for_ana("Ana can't use her legs")
    report = tell(table, "give me some ideas")
    assert report.question == "yogi.blank" and "your knee" not in report.choices
    assert "the table" in said(report) and "your ear" in said(report)
    second = said(report).rpartition(", or ")[2].rstrip("?")
    assert texts(tell(table, "the second one"), "Ana") == [f"A hand rests on {second}."]


def test_the_host_never_chooses_what_was_just_rejected():
    table = blank_for_ana("Ana can't use her legs")
    report = tell(table, "your knee", "your ear", "change it")
    assert texts(report, "Ana") == ["A hand rests on the table."]


def test_the_next_gift_is_no_filling():
    table = stacked([PURPLE, *greens(7)], variant="sadistic")
    report = tell(table, "give the first card to Ben", "the second card to Cy")
    assert (report.question, texts(report, "Ben")) == ("yogi.blank", [])
