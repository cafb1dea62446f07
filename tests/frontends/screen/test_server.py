import asyncio
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from tests.support.screen import hosting, picture_where, with_pages
from tests.support.tables import open_table
from voice_host.frontends import screen
from voice_host.frontends.screen import server, sockets
from voice_host.frontends.screen.address import open_door
from voice_host.language.speech import Line
from voice_host.system.errors import BadInput, HostError

ROLL = {"type": "tap", "text": "roll", "asked": 0}


def yakari():
    return open_table("yakari", "Mia,Tom")


@pytest.fixture
def local():
    with hosting(yakari()) as hosted:
        yield hosted


def get(hosted, path, **headers):
    return hosted.request("GET", path, **headers)


async def close_code(page):
    async for _ in page:
        pass
    return page.close_code


def test_by_default_it_is_on_loopback_with_no_token(tmp_path):
    with open_door("", tmp_path) as door:
        assert door.listener.getsockname()[0] == "127.0.0.1"
        assert urlsplit(door.links()[0]).path == "/"
    assert not list(tmp_path.iterdir())


def test_a_second_host_finds_a_port_of_its_own(tmp_path):
    with open_door("", tmp_path) as first, open_door("", tmp_path) as second:
        assert first.port != second.port


@pytest.mark.parametrize("address", ["yogi", "70000", "-1", "localhost:", "a b:80", "1:2:3"])
def test_a_bad_address_gets_an_example(address, tmp_path):
    with pytest.raises(BadInput, match=r"0\.0\.0\.0:8642"), open_door(address, tmp_path):
        pass


def test_a_port_in_use_is_named(local, tmp_path):
    port = urlsplit(local.link).port
    with pytest.raises(HostError, match=f"Port {port} is in use"), open_door(str(port), tmp_path):
        pass


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    with pytest.raises(HostError, match=r"segno.*\[screen\]"), screen.serve_screen(None, "", None):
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


def test_taps_on_two_screens_and_a_spoken_answer_make_one_move(local):
    asked = local.report.asked

    async def scenario(one, other):
        for page in (one, other):
            await page.send_json(ROLL | {"asked": asked})
        local.say("roll", asked=asked)
        # A page's taps arrive in order, so once these are answered the rolls are dealt with.
        for page, text in ((one, "what can I say"), (other, "whose turn is it")):
            await page.send_json({"type": "tap", "text": text, "asked": local.report.asked})
            await picture_where(page, lambda picture, text=text: text in str(picture["captions"]))

    with_pages(local, 2, scenario)
    assert local.report.state["rolls"] == 1


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[]",
        '{"text": "roll"}',
        '{"type": "tap", "text": 1}',
        '{"type": "tap", "text": "\\ud800"}',
    ]
    + [pytest.param(f'{{"type": "tap", "text": "{"a" * n}"}}', id=str(n)) for n in (301, 5000)],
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
            await page.send_json({"type": "tap", "text": "whose turn is it", "asked": 999})
        await close_code(page)

    with_pages(local, 1, scenario)
    assert 20 <= len(local.say("help")) < 100


def test_names_from_two_screens_at_once_are_both_seated():
    async def scenario(one, other):
        await one.send_json({"type": "tap", "text": "Ana"})
        await other.send_json({"type": "tap", "text": "Ben"})
        return await picture_where(one, lambda picture: len(picture["players"]) == 2)

    with hosting(open_table()) as hosted:
        hosted.say("Yogi Guru")
        assert sorted(with_pages(hosted, 2, scenario)["players"]) == ["Ana", "Ben"]


def test_the_number_of_screens_is_bounded(local, monkeypatch):
    monkeypatch.setattr(sockets, "MAX_SCREENS", 3)
    monkeypatch.setattr(sockets, "MUTE_SECONDS", 600)

    async def scenario(*pages):
        for number, page in enumerate(pages):
            await page.send_json({"type": "tap", "text": f"hello {number}"})
            await picture_where(page, lambda picture, n=number: f"hello {n}" in str(picture))
        return get(local, "/live").status

    assert with_pages(local, 3, scenario) == 503


def handshake(hosted):
    return (
        f"GET /live HTTP/1.1\r\nHost: 127.0.0.1:{hosted.port}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )


def drain(connection):
    """Times out if the connection is still open."""
    with suppress(ConnectionResetError):
        while connection.recv(2**20):
            pass


@pytest.mark.parametrize("kind", ["silent", "half a request", "a screen that never answers"])
def test_mute_connections_make_way_for_a_real_screen(local, monkeypatch, kind):
    monkeypatch.setattr(sockets, "GONE_SECONDS", 600)
    opening = {"silent": b"", "half a request": b"GET / HT"}.get(kind, handshake(local))

    async def scenario(page):
        await page.send_json(ROLL | {"asked": local.report.asked})
        await picture_where(page, lambda picture: picture["state"]["rolls"] == 1)

    with ExitStack() as stack:
        mute = []
        for _ in range(server.MAX_CONNECTIONS + sockets.MAX_SCREENS):
            mute.append(stack.enter_context(socket.create_connection(("127.0.0.1", local.port), 4)))
            mute[-1].sendall(opening)
            assert get(local, "/lotus.svg").status == 200
        with_pages(local, 1, scenario)
        drain(mute[0])


def test_a_stalled_screen_is_dropped_and_holds_nobody_up(local, monkeypatch):
    monkeypatch.setattr(sockets, "STALL_SECONDS", 1.5)
    place = urlsplit(local.link)
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect((place.hostname, place.port))
    stalled.sendall(handshake(local))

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
        drain(stalled)
