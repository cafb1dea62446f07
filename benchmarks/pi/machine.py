"""QEMU's `virt` with one core of a Pi 5's kind, and the screen of the host that runs on it."""

import asyncio
import socket
import subprocess
from contextlib import ExitStack

import aiohttp

from benchmarks.harness.virtual_audio import wait_for
from voice_host.system.addresses import DEFAULT_PORT

PATIENCE = 3600  # seconds; it only ends a hang
END = "--the command ended with"
ADDRESS = "10.0.2.15"  # the one to which QEMU forwards ports


class Machine:
    """A context manager, whose end is a power cut. It can reach nothing outside itself."""

    def __init__(self, folder, command_line):
        self._folder, self._command_line = folder, command_line
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self):
        with ExitStack() as stack:
            for name in ("shell", "monitor"):
                (self._folder / name).unlink(missing_ok=True)
            qemu = stack.enter_context(subprocess.Popen(self._command(), cwd=self._folder))
            stack.callback(qemu.kill)
            self._shell = stack.enter_context(self._connect("shell"))
            self._monitor = stack.enter_context(self._connect("monitor"))
            self.run(
                "until ip link set eth0 up; do sleep 2; done; ip link set lo up;"
                f"ip address add {ADDRESS}/24 dev eth0"
            )
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def run(self, command):
        """As root. Returns what it prints."""
        print(f"( {command} ) </dev/null; printf '\\n%s\\n' \"{END} $?\"", file=self._shell)
        self._shell.flush()
        lines = []
        for line in self._shell:
            if line.startswith(END):
                assert line.split()[-1] == "0", f"{command} failed:\n{''.join(lines)}"
                return "".join(lines).strip()
            lines.append(line)
        raise AssertionError(f"The machine has stopped. See {self._folder / 'console.log'}")

    def plug_in_usb_speaker(self):
        print("device_add usb-audio,audiodev=nowhere", file=self._monitor, flush=True)

    def _connect(self, name):
        with socket.socket(socket.AF_UNIX) as channel:
            wait_for(lambda: not channel.connect_ex(str(self._folder / name)), what="QEMU")
            channel.settimeout(PATIENCE)
            return channel.makefile("rw", encoding="utf-8", errors="replace")

    def _command(self):
        # With -icount, its clock counts a nanosecond for each instruction. So sound and time limits
        # work as on a slow computer, however long the emulation really takes.
        options = f"""
            -machine virt -cpu cortex-a76 -m 2G -icount shift=0 -nodefaults -display none
            -kernel kernel -initrd initrd -serial file:console.log
            -drive file=disk.qcow2,if=virtio -drive file=card.img,format=raw,if=virtio
            -netdev user,id=lan,restrict=on,hostfwd=tcp:127.0.0.1:{self.port}-:{DEFAULT_PORT}
            -device virtio-net-pci,netdev=lan,romfile= -device virtio-rng-pci
            -device qemu-xhci -audiodev none,id=nowhere -monitor unix:monitor,server,nowait
            -chardev socket,id=shell,path=shell,server=on,wait=off
            -device virtio-serial-pci -device virtserialport,chardev=shell,name=shell
        """
        own = "console=ttyAMA0 net.ifnames=0 loglevel=4"
        own += " mitigations=off init_on_alloc=0 rodata=on cryptomgr.notests"  # for speed
        return ["qemu-system-aarch64", *options.split(), "-append", f"{self._command_line} {own}"]


class Page:
    """Does what the page in a browser does."""

    def __init__(self, machine, path="/"):
        self._link = f"http://127.0.0.1:{machine.port}{path}"

    def request(self, method, path, **options):
        async def ask(session):
            async with session.request(method, self._link + path, **options) as response:
                assert response.ok, f"{method} {path}: {response.status} {await response.text()}"
                return await response.json()

        return _in_session(ask)

    def picture(self, wanted=lambda picture: picture["question"], tap=None):
        """The first that is as wanted. After a tap, only one with a new caption counts."""

        async def watch(session):
            async with session.ws_connect(f"{self._link}live") as live:
                picture = before = await live.receive_json()
                if tap:
                    await live.send_json({"type": "tap", "text": tap})
                while (tap and picture["captions"] == before["captions"]) or not wanted(picture):
                    picture = await live.receive_json()
                return picture

        return _in_session(watch)


def said(picture):
    captions = (caption for caption in picture["captions"] if caption["kind"] != "heard")
    return " ".join(line for caption in captions for line in caption["lines"])


def _in_session(work):
    async def run():
        unlimited = aiohttp.ClientTimeout()
        async with aiohttp.ClientSession(timeout=unlimited) as session, asyncio.timeout(PATIENCE):
            return await work(session)

    return asyncio.run(run())
