import pytest

from tests.support.locale import EN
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
        ("your knee", "on Ben's knee"),
        ("on your left knee", "on Ben's left knee"),
        ("his own ear", "on Ben's ear"),
        ("my shoulder", "on Ana's shoulder"),
        ("me", "on Ana"),
        ("left knee", "on Ben's left knee"),
        ("table", "on the table"),
        ("under the table", "under the table"),
        ("a hand on your chair", "on Ben's chair"),
        ("the underside of your chair", "on the underside of Ben's chair"),
        ("the head of your left-hand neighbour", "on the head of Cy"),
        ("your right-hand neighbour's elbow", "on Ana's elbow"),
        ("the person on my right", "on Cy"),
        ("the thing you're proudest of", "on the thing you're proudest of"),
        ("the chair you are sitting in", "on the chair you are sitting in"),
        ("a man who has lost his keys", "on a man who has lost his keys"),
        ("a dog chasing his tail", "on a dog chasing his tail"),
        ("a man who likes your hat", "on a man who likes Ben's hat"),
        ("the top of her head", "on the top of Ben's head"),
        ("behind her", "behind Ben"),
        ("behind you", "behind Ben"),
        (r"a {name} [gong] \1", r"on a {name} [gong] \1"),
    ],
)
def test_the_sentence_sounds_right(phrase, ending):
    assert for_ben(HAND, phrase) == f"A hand rests {ending}."


def test_a_blank_in_the_middle():
    text = for_ben("Keep ___ near your chin!", "my cup")
    assert text == "Keep Ana's cup near Ben's chin!"


def test_a_card_that_names_the_owner_itself():
    assert for_ben("A hand on your ___", "your knee") == "A hand on Ben's knee."


def test_a_long_preposition_is_not_doubled():
    text = for_ben("This card stays on top of ___", "on your head")
    assert text == "This card stays on top of Ben's head."


@pytest.mark.parametrize("stem", ["One elbow points at", "Both thumbs stay higher than"])
def test_a_plain_preposition_gives_way_to_the_cards(stem):
    assert for_ben(f"{stem} ___", "on your knee") == f"{stem} Ben's knee."


def test_a_name_that_is_also_a_pronoun():
    assert for_ben(HAND, "your knee", ("Ana", "My", "Cy")) == "A hand rests on My's knee."
