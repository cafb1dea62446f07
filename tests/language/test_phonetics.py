import pytest

from tests.support.locale import EN
from voice_host.language.phonetics import Phonetics


@pytest.mark.parametrize(
    ("written", "alike"),
    [("colonel", "kernel"), ("Sean", "Shawn"), ("Sean's", "Shawn's"), ("ISLE!", "aisle")],
)
def test_words_that_follow_no_rule_sound_as_they_are_said(written, alike):
    assert EN.phonetics.sounds(written) == EN.phonetics.sounds(alike)


@pytest.mark.parametrize(
    ("word", "sounds"), [("bob", "X"), ("bob's", "Xs"), ("bo", "po"), ("bobs", "pops"), ("z", "z")]
)
def test_an_exception_is_for_its_whole_word_alone(word, sounds):
    assert Phonetics("en", [("b", "p")], [], b"al Y\nbob X\n").sounds(word) == sounds


def test_the_exceptions_are_in_the_order_that_the_search_needs():
    lines = EN.pronunciations.splitlines()
    assert len(lines) > 1000
    assert lines == sorted(lines)
