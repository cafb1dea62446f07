import socket

import pytest

from voice_host.system import watchdog


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setattr(watchdog, "_last_sign", float("-inf"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.setblocking(False)
        yield listener


def test_many_pets_make_one_sign(systemd):
    for _ in range(100):
        watchdog.pet()
    assert systemd.recv(100) == b"WATCHDOG=1"
    with pytest.raises(BlockingIOError):
        systemd.recv(100)


def test_signs_go_on_after_one_that_could_not_be_sent(systemd, monkeypatch):
    monkeypatch.setattr(watchdog, "INTERVAL_SECONDS", 0)
    for address in ("nobody", "notify"):
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        watchdog.pet()
    assert systemd.recv(100) == b"WATCHDOG=1"


def test_signs_go_on_during_a_long_download(systemd, monkeypatch):
    monkeypatch.setattr(watchdog, "INTERVAL_SECONDS", 0.01)
    systemd.settimeout(20)
    with watchdog.excused():
        assert [systemd.recv(100), systemd.recv(100)] == [b"WATCHDOG=1"] * 2
