from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from tests.support.yogi import ORANGE, PURPLE, blue, green, greens, stacked, texts
from voice_host.dialogue.events import Heard
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Clip

DRAW = "draw a card"


def test_turns_go_clockwise_and_cards_pile_up():
    report = tell(stacked(greens(9)), *[DRAW] * 4)
    assert texts(report, "Ana") == ["Pose 0.", "Pose 3."]
    assert (report.state["turn"], report.addressee) == ("Ben", "Ben")
    assert "Pose 3." in report.say


def test_an_orange_card_needs_a_spare():
    assert says(tell(stacked([ORANGE, *greens(3)]), DRAW), "yogi.card.orange", name="Ana")


def test_blue_cards_are_recalled_oldest_first_before_later_draws():
    table = stacked([blue(1), green(1), blue(2), *greens(3)], "Ana,Ben")
    prompt = tell(table, *[DRAW] * 4).say[-1]
    assert prompt.startswith("Ana") and prompt.endswith(f"Do trick 1. {blue(2).text}")


def test_the_previous_player_fills_a_blank():
    report = tell(stacked([green(0), PURPLE, green(1)]), DRAW, DRAW)
    assert (report.question, report.addressee, report.state["turn"]) == ("yogi.blank", "Ana", "Ben")
    assert report.state["pending"]["colour"] == "purple"
    assert texts(report, "Ben") == []


def test_a_filling_is_read_back_to_the_drawer():
    report = tell(stacked([green(0), PURPLE, green(1)]), DRAW, DRAW, "um, on your left knee")
    assert report.state["cards"]["Ben"] == [
        {"colour": "purple", "text": "A hand on your left knee."}
    ]
    assert "A hand on your left knee." in said(report)
    assert report.state["turn"] == "Cy"


def test_thinking_aloud_leaves_the_blank_open():
    report = tell(stacked([PURPLE, green(1)]), DRAW, "ha ha", "let me think", "hmm", DRAW)
    assert report.question == "yogi.blank"


def test_a_filling_can_be_changed_until_the_next_draw():
    table = stacked([PURPLE, *greens(3)])
    assert tell(table, DRAW, "the moon", "that's impossible").question == "yogi.blank"
    assert tell(table, "my nose", DRAW, "change it").question == "yogi.turn"
    assert texts(table.report, "Ana") == ["A hand on Cy's nose."]


def test_the_host_fills_after_two_rejections():
    table = stacked([PURPLE, *greens(3)])
    report = tell(table, DRAW, "the moon", "change it", "the sun", "change it")
    assert texts(report, "Ana")[0].endswith(("your knee.", "the table.", "your ear."))


def test_the_host_fills_after_two_silences():
    table = stacked([PURPLE, *greens(3)])
    assert tell(table, DRAW, None).question == "yogi.blank"
    assert len(texts(tell(table, None), "Ana")) == 1


def test_a_poorly_heard_filling_is_read_back_in_the_fillers_voice():
    table = stacked([PURPLE, *greens(3)])
    tell(table, DRAW)
    meaning = Meaning("fill_blank", {"phrase": "your gnu"})
    report = table.handle(Heard("your gnu", meaning, clip="key"))
    assert Clip("key", "your gnu") in report.lines[0].parts
    assert texts(report, "Ana") == ["A hand on your gnu."]


def test_the_next_neighbour_fills_if_the_filler_goes_out():
    report = tell(stacked([PURPLE, *greens(3)]), DRAW, "Cy is out", "yes")
    assert (report.question, report.addressee) == ("yogi.blank", "Ben")


def test_the_blank_is_dropped_if_the_drawer_goes_out():
    report = tell(stacked([PURPLE, *greens(3)]), DRAW, "Ana is out", "yes")
    assert (report.question, report.state["pending"]) == ("yogi.turn", None)


def test_no_purple():
    report = tell(open_table("yogi", no_purple=True), *[DRAW] * 50)
    colours = [card["colour"] for cards in report.state["cards"].values() for card in cards]
    assert len(colours) == 50 and "purple" not in colours


def test_an_accused_player_is_asked():
    report = tell(stacked(greens(9)), "Ben is out")
    assert (report.question, report.addressee, report.state["out"]) == ("confirm", "Ben", [])


def test_silence_never_eliminates():
    report = tell(stacked(greens(9)), "Ben is out", None, None, None)
    assert (report.question, report.state["out"]) == ("yogi.turn", [])


def test_the_turn_moves_only_if_it_was_theirs():
    table = stacked(greens(9), "Ana,Ben,Cy,Di")
    assert tell(table, "Ben is out", "yes").state["turn"] == "Ana"
    assert tell(table, "Ana is out", "yes").state["turn"] == "Cy"


def test_a_name_settles_who_is_out():
    table = stacked(greens(9))
    assert tell(table, "I'm out").question == "yogi.who"
    assert tell(table, "Cy").state["out"] == ["Cy"]


def test_who_cannot_draw_is_the_player_in_turn():
    report = tell(stacked(greens(9)), DRAW, "I can't draw")
    assert (report.question, report.addressee) == ("confirm", "Ben")


def test_the_last_player_wins_in_few_words():
    report = tell(stacked(greens(9)), *[DRAW] * 4, "Ben and Cy are out", "yes")
    assert (report.state["winners"], report.state["turn"]) == (["Ana"], None)
    assert says(report, "yogi.win.one", name="Ana") and len(report.say) == 3


def test_the_last_players_share_the_win():
    report = tell(stacked(greens(9), "Ana,Ben"), "Ana and Ben are out", "yes")
    assert (report.state["winners"], report.state["out"]) == (["Ana", "Ben"], [])


