"""What opens from More."""

from playwright.sync_api import expect

from tests.support.scenes import told
from tests.support.screen import tap, write
from tests.support.tables import open_table
from voice_host.frontends.screen.pairing import renew_token

DECK = b"colour,text\ngreen,Keep one <b>thumb</b> up.\n"


def choose(page, *names):
    for name in ("More", *names):
        tap(page, name)


def test_players_come_go_and_are_renamed_and_a_card_is_swapped(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy", no_purple=True)
    hosted.say("draw a card", "draw a card")
    page = visit(hosted, (1920, 1080))
    first = hosted.report.state["cards"]["Ana"][0]["text"]
    choose(page, "Swap a card", "Ana")
    expect(page.locator(".seat").first).not_to_contain_text(first)
    for entry, name in ((("Somebody joins",), "Di"), (("Mend a name", "Ben"), "Bert")):
        choose(page, *entry)
        expect(page.get_by_role("textbox")).to_have_attribute("placeholder", "Type a name")
        write(page, name)
    choose(page, "Somebody leaves", "Cy")
    expect(page.locator(".seat h2")).to_have_text(["Ana", "Bert", "Di"])
    choose(page, "New game")
    tap(page, "yes")
    expect(page.locator(".lobby h2")).to_have_text("Let's play")


def test_teams_are_picked_before_the_game(host, visit):
    hosted = host()
    hosted.say("Yogi Guru", "Ana", "Ben", "Cy", "Di", "that's everyone")
    page = visit(hosted)
    choose(page, "Pick a team", "Ana", "Cy", "Done")
    expect(page.locator(".heard").last).to_contain_text("team")
    hosted.play_until(lambda report: report.state)
    assert hosted.report.state["players"] == ["Ana+Cy", "Ben+Di"]


def test_the_host_understands_every_tool_and_entry_of_the_menu(host, visit):
    page = visit(host())
    entries = page.evaluate(
        """async () => {
          const own = await import("./words.js");
          const games = ["yogi", "yakari"].map((game) => import(`./games/${game}/words.js`));
          const menus = (await Promise.all(games)).flatMap((words) => words.default.menu);
          return [...own.tools, ...own.menu, ...menus].map(({ intent, sentence, pick }) =>
            [intent, pick ? sentence(pick === "one" ? "Ana" : ["Ana", "Ben", "Cy"]) : sentence]);
        }"""
    )
    tables = [
        told(open_table(), "Yogi Guru", "Ana", "Ben", "Cy", "Di", "that's everyone"),
        open_table("yogi"),
        open_table("yakari", board="untracked"),
        open_table(),
    ]
    assert len(entries) > 15
    for intent, sentence in entries:
        where = [t.report.expectation for t in tables if intent in t.report.expectation.intents]
        understood = [
            tables[0].host.locale.understand(sentence, expected, near=False) for expected in where
        ]
        assert {meaning and meaning.intent for meaning in understood} == {intent}, sentence


def test_a_television_is_paired_once_by_the_code_that_share_shows(host, visit):
    hosted = host("yakari", "Mia,Tom", address="0.0.0.0:0")
    television = visit(hosted, path="/", until="#code")
    phone = visit(hosted)
    choose(phone, "Share")
    expect(phone.locator(".link")).to_contain_text(hosted.root)
    phone.locator("dialog img").evaluate("image => image.decode()")
    code = phone.locator(".typed").last.inner_text()
    for typed, shown in (("1", "That is not the code"), (code, "Mia, over to you")):
        television.get_by_role("textbox").fill(typed)
        tap(television, "Join")
        expect(television.locator("body")).to_contain_text(shown)
    visit(hosted, path="/")  # finds its own way in
    renew_token(hosted.folder)
    expect(television.get_by_role("heading", level=1)).to_have_text("Pair this screen")


def test_a_grown_up_uploads_a_deck_prints_it_and_watches_the_meter(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    page.on("dialog", lambda question: question.accept())
    choose(page, "For grown-ups")
    hosted.loop.level = -20.0
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "-20")

    def upload(data):
        file = {"name": "Our party.csv", "mimeType": "text/csv", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    upload(DECK.replace(b"green", b"<i>mauve"))
    expect(page.locator(".verdict")).to_contain_text("Our party.csv, row 2")
    expect(page.locator(".verdict")).to_contain_text("<i>mauve")
    for data, verdict in ((DECK, "1 green"), (DECK + b"green,Smile.\n", "2 green")):
        upload(data)
        expect(page.locator(".verdict")).to_contain_text(verdict)
    page.get_by_label("Paper").select_option("letter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Print").click()
    assert download.value.suggested_filename == "Our party.pdf"
    assert b"/MediaBox [0 0 612 792]" in download.value.path().read_bytes()
    tap(page, "Close")
    hosted.say("new game", "yes", "Yogi Guru", "yes")
    expect(page.locator(".lobby li")).to_have_count(2)
    choose(page, "Choose a deck")
    tap(page, "our party")
    expect(page.locator(".latest")).to_contain_text("2 cards")
    choose(page, "For grown-ups")
    tap(page, "Remove")
    expect(page.locator(".files li")).to_have_count(0)
    assert not list((hosted.folder / "decks").iterdir())
