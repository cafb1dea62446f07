from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.screen import PATIENCE, hosting, launch_chromium
from tests.support.tables import open_table

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="package")
def context():
    """Not for the whole session: while Playwright runs, no other test could use asyncio."""
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        context = browser.new_context(reduced_motion="reduce", has_touch=True)
        context.add_init_script(path=Path(__file__).with_name("guard_timer.js"))
        context.set_default_timeout(2000 * PATIENCE)
        yield context
        browser.close()


@pytest.fixture
def host():
    with ExitStack() as stack:

        def host(*game, address="0", table=None, **options):
            return stack.enter_context(hosting(table or open_table(*game, **options), address))

        yield host


@pytest.fixture
def visit(context):
    """Fails the test if a page has an error, or asks any other server for anything."""
    faults = []

    def visit(hosted, size=None, path=None, until=".caption.latest"):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith(hosted.address) or faults.append(r.url))
        if size:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(hosted.address + (path or hosted.root))
        page.wait_for_selector(until)
        return page

    yield visit
    for page in context.pages:
        page.close()
    assert not faults
