"""The checks that need nobody to speak. None downloads anything."""

import platform
import shutil
import struct
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from voice_host import models
from voice_host.audio import NoAudio
from voice_host.audio.devices import Devices
from voice_host.audio.permission import PermissionWatch
from voice_host.dialogue.host import Host
from voice_host.doctor import trial
from voice_host.doctor.findings import Finding, failure, ok, warning
from voice_host.hearing.engines import default_model
from voice_host.hearing.loading import load_recognizer
from voice_host.language.locale import Locale
from voice_host.models import catalogue, store
from voice_host.models.catalogue import megabytes
from voice_host.speaking.voices import Voice, piper_voice, system_voice
from voice_host.system import advice, private, service
from voice_host.system.errors import HostError
from voice_host.system.paths import cache_dir
from voice_host.system.settings import Settings

LOW_DISK_BYTES = 200_000_000
STOP_SERVICE = "systemctl --user stop voice-host"


def system() -> Iterator[Finding]:
    facts = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    if struct.calcsize("P") < 8:
        yield failure(f"{facts}, 32-bit", "install a 64-bit system.")
    else:
        yield ok(facts)
    try:
        import sounddevice  # noqa: F401
    except OSError:
        yield failure("PortAudio is missing", advice.native_library("libportaudio2"))
    else:
        yield ok("PortAudio")
    if sys.platform == "linux":
        yield from _linux_programs()
    try:
        import ctranslate2  # noqa: F401
    except (OSError, ImportError) as error:
        yield failure(f"Whisper does not load: {error}", advice.native_library("libstdc++6"))
    try:
        import vosk  # noqa: F401
    except OSError as error:
        yield warning(f"Vosk does not load: {error}", advice.native_library("libatomic1"))


def _linux_programs() -> Iterator[Finding]:
    found = shutil.which("espeak-ng")
    yield ok("espeak-ng") if found else failure("espeak-ng is missing", advice.system_voice())
    if any(map(shutil.which, ("pipewire", "pulseaudio"))) and not shutil.which("pactl"):
        text = "pactl is missing, so an unplugged microphone may go unnoticed"
        yield warning(text, advice.linux_package("pulseaudio-utils"))


def devices(settings: Settings) -> Iterator[Finding]:
    yield _device("microphone", Devices(settings.microphone or "", None), _names("input"))
    yield _device("speaker", Devices(None, settings.speaker or ""), _names("output"))


def _device(what: str, device: Devices, names: list[str]) -> Finding:
    listing = "".join(f"\n  {name}" for name in names)
    listing = f"\nThere are:{listing}" if names else ""
    try:
        with closing(device):
            device.open()
            if what == "microphone" and _seems_denied(device):
                fix = f"unmute it, or {advice.microphone_permission()}."
                return failure(f"The microphone gives only silence.{listing}", fix)
    except NoAudio as error:
        # The message ends by advising the doctor, which is already running.
        problem = str(error).partition(" `voice-host doctor`")[0]
        fix = f'put part of one of these names in the settings, as {what} = "NAME".'
        if service.unit_path().exists():
            fix += f" If the service is holding it: {STOP_SERVICE}"
        return failure(problem + listing, fix if names else f"plug in a {what}.")
    return ok(f"The {what} opens.{listing}")


def _seems_denied(microphone: Devices) -> bool:
    watch = PermissionWatch()
    while not watch.seems_denied(microphone.read().heard):
        if not watch.watching:
            return False
    return True


def _names(kind: str) -> list[str]:
    try:
        import sounddevice
    except OSError:
        return []
    return [found["name"] for found in sounddevice.query_devices() if found[f"max_{kind}_channels"]]


