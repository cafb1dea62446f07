"""Joining, leaving, renaming and rematches, and undoing them, in every game."""

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from voice_host.table.assembly import load_host

GO = ("let's start", "let's start")
MOVE = {"yogi": "draw a card", "yakari": "roll"}
WIN = {"yogi": ("Tom and Zoe are out", "yes"), "yakari": ("all Mia's pieces are home",)}
OPTIONS = {"yogi": {"no_purple": True}, "yakari": {"board": "untracked"}}


@pytest.fixture(params=list(MOVE))
def game(request):
    return request.param


def three(game, **how):
    return open_table(game, "Mia,Tom,Zoe", **OPTIONS[game], **how)


def players(table, *words):
    return tell(table, *words).state["players"]


def test_a_latecomers_name_is_mended(game):
    table = three(game)
    assert players(table, "Lea wants to play", "it's Leona not Lea")[-1] == "Leona"
    assert players(table, "undo that")[-1] == "Lea"
    assert players(table, "undo that") == ["Mia", "Tom", "Zoe"]


def test_a_rename_changes_one_field_and_no_history(game):
    table = three(game)
    tell(table, MOVE[game], MOVE[game])
    before = table.conversation
    assert players(table, "call Tom Otter") == ["Mia", "Otter", "Zoe"]
    assert table.conversation.moments is before.moments
    assert table.conversation.memory is before.memory
    assert players(table, "undo the last move") == ["Mia", "Otter", "Zoe"]


def test_a_leaver_whose_name_was_taken_comes_back_with_a_number(game):
    table = three(game)
    assert players(table, MOVE[game], "Zoe has stopped playing", "call Tom Zoe") == ["Mia", "Zoe"]
    assert players(table, "undo the last move") == ["Mia", "Zoe", "Zoe 2"]
    assert says(table.report, "names.numbered", numbered="Zoe 2")
    assert players(table, "Zoe two has stopped playing") == ["Mia", "Zoe"]


def test_another_spelling_of_a_name_does_not_join(game):
    assert players(three(game), "Zoë wants to play") == ["Mia", "Tom", "Zoe"]


def test_a_winner_who_leaves_keeps_the_win_and_misses_the_rematch(game):
    table = three(game)
    won = tell(table, *WIN[game]).state
    assert tell(table, "Mia has stopped playing").state == won
    assert players(table, "call Tom Mia") == ["Mia", "Tom", "Zoe"]
    report = tell(table, "yes")
    assert (report.state["players"], report.state["turn"]) == (["Tom", "Zoe"], "Tom")


def test_a_winner_who_left_can_come_back(game):
    words = (*WIN[game], "Mia has stopped playing", "Mia wants to play", "yes")
    assert players(three(game), *words) == ["Mia", "Tom", "Zoe"]


def test_the_others_play_on_when_the_winner_has_left():
    table = three("yakari", preset="little")
    report = tell(table, *WIN["yakari"], "Mia has stopped playing", "yes")
    assert (report.state["winners"], report.state["turn"]) == (["Mia"], "Tom")
    assert "Mia" in report.state["pieces"]


def test_a_rematch_for_too_few_asks_for_more_players():
    table = three("yogi")
    tell(table, *WIN["yogi"], "Mia has stopped playing", "Zoe has stopped playing")
    assert tell(table, "yes").question == "lobby.name"
    assert players(table, "Lea", *GO) == ["Tom", "Lea"]


@pytest.mark.parametrize(("answer", "undos"), [("yes", 2), ("no", 2), ("let's play Yakari", 2)])
def test_a_win_is_undone_after_the_rematch_is_answered(game, answer, undos):
    table = three(game)
    before = tell(table, MOVE[game]).state
    assert tell(table, *WIN[game], answer, *["undo that"] * undos).state == before


def test_an_always_on_host_hears_that_undo_only_for_a_while():
    table = three("yogi", host=load_host(always_on=True))
    assert tell(table, *WIN["yogi"], "no", "undo that").question == "rematch"
    assert tell(table, "no").wait
    report = tell(table, None, "undo that")
    assert (report.question, report.lines, report.wait) == ("resting", (), None)


