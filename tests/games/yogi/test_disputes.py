"""Explaining a card, settling a slip, and questions about teams and hands."""

from dataclasses import replace

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import ORANGE, PURPLE, green, greens, stacked, texts
from voice_host.games.yogi.decks.files import load_deck
from voice_host.language.speech import cue

GLOSSED = [green(number, gloss=f"Gloss {number}") for number in range(9)]
BEN_OUT = ("Ben is out", "yes")


@pytest.mark.parametrize(
    ("words", "card"),
    [
        (["what does that mean?"], 3),
        (["can I use my hand?"], 3),
        (["what does Ana's first card mean?"], 0),
        (["explain my card", "Ben"], 1),
    ],
)
def test_a_card_is_explained(words, card):
    table = stacked(GLOSSED)
    before = tell(table, *["draw"] * 4).state
    report = tell(table, *words)
    assert said(report).endswith(f"Gloss {card}.") and report.state == before


def test_the_cards_in_hand_are_explained_and_listed():
    table = stacked(GLOSSED, variant="sadistic")
    report = tell(table, "what does that mean")
    assert says(report, "yogi.explain.first", gloss="Gloss 0.")
    assert says(report, "yogi.explain.second", gloss="Gloss 1.")
    assert "Gloss 0" in said(tell(table, "give the first card to Ben", "what does that mean"))
    report = tell(table, "explain the second card")
    assert says(report, "yogi.explain.second", gloss="Gloss 3.") and len(report.say) == 1
    assert all(f"Pose {n}." in said(tell(table, "what are Ben's cards")) for n in (0, 2, 3))


def test_an_open_blank_is_explained_and_stays_open():
    report = tell(stacked([replace(PURPLE, gloss="Touch it.")]), "draw", "what does that mean")
    assert (report.say[0], report.question) == ("Touch it.", "yogi.blank")


def test_a_card_without_a_gloss_is_read_with_the_rule_for_its_colour():
    reply = said(tell(stacked([ORANGE]), "draw", "what does that mean"))
    assert says(reply, "yogi.explain.plain.orange", text=ORANGE.text)


def test_a_built_in_card_that_was_saved_without_its_gloss_has_it():
    card = load_deck("guru", "en")[0]
    assert said(tell(stacked([replace(card, gloss="")]), "draw", "explain that")) == card.gloss


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        (["does that count?"], [4]),
        (["is that allowed?"], [4]),
        (["does that count for Ana?"], [0, 3]),
        (["does Ana's first card count?"], [0]),
        (["does Cy's third card count?"], [2]),
        (["Cy is out", "does that count?"], [2]),
        (["Ana is out", "yes", "does that count?"], [0, 3]),
    ],
)
def test_the_card_in_question_is_read_and_the_table_decides(words, cards):
    table = stacked(greens(9))
    before = tell(table, *["draw"] * 5, *words[:-1])
    report = tell(table, words[-1])
    assert [number for number in range(9) if f"Pose {number}." in said(report)] == cards
    assert any(says(report, f"yogi.dispute.{key}") for key in ("decide", "if_broken", "if_kept"))
    assert (report.state, report.question) == (before.state, before.question)


def test_a_dispute_before_any_card_is_left_to_the_table():
    assert says(tell(stacked(greens(3)), "does Ben's last card count"), "yogi.dispute.decide")


def test_back_in_keeps_the_later_draws():
    table = stacked(greens(9))
    report = tell(table, "draw", "draw", *BEN_OUT, "draw", "draw", "Ben's back in")
    held = [texts(report, name) for name in ("Ana", "Ben", "Cy")]
    assert held == [["Pose 0.", "Pose 3."], ["Pose 1."], ["Pose 2."]]
    assert (report.state["out"], report.state["turn"]) == ([], "Cy")
    assert not says(report, "yogi.refilled")
    assert tell(table, "undo that").state["out"] == ["Ben"]


def test_back_in_at_once_costs_no_turn():
    assert tell(stacked(greens(9)), "draw", *BEN_OUT, "I'm back in").state["turn"] == "Ben"


def test_a_card_that_has_been_dealt_again_is_replaced():
    table = stacked(greens(4), "Ana,Ben,Cy,Di")
    tell(table, *["draw"] * 4, "Cy is out", "yes", "draw", "Di is out", "yes")
    report = tell(table, "Cy is back in")
    assert (texts(report, "Ana"), texts(report, "Cy")) == (["Pose 0.", "Pose 2."], ["Pose 3."])


def test_back_in_takes_back_the_win():
    table = stacked(greens(9), "Ana,Ben")
    report = tell(table, "draw", "draw", *BEN_OUT, "put Ben back in")
    assert (report.state["winners"], texts(report, "Ben")) == ([], ["Pose 1."])
    assert says(tell(table, "what's the score"), "yogi.score.none")


def test_back_in_with_the_box_and_with_a_hand():
    table = open_table("yogi", deck=["box"])
    report = tell(table, "green", "blue card, clap", "green", "green", "green", *BEN_OUT)
    report = tell(table, "Ben is back in")
    assert (texts(report, "Ben"), report.state["untold"]["Ben"]) == (["Before drawing, clap"], 1)
    report = tell(stacked(greens(9), variant="sadistic"), *BEN_OUT, "Ben is back in")
    assert len(texts(report, "Ben", "hands")) == 2


def test_somebody_who_is_in_stays_as_they_are():
    assert says(tell(stacked(greens(3)), "Ben's back in"), "yogi.back_in.is_in", name="Ben")


def test_teams_have_short_names_that_are_understood():
    table = stacked(greens(9), teams="Ana+Ben,Cy+Di+Eve,Flo", variant="sadistic")
    report = tell(table, "give the first card to team Cy")
    assert "Team Cy" in said(report) and "Eve" not in said(report)
    ana, cy, flo = tell(table, "who's on my team?").say
    assert says(ana, "yogi.team.many", team="Team Ana", names="Ana and Ben")
    assert says(cy, "yogi.team.many", team="Team Cy", names="Cy, Di and Eve")
    assert says(flo, "yogi.team.one", names="Flo")
    assert tell(table, "who's on Ben's team?").say == [ana]
    reply = tell(table, "what are team Cy's cards?")
    assert says(reply, "yogi.count.has.one", name="Team Cy", count=cue("yogi.count.one"))
    assert tell(table, "team Cy is out", "yes").state["out"] == ["Cy+Di+Eve"]
