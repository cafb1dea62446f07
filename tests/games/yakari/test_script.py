"""Play through the host, by typed words. With a real die, a test chooses its rolls."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.support.lines import says
from tests.support.tables import overhear, said, tell
from tests.support.yakari import NAMES, position, table, table_at
from voice_host.dialogue.events import Heard
from voice_host.games.yakari.board import SYMBOLS
from voice_host.kit import Request
from voice_host.language.speech import cue
from voice_host.table.assembly import load_host


def at(**keywords):
    return table_at(position(real_die=True, **keywords))


untracked = partial(at, board=None)


def test_the_state_has_the_documented_shape():
    state = tell(at(Mia=[1, "finish:wave"], Tom=[13], pieces=3), "sun").state
    documented = {
        "game": "yakari",
        "players": ["Mia", "Tom"],
        "turn": "Tom",
        "rolled": "sun",
        "winners": [],
        "entries": {"Mia": 0, "Tom": 12},
        "pieces": {"Mia": [2, "finish:wave", "start"], "Tom": [13, "start", "start"]},
    }
    assert state.items() >= documented.items()


@pytest.mark.parametrize("little", [False, True])
def test_the_die_is_fair(little):
    race, chance = position(little=little), Random(1)
    rolls = Counter(
        load_host()
        .games["yakari"]
        .answer(race, Request("roll_die", {}, chance, NAMES))
        .state.rolled
        for _ in range(1800)
    )
    assert all(250 < rolls[symbol] < 350 for symbol in SYMBOLS)


def test_roll_roll_roll_is_one_roll():
    assert tell(table(), "roll roll roll").state["rolls"] == 1


@pytest.mark.parametrize(
    ("words", "symbol"),
    [
        ("the boy", "yakari"),
        ("ball", "circle"),
        ("round", "circle"),
        ("water", "wave"),
        ("box", "square"),
        ("I got the feather!", "feather"),
    ],
)
def test_childrens_words_for_the_symbols(words, symbol):
    assert tell(table(die="real"), words).state["rolled"] == symbol


def test_a_symbol_that_nobody_asked_for_changes_nothing():
    here = table()
    before, report = here.report.state, tell(here, "sun")
    assert says(report, "yakari.stray.host_die")
    assert report.state == before


@pytest.mark.parametrize(
    ("words", "pieces"),
    [
        ("the front one", [1, 8, 17, "start"]),
        ("the second one", [1, 11, 15, "start"]),
        ("third", [5, 8, 15, "start"]),
        ("the back one", [5, 8, 15, "start"]),
        ("the one on the sun", [1, 11, 15, "start"]),
        ("you choose", [1, 8, 17, "start"]),
    ],
)
def test_naming_a_piece(words, pieces):
    assert tell(at(Mia=[1, 8, 15]), "square", words).state["pieces"]["Mia"] == pieces


def test_the_best_two_pieces_are_offered():
    assert tell(at(Mia=[1, 8, 15]), "yakari").choices == ("a new one", "the front one")


def test_ranks_count_only_the_pieces_that_can_move():
    here = at(Mia=[23, 8, 1])
    assert tell(here, "square").choices[0] == "the front one on the sun"
    assert tell(here, "the front one").state["pieces"]["Mia"] == [23, 11, 1, "start"]


@pytest.mark.parametrize(
    ("words", "line"),
    [("a new one", "no_new"), ("the third one", "cannot"), ("the one on the wave", "cannot")],
)
def test_a_piece_that_cannot_move_is_refused(words, line):
    here = at(Mia=[1, 8])
    before, report = tell(here, "square").state, tell(here, words)
    assert says(report, f"yakari.refused.{line}")
    assert (report.state, report.question) == (before, "yakari.choose")


def test_undo_takes_back_a_move_and_says_where_pieces_go():
    report = tell(at(Mia=[1, 8], Tom=[9]), "wave", "the front one", "undo that")
    assert report.state["pieces"]["Tom"][0] == 9
    assert (report.question, report.addressee) == ("yakari.choose", "Mia")
    for player, symbol in (("Mia", "sun"), ("Tom", "wave")):
        place = cue("yakari.space.next", symbol=symbol, colour="blue")
        assert says(report, "yakari.undone.piece", player=player, place=place)


def test_a_symbol_is_corrected_after_its_piece_was_chosen():
    corrected = tell(at(Mia=[1, 8], Tom=[9]), "wave", "the front one", "not wave, feather")
    assert corrected.state == tell(at(Mia=[1, 8], Tom=[9]), "feather").state


def test_the_host_never_rolls_over_a_real_die():
    here = table(die="real")
    replies = [tell(here, None) for _ in range(3)]
    assert says(replies[1], "yakari.symbol.help")
    assert (replies[-1].state["rolls"], replies[-1].wait) == (0, None)
    assert tell(here, "sun").state["rolls"] == 1


@pytest.mark.parametrize("die", ["host", "real"])
def test_talk_never_rolls_and_is_not_nagged(die):
    here = table(die=die)
    replies = [here.handle(Heard("gaga")) for _ in range(9)]
    assert replies[0].lines and not any(reply.lines for reply in replies[2:])
    assert tell(here, None).state["rolls"] == 0


@pytest.mark.parametrize("words", ["again", "me", "go", "my go", "yes", "woll", "me me me"])
def test_a_child_who_was_called_needs_few_words(words):
    assert tell(table(), words).state["rolls"] == 1


@pytest.mark.parametrize("back", ["I'm back", "roll", "carry on"])
@pytest.mark.parametrize("words", ["I need a wee", "wait", "stop", "mummy I need the potty quick"])
def test_a_child_can_take_a_break(words, back):
    here = table()
    assert tell(here, words, "wait", "yes").question == "paused"
    report = tell(here, back)
    assert (report.question, report.state["rolls"]) == ("yakari.roll", 0)


def test_a_need_for_the_toilet_is_found_in_a_transcript():
    race = table()
    report = overhear(race, "Daddy, quick, a big poo is coming")
    assert (tell(race, "yes") if report.question == "confirm" else report).question == "paused"


@pytest.mark.parametrize("words", ["Tom rolled a sun", "come on Yakari", "water please"])
def test_what_is_not_the_childs_roll(words):
    assert tell(table(die="real"), words).state["rolls"] == 0


@pytest.mark.parametrize("words", ["not sun, feather", "sun, no, feather", "fevver"])
def test_the_picture_that_is_meant(words):
    state = tell(table(die="real"), words).state
    assert (state["rolled"], state["rolls"]) == ("feather", 1)


def test_a_picture_that_was_taken_can_be_corrected():
    state = tell(at(Mia=[1], Tom=[13]), "sun", "not sun, feather").state
    assert (state["pieces"]["Mia"][0], state["pieces"]["Tom"][0], state["turn"]) == (4, 13, "Tom")


def test_a_silent_child_gets_one_prompt_and_then_a_roll():
    here = table()
    prompt = tell(here, None)
    assert (said(prompt).startswith("Mia"), prompt.state["rolls"]) == (True, 0)
    assert tell(here, None).state["rolls"] == 1


def test_the_host_chooses_for_a_silent_child():
    assert tell(at(Mia=[1, 8]), "square", None, None).state["pieces"]["Mia"][:2] == [1, 11]


def test_an_empty_room_pauses_the_game():
    assert tell(table(), *[None] * 60).question == "paused"


def test_a_game_ends_though_no_word_is_understood():
    here = table(pieces=2)
    for _ in range(500):
        here.handle(Heard("gaga"))
        if tell(here, None).state["winners"]:
            break
    assert here.report.question == "rematch"


def test_where_is_my_piece():
    report = tell(at(Mia=["finish:sun", 15, 0]), "where is my piece?")
    assert says(report, "yakari.where.player", player="Mia", colour="red")
    assert says(report, "yakari.space.home", colour="red", symbol="sun")
    assert says(report, "yakari.space.next", symbol="wave", colour="yellow")
    assert says(report, "yakari.where.on", place=cue("yakari.space.entry", colour="red"))
    assert says(report, "yakari.where.start", pieces=cue("yakari.pieces.1"))


def test_who_is_winning():
    report = tell(at(Mia=[2], Tom=[22]), "who is winning?")
    place = cue("yakari.space.next", symbol="feather", colour="green")
    assert says(report, "yakari.lead.ahead", player="Tom", colour="yellow", place=place)


def test_nobody_leads_a_level_race():
    assert says(tell(at(Mia=[2], Tom=[14]), "who is winning"), "yakari.lead.level")


def test_everyone_gets_a_kind_word():
    report = tell(at(Mia=[23], Zoe=[], pieces=1), "sun")
    assert says(report, "yakari.won", player="Mia")
    assert [line.split(",")[0] for line in report.say[-3:-1]] == ["Tom", "Zoe"]


def test_a_rematch_keeps_the_options_and_the_next_child_starts():
    state = tell(at(Mia=[23], pieces=1), "sun", "yes").state
    assert (state["pieces"], state["turn"]) == ({"Mia": ["start"], "Tom": ["start"]}, "Tom")
    assert (state["die"], state["winners"]) == ("real", [])


def test_playing_on_keeps_the_winner():
    state = tell(at(Mia=[23], pieces=1, little=True), "sun").state
    assert (state["winners"], state["turn"]) == (["Mia"], "Tom")


def test_a_latecomer_gets_a_free_colour_and_a_turn():
    report = tell(at(Mia=[1], Tom=[13]), "Zoe wants to play", "sun", "sun")
    assert (report.addressee, report.state["colours"]["Zoe"]) == ("Zoe", "blue")


@pytest.mark.parametrize(("name", "reason"), [("Lea", "Every colour"), ("Tom", "already")])
def test_no_fifth_player_and_no_name_twice(name, reason):
    report = tell(table(("Mia", "Tom", "Zoe", "Sam")), f"{name} wants to play")
    assert reason in said(report)
    assert report.state["players"] == ["Mia", "Tom", "Zoe", "Sam"]


def test_a_child_who_leaves_takes_their_pieces():
    report = tell(at(Tom=[13], Zoe=[]), "Tom has stopped playing")
    assert list(report.state["pieces"]) == ["Mia", "Zoe"]


def test_the_last_child_rides_home_alone():
    report = tell(at(Mia=[22], pieces=1), "Tom has stopped playing", "square", "sun")
    assert report.state["winners"] == ["Mia"]


def test_the_last_child_cannot_leave():
    report = tell(table(), "Tom has stopped playing", "Mia has stopped playing")
    assert report.state["players"] == ["Mia"]


def test_a_free_colour_can_be_taken_before_setting_off():
    assert tell(table(), "Mia wants green").state["entries"] == {"Mia": 18, "Tom": 12}


def test_a_taken_colour_is_refused():
    report = tell(table(), "Mia wants yellow")
    assert says(report, "yakari.colour_in_use", other="Tom", colour="yellow")
    assert report.state["colours"] == {"Mia": "red", "Tom": "yellow"}


def test_colours_can_be_swapped():
    assert tell(table(), "Mia and Tom swap colours").state["entries"] == {"Mia": 12, "Tom": 0}


def test_a_colour_stays_once_a_piece_is_out():
    assert tell(at(Mia=[1]), "Mia wants green").state["colours"]["Mia"] == "red"


def test_the_die_can_change_hands_in_mid_game():
    report = tell(at(Mia=[1]), "sun", "use your die")
    assert (report.question, report.state["pieces"]["Mia"][0]) == ("yakari.roll", 2)


def test_the_number_of_pieces_can_change_only_before_the_first_roll():
    state = tell(table(), "two pieces each", "roll", "three pieces each").state
    assert len(state["pieces"]["Mia"]) == 2


def test_a_new_name_keeps_the_pieces_and_the_win():
    state = tell(at(Mia=[23], pieces=1, little=True), "sun", "call Mia Maya").state
    assert (state["winners"], state["pieces"]["Maya"]) == (["Maya"], ["finish:sun"])


def test_untracked_moves_are_left_to_the_child():
    report = tell(untracked(Mia=["track", "track"], little=True, ask=False), "sun")
    assert says(report, "yakari.go.next", symbol="sun")
    assert report.addressee == "Tom"


@pytest.mark.parametrize(("answer", "on_track"), [("yes", 2), ("a new one", 2), ("no", 1)])
def test_untracked_asks_whether_yakari_brought_in_a_piece(answer, on_track):
    here = untracked(Mia=["track"], ask=False)
    assert tell(here, "yakari").question == "yakari.entered"
    report = tell(here, answer)
    assert (report.state["pieces"]["Mia"].count("track"), report.addressee) == (on_track, "Mia")


@pytest.mark.parametrize("pieces", [[], ["track", "finish"]])
def test_untracked_does_not_ask_what_is_not_open(pieces):
    assert tell(untracked(Mia=pieces, pieces=2), "yakari").question == "yakari.symbol"


def test_untracked_is_won_by_telling():
    state = tell(untracked(Mia=["finish", "track"], pieces=2), "sun", "I'm home").state
    assert (state["winners"], state["pieces"]["Mia"]) == (["Mia"], ["finish", "finish"])


def test_untracked_can_catch_up_with_news_that_was_missed():
    assert tell(untracked(Tom=["track"]), "all Tom's pieces are home").state["winners"] == ["Tom"]


def test_untracked_gives_three_attempts_to_one_who_was_sent_back():
    here = untracked(Mia=["track"], Tom=["track"])
    assert tell(here, "sun", "Tom was sent back", "wave", "wave").addressee == "Tom"


def test_untracked_knows_who_was_sent_back_by_whom():
    pieces = tell(untracked(Mia=["track"], Tom=["track"]), "Tom sent Mia back").state["pieces"]
    assert (pieces["Mia"][0], pieces["Tom"][0]) == ("start", "track")


def test_untracked_asks_for_the_name_if_several_could_be_meant():
    report = tell(untracked(Mia=["track"], Tom=["track"], Zoe=["track"]), "sun", "I got sent back")
    assert says(report, "yakari.told.whose")
    assert [pieces[0] for pieces in report.state["pieces"].values()] == ["track"] * 3


@pytest.mark.parametrize("news", ["Tom is home", "Tom was sent back"])
def test_untracked_refuses_news_of_a_piece_that_is_not_out(news):
    report = tell(untracked(), news)
    assert says(report, "yakari.told.none_out")
    assert report.state["pieces"]["Tom"] == ["start"] * 4


@pytest.mark.parametrize("words", ["where is my piece", "who is winning"])
def test_untracked_claims_no_position(words):
    answer = said(tell(untracked(Mia=["track"], Tom=["track"]), words))
    assert says(answer, "yakari.where.unseen") or says(answer, "yakari.lead.unseen")
    assert not any(symbol in answer.lower() for symbol in SYMBOLS)


def test_news_does_not_move_a_tracked_piece():
    assert tell(at(Mia=[3]), "Mia is home").state["pieces"]["Mia"][0] == 3


@pytest.mark.parametrize("words", [["Tom won"], ["Tom is the winner"], ["I won", "Tom"]])
def test_untracked_ends_when_told_who_won_though_no_piece_was_reported(words):
    report = tell(untracked(Mia=["track"]), "sun", *words)
    assert (report.state["winners"], report.question) == (["Tom"], "rematch")


def test_nobody_wins_a_tracked_race_by_saying_so():
    assert tell(at(Mia=[3]), "Mia won").state["winners"] == []
