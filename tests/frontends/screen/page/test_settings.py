from playwright.sync_api import expect

from tests.frontends.screen.page.test_layout import faults
from tests.support.screen import PHONE, choose, tap
from tests.support.settings import FakeRoom
from tests.support.tables import open_table
from voice_host.system.settings import load_settings


def test_a_grown_up_sets_the_host_up_from_a_phone(host, visit):
    hosted = host(table=open_table())
    room, hosted.loop.level = FakeRoom(), -60.0
    hosted.loop.room = room
    page = visit(hosted, PHONE)
    dialog = page.get_by_role("dialog")
    choose(page, "For grown-ups")
    tap(page, "Settings")
    expect(dialog).to_contain_text("In use: Speakerphone")
    plugged_in = "<b>Box</b> with a very long name, as USB devices have: Audio"
    room.offered["speaker"].append(plugged_in)
    page.get_by_label("Speaker", exact=True).select_option(plugged_in)
    expect(dialog).to_contain_text(f"In use: {plugged_in}")
    page.locator("#dialog-body").evaluate("body => body.scrollTo(0, 0)")
    assert not faults(page)
    for room.level, verdict in ((-20, "hears you well"), (-50, "faint"), (-90, "muted")):
        tap(page, "Test the microphone")
        expect(dialog).to_contain_text(verdict)
    page.get_by_label("Never louder than").fill("0.5")
    expect(page.get_by_label("Volume")).to_have_value("0.5")
    page.get_by_label("Voice").select_option("system")
    page.get_by_label("Language").select_option("de")
    page.wait_for_selector("html[lang=de]")
    saved = load_settings(hosted.folder)
    assert (saved.speaker, saved.max_volume, saved.voice) == (plugged_in, 0.5, "system")
    assert room.voice == "system"
