"""What a child asks, wants and fears."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yakari import table
from voice_host.games.yakari import story

NAMING = ("Yakari", "Mia and Tom", "that's everyone")
UNDO = {"en": "undo that", "de": "rückgängig"}


@pytest.mark.parametrize("die", ["host", "real"])
@pytest.mark.parametrize(
    ("language", "words", "picture"),
    [
        ("en", "What's a wave?", "wave"),
        ("en", "what does the feather look like", "feather"),
        ("en", "where is the sun?", "sun"),
        ("en", "Who is Yakari?", "yakari"),
        ("de", "Was ist eine Welle?", "wave"),
        ("de", "wie sieht ein Viereck aus", "square"),
        ("de", "Wer ist Yakari?", "yakari"),
    ],
)
def test_a_picture_is_described_and_not_rolled(language, words, picture, die):
    report = tell(table(language=language, die=die), words)
    assert says(report, f"yakari.looks.{picture}") and report.state["rolls"] == 0


@pytest.mark.parametrize("board", ["standard", "untracked"])
def test_a_pictures_colour_is_told_only_of_the_hosts_own_board(board):
    report = tell(table(board=board), "what's a circle")
    assert says(report, "yakari.hue.circle") == (board == "standard")


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "I'm scared"), ("en", "the wolf is too scary"), ("de", "ich hab Angst")],
)
def test_a_frightened_child_gets_comfort_and_another_story(language, words):
    here = table(language=language)
    before, report = here.conversation.state, tell(here, words)
    assert says(report, "yakari.comfort.scared") and says(report, "yakari.story.meadow.opening")
    assert says(tell(here, words), "yakari.comfort.still_scared")
    assert says(tell(here, UNDO[language]), "yakari.undo.scared")
    assert here.conversation.state == before


def test_after_a_fright_every_story_is_gentle():
    here = open_table()
    assert says(tell(here, *NAMING, "I'm scared"), "yakari.comfort.scared_before")
    tell(here, "no", "yes", "red", "blue", "Mia")
    for _ in range(5):
        assert here.conversation.state.story in story.GENTLE
        tell(here, "Mia won", "yes")


@pytest.mark.parametrize(("language", "words"), [("en", "Tom cheated"), ("de", "Tom schummelt")])
def test_cheating_gets_a_look_at_the_board_and_no_offer_to_stop(language, words):
    report = tell(table(language=language), words)
    assert says(report, "yakari.cheated.host_die")
    assert says(report, "yakari.where.player", player="Tom")
    assert report.question == "yakari.roll"


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["I want to be the bunny", "Mia"]), ("de", ["ich will der Hase sein", "Mia"])],
)
def test_an_animal_comes_with_its_colour(language, words):
    here = table(language=language, preset="toddler")
    before, state = here.report.state, tell(here, *words).state
    assert state["animals"] == {"Mia": "rabbit", "Tom": "pony"}
    assert state["colours"] == {"Mia": "yellow", "Tom": "red"}
    report = tell(here, UNDO[language])
    assert says(report, "yakari.undo.choose_animal") and report.state == before


def test_an_animal_can_be_picked_in_set_up():
    state = tell(open_table(), *NAMING, "Tom wants the owl", "yes", "no", "Mia").state
    assert (state["animals"]["Tom"], state["colours"]["Tom"]) == ("owl", "green")


@pytest.mark.parametrize(
    ("words", "line"), [("Tom wants the owl", "taken"), ("I want to be a dragon", "unknown")]
)
def test_an_animal_that_cannot_be_had(words, line):
    here = table()
    before, report = tell(here, "Mia wants the owl").state, tell(here, words)
    assert says(report, f"yakari.pick.{line}") and report.state == before


def test_in_mid_race_a_free_animal_is_pretended_and_anothers_waits_for_the_rematch():
    here = table(preset="toddler", die="real")
    state = tell(here, "sun", "wave", "Tom wants the owl").state
    assert (state["animals"]["Tom"], state["colours"]["Tom"]) == ("owl", "yellow")
    assert says(tell(here, "Tom wants the pony"), "yakari.pick.next_race")
    while here.report.question != "rematch":
        tell(here, "sun")
    state = tell(here, "yes").state
    assert (state["animals"]["Tom"], state["colours"]["Tom"]) == ("pony", "red")
