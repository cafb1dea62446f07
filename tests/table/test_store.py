import errno
import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.lines import says
from tests.support.tables import open_table, said, tell
from voice_host.system.errors import BadInput, HostError
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, line_up
from voice_host.table.storage import journal, store
from voice_host.table.storage.store import JOURNAL, Store

DRAW = "draw a card"
SAMPLES = sorted((Path(__file__).parents[1] / "samples/journals").glob("*.journal"))


def play(folder, *words, **options):
    """The state after the opening, and after each line."""
    with open_table("yogi", folder=folder, no_purple=True, **options) as table:
        return [table.report.state, *(tell(table, line).state for line in words)]


def resumed(folder, *words):
    with Table(folder, resume=True) as table:
        table.begin()
        return tell(table, *words)


def test_a_game_goes_on_as_if_it_had_never_stopped(tmp_path):
    whole = play(tmp_path / "whole", *[DRAW] * 6)
    play(tmp_path, *[DRAW] * 3)
    assert resumed(tmp_path, *[DRAW] * 3).state == whole[-1]


def test_undo_works_across_restarts(tmp_path):
    states = play(tmp_path, DRAW, DRAW, DRAW)
    assert [resumed(tmp_path, "undo that").state for _ in range(3)] == states[2::-1]


def test_a_set_up_is_resumed_too(tmp_path):
    with open_table(folder=tmp_path) as table:
        tell(table, "yogi guru", "Ana")
    assert resumed(tmp_path, "Ben", "let's start", "let's start").state["players"] == ["Ana", "Ben"]


def test_a_saved_game_carries_its_cards(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("colour,text\ngreen,Smile.\n")
    play(tmp_path, deck=[str(deck)])
    deck.unlink()
    assert "Smile." in resumed(tmp_path, DRAW).say


def test_a_table_that_never_begins_leaves_the_saved_game(tmp_path):
    states = play(tmp_path, DRAW)
    Table(tmp_path, lineup=line_up(load_host(), Seating("yakari", "Mia,Tom"))).close()
    assert resumed(tmp_path).state == states[-1]


def test_a_journal_cut_at_any_byte_opens_at_its_last_whole_entry(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("colour,text\ngreen,Smile.\nblue,Nod.\n")
    states = play(tmp_path, DRAW, DRAW, "undo that", deck=[str(deck)])
    whole = (tmp_path / JOURNAL).read_bytes()
    host = load_host()
    opened = Store(tmp_path, host)
    for length in range(len(whole) + 1):
        (tmp_path / JOURNAL).write_bytes(whole[:length])
        loaded, entries = opened.load(), whole[:length].count(b"\n") - 1
        assert not opened.damaged
        view = host.games["yogi"].view(loaded.state, host.names(loaded)) if loaded else None
        assert view == (states[entries - 1] if entries > 0 else None)


def test_play_goes_on_after_a_cut_off_line(tmp_path):
    states = play(tmp_path, DRAW, DRAW)
    os.truncate(tmp_path / JOURNAL, (tmp_path / JOURNAL).stat().st_size - 9)
    resumed(tmp_path, DRAW)
    assert resumed(tmp_path).state == states[-1]


def test_a_damaged_file_is_set_aside_and_the_host_says_so(tmp_path):
    states = play(tmp_path, DRAW, DRAW)
    damaged = (tmp_path / JOURNAL).read_bytes()[:-20] + b"\0" * 19 + b"\n"
    (tmp_path / JOURNAL).write_bytes(damaged)
    (tmp_path / f"{JOURNAL}.damaged-1").write_bytes(b"older")
    report = resumed(tmp_path)
    assert report.state == states[1] and says(report, "notice.damaged")
    assert (tmp_path / f"{JOURNAL}.damaged-1").read_bytes() == b"older"
    assert (tmp_path / f"{JOURNAL}.damaged-2").read_bytes() == damaged


@pytest.mark.parametrize("junk", [b"\xff\xfe junk", b"{}\n[]\n", journal.encode({"a": 1})])
def test_a_file_that_is_no_journal_is_set_aside(tmp_path, junk):
    (tmp_path / JOURNAL).write_bytes(junk)
    with open_table(folder=tmp_path) as table:
        assert says(table.report, "notice.damaged")
    assert (tmp_path / f"{JOURNAL}.damaged-1").read_bytes() == junk


def test_a_newer_version_is_refused_untouched(tmp_path):
    newer = journal.encode({"version": journal.VERSION + 1}) + b"whatever comes\n"
    (tmp_path / JOURNAL).write_bytes(newer)
    with pytest.raises(BadInput, match="newer"):
        open_table("yogi", folder=tmp_path)
    assert (tmp_path / JOURNAL).read_bytes() == newer


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_of_each_version_opens_whole(tmp_path, sample):
    shutil.copy(sample, tmp_path / JOURNAL)
    expected = json.loads(sample.with_suffix(".json").read_text())
    report = resumed(tmp_path)
    assert not says(report, "notice.damaged")
    assert {key: report.state[key] for key in expected} == expected
    assert resumed(tmp_path, "undo that").state != report.state


def test_the_current_version_has_a_sample_for_each_game():
    wanted = {f"v{journal.VERSION}-{game}" for game in load_host().games}
    assert wanted <= {sample.stem for sample in SAMPLES}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_gets_one_warning_and_the_game_goes_on(tmp_path, monkeypatch, code):
    with open_table("yogi", folder=tmp_path, no_purple=True) as table:
        with full_disk(monkeypatch, code):
            replies = [said(tell(table, DRAW)) for _ in range(3)]
        state = tell(table, DRAW).state
    assert [says(reply, "notice.not_saving") for reply in replies] == [True, False, False]
    assert resumed(tmp_path).state == state


def test_a_deleted_folder_is_made_again(tmp_path):
    with open_table("yogi", folder=tmp_path / "data", no_purple=True) as table:
        shutil.rmtree(tmp_path / "data")
        state = tell(table, DRAW).state
    assert resumed(tmp_path / "data").state == state


def test_a_new_file_is_flushed_before_it_is_named_and_its_folder_after(tmp_path, monkeypatch):
    steps = []
    fsync, replace = os.fsync, os.replace
    inode = tmp_path.stat().st_ino

    def flushing(descriptor):
        steps.append("folder" if os.fstat(descriptor).st_ino == inode else "file")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", flushing)
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("rename"), replace(*paths)))
    play(tmp_path, DRAW)
    assert steps == ["file", "rename", "folder", "file"]