def installed_models(locale: Locale, settings: Settings) -> Iterator[Finding]:
    needed = settings.model or default_model(locale, settings.recognizer)
    if needed not in catalogue.load() and not Path(needed).is_dir():
        yield failure(
            f"The model {needed!r} is neither in the catalogue nor a folder",
            "in the settings, give a name from `voice-host models list`.",
        )
    elif needed in catalogue.load() and not catalogue.find(needed).knows(locale.code):
        yield failure(
            f"{needed} does not hear the language {locale.code!r}",
            f"in the settings, remove the model, or give {default_model(locale)}.",
        )
    for name in catalogue.load():
        folder, fix = store.folder_of(name), f"voice-host models get {name}"
        if store.is_intact(folder):
            yield ok(name)
        elif folder.exists():
            yield failure(f"{name} is damaged", fix)
        elif name == needed:
            yield failure(f"{name} is not installed", fix)


def voices(locale: Locale, settings: Settings) -> Iterator[Finding]:
    """A voice that does not speak is only a warning, if the host would go on with the other."""
    words = trial.greeting(locale)
    found = {
        "system": _speaks(system_voice(locale), words, "The system's voice", advice.system_voice())
    }
    if settings.voice != "system" or models.installed(locale.voice):
        found["piper"] = _piper(locale, words)
    one_speaks = any(finding.state == "ok" for finding in found.values())
    for name, finding in found.items():
        is_spare = finding.state == "FAILED" and one_speaks and settings.voice != name
        yield warning(finding.text, finding.fix) if is_spare else finding


def _piper(locale: Locale, words: str) -> Finding:
    do_without = 'in the settings, voice = "system".'
    if not locale.voice:
        return failure(f"Piper has no voice for {locale.code!r}", do_without)
    if find_spec("piper") is None:
        text = "Piper, the better voice, is not installed"
        return failure(text, f"pip install piper-tts; or {do_without}")
    get = f"voice-host models get {locale.voice}"
    if folder := models.installed(locale.voice):
        return _speaks(piper_voice(folder), words, "Piper", f"{get}; or {do_without}")
    return failure("Piper has no voice", get)


def _speaks(voice: Voice, words: str, name: str, fix: str) -> Finding:
    try:
        with closing(voice):
            samples = voice.render(words)
    except HostError as error:
        return failure(f"{name} does not speak: {error}", fix)
    return ok(f"{name} speaks") if len(samples) else failure(f"{name} is silent", fix)


def disk(data_dir: Path) -> Iterator[Finding]:
    yield _folder("Saved games", data_dir, "choose another --data-dir")
    yield _folder("Rendered speech", cache_dir(), "mend its permissions")


def _folder(what: str, folder: Path, otherwise: str) -> Finding:
    try:
        private.make_folder(folder)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"probe")
    except OSError as error:
        problem = f"{what}: cannot write to {folder} ({error.strerror})"
        return failure(problem, f"make room on that disk, or {otherwise}.")
    free = shutil.disk_usage(folder).free
    text = f"{what}: {folder}, with {megabytes(free)} free"
    if free < LOW_DISK_BYTES:
        return warning(text, "make room, as with `voice-host models remove NAME`.")
    return ok(text)


def speed(host: Host, settings: Settings) -> Iterator[Finding]:
    name = settings.model or default_model(host.locale, settings.recognizer)
    if not (models.installed(name) or Path(name).is_dir()):
        yield warning("Not measured, as there is no model", "see Models, above.")
        return
    try:
        recognizer = load_recognizer(host.locale, settings.recognizer, name)
        result = trial.self_test(recognizer, host, settings)
    except HostError as error:
        yield failure(f"Not measured: {error}", "mend that, and run this again.")
        return
    text = f"{name} recognizes a command in {result.seconds:.2f} s"
    if not result.right:
        yield warning(f"{name} made nothing of the test commands", "voice-host doctor --listen")
    elif result.seconds <= trial.SLOW_SECONDS:
        yield ok(text)
    else:
        others = " ".join(model for model in host.locale.recognizers.values() if model != name)
        fix = f"voice-host models get {others}, then voice-host doctor --listen"
        yield warning(text, f"check the power supply and the cooling; or {fix}")
