import errno
import os
import sys
from types import SimpleNamespace

import pytest

from voice_host.system import durable


@pytest.mark.parametrize(
    ("platform", "refuses", "expected"),
    [("linux", False, ["fsync"]), ("darwin", False, ["full"]), ("darwin", True, ["full", "fsync"])],
)
def test_a_mac_flushes_the_drive_too_where_it_can(
    tmp_path, monkeypatch, platform, refuses, expected
):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if refuses:
            raise OSError(errno.ENOTSUP, "not on this file system")

    monkeypatch.setattr(durable, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    with (tmp_path / "file").open("wb") as file:
        file.write(b"move")
        durable.sync(file)
        assert (tmp_path / "file").read_bytes() == b"move"
    assert calls == expected
