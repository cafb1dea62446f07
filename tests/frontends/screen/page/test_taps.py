"""A tap goes only to what the finger was aiming at, and two screens make one move."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.scenes import holding, played
from tests.support.screen import PHONE, TABLET, choose, tap, write
from tests.support.tables import open_table

EVERY_BUTTON = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("button:not(#send)")]
  .filter((button) => button.checkVisibility())
  .map((button) => button.getBoundingClientRect())
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


@contextmanager
def in_one_moment(page):
    """No time passes for the guard."""
    page.wait_for_function("() => !document.querySelector('[aria-disabled=true]')")
    page.evaluate("holdGuard()")
    yield
    page.evaluate("releaseGuard()")


def tap_again_anywhere(page):
    """Where the second tap of two lands depends on the layout, so this tries every button."""
    places = page.evaluate(EVERY_BUTTON)
    assert places
    for x, y in places:
        page.touchscreen.tap(x, y)


def heard(hosted):
    """What has reached the host since this was last asked."""
    return [report.heard for report in hosted.say("hm")[:-1] if report.heard]


def with_the_box(host):
    hosted = host("yakari", "Mia,Tom", board="untracked", die="real")
    hosted.say("yakari", "yakari", "yes", "sun")
    assert hosted.report.state["pieces"]["Mia"].count("track") == 2
    return hosted


def test_a_double_tap_in_the_menu_chooses_nothing(host, visit):
    hosted = host(table=played(open_table("yogi"), holding(6, "yogi.turn")))
    page = visit(hosted, PHONE)
    heard(hosted)
    for name in ("More", "Swap a card", "Ana", "Back", "Back", "Somebody leaves", "Close"):
        with in_one_moment(page):
            tap(page, name)
            title = page.locator("#dialog-title").text_content()
            tap_again_anywhere(page)
        assert page.locator("#dialog-title").text_content() == title
    write(page, "whose turn is it")
    assert heard(hosted) == ["whose turn is it"]


def test_a_double_tap_on_a_piece_of_the_box_sends_nothing_back(host, visit):
    hosted = with_the_box(host)
    page = visit(hosted, PHONE)
    with in_one_moment(page):
        tap(page, "Mia's piece")
        tap_again_anywhere(page)
    with in_one_moment(page):
        tap(page, "It got home")
        tap_again_anywhere(page)
        page.wait_for_selector(".heard:has-text('piece home')", state="attached")
    assert heard(hosted) == ["Mia got a piece home"]


def test_a_double_tap_draws_one_card(host, visit):
    hosted = host("yogi", "Ana,Ben", no_purple=True)
    page = visit(hosted)
    with in_one_moment(page):
        tap(page, "draw a card")
        expect(page.locator(".seat li")).to_have_count(1)
        page.get_by_role("button", name="draw a card").tap(force=True)
    write(page, "whose turn is it")
    assert heard(hosted) == ["draw a card", "whose turn is it"]


def test_a_press_that_began_before_the_question_changed_does_not_count(host, visit):
    hosted = host("yogi", "Ana,Ben", no_purple=True)
    page = visit(hosted)
    page.get_by_role("button", name="Undo").hover()
    page.mouse.down()
    hosted.say("draw a card")
    expect(page.locator(".seat li")).to_have_count(1)
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    page.mouse.up()
    write(page, "whose turn is it")
    assert heard(hosted) == ["whose turn is it"]


def test_two_screens_count_a_piece_home_once(host, visit):
    hosted = with_the_box(host)
    one, other = visit(hosted, PHONE), visit(hosted, TABLET)
    for page in (one, other):
        tap(page, "Mia's piece")
    hosted.say("sun")  # another child's roll settles nothing
    expect(other.locator(".heard").last).to_contain_text("sun")
    expect(other.get_by_role("button", name="It got home")).to_be_enabled()
    # Both tap before either has news of the other: this one's message is still on its way.
    other.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            if (text.includes("home")) window.arrive = () => send.call(this, text);
            else send.call(this, text);
          };
        }"""
    )
    tap(other, "It got home")
    tap(one, "It got home")
    expect(other.locator(".heard").last).to_contain_text("piece home")
    other.evaluate("arrive()")
    write(other, "whose turn is it")
    assert hosted.report.state["pieces"]["Mia"].count("finish") == 1
    tap(other, "Mia's piece")
    hosted.say("Mia got a piece home")
    expect(other.get_by_role("dialog")).to_be_hidden()


def test_a_list_closes_when_another_screen_has_made_its_choice(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy,Di", no_purple=True)
    one, other = visit(hosted, PHONE), visit(hosted, TABLET)
    choose(other, "Somebody leaves")
    hosted.say("draw a card")
    expect(other.locator(".seat li")).to_have_count(1)
    expect(other.get_by_role("dialog")).to_be_visible()
    choose(one, "Somebody leaves", "Cy")
    expect(other.get_by_role("dialog")).to_be_hidden()
