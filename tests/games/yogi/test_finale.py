"""Ending a game that drags, and keeping it lively until then."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import PURPLE, deck_file, green, greens, stacked, texts
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.decks.files import load_deck
from voice_host.games.yogi.decks.terms import read_terms
from voice_host.games.yogi.sounds import EFFECTS
from voice_host.language.speech import Sound

DRAW, FOUR, TEAMS = "draw a card", "Ana,Ben,Cy,Di", "Ana+Ben,Cy+Di,Eve+Flo"


def counts(report):
    return [len(cards) for cards in report.state["cards"].values()]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["last round"]),
        ("en", ["let's call it a draw"]),
        ("en", ["this is taking too long", "yes"]),
        ("de", ["letzte Runde"]),
        ("de", ["sagen wir unentschieden"]),
        ("de", ["das dauert zu lange", "ja"]),
    ],
)
@pytest.mark.parametrize(
    ("options", "each"),
    [
        ({}, 1),
        ({"variant": "sadistic"}, 1),
        ({"teams": TEAMS}, 2),
        ({"teams": TEAMS, "variant": "sadistic"}, 2),
    ],
    ids=str,
)
def test_one_more_card_each_and_those_left_share_the_win(language, words, options, each):
    table = stacked(greens(30), language=language, **options)
    assert says(tell(table, *words), "yogi.finale.cards")
    for _ in range(3 * each):
        report = tell(table, table.report.choices[0])
    assert (report.question, counts(report)) == ("yogi.ready", [each] * 3)
    assert says(tell(table, report.choices[0]), "yogi.finale.count")
    report = tell(table, table.report.choices[0])
    assert report.state["winners"] == report.state["players"] and says(report, "yogi.win.held")


def at_the_countdown(*words):
    table = stacked(greens(30), FOUR)
    tell(table, "last round", *[DRAW] * 4, *words)
    return table


def test_the_finale_goes_on_by_itself_over_music():
    table = at_the_countdown()
    assert table.report.wait
    sounds = [part for part in tell(table, None).lines[0].parts if isinstance(part, Sound)]
    assert {sound.name for sound in sounds} <= EFFECTS.keys() and len(sounds) == 11
    assert len(tell(table, None).state["winners"]) == 4


def test_a_slip_in_the_countdown_counts_and_each_step_can_be_undone():
    table = at_the_countdown("ready", "Ben", "yes")
    assert tell(table, "nobody").state["winners"] == ["Ana", "Cy", "Di"]
    for line in ("slips", "player_out", "ready", *["draw_card"] * 4, "last_round"):
        assert says(tell(table, "undo that"), f"yogi.undo.{line}")


def test_nobody_is_counted_down_while_unwell_or_away():
    table = at_the_countdown("Ben feels dizzy")
    assert not says(tell(table, None, None), "yogi.finale.count")
    tell(table, "skip Ben", "carry on", "ready")
    assert says(tell(table, "Ben is back"), "yogi.finale.too_late")
    report = tell(table, "nobody")
    assert (report.state["winners"], report.state["out"]) == (["Ana", "Cy", "Di"], [])


def test_the_finale_is_offered_once_and_may_be_ignored():
    table = stacked(greens(40), "Ana,Ben")
    offers = [says(tell(table, DRAW), "yogi.finale.offer") for _ in range(30)]
    assert offers.count(True) == 1 and counts(table.report) == [15, 15]
    table = stacked(greens(40), "Ana,Ben")
    assert says(tell(table, *[DRAW] * (offers.index(True) + 1), "yes"), "yogi.finale.cards")


def test_hard_cards_come_first_but_not_for_a_child():
    cards = [*(green(n, easy=True) for n in range(5)), green(98), green(99)]
    table = stacked(cards)
    assert says(tell(table, "easy cards for Ben", "make it harder"), "yogi.setup.harder")
    report = tell(table, *[DRAW] * 3)
    assert [texts(report, name)[0] for name in ("Ana", "Ben", "Cy")] == [
        "Pose 98.",
        "Pose 0.",
        "Pose 99.",
    ]
    assert says(tell(stacked(cards), "easy cards", "make it harder"), "yogi.harder.ruled_out")


def test_those_who_are_out_referee():
    table = stacked(greens(30), FOUR)
    assert says(tell(table, "Ana and Ben are out", "yes"), "yogi.referee.new")
    replies = [tell(table, DRAW) for _ in range(7)]
    assert says(replies[1], "yogi.referee.watch", referee="Ana", name="Di")
    assert says(replies[6], "yogi.referee.watch", referee="Ben", name="Cy")
    assert not any(says(reply, "yogi.referee.watch") for reply in replies[2:6])


@pytest.mark.parametrize(
    ("wish", "fillers"), [("with revenge", {"Ana", "Ben"}), ("", {"Cy", "Di"})]
)
def test_with_revenge_they_take_turns_to_fill(wish, fillers):
    table = stacked([PURPLE] * 4, FOUR)
    tell(table, wish, "Ana and Ben are out", "yes")
    first = tell(table, DRAW).addressee
    assert tell(table, "your knee", "change it").addressee == first
    assert {first, tell(table, "your ear", DRAW).addressee} == fillers


def test_a_blue_card_is_recalled_in_full_then_briefly_and_once_in_a_turn():
    moo = Card("blue", "Before drawing, moo like a cow who has found inner peace.")
    table = stacked([moo, *greens(19)], "Ana,Ben")
    assert moo.text in said(tell(table, DRAW, DRAW))
    for words in ("that hurts|Ben", "whose turn is it", "Ben is out|no", "pause|carry on"):
        assert "moo" not in said(tell(table, *words.split("|"))).lower()
    assert said(tell(table, DRAW, DRAW)).endswith("Moo like a cow.")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_built_in_action_has_a_short_form(language):
    terms = read_terms(language)
    for card in (card for card in load_deck("guru", language) if card.colour == "blue"):
        assert 2 <= len(terms.gist(terms.action(card.text)).split()) <= len(card.text.split()) - 2


def small_deck(folder):
    return [deck_file(folder, "colour,text\ngreen,Smile.\ngreen,Frown.\n")]


@pytest.mark.parametrize(("answer", "cards"), [("yes", 62), ("no", 2)])
def test_a_small_deck_is_asked_about_in_set_up(tmp_path, answer, cards):
    (tmp_path / "decks").mkdir()
    small_deck(tmp_path / "decks")
    with open_table(folder=tmp_path) as table:
        tell(table, "yogi", "Ana and Ben", "that's everyone", "our own deck", "classic")
        assert tell(table, "yes", "yes").question == "yogi.setup.small"
        assert not says(tell(table, answer, "Ana"), "yogi.mix.hint")
        assert len(table.conversation.state.deck) == cards


def test_without_set_up_it_gets_a_word_and_the_mix_lasts(tmp_path):
    table = open_table("yogi", deck=small_deck(tmp_path))
    assert says(table.report, "yogi.mix.hint")
    assert tell(table, DRAW, DRAW, "mix in your cards").question == "yogi.turn"
    tell(table, "Ana and Ben are out", "yes", "yes")
    assert len(table.conversation.state.deck) == 62
