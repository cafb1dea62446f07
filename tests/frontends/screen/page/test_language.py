from tests.frontends.screen.page.test_layout import faults
from tests.support.screen import tap
from tests.support.tables import open_table


def test_the_page_follows_the_spoken_language_and_german_fits(host, visit):
    hosted = host(table=open_table(), address="0.0.0.0:0")
    hosted.say("speak German")
    pairing = visit(hosted, (390, 664), path="/", until="#code")
    assert "Diesen Bildschirm verbinden" in pairing.inner_text("body")
    assert not faults(pairing)
    page = visit(hosted, (390, 664))
    hosted.say("sprich Englisch")
    page.wait_for_selector("html[lang=en]")
    tap(page, "More")
    tap(page, "Deutsch")
    page.wait_for_selector("html[lang=de]")
    hosted.say("Yakari", "Hannah und Maximilian", "das sind alle", "nein", "nein", "Hannah")
    page.get_by_role("img", name="Das Spielbrett").wait_for()
    assert not faults(page)
    tap(page, "Mehr")
    assert not faults(page)
