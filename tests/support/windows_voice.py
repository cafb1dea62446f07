"""The voice's child process as on Windows: pyttsx3's own SAPI driver, over a stand-in for COM.

Like SAPI, the stand-in writes the file during `Speak`, and delivers the end of the stream only
when messages are next pumped. It hums for 10 ms a letter.
"""

import sys
import wave
from types import SimpleNamespace

import pyttsx3  # noqa: F401  (it and its imports must see the real platform)

from voice_host.speaking import engines


class FileStream:
    def Open(self, filename, mode):
        self.file = wave.open(filename, "wb")  # noqa: SIM115
        self.file.setparams((1, 2, 22_050, 0, "NONE", ""))

    def close(self):
        self.file.close()


class SpVoice:
    Voice = SimpleNamespace(Id="David")
    AudioOutputStream = None
    ended_streams = 0

    def GetVoices(self):
        return [self.Voice]

    def Speak(self, text, flags=0):
        self.AudioOutputStream.file.writeframes(
            (b"\x00\x40" * 55 + b"\x00\xc0" * 55) * 2 * len(text)
        )
        self.ended_streams += 1

    def deliver_events(self):
        while self.ended_streams:
            self.ended_streams -= 1
            self.sink._ISpeechVoiceEvents_EndStream(1, 0)


if __name__ == "__main__":
    voice = SpVoice()
    client = SimpleNamespace(
        CreateObject={"SAPI.SPVoice": voice, "SAPI.SPFileStream": FileStream()}.get,
        GetEvents=lambda source, sink: setattr(source, "sink", sink),
    )
    sys.modules |= {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=voice.deliver_events),
    }
    sys.platform = "win32"
    engines.serve("system", "en-us")
