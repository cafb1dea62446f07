import re
from collections import Counter
from random import Random

import pytest

from voice_host.games.yogi.cards import BLANK, PARTS, possible, suits
from voice_host.games.yogi.decks.files import BUILT_IN, load_deck

CARDS = [card for name in BUILT_IN for card in load_deck(name, "en")]
PURPLE = [card for card in CARDS if card.colour == "purple"]


def test_guru_has_sixty_cards_in_four_colours():
    colours = Counter(card.colour for card in load_deck("guru", "en"))
    assert colours == {"green": 24, "orange": 18, "blue": 8, "purple": 10}
    assert Counter(card.acts_as for card in PURPLE) == {"green": 5, "orange": 3, "blue": 2}


def test_original_has_54_green_and_orange_cards():
    assert Counter(card.colour for card in load_deck("original", "en")) == {
        "green": 32,
        "orange": 22,
    }


def test_no_card_comes_twice():
    assert len({card.text for card in CARDS}) == 114


def test_a_text_is_short_and_tells_its_kind():
    for card in CARDS:
        assert len(card.text.split()) <= 16, card
        assert card.text.startswith("Before drawing, ") == (card.kind == "blue"), card
        assert card.text.startswith("This card ") == (card.kind == "orange"), card


def test_a_purple_text_can_be_put_to_the_neighbour():
    for card in PURPLE:
        assert card.text.endswith(f" {BLANK}"), card
        assert not re.search(r"\byour?\b", card.text, re.IGNORECASE), card
        assert len(card.suggestions) >= 3, card


def test_easy_cards_have_no_left_or_right_and_touch_nobody():
    for card in (card for card in CARDS if card.easy):
        assert not re.search(r"\b(left|right)\b", card.text), card
        assert not card.touches, card


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("limit", ["touching", "hard", "orange", "purple", *PARTS])
def test_every_limit_leaves_a_game(name, limit):
    left = [card for card in load_deck(name, "en") if suits(card, {limit})]
    assert len(left) >= (15 if limit in ("arms", "hands") else 30)


def test_every_card_is_possible_alone():
    assert all(possible([card]) for card in CARDS)


@pytest.mark.parametrize("name", BUILT_IN)
def test_most_sets_of_five_cards_are_possible(name):
    chance = Random(0)
    assert sum(possible(chance.sample(load_deck(name, "en"), 5)) for _ in range(500)) > 400


def test_every_card_has_a_short_gloss_that_speaks_of_hands():
    for card in CARDS:
        assert re.search(r"\bhands?\b", card.gloss) and len(card.gloss.split()) <= 24, card


def test_an_orange_card_gives_the_instruction_before_the_joke():
    for card in (card for card in CARDS if card.kind == "orange"):
        assert not re.match(r"This card (is (a|an|the|your) |.*, so (keep|hold|wear))", card.text)


def pair(*clues):
    cards = [card for card in CARDS for clue in clues if clue in card.text]
    assert len(cards) == 2, cards
    return cards


@pytest.mark.parametrize(
    "clues",
    [
        ("elbows off the table", "pinned to the table"),
        ("arms crossed", "hands wide apart"),
        ("arms crossed", "behind your back"),
        ("arms crossed", "right arm as straight"),
        ("arms crossed", "gently swaying"),
        ("your two elbows", "elbows tucked"),
        ("your two elbows", "hands wide apart"),
        ("elbows tucked", "hand on top of your head"),
        ("elbows tucked", "umbrella"),
        ("elbows tucked", "flap your elbows"),
        ("foot flat", "stamp your feet"),
        ("foot flat", "both heels"),
        ("ankles crossed", "toes pointing"),
        ("two palms", "fluttering"),
        ("Both thumbs", "wrist lower"),
    ],
    ids=str,
)
def test_an_impossible_pair_is_known_but_a_team_can_keep_it(clues):
    assert not possible(pair(*clues)) and possible(pair(*clues), bodies=2)


@pytest.mark.parametrize(
    "clues",
    [
        ("elbows off the table", "elbows tucked"),
        ("elbows off the table", "left elbow higher"),
        ("pinned to the table", "enormous muscles"),
        ("both heels", "flamingo"),
        ("feet far apart", "toes pointing"),
    ],
    ids=str,
)
def test_a_pair_that_is_merely_hard_stays(clues):
    assert possible(pair(*clues))
