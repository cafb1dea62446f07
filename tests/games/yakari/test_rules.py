"""On the standard board, space n shows Yakari, circle, sun, wave, feather, square for n % 6.

Mia is red and enters at 0; Tom is yellow and enters at 12.
"""

from dataclasses import replace

import pytest

from tests.support.yakari import MIA, TOM, ZOE, out, position
from voice_host.games.yakari import rules
from voice_host.games.yakari.board import STANDARD, Board, Lane
from voice_host.games.yakari.moves import legal_moves
from voice_host.games.yakari.state import START, Blocked, Helped, Missed

HOME = ["finish:circle", "finish:sun", "finish:wave"]


def rolled(race, *symbols):
    for symbol in symbols:
        race, _ = rules.roll(race, symbol)
    return race


def chosen(race, piece):
    move = next(move for move in legal_moves(race, race.rolled) if move.piece == piece)
    return rules.play(race, move)[0]


def test_the_standard_board():
    assert STANDARD.track == ("yakari", "circle", "sun", "wave", "feather", "square") * 4
    entries = {colour: lane.entry for colour, lane in STANDARD.lanes.items()}
    assert entries == {"red": 0, "blue": 6, "yellow": 12, "green": 18}
    assert STANDARD.route("green")[24:] == ("circle", "sun", "wave", "feather")


def test_turns_go_clockwise():
    race = position(Mia=[1], Tom=[13], Zoe=[7])
    movers = [rolled(race, *["wave"] * rolls).mover.player for rolls in range(4)]
    assert movers == [MIA, TOM, ZOE, MIA]


@pytest.mark.parametrize(
    ("origin", "symbol", "target"),
    [(0, "circle", 1), (0, "square", 5), (2, "sun", 8), (4, "circle", 7), (22, "square", 23)],
)
def test_a_piece_goes_to_the_nearest_space_with_the_symbol(origin, symbol, target):
    assert out(rolled(position(Mia=[origin]), symbol), "Mia") == [target]


def test_a_lap_runs_on_past_space_zero():
    assert out(rolled(replace(position(Tom=[22]), turn=1), "sun"), "Tom") == [2]


def test_a_lap_ends_before_the_entry():
    assert out(rolled(replace(position(Tom=[10]), turn=1), "sun"), "Tom") == ["finish:sun"]


def test_pieces_may_be_passed():
    race = rolled(position(Mia=[1], Tom=[2, 3]), "feather")
    assert (out(race, "Mia"), out(race, "Tom")) == ([4], [2, 3])


def test_finished_pieces_stay_and_can_be_passed():
    race = rolled(position(Mia=["finish:circle", 23]), "wave")
    assert out(race, "Mia") == ["finish:circle", "finish:wave"]


@pytest.mark.parametrize("symbol", ["square", "sun"])
def test_a_roll_is_lost_without_a_free_finish_space_for_it(symbol):
    race = rolled(position(Mia=["finish:sun", 23]), symbol)
    assert (out(race, "Mia"), race.mover.player) == (["finish:sun", 23], TOM)


def test_a_lost_roll_names_the_symbol_that_is_needed():
    _, facts = rules.roll(position(Mia=[*HOME, 23]), "sun")
    assert facts == (Blocked(("feather",)),)


def test_the_only_piece_that_can_move_must():
    assert out(rolled(position(Mia=[23, 3]), "square"), "Mia") == [23, 5]


def test_yakari_enters_a_piece_and_earns_a_roll():
    race = rolled(position(), "yakari")
    assert (out(race, "Mia"), race.mover.player) == ([0], MIA)


def test_yakari_may_move_a_piece_instead():
    assert out(chosen(rolled(position(Mia=[2]), "yakari"), 0), "Mia") == [6]


def test_yakari_earns_a_roll_even_if_nothing_can_move():
    race = rolled(position(Mia=[20], pieces=1), "yakari")
    assert (out(race, "Mia"), race.mover.player) == ([20], MIA)


def test_any_piece_may_use_the_extra_roll():
    entered = chosen(rolled(position(Mia=[8]), "yakari"), 1)
    assert out(chosen(rolled(entered, "wave"), 0), "Mia") == [9, 0]


@pytest.mark.parametrize("finished", [[], ["finish:sun"]])
def test_three_attempts_with_no_piece_on_the_track(finished):
    race = rolled(position(Mia=finished), "sun", "wave")
    assert race.mover.player == MIA
    after, facts = rules.roll(race, "square")
    assert (after.mover.player, facts) == (TOM, (Missed(last=True),))


def test_the_next_player_has_three_attempts_of_their_own():
    assert rolled(position(), *["sun"] * 5).mover.player == TOM


def test_attempts_left_over_lapse():
    assert rolled(position(), "yakari", "sun").mover.player == TOM


def test_finishing_the_last_piece_on_the_track_brings_no_attempts_in_that_turn():
    assert rolled(position(Mia=[23]), "sun").mover.player == TOM


def test_a_turn_that_ends_on_a_piece_sends_it_back():
    race = rolled(position(Mia=[1], Tom=[3]), "wave")
    assert (out(race, "Mia"), out(race, "Tom")) == ([3], [])


def test_a_piece_that_was_only_visited_stays():
    visiting = rolled(position(Tom=[0]), "yakari")
    assert out(visiting, "Tom") == [0]
    assert out(rolled(visiting, "sun"), "Tom") == [0]


