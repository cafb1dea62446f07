"""A stand-in for the boot partition that Raspberry Pi Imager 2 leaves, without the firmware."""

INSTANCE = "rpi-imager-1790000000000"
USER_DATA = """\
#cloud-config
hostname: games
manage_etc_hosts: true
apt:
  conf: |
    Acquire {
      Check-Date "false";
    };

users:
- name: ana  # who owns it
  shell: /bin/bash
runcmd:
  - [sh, -c, "echo done > /var/lib/imager-ran"]
"""
FILES = {
    "config.txt": "arm_64bit=1\n",
    "cmdline.txt": f"console=tty1 rootwait resize ds=nocloud;i={INSTANCE}\n",
    "kernel8.img": "",
    "kernel_2712.img": "",
    "meta-data": f"instance-id: {INSTANCE}\n",
    "user-data": USER_DATA,
    "network-config": "network:\n  version: 2\n  wifis:\n    wlan0: {dhcp4: true}\n",
}


def write_like_imager(folder):
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode())
    return folder
