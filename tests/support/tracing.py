"""What a program and its children do beyond their own folders, as strace sees it.

The program has a network namespace of its own, so nothing that it attempts gets anywhere.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support.network import NEEDS

STRACE = ("strace", "--follow-forks", "--seccomp-bpf", "--decode-fds=path", "--quiet=all")
# No more, so that no setting of the developer's, such as HF_HUB_OFFLINE, hides a fault.
INHERITED = ("PATH", "PYTHONPATH", "VOICE_HOST_MODELS")

SENDING = re.compile(r"(connect|send\w*)\(.*sa_family=AF_INET")
# A name may also be looked up by a daemon, which is outside the namespace.
LOOKING_UP = re.compile(r'"/etc/(hosts|resolv\.conf)"|sun_path="[^"]*(resolve|avahi)')
WRITING = re.compile(
    r"open\w*\(.*O_(WRONLY|RDWR|CREAT)"
    r"|(creat|mkdir|mknod|rename|link|symlink|unlink|rmdir|truncate|f?chmod)(at2?)?\("
)
PATH = re.compile(r'(?:<([^>]*)>, )?"([^"]*)"')  # after the folder that it is relative to
NO_FILES = ("/dev/null", "/proc/self")


@dataclass(frozen=True)
class Trace:
    output: str
    calls: list[str]
    home: Path

    def started(self, word):
        return any(call.startswith("execve(") and f'"{word}"' in call for call in self.calls)

    def on_the_network(self):
        return [call for call in self.calls if SENDING.match(call) or LOOKING_UP.search(call)]

    def written_outside(self, *ours):
        """Attempts count too. Making the folders that lead to ours does not."""
        written = {
            Path(os.path.normpath(Path(self.home, folder, name)))
            for call in filter(WRITING.match, self.calls)
            for folder, name in PATH.findall(call)
        }
        written -= {parent for own in ours for parent in own.parents}
        return sorted(p for p in written if not any(map(p.is_relative_to, (*ours, *NO_FILES))))


def trace_python(home, *arguments, **environment):
    assert shutil.which("strace"), "This test needs strace: sudo apt install strace"
    log = home.with_name("trace")
    home.mkdir(exist_ok=True)
    inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
    command = ["unshare", "--map-root-user", "--net", *STRACE, "--trace=%network,%file"]
    result = subprocess.run(
        [*command, "--output", log, sys.executable, *arguments],
        env={**inherited, "HOME": home, "PYTHONDONTWRITEBYTECODE": "1", **environment},
        cwd=home,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr + ("" if log.exists() else NEEDS)
    calls = [line.split(maxsplit=1)[1] for line in log.read_text().splitlines()]
    return Trace(result.stdout, calls, home)
