"""What a screen shows, and how the table learns that one is watching."""

import json

import pytest

from tests.support.scenes import played, told
from tests.support.screen import hosting, with_pages
from tests.support.tables import open_table, said
from voice_host.dialogue.events import Silence, Typed
from voice_host.frontends.loop import Loop
from voice_host.frontends.screen.feed import Feed
from voice_host.frontends.screen.pairing import KEY_FILE_NAME, Pairing, renew_token
from voice_host.frontends.screen.stages import Stages
from voice_host.language.speech import cue
from voice_host.table.assembly import load_host

NETWORK = "0.0.0.0:0"
FILLING = "the handcuffs"


def pictures(table):
    """A function that handles typed lines, with None for a silence, and gives the picture."""
    feed, loop = Feed(Stages(table.host), shareable=False), Loop(table)
    loop.watch(lambda report: feed.report(report, table.host, table.conversation))
    loop.begin()

    def after(*lines):
        for line in lines:
            loop.post(Silence() if line is None else Typed(line))
            loop.step()
        return feed.message

    return after


def at_a_blank(always_on=False):
    table = open_table("yogi", "Ana,Ben", host=load_host(always_on=always_on))
    return pictures(played(table, lambda report: report.question == "yogi.blank"))


def test_only_words_that_were_answered_are_shown():
    after = pictures(open_table("yogi", no_purple=True))
    picture = after("draw a card", "and then the doctor rang about the results")
    assert [each["kind"] for each in json.loads(picture)["captions"]] == ["said", "heard", "said"]
    assert "draw a card" in picture and "doctor" not in picture


def test_between_games_no_talk_is_shown():
    picture = pictures(open_table(host=load_host(always_on=True)))("the doctor rang")
    assert json.loads(picture)["question"] == "resting" and "doctor" not in picture


@pytest.mark.parametrize(
    ("leaving", "always_on"),
    [
        (("let's play Yakari", "yes"), False),
        (("new game", "yes"), False),
        (("quit", "yes"), False),
        (("quit", "yes"), True),
        (("Ben is out", "yes", "let's play Yakari"), False),
        (("Ben is out", "yes", "no"), True),
        ((None,) * 6, True),
    ],
)
def test_a_filling_leaves_the_screen_with_its_game(leaving, always_on):
    after = at_a_blank(always_on)
    assert FILLING in after(FILLING, "whose turn is it")
    assert FILLING not in after(*leaving)


def test_a_limit_leaves_the_screen_with_its_set_up():
    after = pictures(told(open_table(), "Yogi Guru", "Ana", "Ben", "that's everyone"))
    assert "pregnant" in after("Ana is pregnant")
    assert "pregnant" not in after("let's play Yakari")


def announcements(hosted):
    """Since the last call."""
    line = hosted.loop.table.host.locale.text(cue("notice.screen.paired"))
    return sum(said(report) == line for report in hosted.say("hm"))


def visit(hosted, cookie=None):
    """As a browser does: the page, and then its files with the cookie, which is returned."""
    page = hosted.request("GET", hosted.root, **({"Cookie": cookie} if cookie else {}))
    cookie = page.getheader("Set-Cookie").partition(";")[0]
    assert hosted.request("GET", f"{hosted.root}main.js", Cookie=cookie).status == 200
    return cookie


@pytest.mark.parametrize(("language", "word"), [("en", "new screen"), ("de", "neuer Bildschirm")])
def test_a_resting_host_announces_a_screen_that_gives_the_code(language, word):
    with hosting(open_table(host=load_host(always_on=True, language=language)), NETWORK) as hosted:
        code = hosted.request("POST", f"{hosted.root}invitation").body["code"]
        hosted.say("hm")
        hosted.request("POST", "/pair", "1")
        hosted.request("GET", "/wrong/")
        assert announcements(hosted) == 0
        cookie = hosted.request("POST", "/pair", code).getheader("Set-Cookie").partition(";")[0]
        visit(hosted, cookie)
        assert [word in said(report) for report in hosted.say("hm")] == [True, False]


def test_each_screen_that_opens_the_link_is_announced_once_even_across_restarts(tmp_path):
    with hosting(open_table("yogi"), NETWORK, tmp_path) as hosted:
        phone = visit(hosted)
        assert announcements(hosted) == 1
        visit(hosted, phone)
        assert announcements(hosted) == 0
        visit(hosted)
        assert announcements(hosted) == 1
    with hosting(open_table("yogi"), NETWORK, tmp_path) as hosted:
        visit(hosted, phone)
        assert announcements(hosted) == 0
    renew_token(tmp_path)
    with hosting(open_table("yogi"), NETWORK, tmp_path) as hosted:
        visit(hosted, phone)
        assert announcements(hosted) == 1


def test_a_watcher_without_cookies_is_announced_once():
    with hosting(open_table("yogi"), NETWORK) as hosted:
        for _ in range(3):
            with_pages(hosted, 1, lambda page: page.receive_json())
        assert announcements(hosted) == 1


def test_the_link_alone_does_not_make_a_badge(tmp_path):
    ours = Pairing(tmp_path)
    (tmp_path / KEY_FILE_NAME).unlink()
    theirs = Pairing(tmp_path)
    assert theirs.token == ours.token and not ours.recognizes(theirs.badge)
