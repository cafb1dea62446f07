"""The table of costs, and words that were once misunderstood."""

import pytest

from tests.support.locale import EN
from tests.support.tables import open_table, overhear, tell
from tests.support.yogi import PURPLE, greens, stacked, texts
from voice_host.decision import Choice, decide
from voice_host.dialogue.agenda import expectation_for
from voice_host.language.meaning import Meaning
from voice_host.table.assembly import load_host

ACT, ASK, DROP = Choice.ACT, Choice.ASK, Choice.DROP
DRAW = "draw a card"
ADULTS = "Ana,Ben,Cy,Di"


def decided(question, *heard):
    expected = expectation_for(load_host(), question, ("Ana", "Ben"))
    return decide(EN, expected, "", [(Meaning(intent), p) for intent, p in heard])


@pytest.mark.parametrize(
    ("question", "intent", "choices"),
    [
        ("yogi.turn", "draw_card", [DROP, ASK, ACT, ACT]),
        ("yogi.turn", "whose_turn", [DROP, DROP, ACT, ACT]),
        ("yogi.turn", "unwell", [ASK, ASK, ASK, ACT]),
        ("rematch", "yes", [DROP, ASK, ACT, ACT]),
        ("confirm", "yes", [DROP, ASK, ASK, ACT]),
        ("yogi.blank", "fill_blank", [DROP, ASK, ASK, ACT]),
        ("lobby.name", "give_name", [DROP, ASK, ASK, ACT]),
        ("resting", "start_game", [DROP, DROP, ACT, ACT]),
    ],
)
def test_what_a_mistake_would_cost_sets_the_bar(question, intent, choices):
    assert [decided(question, (intent, p)).choice for p in (0.3, 0.7, 0.85, 0.98)] == choices


def test_a_possible_pain_comes_before_a_likely_move():
    decision = decided("yogi.turn", ("draw_card", 0.6), ("swap_card", 0.35))
    assert (decision.choice, decision.meaning.intent) == (ASK, "swap_card")
    assert "swap_card" in str(decision) and "35%" in str(decision)


def test_a_transcript_that_agrees_with_the_recognizer_lessens_its_doubt():
    expected, heard = expectation_for(load_host(), "yogi.turn", ()), [(Meaning("draw_card"), 0.7)]
    assert [decide(EN, expected, text, heard).choice for text in ("", "Draw a card.")] == [ASK, ACT]


@pytest.mark.parametrize(
    ("language", "words", "yes"),
    [
        ("en", "Ben is out. Draw a card.", "yes"),
        ("en", "Ben is out and draw a card", "yes"),
        ("en", "Ben dropped his card, okay, next card please", "yes"),
        ("de", "Ben ist raus. Karte ziehen.", "ja"),
    ],
)
def test_two_requests_are_both_carried_out_in_order(language, words, yes):
    table = open_table("yogi", ADULTS, no_purple=True, language=language)
    assert tell(table, words).question == "confirm" and not texts(table.report, "Ana")
    report = tell(table, yes)
    assert (report.state["out"], report.state["turn"]) == (["Ben"], "Cy")


def test_a_second_request_that_no_longer_fits_is_not_carried_out():
    report = tell(stacked(greens(9)), "Pause the game. Draw a card.")
    assert (report.question, texts(report, "Ana")) == ("paused", [])


@pytest.mark.parametrize(
    "words",
    [
        "That's impossible, give me another one",
        "That hurts. Give me another card.",
        "no way can I do that, I need a different one",
    ],
)
def test_an_objection_with_a_wish_for_another_card_is_a_swap(words):
    table = stacked(greens(9))
    report = tell(table, DRAW, words)
    assert texts(report, "Ana") == ["Pose 1."] and not texts(report, "Ben")


def test_a_pain_in_loose_words_comes_before_a_command_beside_it():
    table = stacked(greens(9))
    report = tell(table, DRAW, "Ana has really wrenched her left shoulder there. Draw a card.")
    assert not texts(report, "Ben") and report.lines


@pytest.mark.parametrize("words", ["oh no", "no", "oh dear", "whoa", "nope"])
@pytest.mark.parametrize("say", [tell, overhear])
def test_an_exclamation_during_a_turn_is_talk(words, say):
    table = stacked(greens(9))
    tell(table, DRAW)
    assert say(table, words).lines == ()


@pytest.mark.parametrize("words", ["Put Di between Ana and Ben", "move Cy next to Ana and Ben"])
def test_talk_of_seats_puts_nobody_out(words):
    assert tell(stacked(greens(9), ADULTS), words, "yes").state["out"] == []