def test_a_visitor_that_stays_sends_back_at_the_end_of_the_turn():
    visiting = chosen(rolled(position(Mia=[8], Tom=[0, 9]), "yakari"), 1)
    race = chosen(rolled(visiting, "wave"), 0)
    assert (out(race, "Mia"), out(race, "Tom")) == ([9, 0], [])


def test_a_lost_extra_roll_ends_the_turn_and_sends_back():
    board = Board(("yakari", "sun") * 2, {"red": Lane(0, ("sun",)), "yellow": Lane(2, ("sun",))})
    assert out(rolled(position(board, Tom=[0], pieces=1), "yakari", "wave"), "Tom") == []


def test_a_move_onto_ones_own_piece_gives_way_to_any_other():
    race = rolled(position(Mia=[1, 3]), "wave")
    assert (out(race, "Mia"), race.choosing) == ([1, 9], False)


def test_a_forced_move_onto_ones_own_piece_sends_the_earlier_one_back():
    race = rolled(position(Mia=[23, 20]), "square")
    assert race.rider(MIA).pieces == (START, 23, START, START)


def test_jumping_goes_on_to_the_next_free_space():
    race = rolled(position(Mia=[1], Tom=[3, 9], jump_over=True), "wave")
    assert (out(race, "Mia"), out(race, "Tom")) == ([15], [3, 9])


def test_jumping_may_end_in_the_finish():
    race = rolled(position(Mia=[19], Tom=[20], jump_over=True), "sun")
    assert out(race, "Mia") == ["finish:sun"]


def test_a_piece_with_nowhere_to_jump_cannot_move():
    race = rolled(position(Mia=[19], Tom=[23], jump_over=True), "square")
    assert (out(race, "Mia"), out(race, "Tom")) == ([19], [23])


def test_an_entering_piece_jumps_at_once():
    assert out(rolled(position(Tom=[0], jump_over=True), "yakari"), "Mia") == [6]


@pytest.mark.parametrize("pieces", [1, 2, 3, 4])
def test_the_first_with_all_pieces_home_wins(pieces):
    race = rolled(position(Mia=[*HOME[: pieces - 1], 23], pieces=pieces), "feather")
    assert (race.winner, race.turn, race.offer) == (MIA, None, False)


def test_the_host_prefers_finishing_to_the_front_piece():
    race = position(Mia=[22, 20, 1], Tom=[], ask=False)
    assert out(rolled(race, "sun"), "Mia") == ["finish:sun", 20, 1]


def test_the_host_prefers_finishing_to_entering():
    lanes = {"red": Lane(0, ("yakari", "sun")), "yellow": Lane(2, ("sun", "wave"))}
    race = position(Board(("yakari", "sun") * 2, lanes), Mia=[3], pieces=2, ask=False)
    assert out(rolled(race, "yakari"), "Mia") == ["finish:yakari"]


def test_the_host_prefers_entering_to_moving():
    assert out(rolled(position(Mia=[6], ask=False), "yakari"), "Mia") == [6, 0]


def test_the_host_prefers_leaving_a_yakari_space():
    assert out(rolled(position(Mia=[13, 6], ask=False), "sun"), "Mia") == [13, 8]


def test_the_host_otherwise_moves_the_front_piece():
    assert out(rolled(position(Mia=[1, 13], ask=False), "sun"), "Mia") == [1, 14]


def test_the_player_is_asked_only_if_the_outcomes_differ():
    assert not rolled(position(), "yakari").choosing
    assert rolled(position(Mia=[1, 13]), "sun").choosing


def test_yakari_helps_a_little_one_after_the_third_attempt():
    race, facts = rules.roll(rolled(position(little=True), "sun", "sun"), "sun")
    assert isinstance(facts[0], Helped)
    assert (out(race, "Mia"), race.mover.player) == ([0], TOM)


def test_little_ones_ride_on_without_the_winner():
    won = rolled(position(Mia=[23], Tom=[13], Zoe=[7], pieces=1, little=True), "sun")
    assert (won.offer, won.mover.player) == (False, TOM)
    race = rolled(won, "square", "wave")
    assert (race.winner, race.turn, race.all_home) == (MIA, None, True)


def test_after_a_win_each_roll_carries_the_back_piece_home():
    won = rolled(position(Mia=[*HOME[:2], 23], Tom=[13, 20], pieces=3, little=True), "wave")
    assert out(rolled(won, "sun"), "Tom") == [13, 20, "finish:sun"]
    assert out(rolled(won, "sun", "sun"), "Tom") == ["finish:circle", 20, "finish:sun"]


def test_with_the_box_little_ones_are_asked_and_then_come_home_at_once():
    won, _ = rules.reach_home(position(None, Tom=["track"], little=True), MIA, with_all=True)
    assert (won.offer, won.turn) == (True, None)
    assert rolled(rules.play_on(won, True), "sun").all_home


def test_a_player_who_leaves_in_mid_choice_passes_the_turn():
    race = rules.leave(rolled(position(Mia=[1, 13], Zoe=[]), "sun"), MIA)
    assert (race.mover.player, race.choosing) == (TOM, False)


def test_the_turn_stays_when_an_earlier_seat_leaves():
    assert rules.leave(replace(position(Zoe=[]), turn=2), MIA).mover.player == ZOE
