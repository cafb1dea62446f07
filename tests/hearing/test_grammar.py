from itertools import pairwise

import numpy as np
import pytest
import yaml
from hassil import Intents, recognize

from benchmarks.hearing.scripts import PARCELS
from tests.support.locale import EN
from voice_host.hearing.grammar import Grammar
from voice_host.hearing.search import Lattice, beginning, filled, search
from voice_host.system.errors import BadInput

LIGHTS = Intents.from_dict(
    yaml.safe_load("""
language: en
intents:
  switch:
    data:
      - sentences: ["<turn> ({state};the {room} light[s])"]
      - sentences: ["dim {lamp}'s lamp to {1..3:level}"]
        lists: {lamp: {values: [Ana, Ben]}}
  stop:
    data: [{sentences: ["stop [it]"]}]
lists:
  state: {values: ["on", {in: "(off|out)", out: "off"}]}
  room: {values: [hall, living room]}
expansion_rules: {turn: "(turn|switch)"}
""")
)


def grammar_of(intents):
    return Grammar(intents, intents.intents, {})


def one(template, **lists):
    blocks = {"it": {"data": [{"sentences": [template]}]}}
    return grammar_of(Intents.from_dict({"language": "en", "intents": blocks, "lists": lists}))


def nearest_to(grammar, text):
    found = search(grammar, Lattice.of_text(text, EN.phonetics))
    best = next(entry for entry in found if entry.whole)
    return " ".join(filled(best.words, text, EN.phonetics))


def test_it_has_the_sentences_that_hassil_has():
    listed = {" ".join(words).lower() for words in grammar_of(LIGHTS).few_sentences(500)}
    assert len(listed) == 2 * 2 * 3 * 2 * 2 + 2 * 3 + 2
    assert {"turn off the living room lights", "switch the hall light on"} < listed
    assert "dim ana's lamp to 3" in listed
    assert all(recognize(text, LIGHTS) for text in listed)


def test_a_cover_has_every_pair_of_neighbours():
    def pairs(sentences):
        return {pair for words in sentences for pair in pairwise(["", *words, ""])}

    grammar = grammar_of(LIGHTS)
    assert pairs(grammar.cover()) == pairs(grammar.few_sentences(500))


@pytest.mark.parametrize(
    ("words", "settled"), [("stop", True), ("turn on", False), ("turn on the hall", True)]
)
def test_a_sentence_is_settled_when_no_slot_can_follow(words, settled):
    grammar = grammar_of(LIGHTS)
    assert grammar.is_settled(grammar.after(words.split())) == settled


def test_a_mishearing_is_found_among_millions_of_sentences():
    parcels = grammar_of(Intents.from_files([PARCELS]))
    heard = "sand forty two read cattles too a thens on sun day"
    assert nearest_to(parcels, heard) == "send 42 red kettles to Athens on Sunday"


def test_a_wildcard_takes_the_words_that_were_heard():
    grammar = one("play {song} loudly", song={"wildcard": True})
    assert nearest_to(grammar, "clay blue moon loud lee") == "play blue moon loudly"


def test_a_sound_that_came_second_still_leads_to_its_sentence():
    likeliest, second = "swiCitQn", "stopit__"
    sounds = "".join(sorted({*likeliest, *second} - {"_"}))
    costs = np.full((len(second), len(sounds) + 1), 9, np.float32)
    for row, first, other in zip(costs, likeliest, second, strict=True):
        row[sounds.find(other)], row[sounds.find(first)] = 1, 0
    assert search(grammar_of(LIGHTS), Lattice(sounds, costs, EN.phonetics))[0].words == (
        "stop",
        "it",
    )


def test_a_doubted_hearing_finds_what_it_had_given_up():
    heard = Lattice.of_text("purple marmalade jam stop it", EN.phonetics)
    assert search(grammar_of(LIGHTS), heard) == []
    assert ("stop", "it") in [
        entry.words for entry in search(grammar_of(LIGHTS), heard.softened(2))
    ]


def test_a_hearing_tells_how_long_its_end_is_blank():
    costs = np.array([[0, 9], [9, 0], [0, 9], [9, 0], [9, 0]], np.float32)
    assert Lattice("a", costs, EN.phonetics).blank_at_end == 2
    assert Lattice("a", costs[3:], EN.phonetics).blank_at_end == 2


def test_talk_finds_nothing():
    talk = Lattice.of_text("we should have left an hour ago", EN.phonetics)
    assert search(grammar_of(LIGHTS), talk) == []


@pytest.mark.parametrize(("heard", "begun"), [("turn off the", "turn off the"), ("stop", "")])
def test_half_a_sentence_is_told_from_a_whole_one(heard, begun):
    assert beginning(search(grammar_of(LIGHTS), Lattice.of_text(heard, EN.phonetics))) == begun


@pytest.mark.parametrize(
    "heard", ["okay stop it please", "that was so very funny anyway stop", "halt halt please"]
)
def test_a_sentence_may_be_surrounded(heard):
    grammar = grammar_of(LIGHTS).surrounded([["okay", "~ anyway"]], ["please"], ["halt halt"])
    assert nearest_to(grammar, heard) == heard


def test_a_negative_number_is_spelled_out():
    grammar = one("set {level}", level={"range": {"from": -9, "to": 9}})
    assert nearest_to(grammar, "said mine us five") == "set minus five"


@pytest.mark.parametrize("reference", ["{place}", "<place>"])
def test_what_is_not_defined_is_named(reference):
    with pytest.raises(BadInput, match=reference):
        one(f"go to {reference}")


def test_a_huge_range_is_not_listed():
    grammar = one("pay {sum}", sum={"range": {"from": 0, "to": 10**9}})
    assert nearest_to(grammar, "bay 123456") == "pay 123456"
