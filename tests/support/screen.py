"""A real table behind a real screen server, with the test in the microphone's place."""

import asyncio
import http.client
import json
import re
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

import aiohttp

from voice_host.dialogue.events import Typed
from voice_host.frontends.loop import Loop
from voice_host.frontends.screen import serve_screen

PATIENCE = 40  # seconds
PHONE, TABLET = (390, 664), (1024, 768)


class Hosted:
    def __init__(self, loop, link, folder):
        self.loop = loop
        self.folder = folder
        self.port, self.root = urlsplit(link).port, urlsplit(link).path
        self.address = f"http://127.0.0.1:{self.port}"  # even if it is open to the network
        self.link = self.address + self.root
        self._reports = SimpleQueue()
        loop.watch(self._reports.put)

    @property
    def report(self):
        return self.loop.table.report

    def say(self, *lines, asked=None):
        """Returns every report since the last call, up to the one for the last of these lines."""
        for text in lines:
            # A copy, told by its identity from a tap that had the same words.
            self.loop.post(event := Typed(text.encode().decode(), asked))
        reports = [self._reports.get(timeout=PATIENCE)]
        while reports[-1].heard is not event.text:
            reports.append(self._reports.get(timeout=PATIENCE))
        return reports

    def request(self, method, path, body=None, **headers):
        """The response has its `body`, which is decoded if it is JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=6 * PATIENCE)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        if "json" in response.getheader("Content-Type", ""):
            response.body = json.loads(response.body)
        connection.close()
        return response

    def ask_for_code(self):
        self.say("where is the screen")
        directions = " ".join(self._reports.get(timeout=PATIENCE).say)
        return code_in(directions)

    def play_until(self, reached, turns=2000):
        for _ in range(turns):
            if reached(self.report):
                return
            self.say(self.report.choices[0])
        raise AssertionError("the game never got there")


def code_in(directions):
    return re.sub(r"\D", "", re.search(r"code: ([\d, ]+)", directions)[1])


@contextmanager
def hosting(table, address="0", folder=None):
    loop = Loop(table)
    with ExitStack() as stack:
        folder = folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        table.host = replace(table.host.in_folder(str(folder)), screen=True)
        link = stack.enter_context(serve_screen(loop, address, folder))
        hosted = Hosted(loop, link, folder)
        loop.begin()
        thread = Thread(target=loop.run)
        thread.start()
        try:
            yield hosted
        finally:
            loop.stop()
            thread.join()


def with_pages(hosted, count, scenario):
    """Runs a coroutine function, which gets that many web sockets."""

    async def run():
        async with aiohttp.ClientSession() as session, asyncio.timeout(3 * PATIENCE):
            pages = [await session.ws_connect(f"{hosted.link}live") for _ in range(count)]
            return await scenario(*pages)

    return asyncio.run(run())


async def picture_where(page, wanted):
    while not wanted(picture := await page.receive_json()):
        pass
    return picture


def launch_chromium(playwright):
    # The headless shell comes first, as it builds no window and toolbar for each page.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, programs)), None)
    assert path, "The screen's tests need Chromium on the PATH: sudo apt install chromium"
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-quic", "--disable-gpu"]
    )


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, *names):
    """From the menu."""
    tap(page, "Mehr" if page.locator("html[lang=de]").count() else "More")
    for name in names:
        page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def write(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")
    page.locator(".heard", has_text=text).last.wait_for(state="attached")
