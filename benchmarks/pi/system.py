"""A stand-in for Raspberry Pi OS Lite: Debian Trixie, with systemd, cloud-init and its kernel.

The packages are only unpacked, as their own set-up would take many minutes under emulation.
`_configure` does the little of it that a boot needs.
"""

import getpass
import lzma
import shutil
import subprocess
from pathlib import Path

from benchmarks.harness.speech import spoken
from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import to_pcm
from voice_host.pi.parcels import PYTHON

BASE = ("?essential", "apt", "systemd-sysv", "udev", "kmod", "passwd", "mawk", "iproute2")
BASE += ("cloud-init", "alsa-utils")
# The machine has no internet, so its apt finds these in a folder.
LIBRARIES = ("libportaudio2", "libatomic1", "espeak-ng")
ROOT_DRIVERS = ("virtio_pci", "virtio_blk", "crc32c_generic", "ext4")
REQUEST = "/srv/request.raw"  # 16-bit, at the listening rate

CLOUD_INIT = ("cloud-init-main", "cloud-init-local", "cloud-init-network")
CLOUD_INIT += ("cloud-config", "cloud-final")
NEEDLESS = ("getty.target", "systemd-firstboot.service", "systemd-hwdb-update.service")
NEEDLESS += ("systemd-journal-catalog-update.service", "systemd-binfmt.service")
NEEDLESS += ("modprobe@drm.service", "modprobe@fuse.service", "modprobe@configfs.service")
UNITS = "etc/systemd/system"
FILES = {
    "etc/machine-id": "0123456789abcdef0123456789abcdef\n",
    "etc/fstab": "LABEL=BOOTFS /boot/firmware vfat defaults 0 0\n",
    "etc/apt/sources.list": "deb [trusted=yes] file:/srv/libraries ./\n",
    "var/lib/dpkg/info/format": "1\n",
    "var/lib/dpkg/triggers/ldconfig": "libc-bin/noawait\n",
    # The source is Raspberry Pi OS's. The rest is switched off, as there is no Wi-Fi, and no SSH.
    "etc/cloud/cloud.cfg.d/99-pi.cfg": """\
datasource_list: [NoCloud, None]
datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}
network: {config: disabled}
growpart: {mode: "off"}
resize_rootfs: false
locale: false
ssh_genkeytypes: []
""",
    f"{UNITS}/cloud-init-main.service.d/card.conf": "[Unit]\nRequiresMountsFor=/boot/firmware\n",
    f"{UNITS}/shell.service": """\
[Unit]
Description=A root shell for the emulation's checks
DefaultDependencies=no
StartLimitIntervalSec=0
[Service]
ExecStart=sh -c 'exec sh <>/dev/virtio-ports/shell >&0 2>&0'
Restart=always
RestartSec=3
""",
    # Piper takes minutes for a sentence here. With a settings file, the screen must be named too.
    "var/lib/voice-host/settings.toml": 'voice = "system"\nscreen = true\n',
}
LINKS = {
    "usr/bin/awk": "mawk",
    "usr/bin/nc": "nc.openbsd",
    f"{UNITS}/sysinit.target.wants/shell.service": "../shell.service",
    # Python's requests will not load without one.
    "etc/ssl/certs/ca-certificates.crt": "/usr/share/ca-certificates/mozilla/ISRG_Root_X1.crt",
}
LINKS |= {f"{UNITS}/{unit}": "/dev/null" for unit in NEEDLESS}
LINKS |= {
    f"{UNITS}/cloud-init.target.wants/{unit}.service": f"/usr/lib/systemd/system/{unit}.service"
    for unit in CLOUD_INIT
}


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, **options).stdout


def build(folder, python):
    """Makes `system.img`, `kernel` and `initrd`. `python` is of the Pi's version."""
    root, apt = folder / "root", _Apt(folder / "apt")
    shutil.rmtree(root, ignore_errors=True)
    _install(apt.fetch("base", BASE), root)
    libraries = root / "srv/libraries"
    libraries.mkdir(parents=True)
    for package in apt.fetch("libraries", LIBRARIES, beside=root / "var/lib/dpkg/status"):
        shutil.copy(package, libraries / package.name.replace("%", ""))
    (libraries / "Packages").write_bytes(run("dpkg-scanpackages", ".", cwd=libraries))
    _add_kernel(apt, root, folder)
    _configure(root)
    sources = (root / f"usr/lib/python{PYTHON}", root / "usr/lib/python3")
    subprocess.run([python, "-m", "compileall", "-qq", *sources])
    draft = folder / "system.draft"
    draft.unlink(missing_ok=True)
    run("unshare", "--map-root-user", "mke2fs", "-q", "-t", "ext4", "-d", root, draft, "4G")
    draft.rename(folder / "system.img")


