"""The page beside live audio and its timers, with children who say nothing.

The room's clock stands still while a test looks at the page, so nothing here is timed.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import SimpleQueue

from playwright.sync_api import expect

from benchmarks.harness.tables import table_for
from benchmarks.room.simulated import SimulatedRoom
from tests.support.screen import PATIENCE, PHONE, Hosted, tap
from voice_host.frontends.screen import serve_screen
from voice_host.system.settings import Settings


class Clock:
    """Runs a simulated room's clock from the test's thread, which is the one that has the page."""

    def __init__(self):
        self._goals, self._reached = SimpleQueue(), SimpleQueue()

    def script(self, room):
        while goal := self._goals.get():
            deadline = room.monotonic() + 600
            while not goal() and room.monotonic() < deadline:
                yield 0.1
            self._reached.put(goal())

    def run_until(self, goal):
        self._goals.put(goal)
        assert self._reached.get(timeout=6 * PATIENCE)

    def stop(self):
        self._goals.put(None)


@contextmanager
def live(table, folder):
    clock = Clock()
    room = SimulatedRoom(table, clock.script)
    with serve_screen(room.loop, "0", folder) as link, ThreadPoolExecutor() as threads:
        hosted = Hosted(room.loop, link, folder)
        running = threads.submit(room.run, Settings(voice="system"))
        try:
            clock.run_until(lambda: room.reports)
            yield room, hosted, clock
        finally:
            clock.stop()
            running.result()


def test_the_page_follows_a_prompt_a_move_for_the_child_and_a_pause_in_an_empty_room(
    visit, tmp_path
):
    table = table_for("yakari", "Mia,Tom", preset="toddler")
    with live(table, tmp_path) as (room, hosted, clock):
        page = visit(hosted, PHONE)

        def time_out():
            before = len(room.reports)
            clock.run_until(lambda: len(room.reports) > before)
            assert room.reports[-1].heard is None
            expect(page.locator(".latest")).to_contain_text(room.reports[-1].say[-1])
            return room.reports[-1]

        prompt = time_out()
        assert prompt.state["rolls"] == 0
        expect(page.locator("#addressee")).to_contain_text("Mia")
        expect(page.get_by_role("button", name="roll")).to_be_enabled()

        # Her finger is on the die at the very moment when the host rolls for her.
        page.locator(".die .face").hover()
        page.mouse.down()
        moved = time_out()
        expect(page.get_by_role("button", name="roll")).to_be_enabled()
        page.mouse.up()
        expect(page.locator(".die img")).to_have_attribute(
            "src", f"art/{moved.state['rolled']}.svg"
        )
        expect(page.locator(".piece[data-place=start]")).to_have_count(1)
        tap(page, "Repeat")
        page.wait_for_selector(".heard", state="attached")
        assert hosted.report.state["rolls"] == 1

        clock.run_until(lambda: hosted.report.question == "paused")
        rolls = hosted.report.state["rolls"]
        expect(page.get_by_role("status")).to_have_text("Paused")
        page.locator("#choices .sign.resume").tap()
        tap(page, "roll")
        expect(page.locator(".heard").last).to_contain_text("roll")
        assert hosted.report.state["rolls"] == rolls + 1

        # After her tap, the timers run again, and begin with a prompt.
        assert time_out().state["rolls"] == rolls + 1
