"""The page, in real Chromium."""

import re
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.screen import hosting, launch_chromium
from tests.support.tables import open_table
from voice_host.language.load import language_folder
from voice_host.language.speech import Line

TELEVISION = {"width": 1920, "height": 1080}
PHONE = {"width": 360, "height": 740}
TEN = "Ana,Ben,Cy,Di,Eve,Frederika,Gus,Hal,Ivy,Jo"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def host():
    with ExitStack() as stack:
        yield lambda *game, **options: stack.enter_context(hosting(open_table(*game, **options)))


@pytest.fixture
def visit(browser):
    """Fails the test if a page has an error, or asks any other server for anything."""
    context = browser.new_context(reduced_motion="reduce")
    faults = []

    def visit(hosted, size=None):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith(hosted.link) or faults.append(r.url))
        if size:
            page.set_viewport_size(size)
        page.goto(hosted.link)
        page.wait_for_selector(".caption.latest")
        return page

    yield visit
    context.close()
    assert not faults


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".heard").last).to_contain_text(text)


def deck(tmp_path, *rows):
    (path := tmp_path / "deck.csv").write_text("\n".join(["colour,text", *rows]))
    return [str(path)]


def test_yogi_is_played_from_the_lobby_to_a_win_without_a_word_spoken(host, visit):
    hosted = host()
    page = visit(hosted)
    tap(page, "let's play Yogi Guru")
    expect(page.get_by_role("textbox")).to_have_attribute("placeholder", "Type a name")
    write(page, "Ana")
    write(page, "Ben")
    expect(page.locator(".lobby li")).to_have_text(["Ana", "Ben"])
    while not hosted.report.state:
        heard = page.locator(".heard").count()
        tap(page, hosted.report.choices[0])
        expect(page.locator(".heard")).to_have_count(heard + 1)
    tap(page, "draw a card")
    page.wait_for_selector(".current .card")
    card = hosted.report.state["latest"] or hosted.report.state["pending"]
    expect(page.locator(f".current .card.{card['colour']}")).to_contain_text(card["text"][:15])
    tap(page, "Ben is out?")
    tap(page, "yes")
    expect(page.locator(".notice")).to_have_text("Ana wins!")
    expect(page.locator(".gone s")).to_have_text(["Ben"])


def test_a_blank_is_filled_by_typing_and_markup_stays_text(host, visit, tmp_path):
    hosted = host("yogi", "Ana,<i>Ben</i>,Cy", deck=deck(tmp_path, "purple,<b>A</b> hand on ___"))
    page = visit(hosted)
    hosted.say("draw a card")
    expect(page.locator(".card")).to_contain_text("Cy fills the blank")
    write(page, "your <u>knee</u>")
    expect(page.locator(".seat").first).to_contain_text(re.compile("<b>A</b> hand on Ana's .*knee"))
    expect(page.locator(".seat h3")).to_have_text(["Ana", "<i>Ben</i>", "Cy"])
    assert page.locator("main b, i, u").count() == 0


def test_a_team_gives_a_card_from_its_hand(host, visit):
    hosted = host("yogi", teams="Ana+Ben,Cy+Di,Eve+Flo", variant="sadistic", no_purple=True)
    second = hosted.report.state["hands"]["Ana+Ben"][1]["text"]
    page = visit(hosted)
    tap(page, "give the second card to Eve")
    expect(page.locator(".seat", has_text="Eve+Flo")).to_contain_text(second)


def test_yakari_is_shown_to_the_end_with_every_piece_in_its_place(host, visit):
    hosted = host("yakari", "Mia,Tom", preset="little")
    page = visit(hosted)
    page.locator(".die .face:not([aria-disabled=true])").click()
    expect(page.locator(".die img")).to_be_visible()
    hosted.play_until(lambda report: report.state["winners"])
    state = hosted.report.state
    places = [str(place) for pieces in state["pieces"].values() for place in pieces]
    expect(page.locator(".rider", has_text="Winner")).to_contain_text(state["winners"][0])
    shown = page.locator(".piece").evaluate_all("all => all.map(piece => piece.dataset.place)")
    assert sorted(shown) == sorted(places)