def test_a_second_host_is_refused(tmp_path):
    with open_table("yogi", folder=tmp_path), pytest.raises(HostError, match="already using"):
        open_table("yakari", folder=tmp_path)
    assert resumed(tmp_path).state["game"] == "yogi"


def test_the_journal_stays_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "SLACK", 10)
    states = play(tmp_path, DRAW, *[DRAW, "undo that"] * 30)
    assert (tmp_path / JOURNAL).read_bytes().count(b"\n") < 18
    assert resumed(tmp_path).state == states[-1]


def test_table_talk_is_not_written_down(tmp_path):
    play(tmp_path, "my secret is marzipan", DRAW)
    assert b"marzipan" not in (tmp_path / JOURNAL).read_bytes()


@contextmanager
def full_disk(monkeypatch, code=errno.ENOSPC):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse)
        yield


def test_every_outage_gets_its_warning(tmp_path, monkeypatch):
    with open_table("yogi", folder=tmp_path, no_purple=True) as table:
        for _ in range(2):
            with full_disk(monkeypatch):
                assert says(tell(table, DRAW), "notice.not_saving")
            assert not says(tell(table, DRAW), "notice.not_saving")


def test_the_host_says_that_the_game_is_saved_only_if_it_is(tmp_path, monkeypatch):
    words = (DRAW, "pause", "help", "quit", "yes")
    with open_table("yogi", folder=tmp_path) as table:
        assert says(tell(table, *words), "notice.saved")
    with open_table("yogi", folder=tmp_path) as table, full_disk(monkeypatch):
        replies = [said(tell(table, line)) for line in words]
    assert says(replies[-1], "notice.not_saved") and not says(" ".join(replies), "notice.saved")
    (goodbye,) = tell(open_table("yogi"), *words).say
    assert says(goodbye, "quit.goodbye")


def test_a_pause_outlasts_a_restart(tmp_path):
    states = play(tmp_path, DRAW, "pause")
    report = resumed(tmp_path, DRAW)
    assert (report.question, report.state) == ("paused", states[-1])
    resumed(tmp_path, "carry on")
    assert resumed(tmp_path).question == "yogi.turn"


def damaged_headers():
    header = journal.encode({"version": journal.VERSION})
    yield from (b"", bytes(len(header)), b"\xef\xbb\xbf" + header)
    for at in range(len(header)):
        yield from (header[:at] + byte + header[at + 1 :] for byte in (b"9", b"\0"))


def test_a_damaged_header_costs_no_entry(tmp_path):
    states = play(tmp_path, DRAW, DRAW)
    whole = (tmp_path / JOURNAL).read_bytes()
    entries, body = journal.read(tmp_path / JOURNAL).entries, whole.partition(b"\n")[2]
    for header in damaged_headers():
        (tmp_path / JOURNAL).write_bytes(header + body)
        assert journal.read(tmp_path / JOURNAL) == journal.Contents(entries, header + body != whole)
    report = resumed(tmp_path)
    assert report.state == states[-1] and says(report, "notice.damaged")