class _Apt:
    """Trixie's ARM packages, from the Debian mirror that this computer uses."""

    def __init__(self, folder):
        self._folder = folder
        (folder / "lists/partial").mkdir(parents=True, exist_ok=True)
        mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
        assert mirrors, "This needs Debian, after `apt-get update`."
        (folder / "sources.list").write_text(f"deb {mirrors[0].decode()} trixie main\n")
        self.get("update")

    def get(self, *arguments, **options):
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "APT::Sandbox::User": getpass.getuser(),
            "Debug::NoLocking": "true",
            "Dir::Cache": self._folder,
            "Dir::Etc::SourceList": self._folder / "sources.list",
            "Dir::Etc::SourceParts": "/dev/null",
            "Dir::State::Lists": self._folder / "lists",
            "Dir::State::Status": "/dev/null",
        }
        flags = (f"-o{name}={value}" for name, value in settings.items())
        return run("apt-get", "-qq", *flags, *arguments, **options)

    def fetch(self, name, packages, beside="/dev/null"):
        """With whatever they need, unless the status file `beside` has it."""
        archives = self._folder / name
        (archives / "partial").mkdir(parents=True, exist_ok=True)
        places = (f"-oDir::Cache::Archives={archives}", f"-oDir::State::Status={beside}")
        self.get(*places, "autoclean")
        self.get(*places, "install", "-y", "--download-only", "--no-install-recommends", *packages)
        return sorted(archives.glob("*.deb"))


def _install(packages, root):
    """Unpack them, and tell dpkg that they are there."""
    info, status = root / "var/lib/dpkg/info", []
    info.mkdir(parents=True)
    for package in packages:
        run("dpkg-deb", "--extract", package, root)
        control = run("dpkg-deb", "--field", package, text=True)
        status.append(f"{control}Status: install ok installed\n")
        name = package.name.partition("_")[0]
        (info / f"{name}{':arm64' * ('Multi-Arch: same' in control)}.list").touch()
        if name == "libc-bin":  # its script runs ldconfig for each new library
            (info / "libc-bin.postinst").write_bytes(run("dpkg-deb", "--info", package, "postinst"))
            (info / "libc-bin.postinst").chmod(0o755)
    (info.parent / "status").write_text("\n".join(status))


def _add_kernel(apt, root, folder):
    """The first file system has only what it takes to mount the real one."""
    early = folder / "early"
    shutil.rmtree(early, ignore_errors=True)
    for package in apt.fetch("kernel", ("linux-image-arm64", "busybox-static")):
        if package.name.startswith(("linux-image", "linux-modules", "linux-binary", "busybox")):
            run("dpkg-deb", "--extract", package, early if "busybox" in package.name else root)
    kernel = max(root.glob("boot/vmlinuz-*"))
    version = kernel.name.removeprefix("vmlinuz-")
    shutil.copy(kernel, folder / "kernel")
    run("depmod", "--basedir", root, version)
    query = ("modprobe", "-d", root, "-S", version, "--show-depends", "--all", *ROOT_DRIVERS)
    needed = [line.split()[1] for line in run(*query, text=True).splitlines() if "insmod" in line]
    script = ["#!/usr/bin/busybox sh", "alias b=/usr/bin/busybox"]
    for module in map(Path, dict.fromkeys(needed)):
        (early / module.stem).write_bytes(lzma.decompress(module.read_bytes()))
        script.append(f"b insmod /{module.stem}")
    script += ["b mkdir -p /dev /root", "b mount -t devtmpfs dev /dev"]
    script += [
        "b mount -t ext4 /dev/vda /root",
        "exec /usr/bin/busybox switch_root /root /sbin/init",
    ]
    (early / "init").write_text("\n".join(script) + "\n")
    (early / "init").chmod(0o755)
    names = run("find", ".", cwd=early)
    (folder / "initrd").write_bytes(run("cpio", "--quiet", "-oHnewc", input=names, cwd=early))


def _configure(root):
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    for name in (*FILES, *LINKS):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
    for name, text in FILES.items():
        (root / name).write_text(text)
    for name, target in LINKS.items():
        (root / name).unlink(missing_ok=True)
        (root / name).symlink_to(target)
    for name in ("opt", "boot/firmware"):
        (root / name).mkdir(exist_ok=True)
    pause = bytes(2 * LISTENING_RATE)
    request = to_pcm(0.4 * spoken("Let's play Yakari.")).tobytes()
    (root / REQUEST[1:]).write_bytes(pause + request + pause)
