import asyncio
import signal
import socket
from contextlib import suppress

import pytest
from typer.testing import CliRunner
from wyoming.event import Event, read_event
from wyoming.info import Describe, Info
from wyoming.ping import Ping

from benchmarks.harness.satellites import exchange, wyoming_process
from tests.support.tables import run
from voice_host.cli.wyoming import DEFAULT_URI, app
from voice_host.frontends.wyoming import server
from voice_host.system.errors import BadInput


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=20)


def answers(connection):
    with suppress(ConnectionError):
        connection.sendall(b'{"type": "ping"}\n')
        # The whole message, which may arrive in pieces, or its rest would pass for the next.
        with connection.makefile("rb") as reader:
            event = read_event(reader)
        return event is not None and event.type == "pong"
    return False


def test_it_describes_an_installed_agent_with_its_languages(port):
    [program] = Info.from_event(asyncio.run(exchange(port, Describe().event()))).handle
    assert program.installed
    assert [(model.installed, model.languages) for model in program.models] == [
        (True, ["en", "de"])
    ]


def test_a_ping_is_answered(port):
    assert asyncio.run(exchange(port, Ping("there?").event())).data == {"text": "there?"}


def test_an_unknown_event_is_ignored(port):
    with connect(port) as connection:
        connection.sendall(b'{"type": "audio-chunk", "payload_length": 2}\nab')
        assert answers(connection)


def test_half_a_character_is_just_text(port):
    with connect(port) as connection:
        data = b'{"text": "let\'s play yakari", "context": {"device_id": "\\ud800"}}'
        connection.sendall(b'{"type": "transcript", "data": %s}\n' % data)
        assert b'"handled"' in connection.recv(999)


@pytest.mark.parametrize(
    "message",
    [
        b"GET / HTTP/1.1\r\n",
        b"\xff\xfe\n",
        b"[]\n",
        b"{}\n",
        b'{"type": "transcript"}\n',
        b'{"type": "transcript", "data": []}\n',
        b'{"type": "transcript", "data": {"text": 5}}\n',
        b'{"type": "transcript", "data": {"text": "hi", "context": 5}}\n',
        b'{"type": "transcript", "data_length": "many"}\n',
        b'{"type": "transcript", "data_length": 1.5}\nabc',
        b'{"type": "transcript", "data_length": 1}\n5',
        b'{"type": "transcript", "data_length": 1000000000}\n',
        b'{"type": "audio-chunk", "payload_length": 1000000000}\n',
        pytest.param(b"[" * 50_000 + b"\n", id="deep"),
        pytest.param(b"x" * 70_000, id="endless"),
    ],
)
def test_a_malformed_message_ends_only_its_own_connection(port, message, caplog):
    with connect(port) as bystander, connect(port) as culprit:
        with suppress(ConnectionError):
            culprit.sendall(message)
            assert culprit.recv(999) == b""
        assert answers(bystander)
    assert not any(record.exc_info for record in caplog.records)


def test_at_the_limit_the_idlest_connection_gives_way(port, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 2)
    with connect(port) as busy, connect(port) as idle:
        assert answers(idle)
        assert answers(busy)
        with connect(port) as new:
            assert [answers(new), answers(busy), answers(idle)] == [True, True, False]


def test_a_long_utterance_is_refused_with_its_connection(port):
    with suppress(ConnectionError):
        assert asyncio.run(exchange(port, Event("transcript", {"text": "x" * 70_000}))) is None
    assert asyncio.run(exchange(port, Ping().event())).type == "pong"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_with_a_client_connected_shows_no_traceback(tmp_path, how):
    with wyoming_process(tmp_path) as (process, port), connect(port) as connection:
        assert answers(connection)
        process.send_signal(how)
        assert "Traceback" not in process.communicate(timeout=20)[1]


def test_the_default_is_loopback():
    assert DEFAULT_URI.startswith("tcp://127.0.0.1:")


@pytest.mark.parametrize("uri", ["10500", "http://x:1", "tcp://x", "tcp://x:99999", "tcp://[:1"])
def test_a_wrong_uri_gets_an_example(uri):
    with pytest.raises(BadInput, match="tcp://HOST:PORT"):
        CliRunner().invoke(app, ["--uri", uri], catch_exceptions=False)


def test_a_port_in_use_is_explained(port, tmp_path):
    arguments = ["--uri", f"tcp://127.0.0.1:{port}", "--data-dir", str(tmp_path / "other")]
    assert b"already in use" in run("wyoming", *arguments).stderr
