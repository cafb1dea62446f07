"""What opens from More."""

from playwright.sync_api import expect

from tests.support.scenes import holding, played, told
from tests.support.screen import PHONE, TABLET, choose, tap, write
from tests.support.tables import open_table, tell


def offered(page):
    return page.locator("#dialog-body button")


def test_players_come_go_and_are_renamed_and_a_card_is_swapped(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy", no_purple=True)
    hosted.say("draw a card", "draw a card")
    page = visit(hosted, (1920, 1080))
    first = hosted.report.state["cards"]["Ana"][0]["text"]
    choose(page, "Swap a card", "Ana", first)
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
    choose(page, "Ways to play", "Teams", "Pick a team", "Ana", "Cy", "Done")
    expect(page.locator(".heard").last).to_contain_text("team")
    hosted.play_until(lambda report: report.state)
    assert hosted.report.state["players"] == ["Ana+Cy", "Ben+Di"]


def test_any_of_a_players_cards_can_be_picked_for_a_swap(host, visit):
    table = open_table("yogi", "Ana,Ben", no_purple=True, language="de")
    hosted = host(table=played(table, holding(6, "yogi.turn")))
    first, second, third = (card["text"] for card in hosted.report.state["cards"]["Ana"])
    page = visit(hosted, PHONE)
    choose(page, "Karte tauschen", "Ana", second)
    expect(page.locator("main")).not_to_contain_text(second)
    assert {first, third} < {card["text"] for card in hosted.report.state["cards"]["Ana"]}


def test_a_list_offers_only_the_players_to_whom_it_applies(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy,Di", no_purple=True)
    hosted.say("draw a card", "draw a card", "Ben is out", "yes")
    page = visit(hosted, TABLET)
    tap(page, "More")
    for entry, players in {
        "Somebody is out": ["Ana", "Cy", "Di"],
        "Somebody is back in": ["Ben"],
        "Swap a card": ["Ana"],
    }.items():
        tap(page, entry)
        expect(offered(page)).to_have_text(players)
        tap(page, "Back")
    hosted.say("Cy is out", "yes", "Di is out", "yes", "Ben is leaving")
    expect(offered(page).filter(has_text="Swap a card")).to_have_count(0)
    for entry, players in {
        "Somebody leaves": ["Ana", "Cy", "Di"],
        "Somebody is back in": ["Cy", "Di"],
    }.items():
        tap(page, entry)
        expect(offered(page)).to_have_text(players)
        tap(page, "Back")


def test_after_a_game_with_the_box_taps_lead_to_the_screen_and_another_preset(host, visit):
    table = told(open_table(), "Yakari", "Mia", "Tom", "that's everyone", "no", "yes")
    assert played(table, lambda report: report.state).report.state["board"] is None
    hosted = host(table=told(table, "let's play Yakari", "yes", "yes"))
    page = visit(hosted, PHONE)
    for path in (("Board on the screen",), ("For which age", "Toddlers, up to 3")):
        asked = page.locator(".latest").get_attribute("data-key")
        for name in ("Ways to play", *path):
            tap(page, name)
        expect(page.locator(".latest")).not_to_have_attribute("data-key", asked)
    tap(page, "Mia")
    expect(page.locator(".piece")).to_have_count(2)


def test_somebody_is_unwell_and_one_tap_goes_on(host, visit):
    hosted = host("yakari", language="de")
    question = hosted.report.question
    page = visit(hosted, PHONE)
    choose(page, "Jemandem geht es schlecht")
    page.wait_for_selector("#banner[data-kind=paused]")
    assert hosted.loop.table.conversation.unwell
    expect(page.locator(".latest")).to_contain_text(hosted.report.say[0])
    page.locator("#choices button:has(.sign.resume)").tap()
    page.wait_for_selector(f"#choices[data-question='{question}']")


def test_an_earlier_game_comes_back(host, visit):
    table = played(open_table("yogi", no_purple=True), holding(2, "yogi.turn"))
    cards = table.report.state["cards"]
    tell(table, "let's play Yakari", "yes")
    hosted = host(table=played(table, lambda report: report.question.startswith("yakari.symbol")))
    page = visit(hosted, TABLET)
    choose(page, "An earlier game")
    tap(page, "yes")
    expect(page.locator(".seat li")).to_have_count(2)
    assert hosted.report.state["cards"] == cards


def test_cancel_ends_a_side_question_and_shows_only_then(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted, PHONE)
    choose(page, "Somebody joins")
    page.wait_for_selector("#choices[data-question=newcomer]")
    tap(page, "Cancel")
    page.wait_for_selector("#choices[data-question='yogi.turn']")
    expect(page.get_by_role("button", name="Cancel")).to_have_count(0)
    assert hosted.report.state["players"] == ["Ana", "Ben"]


def test_seats_absence_and_the_finale_go_by_tap(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy", no_purple=True)
    page = visit(hosted, TABLET)
    choose(page, "At the table", "Seats", "Two swap seats", "Ben", "Cy")
    expect(page.locator(".seat h2")).to_have_text(["Ana", "Cy", "Ben"])
    choose(page, "At the table", "Somebody steps away", "Ben")
    expect(page.locator(".seat").last).to_contain_text("Away")
    choose(page, "Change the pace", "Last round")
    expect(page.locator(".heard").last).to_contain_text("last round")
    hosted.say("draw a card", "draw a card")
    tap(page, "count us down")
    tap(page, "nobody slipped")
    expect(page.locator(".notice h2")).to_contain_text("Ana and Cy")