def test_the_command_lines_teams_do_not_outlast_their_players():
    table = open_table("yogi", teams="Ana+Ben,Cy+Di", variant="sadistic")
    report = tell(table, "Di has stopped playing", "let's play Yogi Guru", "yes", "yes", GO[0])
    assert (report.state["players"], report.question) == (["Ana", "Ben", "Cy"], "yogi.give")


def test_teams_and_limits_stay_with_their_players_when_one_is_removed():
    table = open_table()
    tell(table, "yogi guru", "Ana, Ben, Cy, Di and Eve", "Cy and Eve are a team")
    assert players(table, "Eve has a bad back", "remove Ana", *GO) == ["Ben+Di", "Cy+Eve"]
    assert table.conversation.state.personal == {5: ("back",)}
    assert table.conversation.names[5] == "Eve"


def test_colours_stay_with_their_players_when_one_is_removed():
    words = ("yakari", "Mia, Tom and Zoe", "Tom wants green", "remove Mia", *GO)
    assert tell(open_table(), *words).state["colours"]["Tom"] == "green"


def test_a_team_is_called_by_its_members():
    table = open_table("yogi", teams="Ana+Ben,Cy+Di")
    assert says(tell(table, "Cy is out", "whose turn is it"), "turn.is", name="Ana and Ben")


@pytest.mark.parametrize("words", ["Tim has stopped playing", "call Tim Otter"])
def test_a_similar_name_changes_nothing_unasked(game, words):
    table = three(game)
    before = table.report.state
    report = tell(table, words)
    assert (report.question, report.state) == ("confirm", before)
    assert says(report, "names.guessed", names="Tom")
    assert tell(table, "no").state == before
    assert "Tom" not in players(table, words, "yes")


def test_a_similar_name_puts_nobody_out_unasked():
    table = three("yogi")
    assert tell(table, "I'm out", "Tim").state["out"] == []
    assert tell(table, "yes").state["out"] == ["Tom"]


def test_a_similar_name_is_enough_for_an_enquiry():
    assert says(tell(three("yogi"), "what are Tim's cards"), "yogi.count.has.one", name="Tom")


GAMES = pytest.mark.parametrize("game", ["yogi", "yakari"])


@GAMES
@pytest.mark.parametrize("before", [(), ("pause",)], ids=["playing", "paused"])
def test_two_join_and_two_leave_at_once(game, before):
    table = open_table(game, "Ana,Ben")
    report = tell(table, *before, "Zoe and Tom want to play")
    assert report.state["players"] == ["Ana", "Ben", "Zoe", "Tom"]
    report = tell(table, "Ana and Zoe have gone home")
    assert report.state["players"] == ["Ben", "Tom"]
    assert (report.question == "paused") == bool(before)
    assert len(tell(table, "undo that").state["players"]) == 4


@GAMES
def test_the_host_asks_who_comes_or_goes(game):
    table = open_table(game, "Ana,Ben")
    assert tell(table, "can I play too", "Zoe").state["players"] == ["Ana", "Ben", "Zoe"]
    assert tell(table, "I have to go home", "Ana").state["players"] == ["Ben", "Zoe"]


@pytest.mark.parametrize("pause", [(), ("pause",)], ids=["asking", "paused"])
def test_coming_and_going_in_set_up(pause):
    table = open_table()
    tell(table, "yogi guru", "Ana, Ben and Cy", "that's everyone", *pause)
    tell(table, "Zoe and Tom are joining us", "Ana and Ben are leaving", "carry on")
    assert tell(table, "let's start").state["players"] == ["Cy", "Zoe", "Tom"]


def test_a_newcomer_is_refused_by_name_if_last_times_players_fill_the_table():
    table = open_table("yogi", "Ana,Ben,Cy,Di")
    report = tell(table, "let's play Yakari", "yes", "Zoe wants to play")
    assert says(report, "names.no_room") and report.question == "lobby.same"


def test_last_times_players_can_be_changed_when_they_are_offered():
    table = open_table("yogi")
    assert tell(table, "let's play Yakari", "yes").question == "lobby.same"
    tell(table, "Ben has gone home", "Zoe wants to play", "that's everyone")
    assert tell(table, "let's start").state["players"] == ["Ana", "Cy", "Zoe"]
