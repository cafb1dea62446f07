import asyncio
import http.client
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.screen import hosting
from tests.support.tables import open_table
from voice_host.frontends import screen
from voice_host.frontends.screen import sockets
from voice_host.frontends.screen.address import open_door
from voice_host.language.speech import Line
from voice_host.system.errors import BadInput, HostError

ROLL = {"text": "roll", "asked": 0}


def yakari():
    return open_table("yakari", "Mia,Tom")


@pytest.fixture
def local():
    with hosting(yakari()) as hosted:
        yield hosted


@pytest.fixture
def shared():
    with hosting(yakari(), "0.0.0.0:0") as hosted:
        yield hosted


def get(hosted, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(hosted.link).port, timeout=20)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def with_pages(hosted, count, scenario):
    async def run():
        async with aiohttp.ClientSession() as session, asyncio.timeout(30):
            pages = [await session.ws_connect(f"{hosted.link}live") for _ in range(count)]
            return await scenario(*pages)

    return asyncio.run(run())


async def picture_where(page, wanted):
    while not wanted(picture := await page.receive_json()):
        pass
    return picture


async def close_code(page):
    async for _ in page:
        pass
    return page.close_code


def test_by_default_it_is_on_loopback_with_no_token():
    with open_door("") as door:
        assert door.listener.getsockname()[0] == "127.0.0.1"
        assert urlsplit(door.links[0]).path == "/"


def test_a_second_host_finds_a_port_of_its_own():
    with open_door("") as first, open_door("") as second:
        assert first.links != second.links


@pytest.mark.parametrize("address", ["yogi", "70000", "-1", "localhost:", "a b:80", "1:2:3"])
def test_a_bad_address_gets_an_example(address):
    with pytest.raises(BadInput, match=r"0\.0\.0\.0:8642"), open_door(address):
        pass


def test_a_port_in_use_is_named(local):
    port = urlsplit(local.link).port
    with pytest.raises(HostError, match=f"Port {port} is in use"), open_door(str(port)):
        pass


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    with pytest.raises(HostError, match=r"segno.*\[screen\]"), screen.serve_screen(None, ""):
        pass


def test_the_command_prints_the_link_and_ends_with_its_input(tmp_path):
    command = [sys.executable, "-m", "voice_host", "play", "yakari", "--players", "Mia,Tom"]
    command += ["--screen", "--text", "--data-dir", str(tmp_path)]
    result = subprocess.run(command, input="roll\n", capture_output=True, text=True, timeout=60)
    assert result.returncode == 0
    assert result.stderr.startswith("The table screen is at http://127.0.0.1:")
    assert len(result.stderr.splitlines()) == 1


def test_the_page_may_load_only_its_own_files(local):
    assert get(local, "/").getheader("Content-Security-Policy").startswith("default-src 'self'")


@pytest.mark.parametrize("path", ["/server.py", "/..%2Fserver.py", "/art/..%2Fsun.svg", "/a/b"])
def test_nothing_else_is_served(local, path):
    assert get(local, path).status == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8642"}, 200),
        ({"Host": "[::1]:8642"}, 200),
        ({"Host": "games.example"}, 403),
        ({"Host": "127.0.0.1.games.example"}, 403),
        ({"Host": ""}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "http://games.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(local, headers, status):
    assert get(local, "/", **headers).status == status
    assert (get(local, "/live", **headers).status == 403) == (status == 403)


def test_on_the_network_everything_needs_the_token(shared):
    root = urlsplit(shared.link).path
    for path in ("", "main.js", "art/link.svg", "live"):
        assert get(shared, f"{root}{path}").status != 403
        for wrong in ("/", f"{root[:-2]}/", "/%C3%A9/"):
            assert get(shared, f"{wrong}{path}").status == 403
    assert get(shared, root.rstrip("/")).getheader("Location") == root
    assert get(shared, root, Host="games.example").status == 403


def test_each_run_has_a_new_token_shown_as_a_link_and_a_code(capsys):
    with open_door("0.0.0.0:0") as first, open_door("0.0.0.0:0") as second:
        first.announce(sys.stderr)
    shown = capsys.readouterr().err
    assert first.token != second.token
    assert f"/{first.token}/" in shown
    assert "█" in shown


def test_taps_on_two_screens_and_a_spoken_answer_make_one_move(local):
    asked = local.report.asked

    async def scenario(one, other):
        for page in (one, other):
            await page.send_json(ROLL | {"asked": asked})
        local.say("roll", asked)
        # A page's taps arrive in order, so once these are answered the rolls are dealt with.
        for page, text in ((one, "what can I say"), (other, "whose turn is it")):
            await page.send_json({"text": text, "asked": local.report.asked})
            await picture_where(page, lambda picture, text=text: text in str(picture["captions"]))

    with_pages(local, 2, scenario)
    assert local.report.state["rolls"] == 1


def test_table_talk_does_not_push_the_hosts_words_out():
    with hosting(open_table("yogi", "Ana,Ben")) as hosted:
        for number in range(40):
            hosted.say(f"and then we drove to number {number} for dinner")
        picture = with_pages(hosted, 1, lambda page: picture_where(page, lambda p: "39" in str(p)))
    assert [caption["kind"] for caption in picture["captions"]] == ["said", "ignored"]


@pytest.mark.parametrize(
    "message",
    ["{", "[]", '{"text": "roll"}', '{"text": 1, "asked": 0}', '{"text": "\\ud800", "asked": 0}']
    + [pytest.param(f'{{"text": "{"a" * n}", "asked": 0}}', id=str(n)) for n in (301, 5000)],
)
def test_a_bad_message_ends_only_its_own_connection(local, message):
    async def scenario(bad, good):
        await bad.send_str(message)
        assert await close_code(bad) in (1008, 1009)
        await good.send_json(ROLL | {"asked": local.report.asked})
        await picture_where(good, lambda picture: picture["state"]["rolls"] == 1)

    with_pages(local, 2, scenario)


def test_a_flood_of_taps_is_cut_off(local):
    async def scenario(page):
        for _ in range(200):
            await page.send_json({"text": "whose turn is it", "asked": 999})
        await close_code(page)

    with_pages(local, 1, scenario)
    assert 20 <= len(local.say("help")) < 100


def test_the_number_of_screens_is_bounded(local):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        with_pages(local, sockets.MAX_SCREENS + 1, None)


def test_a_stalled_screen_is_dropped_and_holds_nobody_up(local, monkeypatch):
    monkeypatch.setattr(sockets, "STALL_SECONDS", 1.5)
    place = urlsplit(local.link)
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect((place.hostname, place.port))
    stalled.sendall(
        f"GET /live HTTP/1.1\r\nHost: {place.netloc}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )

    async def scenario(page):
        # Speeches long enough to fill every buffer on the way to the stalled one.
        for number in range(20):
            speech = Line((f"{number}!" + "la " * 30_000,))
            local.loop._publish(replace(local.report, lines=(speech,)))
            await picture_where(page, lambda picture, n=number: f"{n}!" in str(picture))
        await asyncio.sleep(sockets.STALL_SECONDS)

    with stalled:
        with_pages(local, 1, scenario)
        stalled.settimeout(4)
        with suppress(ConnectionResetError):
            while stalled.recv(2**20):  # would time out if the connection were still open
                pass
