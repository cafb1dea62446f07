"""Three boots of one card. Each check prints a line, and the first that fails ends the run."""

import re
import subprocess
import sys
import time
from pathlib import Path

from uv import find_uv_bin

from benchmarks.pi import card, system
from benchmarks.pi.machine import Machine, Page, said
from benchmarks.pi.system import REQUEST, run
from voice_host.audio import LISTENING_RATE
from voice_host.pi.parcels import PYTHON
from voice_host.system.addresses import DEFAULT_PORT

STARTED = time.monotonic()
LOOPBACK = "-q -D plughw:Loopback,1 -t raw -f S16_LE -c 1"  # the far end of the host's sound card
TRIES = 3
LOUDEST = (
    "import array, sys; print(max(array.array('h', sys.stdin.buffer.read()), default=0) / 32768)"
)
KNOCK = (
    "import socket, sys;"
    f"socket.create_connection(('127.0.0.1', {DEFAULT_PORT}), 5, (sys.argv[1], 0))"
)
# The machine gives itself both of these, and knocks at its own screen from each.
AT_HOME, ON_THE_INTERNET = "192.168.7.7", "203.0.113.7"


def check(claim, holds, evidence=""):
    minutes = (time.monotonic() - STARTED) / 60
    print(f"{minutes:4.0f} min  {'ok' if holds else 'FAILED':<6} {claim}", flush=True)
    if not holds:
        sys.exit(str(evidence))


def installer_report(pi):
    pi.run("systemctl start cloud-final")
    pi.run(
        "while systemctl list-jobs | grep -q voice-host-install ||"
        " systemctl -q is-active voice-host-install; do sleep 5; done"
    )
    return pi.run("cat /boot/firmware/voice-host.txt")


def is_sounding(pi, seconds):
    record = f"arecord {LOOPBACK} -r {LISTENING_RATE} -d {seconds}"
    return float(pi.run(f'{record} | python3 -c "{LOUDEST}"')) > 0.05


def reaches_screen(pi, address):
    pi.run(f"ip address add {address}/32 dev lo")
    answer = pi.run(f'python3 -c "{KNOCK}" {address} 2>/dev/null && echo yes || true')
    pi.run(f"ip address delete {address}/32 dev lo")
    return answer == "yes"


def installs(pi):
    report = installer_report(pi)
    check("the first boot installs", "is installed" in report, report)
    own = pi.run("cat /etc/hostname /var/lib/imager-ran; id -un ana").split()
    check("Imager's own set-up has run too", own == ["games", "done", "ana"], own)
    status = pi.run("cat /proc/$(systemctl show voice-host -P MainPID)/status")
    facts = dict(re.findall(r"(\w+):\s+(\w+)", status))
    harmless = facts["Uid"] != "0" and int(facts["CapBnd"], 16) == 0
    check("the service runs, without privileges", harmless, status)
    reached = [reaches_screen(pi, address) for address in (AT_HOME, ON_THE_INTERNET)]
    check("it talks to a home address, and to no other", reached == [True, False], reached)


def welcomes(pi):
    """Returns the path of a newly paired page."""
    pi.run("modprobe snd-aloop")
    # The code is only spoken. So it is read from the captions, with the token from the disk.
    token = pi.run("cat /var/lib/voice-host/screen.token")
    welcome = said(Page(pi, f"/{token}/").picture(lambda picture: "code:" in said(picture)))
    spoken = "ready" in welcome and is_sounding(pi, 10)
    check("once it has a sound card, it says that it is ready, and where", spoken, welcome)
    code = re.search(r"code: ([\d, ]+)", welcome)[1]
    path = Page(pi).request("POST", "pair", data=code)["path"]
    check("a page pairs with the code", Page(pi, path).picture()["question"] == "resting")
    return path


def hears(pi, page):
    for _ in range(TRIES):
        while is_sounding(pi, 8):
            pass  # so that the next sound can only be the reply
        pi.run(f"aplay {LOOPBACK} -r {LISTENING_RATE} {REQUEST}")
        sounded = is_sounding(pi, 12)
        if (picture := page.picture())["game"]:
            break
    replied = sounded and picture["game"] == "yakari"
    check('a spoken "let\'s play Yakari" gets a spoken reply', replied, picture)


def plays(page):
    """Returns the game's state."""
    for words in ("Mia and Tom", "that's everyone"):
        picture = page.picture(tap=words)
    moves = 0
    while moves < 3:
        moves += bool(picture["state"])
        picture = page.picture(tap=picture["choices"][0])
    return page.picture(tap="pause")["state"]


def takes_usb_speaker(pi, page):
    pi.plug_in_usb_speaker()
    for _ in range(5 * TRIES):
        pi.run("sleep 3")
        devices = page.request("GET", "settings")["sound"]["devices"]
        if "USB" in devices["speaker"]["in_use"]:
            break
    check("it changes to a USB speaker by itself", "USB" in devices["speaker"]["in_use"], devices)


def resumes(pi, page, state, claim):
    pi.run("modprobe snd-aloop; systemctl start voice-host")
    page.picture()
    page.picture(lambda picture: picture["state"], tap="carry on")
    now = page.picture(tap="pause")["state"]
    check(claim, state and now == state, (state, now))


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    find = (find_uv_bin(), "python", "find", "--no-project", PYTHON)
    if subprocess.run(find, capture_output=True).returncode:
        run(find_uv_bin(), "python", "install", "--no-bin", PYTHON)
    python = run(*find, text=True).strip()
    if not (folder / "system.img").exists():
        system.build(folder, python)
    card.prepare(folder / "bootfs", python)
    boot_three_times(folder)


def boot_three_times(folder):
    bootfs, image = folder / "bootfs", folder / "card.img"
    command_line = (bootfs / "cmdline.txt").read_text().strip()
    run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", "system.img", folder / "disk.qcow2")

    card.write(bootfs, image)
    with Machine(folder, command_line) as pi:
        installs(pi)
        path = welcomes(pi)
        hears(pi, Page(pi, path))
        state = plays(Page(pi, path))

    card.write(bootfs, image)
    card.damage(image)
    with Machine(folder, command_line) as pi:
        installer_report(pi)
        report = card.report(image)
        check("a damaged update leaves its reason on the card", "damaged" in report, report)
        resumes(pi, Page(pi, path), state, "after QEMU was killed, the game resumes")
        takes_usb_speaker(pi, Page(pi, path))

    card.write(bootfs, image)
    with Machine(folder, command_line) as pi:
        report = installer_report(pi)
        check("a whole update installs at the next boot", "is installed" in report, report)
        resumes(pi, Page(pi, path), state, "the game and the pairing outlast the update")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
