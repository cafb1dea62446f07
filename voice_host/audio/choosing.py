"""Which of the system's devices to use.

A desktop has a default that its user chose. Raspberry Pi OS Lite has no sound server, and its
default is merely the first card, which is often an HDMI socket with nothing plugged in.
"""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

CARDS = Path("/proc/asound")
NODES = Path("/dev/snd")
CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:(\d+)[\d,]*\)")  # it changes with the USB socket
SOUND_SERVERS = ("pulse", "pipewire", "Default Sink")  # as PortAudio lists them

Kind = Literal["input", "output"]
Device = Mapping[str, Any]  # as sounddevice describes it


@dataclass(frozen=True)
class Offer:
    """The microphones or the speakers of this moment."""

    kind: Kind
    everything: Sequence[Device]
    default: Device | None

    @property
    def devices(self) -> list[Device]:
        return [device for device in self.everything if device[f"max_{self.kind}_channels"]]

    @property
    def is_bare_alsa(self) -> bool:
        names = [device["name"] for device in self.everything]
        return any(map(CARD_NUMBER.search, names)) and set(names).isdisjoint(SOUND_SERVERS)

    def named(self, name: str) -> Device | None:
        """By a part of its name. A whole name beats a part."""
        wanted = _comparable(name)
        found = [device for device in self.devices if wanted in _comparable(device["name"])]
        return min(found, key=lambda device: _comparable(device["name"]) != wanted, default=None)

    def usb(self) -> Device | None:
        """A speakerphone comes before a webcam or a loudspeaker, as it cancels its own echo."""
        found = [device for device in self.devices if self.is_bare_alsa and _is_usb(device)]
        return max(found, key=_hears_and_speaks, default=None)

    def best(self) -> Device | None:
        if not self.is_bare_alsa:
            return self.default
        cards = [device for device in self.devices if _card(device) is not None]
        # The default can be shared with other programs, so it beats the card that it stands for.
        others = [self.default, *cards] if self.default else cards
        return self.usb() or min(others, key=_is_hdmi, default=None)

    def names(self) -> list[str]:
        """For people to choose from: without ALSA's plug-ins, and each of Windows' only once."""
        shown = self.devices
        if any(_card(device) is not None for device in self.everything):
            shown = [d for d in shown if _card(d) is not None or d["name"] in SOUND_SERVERS]
        elif self.default:
            shown = [device for device in shown if device["hostapi"] == self.default["hostapi"]]
        return list(dict.fromkeys(lasting_name(device["name"]) for device in shown))


def lasting_name(name: str) -> str:
    return CARD_NUMBER.sub("", name).strip()


def plugged_in() -> frozenset[Path]:
    """Changes once a new card may be opened, which is a moment after it appears."""
    return frozenset(node for node in NODES.glob("pcm*") if os.access(node, os.R_OK | os.W_OK))


def _comparable(name: str) -> str:
    return lasting_name(name).casefold()


def _card(device: Device) -> int | None:
    match = CARD_NUMBER.search(device["name"])
    return int(match[1]) if match else None


def _is_usb(device: Device) -> bool:
    return (CARDS / f"card{_card(device)}/usbid").exists()


def _hears_and_speaks(device: Device) -> bool:
    return bool(device["max_input_channels"] and device["max_output_channels"])


def _is_hdmi(device: Device) -> bool:
    """A device with no card in its name, such as "default", stands for the first card."""
    label = CARDS / f"card{_card(device) or 0}/id"
    card = label.read_text("ascii", "replace") if label.exists() else ""
    return "hdmi" in f"{device['name']} {card}".lower()
