"""Devices as PortAudio lists them, with a stand-in for ALSA's /proc."""

import pytest

from voice_host.audio import choosing
from voice_host.audio.choosing import Offer

# The card's id, its device's name, whether it is USB, and its microphones and speakers.
CARDS = {
    "hdmi": ("vc4hdmi0", "vc4-hdmi-0: MAI PCM i2s-hifi-0", False, 0, 2),
    "jack": ("Headphones", "bcm2835 Headphones: -", False, 0, 8),
    "laptop": ("PCH", "HDA Intel PCH: ALC257 Analog", False, 2, 2),
    "webcam": ("C270", "C270 HD WEBCAM: Audio", True, 1, 0),
    "loudspeaker": ("Pebble", "Pebble V3: Audio", True, 0, 2),
    "phone": ("S330", "PowerConf S330: Audio", True, 1, 2),
}


def device(name, inputs, outputs, api=0):
    channels = {"max_input_channels": inputs, "max_output_channels": outputs}
    return {"name": name, "hostapi": api, **channels}


@pytest.fixture
def offer(tmp_path, monkeypatch):
    monkeypatch.setattr(choosing, "CARDS", tmp_path)

    def offer(kind, cards):
        listed = []
        for number, card in enumerate(cards.replace(" pipewire", "").split()):
            label, name, is_usb, *channels = CARDS[card]
            (tmp_path / f"card{number}").mkdir(exist_ok=True)
            (tmp_path / f"card{number}/id").write_text(label)
            if is_usb:
                (tmp_path / f"card{number}/usbid").touch()
            listed.append(device(f"{name} (hw:{number},0)", *channels))
        default = listed[0] | {"name": "default"}
        if "pipewire" in cards:
            default = device("default", 64, 64)
            listed.append(device("pipewire", 64, 64))
        listed += [default | {"name": "sysdefault"}, default]
        return Offer(kind, listed, default if default[f"max_{kind}_channels"] else None)

    return offer


@pytest.mark.parametrize(
    ("cards", "microphone", "speaker"),
    [
        ("hdmi jack phone", "phone", "phone"),
        ("phone hdmi", "phone", "phone"),
        ("hdmi webcam loudspeaker phone", "phone", "phone"),
        ("hdmi jack webcam loudspeaker", "webcam", "loudspeaker"),
        ("hdmi jack webcam", "webcam", "jack"),
        ("hdmi webcam", "webcam", "default"),
        ("hdmi", None, "default"),
        ("hdmi laptop", "laptop", "laptop"),
        ("laptop hdmi", "default", "default"),
        ("laptop phone pipewire", "default", "default"),
    ],
)
def test_the_best_devices(offer, cards, microphone, speaker):
    names = {name: card for card, (_, name, *_) in CARDS.items()} | {"default": "default"}
    chosen = [offer(kind, cards).best() for kind in ("input", "output")]
    found = [each and names[choosing.lasting_name(each["name"])] for each in chosen]
    assert found == [microphone, speaker]


def test_a_name_finds_its_device_in_any_socket(offer):
    speakers = offer("output", "hdmi phone")
    assert speakers.named("powerconf s330: audio (hw:3,0)") == speakers.usb()
    assert speakers.named("default")["name"] == "default"
    assert speakers.named("Jabra") is None


def test_people_choose_among_real_devices(offer):
    assert offer("input", "hdmi webcam phone").names() == [CARDS["webcam"][1], CARDS["phone"][1]]
    windows = [device("Headset", 1, 0), device("Array", 2, 0), device("Headset (WDM)", 1, 0, 3)]
    assert Offer("input", windows, windows[1]).names() == ["Headset", "Array"]