def test_a_win_can_be_undone():
    report = tell(stacked(greens(9), "Ana,Ben"), DRAW, "Ana is out", "yes", "undo that")
    assert (report.question, report.state["winners"]) == ("yogi.turn", [])
    assert texts(report, "Ana") == ["Pose 0."]


def test_an_empty_deck_means_holding_on_until_it_is_refilled():
    table = stacked(greens(3))
    assert tell(table, *[DRAW] * 4).question == "yogi.hold"
    assert texts(tell(table, "Cy is out", "yes", DRAW), "Ana") == ["Pose 0.", "Pose 2."]


def test_the_reach_rule_is_taught():
    assert says(open_table("yogi", reach=True).report, "yogi.opening.reach")


LEFT_HAND = [green(number, holds=("left hand",)) for number in (1, 2)]


def test_an_impossible_card_is_left_for_the_next_player():
    table = stacked([LEFT_HAND[0], green(0), LEFT_HAND[1], green(3)], "Ana,Ben")
    report = tell(table, *[DRAW] * 4)
    assert texts(report, "Ana") == ["Pose 1.", "Pose 3."]
    assert texts(report, "Ben") == ["Pose 0.", "Pose 2."]


def test_an_impossible_card_comes_when_no_other_is_left():
    table = stacked([LEFT_HAND[0], green(0), LEFT_HAND[1]], "Ana,Ben")
    assert texts(tell(table, *[DRAW] * 3), "Ana") == ["Pose 1.", "Pose 2."]


def test_fair_cards_can_be_switched_off():
    table = stacked([LEFT_HAND[0], green(0), LEFT_HAND[1], green(3)], "Ana,Ben", unfair=True)
    assert texts(tell(table, *[DRAW] * 3), "Ana") == ["Pose 1.", "Pose 2."]


def test_a_limit_filters_one_players_cards():
    table = stacked([green(1, needs=("left elbow",)), *greens(1)])
    report = tell(table, "Ana can't use her left arm", DRAW, DRAW)
    assert (texts(report, "Ana"), texts(report, "Ben")) == (["Pose 0."], ["Pose 1."])


def test_a_limit_swaps_cards_that_are_in_force():
    table = stacked([green(7, touches=True), *greens(3)])
    assert texts(tell(table, DRAW, "no cards that touch other people"), "Ana") == ["Pose 0."]


def test_a_limit_can_be_lifted():
    report = tell(stacked([PURPLE, *greens(3)], no_purple=True), "allow purple cards", DRAW)
    assert report.question == "yogi.blank"


def test_swapping_the_latest_card_costs_no_turn():
    report = tell(stacked(greens(9)), DRAW, "swap that card")
    assert (texts(report, "Ana"), report.state["turn"]) == (["Pose 1."], "Ben")


def test_swapping_an_older_card():
    report = tell(stacked(greens(9)), *[DRAW] * 6, "swap Ben's first card")
    assert texts(report, "Ben") == ["Pose 4.", "Pose 6."]


def test_a_dispute_gets_the_exact_words():
    report = tell(stacked(greens(9)), *[DRAW] * 6, "what was Ben's second card?")
    assert says(report, "yogi.list.card", number=2, name="Ben", text="Pose 4.")
    assert len(report.say) == 1


def test_all_the_cards_can_be_read():
    words = said(tell(stacked(greens(9)), *[DRAW] * 4, "read all the cards"))
    assert all(f"Pose {number}." in words for number in range(4))


def test_the_rulebooks_answers():
    assert says(tell(stacked(greens(9)), "can I use my sleeve?"), "yogi.ruling.clothing")


def test_a_latecomer_catches_up_with_the_fewest():
    report = tell(stacked(greens(20)), *[DRAW] * 7, "Zoe wants to play")
    assert report.state["players"] == ["Ana", "Ben", "Cy", "Zoe"]
    assert (texts(report, "Zoe"), report.state["turn"]) == (["Pose 7.", "Pose 8."], "Ben")


def test_an_eleventh_player_is_refused():
    table = open_table("yogi", "Ana,Ben,Cy,Di,Eve,Flo,Gus,Hal,Ivy,Jo")
    report = tell(table, "Zoe wants to play")
    assert says(report, "names.too_many", most=10) and len(report.state["players"]) == 10


def test_a_player_can_leave():
    report = tell(stacked(greens(9)), "Ana has stopped playing")
    assert (report.state["players"], report.state["turn"]) == (["Ben", "Cy"], "Ben")


def test_a_mended_name_is_mended_in_fillings_and_after_an_undo():
    table = stacked([PURPLE, *greens(3)])
    report = tell(table, DRAW, "my knee", DRAW, "it's Hannah, not Cy", "undo the last card")
    assert texts(report, "Ana") == ["A hand on Hannah's knee."]


def test_a_rematch_needs_a_second_player():
    table = stacked(greens(9), "Ana,Ben")
    report = tell(table, "Ben has stopped playing", "yes")
    assert (report.state["winners"], report.question) == (["Ana"], "lobby.name")
    assert tell(table, "Cy", "let's start", "let's start").state["players"] == ["Ana", "Cy"]


def test_a_limit_that_rules_out_the_whole_deck_brings_in_the_hosts_cards():
    table = stacked([PURPLE] * 3)
    assert says(tell(table, DRAW, "no purple cards"), "yogi.restocked.other")
    report = tell(table, DRAW)
    assert [len(texts(report, name)) for name in ("Ana", "Ben")] == [1, 1]
    assert tell(table, "Ana and Ben are out", "yes", "yes").question == "yogi.turn"
