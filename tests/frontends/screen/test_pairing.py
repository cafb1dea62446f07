import io
import json
import stat

import pytest

from tests.support.lines import says
from tests.support.screen import code_in, hosting, with_pages
from tests.support.tables import json_lines, open_table, run, said
from voice_host.frontends.screen import address, pairing
from voice_host.frontends.screen.address import open_door
from voice_host.frontends.screen.directions import announce
from voice_host.frontends.screen.pairing import FILE_NAME, GUESSES, KEY_FILE_NAME, Pairing
from voice_host.table.assembly import load_host

NETWORK = "0.0.0.0:0"


@pytest.fixture
def shared():
    with hosting(open_table("yakari", "Mia,Tom"), NETWORK) as hosted:
        yield hosted


def redeem(hosted, code):
    return hosted.request("POST", "/pair", code).body


def test_on_the_network_everything_needs_the_token(shared):
    root = shared.root
    for path in ("main.js", "art/link.svg", "live", "level", "uploads", "sheets"):
        assert shared.request("GET", f"{root}{path}").status != 403
        for wrong in ("/", "/pair/", f"{root[:-2]}/", "/%C3%A9/"):
            assert shared.request("GET", f"{wrong}{path}").status == 403
    for wrong in ("/", "/pair/"):
        assert shared.request("POST", f"{wrong}invitation").status == 403
        assert shared.request("PUT", f"{wrong}uploads/yogi?name=a.csv", "x").status == 403
    assert shared.request("GET", root.rstrip("/")).getheader("Location") == root
    assert shared.request("GET", root, Host="games.example").status == 403
    assert root.strip("/").encode() not in shared.request("GET", "/").body


def test_the_token_outlasts_the_host_and_only_its_owner_can_read_it(tmp_path):
    token, path = Pairing(tmp_path / "new").token, tmp_path / "new" / FILE_NAME
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    assert Pairing(tmp_path / "new").token == token != Pairing(tmp_path).token
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert {each.name for each in path.parent.iterdir()} == {FILE_NAME, KEY_FILE_NAME}


@pytest.mark.parametrize("content", [b"", b"pair\n", b"\xff\xfe\x00", b"a/b/c/d/e/f/g/h/"])
def test_a_damaged_token_is_replaced(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    token = Pairing(tmp_path).token
    assert len(token) == 16 and token.isalnum()
    assert Pairing(tmp_path).token == token


def test_a_folder_that_cannot_be_written_costs_only_the_lasting(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert len(Pairing(tmp_path / "file").token) == 16
    assert "paired again after a restart" in caplog.text


def test_unpair_shuts_out_the_screens_of_a_running_host(shared):
    code = shared.ask_for_code()

    async def scenario(page):
        assert run("unpair", "--data-dir", shared.folder).returncode == 0
        async for _ in page:  # until the host hangs up
            pass

    with_pages(shared, 1, scenario)
    assert shared.request("GET", shared.root).status == 403
    assert redeem(shared, code) == {"refusal": "over"}
    path = redeem(shared, shared.ask_for_code())["path"]
    assert path != shared.root and shared.request("GET", path).status == 200


def test_a_code_takes_few_guesses_however_often_it_is_asked_for(shared):
    code = shared.ask_for_code()
    for _ in range(GUESSES - 1):
        assert redeem(shared, "12345") == {"refusal": "wrong"}
        assert shared.ask_for_code() == code
    assert redeem(shared, f" {code[:3]}-{code[3:]}") == {"path": shared.root}
    assert redeem(shared, b"\xff") == redeem(shared, code) == {"refusal": "over"}
    assert redeem(shared, shared.ask_for_code()) == {"path": shared.root}


def test_there_is_no_code_before_one_is_asked_for_or_after_its_time(tmp_path, monkeypatch):
    paired, clock = Pairing(tmp_path), [0.0]
    monkeypatch.setattr(pairing, "monotonic", lambda: clock[0])
    assert not paired.redeem("")
    code = paired.code()
    clock[0] = 599
    assert paired.redeem(code) == paired.token
    clock[0] = 601
    assert not paired.redeem(code)


def test_a_terminal_gets_the_link_and_a_code_but_a_log_gets_neither(tmp_path):
    terminal, log = io.StringIO(), io.StringIO()
    with open_door(NETWORK, tmp_path) as door:
        announce(door, log, is_log=True)
        assert not door.pairing.is_open
        announce(door, terminal, is_log=False)
    assert f":{door.port}" in log.getvalue() and door.pairing.token not in log.getvalue()
    assert f"/{door.pairing.token}/" in terminal.getvalue()
    assert door.pairing.code() in terminal.getvalue()


def test_a_resting_host_says_where_the_screen_is_once_it_has_a_network(monkeypatch):
    addresses, reports = [], []
    monkeypatch.setattr(address, "_network_addresses", lambda: addresses)
    with hosting(open_table(host=load_host(always_on=True)), NETWORK) as hosted:
        hosted.loop.watch(reports.append)
        hosted.say("where is the screen", "hm")
        assert says(reports[-2], "notice.screen.no_network")
        addresses.append("192.168.1.20")
        hosted.say("Where's the screen?", "hm")
        assert says(reports[-2], "notice.screen.address", host="192 dot 168 dot 1 dot 20")
        assert redeem(hosted, code_in(said(reports[-2]))) == {"path": hosted.root}
        assert hosted.report.question == "resting"


@pytest.mark.parametrize(("taken", "answer"), [(False, "on this computer only"), (True, "")])
def test_the_setting_serves_the_screen_and_a_taken_port_stops_no_game(tmp_path, taken, answer):
    with open_door("0", tmp_path) as other:
        (tmp_path / "settings.toml").write_text(f"screen = {other.port * taken}")
        game = ("play", "yogi", "--players", "Ana,Ben", "--text", "--json", "--data-dir", tmp_path)
        result = run(*game, typed=["where is the screen"])
    lines = json_lines(result)
    assert lines[1]["intent"] == (None if taken else "where_screen")
    assert answer in json.dumps(lines[-1]["say"])
    assert (b"Going on without the screen" in result.stderr) == taken
