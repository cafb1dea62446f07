"""The voice's child process as on Windows or a Mac: `desktop_voice.py PLATFORM LANGUAGE`.

pyttsx3's own drivers run over stand-ins for the system. As in the real ones, SAPI writes its file
during `Speak` and a Mac writes it later, and both tell of the end only when events are next run.
The stand-ins hum for 10 ms a letter in English, and for 20 ms in German.
"""

import sys
import wave
from types import SimpleNamespace

import pyttsx3  # noqa: F401  (it and its imports must see the real platform)

from voice_host.speaking import engines

events = []


def hum(path, text, in_german):
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, 22_050, 0, "NONE", ""))
        file.writeframes((b"\x00\x40" * 55 + b"\x00\xc0" * 55) * 2 * len(text) * (1 + in_german))


def run_events(*_):
    while events:
        events.pop(0)()


def token(name, language):
    attributes = {"Language": language, "Gender": "Female", "Age": "Adult"}
    return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute=attributes.get)


class SpFileStream:
    def Open(self, filename, mode):
        self.path = filename

    def close(self):
        pass


class SpVoice:
    Voice = token("Zira", "409")
    AudioOutputStream = None

    def GetVoices(self):
        return [SpVoice.Voice, token("Hedda", "407")]

    def Speak(self, text, flags=0):
        hum(self.AudioOutputStream.path, text, self.Voice.Id == "Hedda")
        events.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


def windows():
    client = SimpleNamespace(
        CreateObject={"SAPI.SPVoice": SpVoice(), "SAPI.SPFileStream": SpFileStream()}.get,
        GetEvents=lambda source, sink: setattr(source, "sink", sink),
    )
    return {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=run_events),
    }


class NSObject:
    alloc = classmethod(lambda cls: cls())


class NSSpeechSynthesizer(NSObject):
    chosen = "Samantha"
    rate = volume = setRate_ = setVolume_ = lambda *_: 1
    availableVoices = staticmethod(lambda: ["Samantha", "Anna"])

    @staticmethod
    def attributesForVoice_(name):
        region = "de_DE" if name == "Anna" else "en_US"
        return {"VoiceIdentifier": name, "VoiceLocaleIdentifier": region}

    def initWithVoice_(self, _):
        return self

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def voice(self):
        return self.chosen

    def setVoice_(self, name):
        self.chosen = name

    def startSpeakingString_toURL_(self, text, path):
        events.append(lambda: hum(path, text, self.chosen == "Anna"))
        events.append(lambda: self.delegate.speechSynthesizer_didFinishSpeaking_(self, True))


def mac():
    helper = SimpleNamespace(PyObjCAppHelperRunLoopStopper=NSObject)
    loop = SimpleNamespace(runUntilDate_=run_events)
    return {
        "objc": SimpleNamespace(python_method=lambda method: method),
        "AppKit": SimpleNamespace(NSSpeechSynthesizer=NSSpeechSynthesizer),
        "Foundation": SimpleNamespace(
            NSURL=SimpleNamespace(fileURLWithPath_=str),
            NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
            NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
            NSObject=NSObject,
            NSTimer=None,
            NSDefaultRunLoopMode=None,
        ),
        "PyObjCTools": SimpleNamespace(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


if __name__ == "__main__":
    engines.os.nice = lambda _: 0  # Windows lacks it, and may be playing the Mac here
    sys.platform, language = sys.argv[1:]
    sys.modules |= windows() if sys.platform == "win32" else mac()
    engines.serve("system", language)
