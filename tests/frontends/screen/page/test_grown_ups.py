"""The microphone's meter, sheets to print, and the players' own decks."""

from playwright.sync_api import expect

from tests.frontends.screen.page.test_layout import faults
from tests.support.scenes import told
from tests.support.screen import PHONE, choose, tap
from tests.support.tables import open_table

DECK = b"colour,text\ngreen,Keep one <b>thumb</b> up.\n"
GERMAN_DECK = "Farbe,Text\ngrün,Ein Daumen bleibt oben.\n".encode()


def upload(page, name, data):
    file = {"name": name, "mimeType": "text/csv", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_a_grown_up_uploads_a_deck_prints_it_and_watches_the_meter(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    verdict = page.locator(".verdict").last
    choose(page, "For grown-ups")
    hosted.loop.level = -20.0
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "-20")
    upload(page, "Our party.csv", DECK)
    expect(verdict).to_contain_text("1 green")
    upload(page, "Our party.csv", DECK + b"green,Smile.\n")
    tap(page, "Replace it")
    expect(verdict).to_contain_text("2 green")
    page.get_by_label("Paper").select_option("letter")
    page.reload()
    choose(page, "For grown-ups")
    with page.expect_download() as download:
        tap(page, "Print")
    assert download.value.suggested_filename == "Our party.pdf"
    assert b"/MediaBox [0 0 612 792]" in download.value.path().read_bytes()
    expect(verdict).to_contain_text("in your downloads")
    for answer, left in (("Keep it", 1), ("Remove it", 0)):
        tap(page, "Remove")
        tap(page, answer)
        expect(page.locator(".files li")).to_have_count(left)
    assert not list((hosted.folder / "decks").iterdir())


def test_a_phone_shows_a_decks_language_and_the_cause_of_a_refusal(host, visit):
    page = visit(host("yogi", language="de"), PHONE)
    choose(page, "Für Erwachsene")
    for count, name in enumerate(("Fest.csv", "Sommer.csv", "Winter.csv"), start=1):
        upload(page, name, GERMAN_DECK)
        expect(page.locator(".files small")).to_have_text(["Deutsch"] * count)
    upload(page, "bad.csv", DECK.replace(b"green", b"<i>mauve"))
    expect(page.locator(".verdict p", has_text="<i>mauve")).to_be_in_viewport(ratio=1)


def test_a_sheet_shows_its_progress_and_its_failure(host, visit):
    hosted = host("yogi")
    page = visit(hosted, PHONE)
    choose(page, "For grown-ups")
    upload(page, "party.csv", DECK)
    waiting = []
    page.route("**/sheets/*.pdf*", lambda route: waiting.append(route))
    with page.expect_request("**/sheets/*.pdf*"):
        tap(page, "Print")
    expect(page.get_by_role("progressbar", name="Making party.pdf")).to_be_in_viewport()
    assert not faults(page)
    (hosted.folder / "decks/party.csv").write_bytes(b"")
    waiting[0].continue_()
    expect(page.locator(".verdict").last).to_contain_text("party.pdf could not be made")
    expect(page.locator(".verdict").last).to_contain_text("the deck is empty")


def test_a_deck_that_is_uploaded_at_which_deck_gets_a_button(host, visit):
    hosted = host(table=told(open_table(), "Yogi Guru", "Ana", "Ben", "that's everyone"))
    page = visit(hosted, PHONE)
    choose(page, "Ways to play", "Choose a deck")
    page.wait_for_selector("[data-question='yogi.setup.deck']")
    choose(page, "For grown-ups")
    upload(page, "Our party.csv", DECK + b"green,Smile.\n")
    expect(page.locator(".files li")).to_have_count(1)
    tap(page, "Close")
    tap(page, "our party")
    expect(page.locator(".latest")).to_contain_text("2 cards")
