"""A real screen server beside the live driver, with its recognizer, its voice and its timers."""

import asyncio

from benchmarks.room.simulated import SimulatedRoom
from tests.support.room import spoken
from tests.support.scenes import told
from tests.support.screen import PATIENCE, Hosted, picture_where, with_pages
from tests.support.tables import open_table
from voice_host.frontends.screen import serve_screen
from voice_host.system.settings import Settings


def play(table, script, folder):
    """`script(room, hosted)` yields seconds, and the room's clock stands still in between."""

    def once_served(room):
        yield from script(room, hosted)

    room = SimulatedRoom(table, once_served)
    with serve_screen(room.loop, "0", folder) as link:
        hosted = Hosted(room.loop, link, folder)
        room.run(Settings(voice="system"))


def tap(hosted, text, asked=None):
    async def scenario(page):
        before = await picture_where(page, lambda picture: picture["question"])
        await page.send_json({"type": "tap", "text": text, "asked": asked})
        await picture_where(page, lambda picture: picture["captions"] != before["captions"])

    with_pages(hosted, 1, scenario)


def type_a_letter(hosted):
    async def scenario(page):
        await page.send_json({"type": "typing"})
        assert await asyncio.to_thread(hosted.loop.typing.wait, PATIENCE)

    with_pages(hosted, 1, scenario)


def test_no_time_out_comes_while_somebody_types_and_one_does_afterwards(tmp_path):
    def script(room, hosted):
        yield from room.until_the_host_is_done()
        wait = room.reports[-1].wait
        for _ in range(3):
            type_a_letter(hosted)
            yield wait / 2
        assert len(room.reports) == 1
        tap(hosted, "Maximilian")
        yield from room.until_the_host_is_done()
        yield wait + 1
        assert [report.heard for report in room.reports[1:]] == ["Maximilian", None]

    play(told(open_table(), "Yogi Guru"), script, tmp_path)


def test_a_tap_overtakes_a_spoken_answer_and_the_meter_shows_the_voice(tmp_path):
    def script(room, hosted):
        yield from room.until_the_host_is_done(0.5)
        quiet = hosted.request("GET", "/level").body
        seconds = room.say(0.4 * spoken("Draw a card."))
        yield seconds / 2
        assert hosted.request("GET", "/level").body > -30 > -60 > quiet
        tap(hosted, "draw a card", room.reports[-1].asked)
        yield seconds
        yield from room.until_the_host_is_done(1)
        assert room.reports[-1].state["turn"] == "Ben"
        yield room.say(0.4 * spoken("Draw a card.")) + 2
        assert room.reports[-1].state["turn"] == "Cy"

    play(told(open_table("yogi", no_purple=True), "whose turn is it"), script, tmp_path)
