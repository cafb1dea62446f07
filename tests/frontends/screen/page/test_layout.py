"""Whether all can be read and reached, with the fullest tables on every kind of screen."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.scenes import SCENES, holding, played
from tests.support.screen import PHONE, TABLET, tap
from tests.support.tables import open_table

FAULTS = Path(__file__).with_name("faults.js").read_text()
# The least size of text on each. On a television it is 2.6% of the height.
SCREENS = {
    (390, 664): 14,
    (844, 390): 14,
    (1024, 768): 15,
    (960, 540): 14,
    (1280, 720): 19,
    (1920, 1080): 28,
}
FOR_AXE = ("lobby", "yogi-giving", "yakari-choosing", "yakari-box")
SEEN_CAPTION = """() => {
  const copy = document.querySelector(".latest").cloneNode(true);
  copy.querySelectorAll(".quote").forEach((quote) => quote.remove());
  return copy.textContent;
}"""


def faults(page):
    size = page.viewport_size
    least = {"smallestText": SCREENS[size["width"], size["height"]], "smallestTarget": 28}
    return page.evaluate(FAULTS, least)


def faults_on_every_screen(page):
    found = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found[width] = faults(page)
    return {width: some for width, some in found.items() if some}


def barriers(page):
    violations = Axe().run(page).response["violations"]
    return [(found["id"], [node["html"] for node in found["nodes"]]) for found in violations]


@pytest.mark.parametrize("scene", dict.fromkeys((*SCENES, *FOR_AXE)))  # a stale name fails
def test_nothing_is_clipped_covered_or_too_small(host, visit, scene):
    page = visit(host(table=SCENES[scene](), address="0.0.0.0:0"))
    if scene in FOR_AXE:
        assert not barriers(page)
    assert not faults_on_every_screen(page)


def test_the_check_finds_each_kind_of_fault(host, visit):
    page = visit(host("yogi", "Hannah,Ben"))
    page.evaluate(
        """() => {
          document.querySelector("h1").style.fontSize = "9px";
          document.querySelector(".who h2").style.width = "2em";
          document.querySelector("#tools").style.translate = "0 3rem";
          document.querySelector("#typing").style.translate = "0 -3rem";
        }"""
    )
    found = " ".join(faults(page))
    assert all(fault in found for fault in ("9px", "broken: Hannah", "clipped", "overlaps"))


def test_the_dialogs_and_the_pairing_page_are_readable_too(host, visit):
    hosted = host("yakari", "Mia,Tom", address="0.0.0.0:0")
    page = visit(hosted, path="/", until="#code")
    assert not barriers(page) and not faults_on_every_screen(page)
    page = visit(hosted, (390, 664))
    for entry, part in (("Share", ".share img"), ("For grown-ups", "select")):
        tap(page, "More")
        assert not faults(page)
        tap(page, entry)
        page.wait_for_selector(part)
        assert not barriers(page) and not faults(page)
        tap(page, "Close")


def test_every_card_comes_round_untouched_and_the_player_in_turn_comes_first(host, visit):
    hosted = host(table=SCENES["yogi-thirty"]())
    state = hosted.report.state
    page = visit(hosted, (960, 540))
    expect(page.locator(".chip:visible")).to_have_count(10)
    assert page.locator(".seat h2:visible").first.inner_text() == state["turn"]
    assert state["latest"]["text"] not in page.evaluate(SEEN_CAPTION)
    # Pages turn by the page's own timer, which the test can then run at will.
    page.evaluate("() => { window.setInterval = (turn) => (window.turn = turn); }")
    hosted.say("undo")
    expect(page.locator(".seat li")).to_have_count(29)  # or a slow page would see no change
    hosted.say("draw a card")
    page.wait_for_function("() => window.turn && document.querySelectorAll('.seat li')[29]")
    seen = []
    for _ in range(int(page.locator(".next").inner_text().split("/")[1].split()[0])):
        assert not faults(page)
        seen += page.locator(".seat li:visible").all_inner_texts()
        page.evaluate("turn()")
    assert sorted(seen) == sorted(c["text"] for cards in state["cards"].values() for c in cards)
    page.locator(".chip", has_text="Gus").click()
    expect(page.get_by_role("button", name="Gus is out?").first).to_be_visible()


def test_a_phone_can_turn_from_the_hand_to_everyones_cards(host, visit):
    page = visit(host(table=SCENES["yogi-giving"]()), (390, 664))
    tap(page, "Show everyone's cards")
    expect(page.locator(".chip:visible")).to_have_count(10)
    assert not faults(page)


def test_out_fits_a_finger_and_a_count_stands_apart_from_its_name(host, visit):
    page = visit(host(table=played(open_table("yogi", "Ana,Ben 2,Cy"), holding(21, "yogi.turn"))))
    for width, height in (TABLET, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert not faults(page)
        box = page.locator(".who button:visible").first.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    count = page.locator(".chip", has_text="Ben 2").locator("small")
    expect(count).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_the_winners_caption_leaves_the_cards_to_the_stage(host, visit):
    table = played(open_table("yogi", "Ana,Ben"), holding(8, "yogi.turn"))
    hosted = host(table=table)
    hosted.say("Ben is out", "yes", "what are Ana's cards")
    page = visit(hosted, PHONE)
    assert page.locator(".latest span.quote").count() == 0  # each would show as dots
    card = hosted.report.state["cards"]["Ana"][-1]["text"]
    assert card in page.locator(".latest").text_content() and card not in page.evaluate(
        SEEN_CAPTION
    )
