"""Two computers on a cable: network namespaces of the test's own, joined to nothing else.

They belong to a user namespace, so they need no root, and they vanish with their processes.
"""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

NEEDS = (
    "These tests need Linux with iproute2 and util-linux, and the right to make user namespaces "
    "(on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0)."
)
WAITING = ("sh", "-c", "echo ready && exec cat")


@dataclass(frozen=True)
class Computer:
    pid: int
    address: str

    def command(self, *words):
        enter = ("nsenter", f"--target={self.pid}", "--user", "--net", "--preserve-credentials")
        return [*enter, *map(str, words)]

    def run(self, *words):
        result = subprocess.run(self.command(*words), capture_output=True, text=True, timeout=180)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def python(self, *arguments):
        return started(self.command(sys.executable, *arguments))


@contextmanager
def started(command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def two_computers():
    with ExitStack() as stack:

        def computer(command, address):
            process = stack.enter_context(started([*command, *WAITING]))
            assert process.stdout.readline(), f"{process.stderr.read()}{NEEDS}"
            return Computer(process.pid, address)

        one = computer(["unshare", "--map-root-user", "--net"], "192.168.77.1")
        other = computer(one.command("unshare", "--net"), "192.168.77.2")
        one.run(*f"ip link add cable type veth peer name cable netns {other.pid}".split())
        for each in (one, other):
            each.run("ip", "address", "add", f"{each.address}/24", "dev", "cable")
            each.run("ip", "link", "set", "lo", "up")
            each.run("ip", "link", "set", "cable", "up")
            each.run("ip", "route", "add", "default", "dev", "cable")
        yield one, other
