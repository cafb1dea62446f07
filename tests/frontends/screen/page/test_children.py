"""What a child who cannot read sees of Yakari."""

from playwright.sync_api import expect

from tests.frontends.screen.page.test_layout import faults
from tests.support.scenes import played
from tests.support.screen import PHONE, tap
from tests.support.tables import open_table


def test_a_picture_leads_out_of_a_pause(host, visit):
    page = visit(host("yakari", "Mia,Tom"), PHONE)
    tap(page, "Pause")
    page.locator("#choices .sign.resume").tap()
    expect(page.locator("#choices")).to_have_attribute("data-question", "yakari.roll")


def test_yakaris_roll_shows_on_his_die_and_the_childs_on_hers(host, visit):
    hosted = host("yakari", "Mia", preset="toddler", die="real")
    page = visit(hosted, PHONE)
    expect(page.locator(".rivals .face img")).to_have_count(0)
    tap(page, "feather")
    expect(page.locator(".die:not(.rivals) img")).to_have_attribute("src", "art/feather.svg")
    state = hosted.report.state
    symbol = state["board"]["track"][state["pieces"]["Yakari"][0]]
    assert symbol != "feather"
    expect(page.locator(".rivals .face img")).to_have_attribute("src", f"art/{symbol}.svg")
    assert not faults(page)
    tap(page, "Undo")
    expect(page.locator(".die img")).to_have_count(0)


def test_a_toddler_who_comes_second_sees_no_winner(host, visit):
    tables = (open_table("yakari", "Mia", preset="toddler", seed=seed) for seed in range(50))
    decided = (played(table, lambda report: report.state["winners"]) for table in tables)
    hosted = host(table=next(t for t in decided if t.report.state["winners"] == ["Yakari"]))
    page = visit(hosted, PHONE)
    expect(page.locator(".rider .tag")).to_have_text(["Home"])
    hosted.play_until(lambda report: report.question == "rematch")
    expect(page.locator(".rider[aria-current] .tag")).to_have_text(["Home", "Home"])
    expect(page.locator("#banner")).to_have_text("Everyone is home!")
