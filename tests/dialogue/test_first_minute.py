"""Newcomers ask what there is, and what the choices mean."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from voice_host.dialogue import topics
from voice_host.table.assembly import load_host

WHAT_GAMES = [("en", "What games have you got?"), ("de", "Welche Spiele hast du?")]
DIFFERENCE = {"en": "what's the difference?", "de": "was ist der Unterschied?"}
SMALL_DECK = {"en": "colour,text\ngreen,Smile.\n", "de": "Farbe,Text\ngrün,Lächle.\n"}
SET_UPS = {
    "en": (
        ("the yoga one", "Ana and Ben", "that's everyone", "which decks are there", "cancel"),
        ("our own deck", "classic", "yes", "yes", "yes", "Ana", "draw a card"),
        ("let's play Yakari", "yes", "yes"),
        ("Ana is three", "six", "yes", "red", "blue"),
    ),
    "de": (
        ("das mit Yoga", "Ana und Ben", "das sind alle", "welche Stapel gibt es", "abbrechen"),
        ("unser eigener Stapel", "klassisch", "ja", "ja", "ja", "Ana", "Karte ziehen"),
        ("wir spielen Yakari", "ja", "ja"),
        ("Ana ist drei", "sechs", "ja", "rot", "blau"),
    ),
}


@pytest.mark.parametrize(("language", "words"), WHAT_GAMES)
@pytest.mark.parametrize("always_on", [False, True], ids=["asking", "resting"])
def test_it_says_what_each_game_is(language, words, always_on):
    report = tell(open_table(host=load_host(language=language, always_on=always_on)), words)
    assert says(report, "yogi.about") and says(report, "yakari.about")
    assert report.question == "lobby.game"


@pytest.mark.parametrize(
    ("language", "words", "game"),
    [
        ("en", "the yoga one", "yogi"),
        ("en", "let's play the kids' game", "yakari"),
        ("de", "das Yogaspiel", "yogi"),
        ("de", "das für Kinder", "yakari"),
    ],
)
def test_a_game_is_chosen_by_what_it_is(language, words, game):
    assert tell(open_table(language=language), words).expectation.game == game


def test_a_question_about_one_game_does_not_choose_it():
    report = tell(open_table(), "what is Yakari?")
    assert says(report, "yakari.about") and not says(report, "yogi.about")
    assert report.question == "lobby.game"


@pytest.mark.parametrize("language", SET_UPS)
def test_every_question_of_a_set_up_is_explained(language, tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/party.csv").write_text(SMALL_DECK[language], encoding="utf-8")
    table, explained = open_table(language=language, folder=tmp_path), set()
    assert says(tell(table, DIFFERENCE[language]), "yakari.about")
    for words in (words for part in SET_UPS[language] for words in part):
        asked = tell(table, words).question
        if table.conversation.setups:
            report = tell(table, DIFFERENCE[language])
            assert says(report, f"{asked}.explain") and report.question == asked
            explained.add(asked)
    table.close()
    own = (topic for game in table.host.games.values() for topic in game.setup_topics)
    assert explained == {topic.id for topic in (*own, *topics.IN_SETUP)}


@pytest.mark.parametrize("new_game", [("no", "let's play Yakari", "yes"), ()], ids=["new", "again"])
def test_after_a_game_with_the_box_the_screens_board_and_another_preset_can_be_had(new_game):
    table = open_table()
    tell(table, "Yakari", "Mia and Tom", "that's everyone", "no", "yes", "let's start", "Mia won")
    tell(table, *new_game, "we have no box", "the little ones' game", "let's start", "yes")
    race = table.conversation.state
    assert race.board and race.ways.little and not (race.ways.real_die or race.winner)
