"""The systemd user service that keeps the host running on a shelf.

It is a user's service, not the system's, because the sound server belongs to the user. Lingering
lets it start at boot and outlive a logout.
"""

import getpass
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from voice_host.system import private
from voice_host.system.errors import HostError

NAME = "voice-host.service"
LOG_COMMAND = "journalctl --user-unit voice-host"
COMMAND_SECONDS = 60

_UNIT = """\
# Written by `voice-host service install`, which replaces it.
[Unit]
Description=Voice Host, for table games
After=pipewire.service pipewire-pulse.service wireplumber.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart={command}
Environment={models}
Environment=PYTHONUNBUFFERED=1 PYTHONFAULTHANDLER=1
SyslogIdentifier=voice-host
Restart=always
RestartSec=5
WatchdogSec=120
TimeoutStopSec=15
# A core dump would hold the last seconds of the microphone.
LimitCORE=0

[Install]
WantedBy=default.target
"""


@dataclass(frozen=True)
class Status:
    running: bool
    enabled: bool
    restarts: int


def unit_path() -> Path:
    return platformdirs.user_config_path("systemd") / "user" / NAME


def unit_text(python: Path, data_dir: Path, models: Path) -> str:
    words = [str(python), "-P", "-m", "voice_host", "play", "--service"]
    words += ["--data-dir", str(data_dir)]
    if re.search(r"""[$"'\\\x00-\x1f]""", words[0]):  # systemd forbids these in a program's path
        words.insert(0, "/usr/bin/env")
    return _UNIT.format(
        command=" ".join(_quoted(word).replace("$", "$$") for word in words),
        models=_quoted(f"VOICE_HOST_MODELS={models}"),
    )


def require_systemd() -> None:
    if not shutil.which("systemctl"):
        raise HostError(
            "The service needs Linux with systemd, such as Raspberry Pi OS. "
            "Here, leave `voice-host play --service` running instead."
        )


def install(data_dir: Path, models: Path) -> None:
    path = unit_path()
    private.make_folder(path.parent)
    with private.create(path) as unit:
        unit.write(unit_text(Path(sys.executable), data_dir, models).encode())
    _systemctl("daemon-reload")
    _systemctl("enable", NAME)
    _systemctl("restart", NAME)


def remove() -> None:
    """Lingering stays, as the user's other services may rely on it."""
    try:
        _systemctl("disable", "--now", NAME)
    finally:
        unit_path().unlink()
    _systemctl("daemon-reload")


def status() -> Status:
    shown = _systemctl("show", NAME, "--property=ActiveState,UnitFileState,NRestarts")
    facts = dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)
    return Status(
        running=facts.get("ActiveState") == "active",
        enabled=facts.get("UnitFileState") == "enabled",
        restarts=int(facts.get("NRestarts") or 0),
    )


def recent_log() -> str:
    return _run(*LOG_COMMAND.split(), "--lines=8", "--no-pager", "--quiet").stdout.strip()


def lingers() -> bool:
    shown = _run("loginctl", "show-user", getpass.getuser(), "--property=Linger")
    return shown.stdout.strip() == "Linger=yes"


def linger() -> bool:
    """Turn lingering on, if that takes no password."""
    command = ("loginctl", "--no-ask-password", "enable-linger", getpass.getuser())
    return lingers() or any(not _run(*sudo, *command).returncode for sudo in ((), ("sudo", "-n")))


def linger_command() -> str:
    return shlex.join(("sudo", "loginctl", "enable-linger", getpass.getuser()))


def _quoted(word: str) -> str:
    """One word of a unit file, whatever it holds."""
    if re.fullmatch(r"[\w/.=-]+", word, re.ASCII):
        return word
    escaped = re.sub(rb'[^ -~]|["\\]', lambda byte: b"\\x%02x" % byte[0][0], os.fsencode(word))
    return '"' + escaped.decode().replace("%", "%%") + '"'


def _systemctl(*arguments: str) -> str:
    result = _run("systemctl", "--user", *arguments)
    if result.returncode:
        raise HostError(
            f"systemctl --user {arguments[0]} failed: {result.stderr.strip().rstrip('.')}. "
            "Log in as the user who will run the host, without sudo or su, and try again."
        )
    return result.stdout


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=COMMAND_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(command, 1, "", str(error))
