"""What lasts from one game to the next."""

import shutil
from pathlib import Path

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import LEG_CARDS, greens, stacked, texts
from voice_host.language.speech import cue
from voice_host.table import Table
from voice_host.table.storage.store import JOURNAL

LIMITS = ("Dave has a bad knee", "both", "no touching")
ONE_WIN = cue("yogi.score.win")
DAVES_LEGS = {
    "kinds": cue("yogi.limit.none", kind=LEG_CARDS),
    "whom": cue("yogi.limit.player", name="Dave"),
}
DAVE_WINS = ("Ana and Ben are out", "yes")
ANEW = ("let's play Yogi Guru", "yes")  # with the same players


def played(**options):
    table = open_table("yogi", "Ana,Ben,Dave", **options)
    tell(table, *LIMITS, *DAVE_WINS)
    return table


def limits(table):
    now = table.conversation
    return now.state.limits, {now.names[p]: own for p, own in now.state.personal.items()}


AS_SAID = (("touching",), {"Dave": ("legs",)})


@pytest.mark.parametrize(
    "words",
    [
        ("yes",),
        ("now sadistic",),
        (*ANEW, "sadistic", "Ana"),
        ("no", *ANEW, "Ana"),
        ("let's play Yogi Guru", "no", "Zoe and dave", "that's everyone", "Zoe"),
        ("let's play Yogi Guru", "no", "Zoe", "Dev", "no, it's Dave", "that's everyone", "Zoe"),
    ],
    ids=str,
)
def test_limits_and_wins_last(words):
    table = played()
    assert tell(table, *words).question in ("yogi.turn", "yogi.give")
    assert limits(table) == AS_SAID
    assert says(tell(table, "what's the score?"), "yogi.score.place.one", name="Dave", wins=ONE_WIN)


def test_they_outlast_another_game_with_other_people():
    table = played()
    tell(table, "let's play Yakari", "no", "Mia and Tom", *["let's start"] * 2)
    assert table.report.state["game"] == "yakari"
    tell(table, "let's play Yogi Guru", "yes", "no", "Ben and Dave", "that's everyone", "Ben")
    assert limits(table) == AS_SAID


def test_somebody_who_sat_a_game_out_is_still_known():
    table = played()
    tell(table, "Dave has gone home", *ANEW, "Ana")
    assert says(tell(table, "Dave wants to play"), "yogi.recalled.limits", **DAVES_LEGS)


def test_a_misheard_name_inherits_nothing():
    table = played()
    tell(table, ANEW[0], "no", "Ana", "Dave", "no, it's Dev", "that's everyone", "Ana")
    assert table.report.state["players"] == ["Ana", "Dev"] and limits(table) == (("touching",), {})
    assert says(tell(table, "Dave wants to play"), "yogi.recalled.limits", **DAVES_LEGS)


def test_other_people_begin_afresh():
    table = played()
    report = tell(table, ANEW[0], "no", "Zoe and Tom", "that's everyone")
    assert report.question == "yogi.setup.variant"
    tell(table, "let's start")
    assert limits(table) == ((), {}) and set(table.conversation.names.values()) == {"Zoe", "Tom"}


def test_set_up_answers_are_not_asked_for_again_but_can_be_changed():
    table = open_table()
    tell(table, "yogi", "Ana, Ben, Cy and Di", "that's everyone", "Ana and Cy are a team")
    tell(table, "both decks", "with the reach rule", "sadistic", "no", "yes", "Ana")
    report = tell(table, "Ana is out", "yes", *ANEW)
    assert report.question == "lobby.first" and says(report, "yogi.recalled.ways")
    assert says(report, "yogi.choice.sadistic")
    report = tell(table, "no reach rule", "Ben")
    state = table.conversation.state
    assert report.state["players"] == ["Ana+Cy", "Ben+Di"]
    assert not says(report, "yogi.opening.spares")
    assert (state.sadistic, len(state.deck), state.limits) == (True, 114, ("purple",))
    assert not state.reach


def test_the_evening_survives_restarts(tmp_path):
    played(folder=tmp_path).close()
    open_table(folder=tmp_path).close()
    with open_table(folder=tmp_path) as table:
        assert says(tell(table, *ANEW), "yogi.recalled.limits", **DAVES_LEGS)
    with Table(tmp_path, resume=True) as table:
        tell(table, "Ana")
        assert limits(table) == AS_SAID
        assert says(tell(table, "who won the last game?"), "yogi.score.last", name="Dave")


def test_the_command_line_keeps_what_was_said_but_not_last_times_flags(tmp_path):
    played(folder=tmp_path, no_orange=True, reach=True).close()
    with open_table("yogi", teams="Zoe+Dave,Ben+Cy", folder=tmp_path, seed=None) as table:
        assert table.report.state["players"] == ["Zoe+Dave", "Ben+Cy"]
        assert limits(table) == AS_SAID and not table.conversation.state.reach


