"""Uploading decks, and downloading sheets."""

from urllib.parse import urlencode

import pytest

from tests.support.screen import hosting
from tests.support.tables import open_table, run
from voice_host.frontends.screen import uploads
from voice_host.system.userfiles import MAX_BYTES

DECK = b"colour,text\ngreen,Keep one thumb up.\n"


@pytest.fixture
def hosted(tmp_path):
    with hosting(open_table(), folder=tmp_path / "data") as hosted:
        yield hosted


def upload(hosted, name, data=DECK, **query):
    return hosted.request("PUT", f"/uploads/yogi?{urlencode({'name': name, **query})}", data).body


def kept(hosted):
    files = (path for path in hosted.folder.parent.rglob("*") if path.is_file())
    return {path.relative_to(hosted.folder).as_posix(): path.read_bytes() for path in files}


def test_a_deck_is_kept_as_it_came(hosted):
    data = "Farbe;Text\r\ngrün;Grüß die Küche.\r\n".encode("utf-16")
    assert upload(hosted, "Küche 2.CSV", data)["outcome"] == "kept"
    assert kept(hosted) == {"decks/Küche 2.CSV": data}
    files = hosted.request("GET", "/uploads").body["yogi"]["files"]
    assert files == [{"name": "Küche 2.CSV", "language": "de"}]


def test_a_german_host_refuses_in_german(tmp_path):
    with hosting(open_table(language="de"), folder=tmp_path) as hosted:
        reply = upload(hosted, "leer.csv", b"")
    assert reply["outcome"] == "refused" and "ist leer" in reply["remarks"][0]


def test_a_refusal_is_in_the_words_of_check(hosted, tmp_path_factory, monkeypatch):
    data = DECK + b"mauve,Hop.\npurple,No blank here.\n"
    monkeypatch.chdir(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    (elsewhere / "bad.csv").write_bytes(data)
    problems = run("check", "bad.csv").stderr.decode().removeprefix("voice-host: ").splitlines()
    assert len(problems) == 3
    assert upload(hosted, "bad.csv", data) == {"outcome": "refused", "remarks": problems}
    assert not kept(hosted)


@pytest.mark.parametrize(
    ("name", "data", "remark"),
    [
        ("big.csv", b"x" * (3 * MAX_BYTES), "big.csv: the file is over 1 MB"),
        ("empty.csv", b"", "empty.csv: the deck is empty"),
        ("board.yaml", b"track: [sun]\n", "cards"),
        ("torn.xlsx", b"PK\x03\x04 and no more", "torn.xlsx"),
    ],
    ids=["big", "empty", "board", "torn"],
)
def test_a_bad_file_is_named_with_its_fault_and_not_kept(hosted, name, data, remark):
    reply = upload(hosted, name, data)
    assert reply["outcome"] == "refused" and remark in reply["remarks"][0]
    assert not kept(hosted)


def test_a_name_is_never_a_path(hosted):
    for name in (
        "",
        "../a.csv",
        "a/b.csv",
        "..\\a.csv",
        ".csv",
        "~a.csv",
        "a\0.csv",
        "é" * 99 + ".csv",
    ):
        assert upload(hosted, name)["outcome"] == "name"
    assert upload(hosted, "settings.toml")["outcome"] == "ending"
    assert not kept(hosted)
    upload(hosted, "a.csv")
    (hosted.folder / "b.csv").write_bytes(DECK)
    hosted.request("DELETE", "/uploads/yogi?name=../b.csv")
    assert hosted.request("GET", "/sheets/yogi.pdf?file=../b.csv").status == 404
    assert kept(hosted).keys() == {"decks/a.csv", "b.csv"}


def test_a_deck_is_replaced_only_on_request_and_only_by_a_good_one(hosted):
    newer = b"cards:\n  - {colour: green, text: Smile.}\n"
    upload(hosted, "our party.csv")
    assert upload(hosted, "Our_Party.yaml", newer)["outcome"] == "exists"
    assert upload(hosted, "our party.csv", b"?", replace="")["outcome"] == "refused"
    assert kept(hosted) == {"decks/our party.csv": DECK}
    assert upload(hosted, "Our_Party.yaml", newer, replace="")["outcome"] == "kept"
    assert kept(hosted) == {"decks/Our_Party.yaml": newer}


@pytest.mark.parametrize(
    ("language", "alike"),
    [("en", "party two.csv"), ("en", "Party.2.txt"), ("de", "Party zwei.csv")],
)
def test_two_decks_whose_names_sound_alike_are_not_both_kept(tmp_path, language, alike):
    with hosting(open_table(language=language), folder=tmp_path / "data") as hosted:
        upload(hosted, "party 2.csv")
        assert upload(hosted, alike)["namesake"] == "party 2.csv"
        assert kept(hosted).keys() == {"decks/party 2.csv"}


def test_a_name_that_cannot_be_said_is_refused(hosted):
    assert upload(hosted, "um.csv")["outcome"] == "name"


def test_a_broken_file_in_the_folder_is_listed_so_that_it_can_be_removed(hosted):
    (hosted.folder / "decks").mkdir(parents=True)
    (hosted.folder / "decks/torn.xlsx").write_bytes(b"PK")
    files = hosted.request("GET", "/uploads").body["yogi"]["files"]
    assert files == [{"name": "torn.xlsx", "language": None}]


def test_the_number_of_decks_is_bounded(hosted, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILES", 1)
    assert [upload(hosted, name)["outcome"] for name in ("a.csv", "b.csv")] == ["kept", "full"]


def test_a_folder_that_cannot_be_written_is_reported(hosted):
    hosted.folder.mkdir()
    (hosted.folder / "decks").touch()
    assert upload(hosted, "a.csv")["outcome"] == "unwritable"


def test_each_games_sheets_are_offered_and_nothing_else(hosted):
    assert hosted.request("GET", "/sheets").body.keys() == {"yogi", "yakari"}
    assert hosted.request("GET", "/sheets/phrases.pdf").body.startswith(b"%PDF")
    for path in ("--help.pdf", "yogi.pdf?paper=a0", "yakari.pdf?file=a.csv"):
        assert hosted.request("GET", f"/sheets/{path}").status == 404
