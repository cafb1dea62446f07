"""The host on one computer, and a screen or Home Assistant on another."""

import json
import sys

from tests.support.network import two_computers
from tests.support.screen import code_in

__all__ = ["two_computers"]

# Pairs if it is given a code, draws a card, and prints its link and the number of cards in force.
SCREEN = """
import asyncio, sys, aiohttp

async def main(link, code=None):
    async with aiohttp.ClientSession() as session:
        if code:
            assert (await session.get(f"{link}/live")).status == 403
            link += (await (await session.post(f"{link}/pair", data=code)).json())["path"]
        page = await session.ws_connect(f"{link}live")
        while (asked := (await page.receive_json()).get("asked")) is None:
            pass
        await page.send_json({"type": "tap", "text": "draw a card", "asked": asked})
        while (picture := await page.receive_json())["asked"] == asked:
            pass
        print(link, sum(map(len, picture["state"]["cards"].values())))

asyncio.run(main(*sys.argv[1:]))
"""

# Looks for a Wyoming server, and prints its address and the kind of its answer to `describe`.
HOME_ASSISTANT = """
import asyncio, queue, zeroconf
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe

KIND, names, finder = "_wyoming._tcp.local.", queue.Queue(), zeroconf.Zeroconf()
zeroconf.ServiceBrowser(finder, KIND, handlers=[lambda name, **_: names.put(name)])
found = finder.get_service_info(KIND, names.get(timeout=120), timeout=30_000)

async def describe(address):
    async with AsyncTcpClient(address, found.port) as client:
        await client.write_event(Describe().event())
        print(address, found.port, (await client.read_event()).type)

asyncio.run(describe(*found.parsed_addresses()))
"""


def test_a_screen_is_paired_by_voice_and_still_is_after_a_power_cut(two_computers, tmp_path):
    speaker, television = two_computers
    (tmp_path / "settings.toml").write_text("screen = true")
    play = ("-m", "voice_host", "play", "--text", "--json", "--data-dir", tmp_path)
    with speaker.python(*play, "yogi", "--players", "Ana,Ben", "--no-purple") as host:
        print("where is the screen", file=host.stdin)
        *_, directions = (" ".join(json.loads(host.stdout.readline())["say"]) for _ in range(3))
        assert "192 dot 168 dot 77 dot 1, colon, 8 6, 4 2" in directions
        address, code = f"http://{speaker.address}:8642", code_in(directions)
        link, cards = television.run(sys.executable, "-c", SCREEN, address, code).split()
        assert cards == "1"
    with speaker.python(*play, "--resume") as host:
        assert host.stdout.readline()
        assert television.run(sys.executable, "-c", SCREEN, link).split() == [link, "2"]


def test_home_assistant_finds_a_host_that_started_before_the_network(two_computers, tmp_path):
    speaker, home_assistant = two_computers
    speaker.run("ip", "link", "set", "cable", "down")
    serve = ("-m", "voice_host", "wyoming", "--uri", "tcp://0.0.0.0:10500", "--data-dir", tmp_path)
    with speaker.python(*serve) as host:
        assert any("Still trying" in line for line in host.stderr)
        speaker.run("ip", "link", "set", "cable", "up")
        speaker.run("ip", "route", "add", "default", "dev", "cable")
        found = home_assistant.run(sys.executable, "-c", HOME_ASSISTANT)
    assert found.split() == [speaker.address, "10500", "info"]
