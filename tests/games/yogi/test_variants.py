import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import PURPLE, blue, green, greens, stacked, texts

DRAW = "draw a card"
TEAMS = "Ana+Ben,Cy+Di+Eve,Flo"


def sadistic(cards, players="Ana,Ben,Cy", **options):
    return stacked(cards, players, variant="sadistic", **options)


def test_the_hand_is_read_on_its_holders_turn():
    report = tell(sadistic(greens(9)), "whose turn is it")
    assert report.question == "yogi.give"
    assert says(report, "yogi.give.two", first="Pose 0.", second="Pose 1.")


def test_the_receiver_obeys_and_goes_next_and_the_giver_draws():
    report = tell(sadistic(greens(9)), "give the second card to Cy")
    assert report.meaning.slots == {"card": "second", "player": "Cy"}
    assert (texts(report, "Cy"), report.state["turn"]) == (["Pose 1."], "Cy")
    assert texts(report, "Ana", "hands") == ["Pose 0.", "Pose 6."]


@pytest.mark.parametrize("halves", [("the second one", "to Cy"), ("Cy", "second")])
def test_card_and_receiver_one_after_the_other(halves):
    assert texts(tell(sadistic(greens(9)), *halves), "Cy") == ["Pose 1."]


def test_with_two_left_the_receiver_goes_without_saying():
    assert texts(tell(sadistic(greens(9), "Ana,Ben"), "the first card"), "Ben") == ["Pose 0."]


@pytest.mark.parametrize("receiver", ["Ana", "Di"])
def test_only_another_player_who_is_in_can_receive(receiver):
    table = sadistic(greens(12), "Ana,Ben,Cy,Di")
    before = tell(table, "Di is out", "yes").state
    assert tell(table, f"give the first card to {receiver}").state == before


def test_the_giver_is_reminded_of_blue_cards_on_drawing():
    table = sadistic([blue(1), *greens(9)], "Ana,Ben")
    report = tell(table, "the first card", "the first card")
    assert says(report, "yogi.give.remind", name="Ben", actions=blue(1).text)


def test_a_given_purple_card_is_filled_by_the_receivers_neighbour():
    report = tell(sadistic([PURPLE, *greens(9)]), "give the first card to Cy")
    assert (report.question, report.addressee, report.state["turn"]) == ("yogi.blank", "Ben", "Cy")


def test_a_given_card_is_never_passed_over():
    hands = [green(n, holds=("left hand",)) for n in (10, 11)]
    table = sadistic([*hands, *greens(9)], "Ana,Ben")
    assert texts(tell(table, *["the first card"] * 3), "Ben") == ["Pose 10.", "Pose 11."]


def test_a_given_card_that_the_receiver_cannot_do_is_exchanged():
    table = sadistic([green(10, needs=("left arm",)), *greens(9)], "Ana,Ben")
    report = tell(table, "Ben can't use his left arm", "the first card")
    assert texts(report, "Ben") == ["Pose 3."]


def test_hands_are_used_up_and_an_empty_one_is_skipped():
    table = sadistic(greens(6))
    gifts = [f"give the first card to {name}" for name in ("Ben", "Ana", "Ben", "Ana")]
    assert tell(table, *gifts).state["turn"] == "Cy"
    assert tell(table, *["give the first card to Ana"] * 2).question == "yogi.hold"


def test_a_team_draws_one_card_a_member():
    table = stacked(greens(9), teams=TEAMS)
    turns = [tell(table, DRAW).state["turn"] for _ in range(6)]
    assert turns == ["Ana+Ben", *["Cy+Di+Eve"] * 3, "Flo", "Ana+Ben"]


def test_naming_one_member_asks_about_the_team():
    table = stacked(greens(9), teams=TEAMS)
    assert tell(table, "Di is out").addressee == "Cy+Di+Eve"
    assert tell(table, "yes").state["out"] == ["Cy+Di+Eve"]


def test_the_team_to_the_right_fills_blanks():
    table = stacked([green(0), green(1), PURPLE, green(2)], teams=TEAMS)
    assert tell(table, *[DRAW] * 3).addressee == "Ana+Ben"


def test_a_latecomer_joins_the_smallest_team():
    assert "Flo+Zoe" in tell(stacked(greens(9), teams=TEAMS), "Zoe wants to play").state["players"]


def test_a_team_receives_one_card_a_member_and_goes_next():
    table = sadistic(greens(20), teams=TEAMS)
    assert tell(table, "give the first card to Di", "the second card").state["turn"] == "Ana+Ben"
    assert texts(tell(table, "give the first card to Flo"), "Flo") == []
    report = tell(table, "first")
    assert texts(report, "Cy+Di+Eve") == ["Pose 0.", "Pose 6.", "Pose 1."]
    assert report.state["turn"] == "Cy+Di+Eve"


def box(**options):
    return open_table("yogi", deck=["box"], **options)


@pytest.mark.parametrize("words", [DRAW, "green card", "done"])
def test_the_box_keeps_turns_and_knows_no_card(words):
    report = tell(box(), words)
    assert (report.state["turn"], texts(report, "Ana")) == ("Ben", [])


@pytest.mark.parametrize("words", [("purple card",), (DRAW, "purple card")])
def test_a_real_purple_card(words):
    table = box()
    assert tell(table, *words).addressee == "Cy"
    report = tell(table, "on your knee")
    assert (texts(report, "Ana"), report.state["turn"]) == (["on your knee."], "Ben")


@pytest.mark.parametrize("words", [("blue card, clap twice",), ("blue card", "clap twice")])
def test_a_real_blue_card_is_recalled(words):
    assert "clap twice" in tell(box(), *words, "green card", "orange card").say[-1]


def test_the_host_admits_what_it_was_not_told():
    report = tell(box(), "green card", "what was Ana's first card")
    assert says(report, "yogi.list.untold")


def test_a_sadistic_box_is_told_only_the_receiver():
    table = box(variant="sadistic")
    report = tell(table, "give it to Cy")
    assert (report.state["turn"], report.state["hands"]["Ana"]) == ("Cy", [])
    assert tell(table, "purple card").addressee == "Ben"


def by_voice(*words):
    return tell(open_table(), "yogi guru", "Ana, Ben, Cy and Di", "that's everyone", *words)


def test_sadistic_teams_by_voice():
    report = by_voice("in teams", "sadistic", "yes", "yes", "Cy")
    assert (report.question, report.state["turn"]) == ("yogi.give", "Cy+Di")


def test_teams_can_be_named():
    report = by_voice("Ana and Cy are a team", "let's start")
    assert report.state["players"] == ["Ana+Cy", "Ben+Di"]


def test_no_to_purple_and_to_spares_leaves_those_cards_out():
    table = open_table()
    tell(table, "yogi guru", "Ana and Ben", "no", "classic", "no", "no", "Ana", *[DRAW] * 40)
    cards = table.report.state["cards"]
    assert {card["colour"] for card in cards["Ana"] + cards["Ben"]} == {"green", "blue"}


def test_the_box_by_voice_needs_no_question_about_cards():
    assert by_voice("we have the box", "classic").question == "lobby.first"


def test_both_decks_by_voice():
    table = open_table()
    tell(table, "yogi guru", "Ana and Ben", "both decks", "that's everyone", "let's start")
    assert len(table.conversation.state.deck) == 114


def test_a_limit_said_before_the_game_follows_a_mended_name():
    table = open_table()
    tell(
        table, "yogi guru", "Ana and Ben", "no", "I have a bad back", "Ben", "call Ben Bob", "start"
    )
    assert table.conversation.state.personal == {2: ("back",)}
    assert table.conversation.names[2] == "Bob"
