"""What a browser keeps, and for how long."""

import pytest
from playwright.sync_api import expect

from tests.support.lines import says
from tests.support.screen import PHONE, TABLET, choose, hosting, tap
from tests.support.tables import open_table


@pytest.fixture
def new_page(context):
    """In a browser that has never been here."""
    with context.browser.new_context() as fresh:
        yield fresh.new_page()


def test_a_browser_is_announced_once_however_often_it_returns(new_page, tmp_path):
    for expected in (1, 0):
        with hosting(open_table("yogi"), "0.0.0.0:0", tmp_path) as hosted:
            for _ in range(2):
                new_page.goto(hosted.link)
                new_page.wait_for_selector(".caption.latest")
            assert (
                sum(says(report, "notice.screen.paired") for report in hosted.say("hm")) == expected
            )


def test_a_page_that_has_lost_its_host_soon_shows_nothing_of_the_game(new_page):
    new_page.clock.install()
    with hosting(open_table("yogi", "Hannah,Ben", no_purple=True)) as hosted:
        hosted.say("draw a card")
        card = hosted.report.state["cards"]["Hannah"][0]["text"]
        new_page.goto(hosted.link)
        expect(new_page.locator("body")).to_contain_text(card)
    expect(new_page.locator("#status")).to_have_attribute("data-status", "lost")
    new_page.clock.fast_forward("01:00")
    for gone in (card, "Hannah"):
        expect(new_page.locator("body")).not_to_contain_text(gone)


def test_forgetting_clears_every_screen(host, visit):
    hosted = host("yogi", "Hannah,Moritz,Cy", no_purple=True)
    hosted.say(hosted.report.choices[0])
    card = hosted.report.state["cards"]["Hannah"][0]["text"]
    phone, tablet = visit(hosted, PHONE), visit(hosted, TABLET)
    tablet.get_by_role("textbox").fill("Hannah's knee")
    choose(tablet, "Forget")
    choose(phone, "Forget", "A player", "Hannah")
    phone.locator("#choices button:has(.sign.yes)").tap()
    expect(tablet.get_by_role("textbox")).to_have_value("")
    for page in (phone, tablet):
        expect(page.locator("body")).not_to_contain_text("Hannah")
        assert not [text for text in ("Hannah", card) if text in page.content()]
        assert "Moritz" in page.content()


def test_somebody_who_is_not_at_the_table_is_forgotten_by_typing_the_name(host, visit):
    hosted = host("yogi", "Hannah,Moritz")
    hosted.say("new game", "yes")
    page = visit(hosted, PHONE)
    choose(page, "Forget", "Somebody, by name")
    page.keyboard.type("Hannah\n")
    tap(page, "yes")
    expect(page.locator("#choices .sign")).to_have_count(0)
    assert "Hannah" not in hosted.loop.table.conversation.names.values()
