"""A stand-in for the room whose devices and voice the screen's settings change."""

from voice_host.audio.streams import Listing
from voice_host.system.errors import HostError


class FakeRoom:
    def __init__(self):
        self.voice, self.level, self.offline = "auto", -20.0, False
        self.offered = {"microphone": ["Speakerphone"], "speaker": ["Speakerphone", "Jack"]}
        self.wanted = {"microphone": "", "speaker": ""}

    def listings(self):
        return {
            what: Listing(name, name or "Speakerphone", self.offered[what])
            for what, name in self.wanted.items()
        }

    def use_device(self, what, name):
        self.wanted[what] = name

    def use_voice(self, voice):
        self.voice = voice

    def try_microphone(self):
        return self.level

    def fetch_recognizer(self, locale):
        if self.offline:
            raise HostError("Could not fetch the model.")
