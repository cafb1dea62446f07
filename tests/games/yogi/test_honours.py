"""Places, standings and the closing ceremony."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import PURPLE, greens, stacked
from voice_host.language.speech import cue
from voice_host.table.storage.store import JOURNAL

DRAW, FOUR, TEAMS = "draw a card", "Ana,Ben,Cy,Di", "Ana+Ben,Cy+Di,Eve+Flo"


def outs(*names):
    return [words for name in names for words in (f"{name} is out", "yes")]


def played(*before_the_fall, filling="your knee", **options):
    """Di fills for Ana, who has the most cards and wins. Ben falls first."""
    table = stacked([PURPLE, *greens(30)], FOUR, **options)
    tell(table, DRAW, filling, *[DRAW] * 4, *before_the_fall, *outs("Ben", "Di", "Cy"))
    return table


@pytest.mark.parametrize(
    ("words", "name", "place"),
    [("who came second?", "Cy", 2), ("who came last", "Ben", 4), ("where did Di come", "Di", 3)],
)
def test_places_last_until_the_next_win(words, name, place):
    table, nth = played(), cue(f"yogi.place.nth.n{place}")
    assert says(tell(table, words), "yogi.place.is", name=name, place=nth)
    assert says(tell(table, "yes", DRAW, words), "yogi.place.is", name=name, place=nth)


def test_places_in_german_and_in_teams():
    table = open_table("yogi", teams=TEAMS, language="de")
    report = tell(table, "Ana ist raus", "ja", "Eve ist raus", "ja", "wer ist Zweiter geworden?")
    assert says(report, "yogi.place.is", name="Eve und Flo") and len(report.say) == 1


def test_places_break_a_tie_in_the_standings():
    table = played()
    report = tell(table, "yes", *outs("Ben", "Ana", "Cy"), "what are the standings")
    # Ana has come first and third, and Di third and first.
    assert says(report, "yogi.score.place.many", name="Ana and Di")
    assert ["Cy" in report.say[1], "Ben" in report.say[2]] == [True, True]
    tell(table, "yes", *outs("Ben", "Di", "Ana"))
    assert says(tell(table, "no"), "yogi.award.champion", name="Cy")


@pytest.mark.parametrize("goodbye", ["no", "goodbye", "the awards"])
def test_the_awards_come_from_what_happened(goodbye):
    report = tell(played(), goodbye)
    assert says(report, "yogi.award.most_cards", name="Ana", count=2)
    assert says(report, "yogi.award.first_fall", name="Ben")
    assert says(report, "yogi.award.filling", filler="Di", name="Ana", text="A hand on your knee.")


def test_the_ceremony_comes_once_and_an_undo_takes_it_back():
    table = played()
    assert says(tell(table, "no", "undo that", "no"), "yogi.award.first_fall", name="Ben")
    tell(table, "let's play Yogi Guru", "yes", "let's start", *outs("Cy", "Di", "Ben"))
    report = tell(table, "no")
    assert says(report, "yogi.award.first_fall", name="Cy")
    assert not says(report, "yogi.award.filling")


@pytest.mark.parametrize(
    "pain",
    [
        ["Ben's card hurts"],
        ["Ben has a bad back", "Ben's back is better"],
        ["I feel dizzy", "carry on"],
    ],
    ids=str,
)
def test_no_award_and_no_joke_follows_an_injury(pain):
    table = stacked(greens(30), FOUR)
    report = tell(table, *[DRAW] * 5, *pain, *outs("Ben"))
    assert says(report.say[0], "yogi.out.plain") and len(report.say[0].split()) == 3
    report = tell(table, *outs("Di", "Cy"), "no")
    assert says(report, "yogi.award.most_cards") and not says(report, "yogi.award.first_fall")


def test_nor_one_that_is_told_after_the_fall():
    assert not says(tell(played(), "Ben has a bad back", "no"), "yogi.award.first_fall")
    assert not says(tell(played(), "I feel dizzy", "stop the game"), "yogi.award.opening")


@pytest.mark.parametrize(("name", "award"), [("Ben", "first_fall"), ("Di", "filling")])
def test_who_is_forgotten_gets_no_award(name, award):
    table = played()
    report = tell(table, "yes", f"forget {name}", "yes", "the awards")
    assert says(report, "yogi.award.most_cards") and not says(report, f"yogi.award.{award}")
    assert not getattr(table.conversation.state.past.feats, award)


@pytest.mark.parametrize(
    "meanwhile", [["yes"], ["let's play Yakari", "yes", "let's start"]], ids=str
)
def test_a_name_in_a_remembered_filling_is_forgotten_too(tmp_path, meanwhile):
    with played(filling="a photo of Benedikt", folder=tmp_path) as table:
        tell(table, "yes", *outs("Ben", "Di", "Cy"), *meanwhile)
        assert b"Benedikt" in (tmp_path / JOURNAL).read_bytes()
        tell(table, "forget Benedikt", "yes")
    assert b"Benedikt" not in (tmp_path / JOURNAL).read_bytes()
