"""Pairing, finding the host again, and staying awake for it."""

from playwright.sync_api import expect

from tests.support.scenes import told
from tests.support.screen import PHONE, TABLET, choose, hosting, tap
from tests.support.tables import open_table
from voice_host.frontends.screen.pairing import renew_token

PLAIN_HTTP = "delete Navigator.prototype.wakeLock"  # which a browser has on loopback even so
IS_PLAYING = """() => {
  const video = document.querySelector("video");
  return video && !video.paused && video.videoWidth > 0;
}"""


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


def test_a_browser_follows_the_host_from_loopback_to_the_network_and_back(visit, tmp_path):
    table = open_table("yogi")
    with hosting(table, "0", tmp_path) as local:
        page = visit(local)
    page.evaluate("localStorage.setItem('path', '/')")  # as the pages of earlier releases did
    loads = []
    page.on("domcontentloaded", lambda page: loads.append(page.url))
    with hosting(table, f"0.0.0.0:{local.port}", tmp_path) as shared:
        page.wait_for_selector("#code")
        page.get_by_role("textbox").fill(shared.ask_for_code())
        tap(page, "Join")
        page.wait_for_selector(".caption.latest")
        assert loads == [f"{shared.address}/", shared.link]
    with hosting(table, str(local.port), tmp_path) as local:
        page.wait_for_url(local.link)
        page.wait_for_selector(".caption.latest")


def test_a_new_screen_sees_the_question_beside_the_notice_of_its_arrival(host, visit):
    hosted = host(table=told(open_table(), "Yogi Guru"), address="0.0.0.0:0")
    question = hosted.report.say[-1]
    page = visit(hosted, PHONE, until=".caption.notice")
    expect(page.locator(".latest")).to_contain_text(question)


def test_over_plain_http_a_video_keeps_the_tablet_awake_until_the_host_stops(host, visit):
    hosted = host("yogi")
    page = visit(hosted, TABLET)
    assert page.locator("video").count() == 0
    page.add_init_script(PLAIN_HTTP)
    page.reload()
    page.wait_for_function(IS_PLAYING)
    page.evaluate("navigator.audioSession = {}")  # as in Safari, which wants sound as well
    tap(page, "Repeat")
    page.wait_for_function(IS_PLAYING)
    assert page.locator("video").evaluate("v => !v.muted && v.srcObject.getAudioTracks().length")
    hosted.say("stop the game", "yes")
    expect(page.locator("video")).to_have_count(0)
