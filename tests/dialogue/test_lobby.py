import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from voice_host.dialogue.events import Heard
from voice_host.language.speech import cue
from voice_host.table.assembly import load_host

START = ("that's everyone", "let's start")


def names(*words):
    return tell(open_table(), "let's play Yogi Guru", *words)


def test_there_is_no_state_outside_a_game():
    assert names("Ana", "Ben").state is None


def test_each_name_is_read_back():
    assert "Ben" in said(names("Ana", "my name is Ben"))


def test_the_named_player_starts():
    report = names("Ana", "Ben", "that's everyone", "classic", "yes", "yes", "Ben")
    assert (report.state["players"], report.state["turn"]) == (["Ana", "Ben"], "Ben")


ADULTS = ("yogi guru", "Ana and Ben", "that's everyone")
CHILDREN = ("yakari", "Mia and Tom", "that's everyone")


@pytest.mark.parametrize("miss", [None, "mumble"])
@pytest.mark.parametrize(
    ("words", "default"),
    [
        (ADULTS, "Classic"),
        ((*ADULTS, "classic"), "purple cards stay in"),
        ((*ADULTS, "classic", "yes"), "orange cards stay in"),
        ((*ADULTS, "classic", "yes", "yes"), "I "),
        (CHILDREN, "the full game"),
        ((*CHILDREN, "yes"), "a printed board"),
    ],
    ids=str,
)
def test_a_default_comes_after_a_re_ask_and_is_said(words, default, miss):
    table = open_table()
    question = tell(table, *words).question
    again = tell(table, miss)
    assert again.question == question and again.lines
    while table.report.question == question:
        tell(table, miss)
    assert default in table.report.say[0]


@pytest.mark.parametrize(
    ("words", "preset"),
    [
        ("he's four and she's six", "little"),
        ("they're six and eight", "printed"),
        ("she is 3", "toddler"),
    ],
)
def test_ages_say_whether_the_children_are_little(words, preset):
    table = open_table()
    tell(table, *CHILDREN, words)
    assert table.conversation.setup.options.preset == preset


def test_an_answer_may_restate_the_question():
    table = open_table()
    tell(table, *ADULTS, "classic", "leave them out", "we have some coasters")
    options = table.conversation.setup.options
    assert options.spares and table.conversation.limits[1].shared == ("purple",)


def test_one_player_is_too_few():
    report = names("Ana", "that's everyone")
    assert report.question == "lobby.name" and says(report, "names.too_few", fewest=2)


def test_eleven_are_too_many():
    reply = names("Al, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo and Kim")
    assert says(reply, "names.no_room", most=10)


def test_the_same_name_twice():
    assert names("Ana", "ana", "Ben", *START).state["players"] == ["Ana", "Ben"]


def test_names_that_sound_alike_are_noticed():
    assert says(names("Jon", "John"), "names.alike")


def test_a_misheard_name_is_undone():
    assert names("Ana", "Ken", "undo that", "Ben", *START).state["players"] == ["Ana", "Ben"]


def test_a_misheard_name_is_corrected():
    assert names("Ana", "Ken", "no, it's Ben", *START).state["players"] == ["Ana", "Ben"]


def test_a_nickname_after_two_misses():
    report = names("Ana", "was it", "was it", "yes", *START)
    assert report.state["players"] == ["Ana", "Otter"]


@pytest.mark.parametrize("tries", range(1, 10))
def test_no_number_of_typed_misses_loses_a_name(tries):
    report = names("Ana", *["was it"] * tries, "Ben", *START)
    assert report.state["players"] == ["Ana", "Ben"]


def test_talk_in_the_room_pauses_the_set_up_and_the_names_stay():
    table = open_table()
    tell(table, "yogi guru", "Ana")
    reports = [table.handle(Heard("was it")) for _ in range(9)]
    assert reports[-1].question == "paused"
    assert tell(table, "carry on", "Ben", *START).state["players"] == ["Ana", "Ben"]


def test_one_name_that_is_refused_does_not_cost_the_others():
    assert names("Ana", "Ben, Ana and Cy", *START).state["players"] == ["Ana", "Ben", "Cy"]
    crowd = names("Al, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo and Kim", "let's start")
    assert len(crowd.state["players"]) == 10


@pytest.mark.parametrize("words", [["let's play Yakari"], ["a different game", "Yakari"]], ids=str)
def test_the_names_go_along_to_another_game(words):
    state = names("Ana", "Ben", *words, *START).state
    assert (state["game"], state["players"]) == ("yakari", ["Ana", "Ben"])


def test_a_mistyped_name_is_removed():
    assert names("Ana", "Bne", "Remove Bne", "Ben", *START).state["players"] == ["Ana", "Ben"]


def test_names_are_asked_for_again_if_too_few_are_left():
    assert names("Ana", "Ben", "that's everyone", "remove Ben").question == "lobby.name"


@pytest.mark.parametrize("words", ["we are beginners", "no purple cards"])
def test_an_option_among_the_names_is_taken_as_an_option(words):
    table = open_table()
    report = tell(table, "yogi guru", "Ana", words, "no teams", "Ben", *START)
    assert report.state["players"] == ["Ana", "Ben"]
    assert table.conversation.state.limits == ("purple",)


def test_set_up_can_be_paused():
    assert names("Ana", "pause", "Bob", "carry on", "Ben", *START).state["players"] == [
        "Ana",
        "Ben",
    ]


def test_another_game_in_mid_game_is_confirmed_first():
    table = open_table("yogi")
    assert tell(table, "let's play Yakari").question == "confirm"
    assert tell(table, "yes").question == "lobby.same"


def always_on(**how):
    return open_table(host=load_host(always_on=True), **how)


def test_a_resting_host_says_nothing_until_it_is_asked_to_play():
    table = always_on()
    assert (table.report.lines, table.report.wait) == ((), None)
    for words in ("yogi guru", "draw a card", "yes", "quit", "help", "we played Yakari once"):
        assert tell(table, words).lines == ()
    assert tell(table, "let's play Yakari").question == "lobby.name"


def test_quit_ends_the_game_and_not_an_always_on_host():
    table = always_on()
    report = tell(table, "let's play Yogi Guru", "Ana and Ben", *START, "quit", "yes")
    assert (report.ended, report.question, report.state) == (False, "resting", None)


def test_an_abandoned_game_rests_without_a_word_and_is_offered_later():
    table = always_on()
    report = tell(table, "let's play Yogi Guru", "Ana and Ben", *START, None)
    assert (report.question, report.lines) == ("resting", ())
    assert tell(table, "draw a card").question == "offer"


def test_after_a_restart_the_game_is_offered_when_someone_speaks(tmp_path):
    with open_table("yogi", folder=tmp_path, no_purple=True) as table:
        state = tell(table, "draw a card").state
    with always_on(folder=tmp_path) as table:
        assert table.report.lines == ()
        reply = tell(table, "let's play Yogi Guru")
        assert says(reply, "yogi.count.has.one", name="Ana", count=cue("yogi.count.one"))
        assert tell(table, "yes").state == state


def test_the_last_players_and_the_volume_are_remembered(tmp_path):
    with open_table("yogi", folder=tmp_path) as table:
        volume = tell(table, "quieter").volume
    with always_on(folder=tmp_path) as table:
        report = tell(table, "let's play Yakari", "no")
        assert (report.question, report.volume) == ("lobby.same", volume)
        assert tell(table, "yes", "let's start").state["players"] == ["Ana", "Ben", "Cy"]
