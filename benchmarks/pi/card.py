"""The card's boot partition, as a FAT image of the real one's size."""

import os
import shutil
import subprocess
import sys

from benchmarks.harness.pi_card import write_like_imager
from benchmarks.pi.system import run

FIRMWARE_BYTES = 80_000_000  # an allowance for the kernels and firmware of the real one


def prepare(bootfs, python):
    """uv compiles the bytecode with `python`, which the Pi would do by itself."""
    shutil.rmtree(bootfs, ignore_errors=True)
    write_like_imager(bootfs)
    (bootfs / "kernel8.img").write_bytes(bytes(FIRMWARE_BYTES))
    environment = os.environ | {"UV_PYTHON": python, "UV_COMPILE_BYTECODE": "1"}
    command = [sys.executable, "-m", "voice_host", "prepare-pi", bootfs]
    subprocess.run(command, env=environment, check=True)


def write(bootfs, image):
    image.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", "-F", "32", "-n", "BOOTFS", image, 512 * 1024)
    run("mcopy", "-s", "-i", image, *bootfs.iterdir(), "::")


def damage(image):
    """Cuts the archive short that is unpacked first."""
    archive = min(run("mdir", "-b", "-i", image, "::voice-host/*.gz", text=True).splitlines())
    start = run("mtype", "-i", image, archive)[:100_000]
    run("mcopy", "-o", "-i", image, "-", archive, input=start)


def report(image):
    return run("mtype", "-i", image, "::voice-host.txt").decode()
