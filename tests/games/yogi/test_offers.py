"""A word list may refuse a card or a filling, but only what is known is dealt without a yes."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, run, said, tell
from tests.support.yogi import deck_file, texts
from voice_host.games.yogi.decks.files import load_deck
from voice_host.table import Table

DRAW = "draw a card"
ADULT = "colour,text\ngreen,Down a glass of gin.\ngreen,Nibble your neighbour's ear.\n"
JUMP = "colour,text\ngreen,Keep bouncing.\n"
HAND = "colour,text,easy,touches,needs\npurple,A hand rests on ___,yes,no,hand\n"


def with_deck(tmp_path, deck, *words, **options):
    table = open_table("yogi", deck=[deck_file(tmp_path, deck)], **options)
    tell(table, *words)
    return table


def is_built_in_and_easy(text):
    return any(card.easy and card.text == text for card in load_deck("guru", "en"))


def test_a_deck_that_marks_nothing_has_no_easy_card(tmp_path):
    table = with_deck(tmp_path, ADULT, easy=True, no_purple=True)
    assert says(table.report, "yogi.restocked.easy")
    assert is_built_in_and_easy(*texts(tell(table, DRAW), "Ana"))
    assert b"no card is marked easy" in run("check", tmp_path / "deck.csv").stderr


def test_one_child_gets_built_in_cards_and_is_asked_about_the_others(tmp_path):
    table = with_deck(tmp_path, ADULT, no_purple=True)
    assert says(tell(table, "easy cards for Ana"), "yogi.restocked.easy")
    assert is_built_in_and_easy(*texts(tell(table, DRAW), "Ana"))
    assert (tell(table, DRAW).question, table.report.addressee) == ("confirm", "Ana")


def test_a_child_in_a_team_gets_no_hard_card(tmp_path):
    table = with_deck(tmp_path, ADULT, "easy cards for Cy", teams="Ana+Cy,Ben+Di", no_purple=True)
    assert is_built_in_and_easy(*texts(tell(table, DRAW), "Ana+Cy"))


@pytest.mark.parametrize("words", ["your tits", "between your legs", "your behind", "a sextant"])
def test_a_child_gets_only_a_filling_that_is_known_to_be_harmless(tmp_path, words):
    table = with_deck(tmp_path, HAND, DRAW, easy=True)
    assert (tell(table, words).question, texts(table.report, "Ana")) == ("yogi.blank", [])
    assert texts(tell(table, "your left ear"), "Ana") == ["A hand rests on your left ear."]


def test_nor_does_an_adults_filling_reach_the_child(tmp_path):
    table = with_deck(tmp_path, HAND, "easy cards for Ben", DRAW)
    assert tell(table, "Ben's lap").question == "yogi.blank"


@pytest.mark.parametrize(
    ("limit", "asked"),
    [("Ana is in a wheelchair", "Ana"), ("Ben doesn't want to be touched", "Ben")],
)
def test_an_unknown_card_is_offered_to_whom_the_limit_protects(tmp_path, limit, asked):
    report = with_deck(tmp_path, JUMP, limit, DRAW).report
    assert (report.question, report.addressee, texts(report, "Ana")) == ("confirm", asked, [])
    assert "Keep bouncing." in said(report)


def test_a_yes_is_not_asked_for_twice(tmp_path):
    options = {"folder": tmp_path, "deck": [deck_file(tmp_path, JUMP)], "no_touching": True}
    with open_table("yogi", **options) as table:
        assert texts(tell(table, DRAW, "yes"), "Ana") == ["Keep bouncing."]
        assert tell(table, "undo the last card", DRAW).question != "confirm"
    with open_table("yogi", **options) as table:
        assert texts(tell(table, DRAW), "Ana") == ["Keep bouncing."]
        assert tell(table, "Ana is in a wheelchair").question == "confirm"  # another question
        assert says(table.report, "yogi.offer.let_go")


def test_a_no_costs_nothing_and_the_card_does_not_come_back(tmp_path):
    table = with_deck(tmp_path, JUMP, "no touching", DRAW, no_purple=True)
    report = tell(table, "no")
    assert (report.question, report.state["out"], len(texts(report, "Ana"))) == ("yogi.turn", [], 1)
    assert "bouncing" not in " ".join(said(tell(table, DRAW)) for _ in range(9))


def test_neither_silence_nor_a_restart_is_a_yes(tmp_path):
    with_deck(tmp_path, JUMP, DRAW, *[None] * 5, DRAW, no_touching=True, folder=tmp_path).close()
    with Table(tmp_path, resume=True) as table:
        assert (table.report.question, texts(table.report, "Ana")) == ("confirm", [])


def test_an_unknown_filling_is_offered_and_a_no_opens_the_blank_again(tmp_path):
    table = with_deck(tmp_path, HAND, "no touching", DRAW)
    assert tell(table, "the guy next to you").question == "confirm"
    assert tell(table, "no").question == "yogi.blank"
    assert texts(tell(table, "the table"), "Ana") == ["A hand rests on the table."]


def test_in_german(tmp_path):
    deck = "Farbe,Text,leicht,berührt,braucht\nlila,Eine Hand liegt auf ___,ja,nein,Hand\n"
    table = with_deck(tmp_path, deck, "kein Körperkontakt", "Karte ziehen", language="de")
    assert tell(table, "dem Typen nebenan").question == "confirm"
    assert tell(table, "nein", "nur leichte Karten", "deine Möpse").state["pending"] is None
    assert "Möpse" not in texts(table.report, "Ana")[0]  # after two refusals, the host fills it


@pytest.mark.parametrize(("limits", "words"), [(["no touching"], "Ben's knee"), ([], "the stove")])
def test_no_word_of_the_card_turns_the_checks_off(tmp_path, limits, words):
    deck = "colour,text\npurple,Keep your lower leg against ___\n"
    assert with_deck(tmp_path, deck, *limits, DRAW, words).report.question == "yogi.blank"


def test_what_a_deck_declares_is_known(tmp_path):
    deck = "colour,text,touches,needs\ngreen,Keep humming.,no,none\n"
    table = with_deck(tmp_path, deck, "no touching", "Ana is in a wheelchair", DRAW)
    assert texts(table.report, "Ana") == ["Keep humming."]


def test_an_export_does_not_turn_a_guess_into_a_fact(tmp_path):
    exported = tmp_path / "exported.csv"
    run("export", deck_file(tmp_path, JUMP), "-o", exported)
    assert load_deck(str(exported), "en")[0].guessed == ("needs", "touches")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("limits", [{"easy": True}, {"no_touching": True}])
def test_built_in_cards_and_their_suggestions_need_no_yes(language, limits):
    table = open_table("yogi", "Ana,Ben", language=language, **limits)
    tell(table, {"en": "Ana is in a wheelchair", "de": "Ana sitzt im Rollstuhl"}[language])
    while table.report.question != "yogi.hold":
        report = tell(table, table.report.choices[0])
        assert report.question != "confirm" or says(report, "yogi.finale.offer")


@pytest.mark.parametrize("words", [(ADULT, DRAW), (HAND, DRAW, "the guy next to you")])
def test_a_table_with_no_limits_is_asked_nothing(tmp_path, words):
    assert len(texts(with_deck(tmp_path, *words).report, "Ana")) == 1
