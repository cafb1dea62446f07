"""The installer in a folder of its own, with stand-ins for the system's commands."""

import os
import subprocess
import sys
import tarfile

import pytest

from voice_host.pi import parcels

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it runs on the Pi")

PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
SUCCEEDING = ("dpkg", "id", "journalctl", "sleep", "sync")
STAND_INS = dict.fromkeys(SUCCEEDING, "") | {
    "python3": f'exec "{sys.executable}" "$@"',
    "dpkg-query": 'cat "$DESTDIR/libraries"',
    "apt-get": '[ -z "$OFFLINE" ] && yes installed | head -n 3 >"$DESTDIR/libraries"',
    "install": '[ "$1" = -d ] || exec /usr/bin/install "$@"',
    # It notes which version is running.
    "systemctl": """case $1 in
        stop) rm -f "$DESTDIR/running" ;;
        start) grep -v broken "$DESTDIR"/opt/voice-host/lib/*/*/voice_host/v >"$DESTDIR/running" ;;
        esac""",
}


class Pi:
    def __init__(self, root):
        self.root, self.card = root, root / "boot/voice-host"
        for folder in ("bin", "var/log", "opt"):
            (root / folder).mkdir(parents=True)
        for name, script in STAND_INS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (root / "bin" / name).chmod(0o755)

    def prepare(self, version, python=PYTHON):
        self.card.mkdir(parents=True, exist_ok=True)
        parcels.installer(self.card, "de")
        (self.card / "as-service").write_text('#!/bin/sh\necho "$@" >"$DESTDIR/settled"')
        (self.root / "v").write_text(version)
        with tarfile.open(self.card / "program.tar.gz", "w:gz") as archive:
            archive.add(self.root / "v", f"lib/{python}/site-packages/voice_host/v")

    def boot(self, offline=""):
        path = f"{self.root}/bin:{os.environ['PATH']}"
        environment = {"PATH": path, "DESTDIR": str(self.root), "OFFLINE": offline}
        subprocess.run(["sh", self.card / "install.sh"], env=environment, timeout=120)
        return (self.root / "boot/voice-host.txt").read_text("utf-8")

    @property
    def running(self):
        note = self.root / "running"
        return note.read_text().strip() if note.exists() else None


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_without_a_network_it_says_so_and_installs_at_the_next_boot(pi):
    pi.prepare("one")
    assert "could not reach the internet" in pi.boot(offline="yes")
    assert pi.running is None
    assert "is installed" in pi.boot()
    assert pi.running == "one" and not pi.card.exists()
    assert (pi.root / "settled").read_text().split()[-1] == "de"


def test_an_update_needs_no_network_and_one_that_does_not_start_is_taken_back(pi):
    pi.prepare("one")
    pi.boot()
    pi.prepare("broken")
    assert "did not start" in pi.boot(offline="yes")
    assert pi.running == "one"
    pi.prepare("two")
    assert "is installed" in pi.boot(offline="yes")
    assert pi.running == "two"
    assert [path.name for path in (pi.root / "opt").iterdir()] == ["voice-host"]


def test_a_damaged_archive_and_another_python_are_named(pi):
    pi.prepare("one", "python2.7")
    assert "needs Raspberry Pi OS Trixie" in pi.boot()
    pi.prepare("one")
    archive = pi.card / "program.tar.gz"
    archive.write_bytes(archive.read_bytes()[:-8] + bytes(8))
    assert "damaged" in pi.boot()
    assert pi.running is None
