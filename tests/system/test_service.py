"""The service, with folders of the test's own and stand-ins for systemctl and its relatives."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from voice_host.cli.service import app
from voice_host.doctor import first_run
from voice_host.system import service
from voice_host.system.errors import BadInput, HostError

STAND_IN = """#!/bin/sh
echo "${0##*/} $*" >>"$FAKES/calls"
if [ -e "$0.out" ]; then while IFS= read -r line; do echo "$line"; done <"$0.out"; fi
if [ -e "$0.err" ]; then read -r line <"$0.err"; echo "$line" >&2; exit 1; fi
"""


@pytest.fixture
def fakes(tmp_path, monkeypatch):
    """NAME.out holds what a command prints, and NAME.err makes it fail."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("systemctl", "loginctl", "journalctl", "sudo"):
        (folder / name).write_text(STAND_IN)
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("FAKES", str(folder))
    monkeypatch.setenv("LOGNAME", "pi")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(first_run, "fetch_models", lambda *_: None)
    return folder


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def calls(fakes):
    return (fakes / "calls").read_text().splitlines()


def as_systemd_reads(unit, folder):
    """Verifies the unit, and gives systemd's own dump of it."""
    path = folder / service.NAME
    path.write_text(unit)
    command = ["systemd-analyze", "--user", "verify", "--man=no", str(path)]
    environment = os.environ | {"XDG_RUNTIME_DIR": str(folder), "HOME": str(folder)}
    verdict = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stderr
    assert service.NAME not in verdict.stderr
    environment["SYSTEMD_LOG_LEVEL"] = "debug"
    dump = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    return dict(line.strip().partition(": ")[::2] for line in dump.splitlines()), dump


def test_systemd_accepts_the_unit_with_its_restart_and_watchdog(tmp_path):
    unit = service.unit_text(Path(sys.executable), tmp_path, tmp_path)
    facts, _ = as_systemd_reads(unit, tmp_path)
    assert (facts["Restart"], facts["WatchdogSec"]) == ("always", "2min")
    assert facts["NotifyAccess"] == "main"
    assert "play --service" in facts["Command Line"]


@pytest.mark.parametrize("name", ["my games", "100%h", 'o\'brien "x"', "Zoë ; a\\b", "{0}"])
def test_odd_paths_reach_systemd_as_they_are(tmp_path, name):
    folder = tmp_path / name
    folder.mkdir()
    (folder / "python").symlink_to(sys.executable)
    facts, dump = as_systemd_reads(service.unit_text(folder / "python", folder, folder), tmp_path)
    words = shlex.split(facts["Command Line"])
    assert str(folder / "python") in words[:2]
    assert words[-1] == str(folder)
    assert f"Environment: VOICE_HOST_MODELS={folder}\n" in dump


def test_a_path_adds_no_line_and_no_variable_to_the_unit():
    unit = service.unit_text(Path("/python"), Path("/${HOME}\nUser=root"), Path("/models"))
    assert '--data-dir "/$${HOME}\\x0aUser=root"\n' in unit


def test_install_lingers_enables_and_starts(fakes):
    run("install")
    assert "WantedBy=default.target" in service.unit_path().read_text()
    assert calls(fakes)[1:] == [
        "loginctl --no-ask-password enable-linger pi",
        "systemctl --user daemon-reload",
        "systemctl --user enable voice-host.service",
        "systemctl --user restart voice-host.service",
    ]


def test_a_relative_data_folder_is_made_absolute(fakes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("install", "--data-dir", "games")
    assert f"--data-dir {tmp_path}/games\n" in service.unit_path().read_text()


def test_lingering_that_needs_a_password_is_left_to_the_user(fakes):
    for name in ("loginctl", "sudo"):
        (fakes / f"{name}.err").write_text("denied\n")
    assert "sudo loginctl enable-linger pi" in run("install").stdout


def test_bad_settings_stop_the_install(fakes, tmp_path):
    (tmp_path / "settings.toml").write_text("volum = 1")
    with pytest.raises(BadInput, match="volume"):
        run("install", "--data-dir", str(tmp_path))
    assert not service.unit_path().exists()


def test_without_a_login_session_the_message_says_what_to_do(fakes):
    (fakes / "systemctl.err").write_text("Failed to connect to bus\n")
    with pytest.raises(HostError, match=r"Failed to connect to bus.*without sudo"):
        run("install")


def test_without_systemd_nothing_is_written(fakes):
    (fakes / "systemctl").unlink()
    with pytest.raises(HostError, match="needs Linux with systemd"):
        run("install")
    assert not service.unit_path().exists()


def test_status_of_a_running_host(fakes):
    run("install")
    (fakes / "systemctl.out").write_text("ActiveState=active\nUnitFileState=enabled\nNRestarts=2\n")
    (fakes / "loginctl.out").write_text("Linger=yes\n")
    result = run("status")
    assert result.stdout == "The host is running. Restarts after a failure: 2.\n"
    assert result.exit_code == 0


def test_status_of_a_failing_host_shows_its_log(fakes):
    run("install")
    (fakes / "systemctl.out").write_text("ActiveState=activating\nUnitFileState=enabled\n")
    (fakes / "journalctl.out").write_text("the cause\n")
    result = run("status")
    assert "not running" in result.stdout
    assert "the cause" in result.stdout
    assert result.exit_code == 1


def test_status_before_install(fakes):
    assert "not installed" in run("status").stdout


def test_remove_stops_it_and_keeps_the_settings(fakes, tmp_path):
    run("install", "--data-dir", str(tmp_path))
    run("remove")
    assert "systemctl --user disable --now voice-host.service" in calls(fakes)
    assert not service.unit_path().exists()
    assert (tmp_path / "settings.toml").exists()


def test_removing_twice_is_harmless(fakes):
    assert run("remove").exit_code == 0
    assert not (fakes / "calls").exists()