def test_a_seed_gives_the_same_game_whatever_came_before(tmp_path):
    def game():
        with open_table("yogi", "Ana,Ben,Dave", folder=tmp_path, seed=7) as table:
            return [tell(table, words).say for words in ("draw", "draw", *DAVE_WINS)]

    assert game() == game()


@pytest.mark.parametrize("sample", ["v1-yogi", "v2-yogi"])
def test_a_released_game_goes_on_into_an_evening(tmp_path, sample):
    journals = Path(__file__).parents[2] / "samples/journals"
    shutil.copy(journals / f"{sample}.journal", tmp_path / JOURNAL)
    with Table(tmp_path, resume=True) as table:
        for side in table.report.state["players"]:
            if not table.report.state["winners"] and side not in table.report.state["out"]:
                tell(table, f"{side.split('+')[0]} is out", "yes")
        assert tell(table, "classic").question == "yogi.turn"
        assert says(tell(table, "what's the score?"), "yogi.score.win")


@pytest.mark.parametrize(
    ("words", "variant", "players", "cards"),
    [
        ("now sadistic", "sadistic", 4, 60),
        ("let's play sadistic this time", "sadistic", 4, 60),
        ("in teams", "classic", 2, 60),
        ("again but with both decks", "classic", 4, 114),
        ("sadistic in teams with the original deck", "sadistic", 2, 54),
    ],
)
def test_a_wish_at_the_rematch_question_starts_that_game(words, variant, players, cards):
    table = open_table("yogi", "Ana,Ben,Cy,Di")
    state = tell(table, "Ana, Ben and Cy are out", "yes", words).state
    assert (state["variant"], len(state["players"]), state["winners"]) == (variant, players, [])
    assert len(table.conversation.state.deck) == cards and "Di" in state["turn"]
    assert tell(table, "undo that").state["winners"] == ["Di"]


@pytest.mark.parametrize("words", ["nice one", "that was mean", "you're so sadistic", "in teams"])
def test_talk_or_a_wish_that_cannot_be_met_starts_nothing(words):
    assert tell(open_table("yogi", "Ana,Ben"), "Ana is out", "yes", words).question == "rematch"


def test_more_wishes_count_until_the_first_card_and_nobody_changes_seats():
    table = open_table("yogi", "Ana,Ben,Cy,Di", no_purple=True)
    report = tell(table, "Ana, Ben and Cy are out", "yes", "in teams", "Ana and Cy are a team")
    assert report.state["players"] == ["Ana+Cy", "Ben+Di"]
    assert tell(table, "no teams").state["players"] == ["Ana", "Ben", "Cy", "Di"]
    assert tell(table, "draw", "now sadistic").state["variant"] == "classic"


def test_a_limit_after_the_win_is_for_the_next_game():
    table = open_table("yogi", "Ana,Ben,Dave")
    tell(table, *DAVE_WINS, "I have a bad knee", "Dave", "both", "no touching", "yes")
    assert limits(table) == AS_SAID


def test_the_score_follows_an_undo_a_rename_and_a_reset():
    table = played()
    reply = tell(table, "yes", *DAVE_WINS)
    assert says(reply, "yogi.score.place.one", name="Dave", wins=cue("yogi.score.wins", count=2))
    report = tell(table, "undo that", "call Dave Otter", "what's the score")
    assert says(report, "yogi.score.place.one", name="Otter", wins=ONE_WIN)
    assert not says(report, "yogi.score.wins", count=2)
    assert says(tell(table, *DAVE_WINS, "reset the score", "what's the score"), "yogi.score.none")


def test_no_card_comes_again_until_the_deck_is_used_up():
    table, dealt = stacked(greens(9), "Ana,Ben"), []
    for again in ("yes", "classic", "yes", "yes"):
        report = tell(table, "draw")
        owner = report.state["latest"]["player"]
        dealt += texts(report, owner) + texts(tell(table, "swap that card"), owner)
        dealt.append(tell(table, "draw").state["latest"]["text"])
        tell(table, "Ben is out", "yes", again)
    assert len(set(dealt[:9])) == 9 and set(dealt[9:]) == set(dealt[:3])


def test_the_cards_are_remembered_across_decks_and_runs(tmp_path):
    with open_table("yogi", "Ana,Ben", folder=tmp_path, no_purple=True) as table:
        report = tell(table, *["draw"] * 6)
    dealt = {*texts(report, "Ana"), *texts(report, "Ben")}
    with open_table("yogi", "Ana,Ben", folder=tmp_path, seed=None, deck=["original", "guru"]) as t:
        state = t.conversation.state
    assert {state.deck[card].text for card in state.pile[-6:]} == dealt