def test_a_piece_hops_over_each_space_on_its_way(host, visit):
    hosted = host("yakari", "Mia,Tom", die="real", pieces=1)
    hosted.say("yakari")
    page = visit(hosted)
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (frames, options) {
            if (this.matches(".piece")) window.frames_ = frames.map((frame) => frame.transform);
            return animate.call(this, frames, options);
          };
        }"""
    )
    tap(page, "wave")
    page.wait_for_selector(".piece[data-place='3']")
    landings = page.evaluate("window.frames_")[::2]
    across = [float(re.search(r"[\d.]+", landing)[0]) for landing in landings]
    assert len(across) == 4
    assert across == sorted(set(across))


@pytest.mark.parametrize(
    ("target", "after"), [(0, [12, 1, "start"]), (1, [7, 6, "start"]), (2, [7, 1, 0])]
)
def test_a_child_chooses_a_piece_by_touching_it(host, visit, target, after):
    hosted = host("yakari", "Mia,Tom", die="real", pieces=3)
    for words in ("yakari", "yakari", "the front one", "circle", *["sun"] * 3, "yakari"):
        hosted.say(words)
    for words in ("a new one", "circle", "the back one", *["sun"] * 3, "yakari"):
        hosted.say(words)
    assert hosted.report.state["pieces"]["Mia"] == [7, 1, "start"]
    page = visit(hosted)
    page.locator(".target[aria-disabled=false]").nth(target).click()
    expect(page.locator(".target")).to_have_count(0)
    assert hosted.report.state["pieces"]["Mia"] == after


def test_an_untracked_board_claims_no_position(host, visit):
    hosted = host("yakari", "Mia,Tom", board="untracked", die="real")
    page = visit(hosted)
    hosted.say("yakari")
    expect(page.locator(".pen").nth(1).locator(".badge")).to_have_count(1)
    assert page.locator(".board").count() == 0


def test_a_game_that_the_page_does_not_know_gets_captions_and_buttons(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    lines = (Line(("Heads or tails?",)),)
    report = replace(hosted.report, state={"game": "coin"}, lines=lines, choices=("heads",))
    hosted.loop._publish(report)
    expect(page.locator(".latest")).to_contain_text("Heads or tails?")
    tap(page, "heads")
    expect(page.get_by_role("log")).to_contain_text("heads")


def test_the_keyboard_keeps_its_place_from_turn_to_turn(host, visit):
    page = visit(host("yogi", "Ana,Ben", no_purple=True))
    page.get_by_role("log").focus()
    page.keyboard.press("Tab")
    for cards in (1, 2):
        expect(page.locator("#choices :focus")).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".seat li")).to_have_count(cards)


def test_a_double_tap_draws_one_card(host, visit):
    hosted = host("yogi", "Ana,Ben", no_purple=True)
    page = visit(hosted)
    page.get_by_role("button", name="draw a card").dblclick()
    expect(page.locator(".seat li")).to_have_count(1)
    write(page, "whose turn is it")
    assert hosted.report.state["turn"] == "Ben"


def test_the_badge_tells_whether_the_host_is_listening(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    expect(page.get_by_role("status")).to_have_text("Not listening")
    hosted.loop.listening = True
    expect(page.get_by_role("status")).to_have_text("Listening")
    tap(page, "Pause")
    expect(page.get_by_role("status")).to_have_text("Paused")


def test_two_screens_stay_in_step_and_return_after_a_restart(visit):
    table = open_table("yogi", "Ana,Ben", no_purple=True)
    with hosting(table) as first:
        pages = [visit(first), visit(first, PHONE)]
        tap(pages[1], "draw a card")
        expect(pages[0].locator(".seat li")).to_have_count(1)
    expect(pages[0].get_by_role("status")).to_have_text("Reconnecting")
    with hosting(table, str(urlsplit(first.link).port)) as second:
        second.say("draw a card")
        for page in pages:
            expect(page.locator(".seat li")).to_have_count(2)


def test_a_page_with_the_token_works_and_shows_the_code(visit):
    with hosting(open_table("yakari", "Mia,Tom"), "0.0.0.0:0") as hosted:
        place = urlsplit(hosted.link)
        hosted.link = f"http://127.0.0.1:{place.port}{place.path}"
        page = visit(hosted)
        tap(page, "Share")
        expect(page.get_by_role("dialog").get_by_role("img")).to_be_visible()
        page.locator("dialog img").evaluate("image => image.decode()")


def test_thirty_cards_show_at_once_on_a_television_and_a_phone_needs_no_panning(host, visit):
    hosted = host("yogi", TEN)
    hosted.play_until(lambda report: sum(map(len, report.state["cards"].values())) == 30)
    page = visit(hosted, TELEVISION)
    overflows = "e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1"
    for region in ("html", ".card", ".seats", ".latest"):
        assert not page.locator(region).evaluate(overflows), region
    page.set_viewport_size(PHONE)
    expect(page.get_by_role("button", name="Help")).to_be_in_viewport(ratio=1)
    assert not page.locator("html").evaluate(overflows)


def test_the_host_understands_each_tool_button():
    table = open_table("yogi", "Ana,Ben")
    tools = re.findall(
        r'intent: "(\w+)".*sentence: "(.*)"', (language_folder("en") / "screen.js").read_text()
    )
    assert len(tools) == 4
    for intent, sentence in tools:
        assert table.host.locale.understand(sentence, table.report.expectation).intent == intent
