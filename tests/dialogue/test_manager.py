import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from voice_host.dialogue.events import Heard, Notice, Silence, Typed
from voice_host.language.meaning import Meaning
from voice_host.system.settings import Settings
from voice_host.table.assembly import load_host

DRAW = "draw a card"


def yogi(**how):
    return open_table("yogi", no_purple=True, **how)


def test_table_talk_gets_no_reply():
    report = tell(yogi(), "the cat has gone to sleep")
    assert (report.meaning, report.lines) == (None, ())


def test_three_people_shouting_make_one_request():
    table = yogi()
    asked = table.report.asked
    reports = [table.handle(Typed(DRAW, asked)) for _ in range(3)]
    assert [bool(report.meaning) for report in reports] == [True, False, False]
    assert table.report.state["turn"] == "Ben"


def test_a_stale_time_out_is_dropped():
    table = yogi()
    asked = table.report.asked
    tell(table, "Ben is out")
    assert table.handle(Silence(asked)).question == "confirm"


def test_an_enquiry_does_not_make_an_answer_stale():
    table = yogi()
    asked = table.report.asked
    assert tell(table, "what are Ben's cards", "louder").asked == asked


def test_repeat_gives_the_card_again_even_after_louder():
    table = yogi()
    card = tell(table, DRAW).lines
    assert tell(table, "louder", "say that again").lines == card


def test_talk_does_not_change_the_cards():
    chatty = tell(yogi(), "help", DRAW, "whose turn is it", "blah", DRAW)
    assert chatty.state == tell(yogi(), DRAW, DRAW).state


def test_undo_then_draw_gives_the_same_card():
    table = yogi()
    first = tell(table, DRAW).state
    assert tell(table, "undo that", DRAW).state == first


def test_nothing_to_undo():
    assert says(tell(yogi(), "undo that"), "undo.nothing")


def test_undo_at_a_confirmation_only_withdraws_it():
    report = tell(yogi(), DRAW, "Ben is out", "undo that")
    assert (report.question, report.state["turn"]) == ("yogi.turn", "Ben")


def test_an_enquiry_leaves_a_confirmation_open():
    assert tell(yogi(), "Ben is out", "what are Ben's cards", "yes").state["out"] == ["Ben"]


def test_mumbles_get_a_re_ask_then_an_example_then_a_way_forward():
    table = yogi()
    tell(table, "Ben is out")
    replies = [tell(table, "mumble") for _ in range(3)]
    assert [report.question for report in replies] == ["confirm", "confirm", "yogi.turn"]
    assert says(replies[1], "confirm.help")


def test_a_paused_game_takes_no_move():
    table = yogi()
    assert tell(table, "pause the game", DRAW).question == "paused"
    assert tell(table, "carry on").state["turn"] == "Ana"


def test_an_unclear_command_is_asked_about():
    table = yogi()
    report = table.handle(Heard("Draw a card.", Meaning("draw_card"), sure=False))
    assert (report.question, report.meaning, report.state["turn"]) == ("confirm", None, "Ana")
    assert tell(table, "yes").state["turn"] == "Ben"


def test_an_unclear_yes_puts_nobody_out():
    table = yogi()
    tell(table, "Ben is out")
    assert table.handle(Heard("yes", Meaning("yes"), sure=False)).state["out"] == []


def test_the_volume_stays_under_its_ceiling():
    table = yogi(host=load_host(Settings(volume=0.5, max_volume=0.7)))
    assert [tell(table, "louder").volume for _ in range(3)] == [0.65, 0.7, 0.7]


def test_slower():
    assert tell(yogi(), "slow down").speed < 1


def test_quitting_is_confirmed():
    table = yogi()
    assert not tell(table, "quit", "no").ended
    assert tell(table, "quit", "yes").ended


def test_a_rematch_starts_afresh():
    report = tell(yogi(), DRAW, "Ana and Ben are out", "yes", "yes")
    assert (report.state["out"], report.state["cards"]["Ana"]) == ([], [])


def test_the_state_stays_after_a_declined_rematch():
    report = tell(yogi(), "Ana and Ben are out", "yes", "no")
    assert (report.question, report.state["winners"]) == ("resting", ["Cy"])


def test_a_name_is_mended_step_by_step():
    report = tell(yogi(), "you got my name wrong", "Ben", "Sven")
    assert report.state["players"] == ["Ana", "Sven", "Cy"]


def test_a_name_cannot_be_mended_into_anothers():
    assert tell(yogi(), "rename Ben to Ana").state["players"] == ["Ana", "Ben", "Cy"]


def test_a_name_with_markup_is_just_text():
    report = tell(yogi(players="{name} [gong],<b>Ben</b>"), "whose turn is it")
    assert report.lines[0].parts[0].count("{name} [gong]") == 1


def test_the_question_is_asked_again_when_the_microphone_is_back():
    assert "Ana" in said(yogi().handle(Notice("microphone_back")))


def test_fifty_games_in_one_conversation():
    table = yogi()
    for _ in range(50):
        assert tell(table, DRAW, "Ana and Ben are out", "yes").state["winners"] == ["Cy"]
        tell(table, "yes")
    assert len(table.conversation.moments) == 4, "three of the last game, and one of this"


NAMED = ("yogi guru", "Ana and Ben", "that's everyone")
EVERY_QUESTION = [
    (),
    ("yogi guru",),
    ("yogi guru", "Ana"),
    ("yogi guru", "Ana and Ben"),
    NAMED,
    (*NAMED, "start", "I'm out"),
    (*NAMED, "start", "quit"),
    (*NAMED, "sadistic", "start", "you got my name wrong"),
    (*NAMED, "start", "Ben is out", "yes"),
    ("yakari", "Mia and Tom", "that's everyone", "start"),
]


@pytest.mark.parametrize("words", EVERY_QUESTION, ids=str)
def test_silence_leads_to_rest(words):
    table = open_table()
    tell(table, *words)
    for _ in range(40):
        if table.report.wait is None:
            return
        tell(table, None)
    raise AssertionError(f"still asking {table.report.question}")


@pytest.mark.parametrize("words", EVERY_QUESTION[:-1], ids=str)
def test_endless_talk_leads_to_rest(words):
    table = open_table()
    tell(table, *words)
    reports = [table.handle(Heard("was it then")) for _ in range(40)]
    assert not any(report.lines for report in reports[20:])