@pytest.mark.parametrize("words", ["Well done, sweetheart", "nicely done, poppet"])
def test_praise_for_a_child_is_talk(words):
    report = tell(open_table("yakari", "Mia,Tom"), words)
    assert (report.meaning, report.question) == (None, "yakari.roll")


def test_skipping_a_player_is_no_filling():
    assert tell(stacked([PURPLE, *greens(9)]), DRAW, "Skip Ben").meaning.intent != "fill_blank"


@pytest.mark.parametrize(
    ("language", "words", "intent"),
    [
        ("de", "Nele will mit spielen", "join"),
        ("de", "auf hören", "quit"),
        ("de", "Wiebitte", "repeat"),
        ("en", "whose turn isit", "whose_turn"),
        ("en", "un do that", "undo"),
    ],
)
def test_a_space_too_many_or_too_few_is_forgiven(language, words, intent):
    assert tell(open_table("yogi", language=language), words).meaning.intent == intent


@pytest.mark.parametrize("players", ["Andrea,Andreas", "Andreas,Andrea"])
@pytest.mark.parametrize(("owner", "name"), [("Andreas'", "Andreas"), ("Andrea's", "Andrea")])
def test_an_apostrophe_tells_whose_card_it_is(players, owner, name):
    table = open_table("yogi", players, language="de", no_purple=True)
    report = tell(table, "Karte ziehen", "Karte ziehen", f"Tausch {owner} erste Karte")
    assert report.meaning.slots["player"] == name


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "[Musik]"),
        ("de", "Untertitel der Amara.org-Community"),
        ("de", "*Klatschen*"),
        ("en", "(music)"),
        ("en", "[BLANK_AUDIO]"),
        ("en", "Thanks for watching!"),
    ],
)
def test_what_a_recognizer_writes_for_a_sound_is_no_name_or_filling(language, words):
    host = load_host(language=language)
    for question in ("lobby.name", "yogi.blank"):
        assert decide(host.locale, expectation_for(host, question, ("Ana",)), words).meaning is None


def test_words_beside_such_a_note_still_count():
    assert tell(stacked(greens(9)), "[laughter] draw a card").state["turn"] == "Ben"


def test_a_name_that_is_also_a_filler_is_never_dropped_from_a_list():
    report = tell(open_table(), "Yogi Guru", "An, So and Ben")
    assert report.meaning.slots["names"] == ["An", "So", "Ben"]
    assert tell(open_table(), "Yogi Guru", "an, so and ben").meaning is None
    assert tell(open_table(), "Yogi Guru", "So, Ana and Ben").meaning.slots["names"] == [
        "Ana",
        "Ben",
    ]


@pytest.mark.parametrize(
    ("language", "question", "words", "intent"),
    [
        ("en", "yogi.turn", "Di isn't feeling well", "unwell"),
        ("en", "yogi.turn", "Ben just fell over", "unwell"),
        ("en", "yogi.turn", "Wait, there's someone at the door", "pause"),
        ("en", "yogi.turn", "My knee hurts.", "limit_cards"),
        ("en", "yakari.roll", "I need a wee", "pause"),
        ("de", "yogi.turn", "Das tut weh", "swap_card"),
        ("de", "yogi.turn", "Mir ist schwindelig", "unwell"),
        ("de", "yakari.roll", "Ich muss Pipi", "pause"),
    ],
)
def test_a_need_is_heeded_even_if_only_the_transcript_has_it(language, question, words, intent):
    host = load_host(language=language)
    expected = expectation_for(host, question, tuple(ADULTS.split(",")))
    assert decide(host.locale, expected, words, heard=()).meaning.intent == intent


def test_the_sounds_give_away_what_a_transcript_has_garbled():
    host = load_host(language="de")
    expected, garbled = expectation_for(host, "yogi.turn", ("Anna",)), "Wir sind Hans Winterlicht"
    sounds = host.locale.phonetics.sounds("mir ist ganz schwindelig")
    assert decide(host.locale, expected, garbled, ()).meaning is None
    assert decide(host.locale, expected, garbled, (), sounds).meaning.intent == "unwell"


@pytest.mark.parametrize("words", ["nose", "Ben", "the leg of the chair by the window"])
def test_a_typed_filling_may_be_short_or_long(words):
    assert tell(stacked([PURPLE, *greens(9)]), DRAW, words).meaning.slots == {"phrase": words}


def test_a_name_must_be_heard_more_surely_than_a_filling():
    assert decided("yogi.blank", ("fill_blank", 0.9)).choice is ACT
    assert decided("lobby.name", ("give_name", 0.9)).choice is ASK
