"""The frontend for a room: a microphone and a speaker, or files in their place."""

import logging
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from voice_host.audio import NoAudio
from voice_host.audio.devices import Devices
from voice_host.audio.files import read_audio
from voice_host.dialogue.host import Host
from voice_host.frontends.loop import Loop
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.live import Room, wait_for_devices
from voice_host.frontends.room.mouth import FileSpeaker, Speaker
from voice_host.frontends.room.recording import host_recording
from voice_host.speaking.narrator import Narrator, load_narrator
from voice_host.system.errors import BadInput, HostError
from voice_host.system.memory import share_one_heap
from voice_host.system.settings import Settings
from voice_host.table.installed import sound_effects
from voice_host.table.report import Report

log = logging.getLogger(__name__)


def host_room(
    loop: Loop,
    settings: Settings,
    *,
    audio_in: Path | None = None,
    audio_out: Path | None = None,
    service: bool = False,
    verbose: bool = False,
    all_words: bool = False,
) -> None:
    """Host until the players quit or the recording ends.

    Without a microphone or a speaker a service waits; otherwise this raises `NoAudio` before the
    loop begins. With `all_words`, table talk is transcribed too, which takes more of the processor.
    """
    log_to_standard_error(verbose)
    share_one_heap()
    recording = read_audio(audio_in) if audio_in else None
    if audio_in and audio_out and audio_out.exists() and audio_out.samefile(audio_in):
        raise BadInput("--audio-out would overwrite the recording. Name another file.")
    with ExitStack() as stack:
        devices = Devices(
            None if audio_in else settings.microphone or "",
            None if audio_out else settings.speaker or "",
        )
        stack.callback(devices.close)
        speaker: Speaker | None = devices
        if not audio_in and not service:
            devices.open()
        elif audio_in and not audio_out:
            speaker = open_speaker(devices)
        if audio_out:
            speaker = stack.enter_context(closing(FileSpeaker(audio_out)))
        # The voice loads in its own process while the recognizer loads in this one.
        host = loop.table.host
        narrator = stack.enter_context(closing(narrator_for(host, settings)))
        ear = Ear(Recognizers(host.locale, settings, service, all_words or verbose), narrator.keep)
        language = host.locale.code

        def follow_language(report: Report) -> None:
            """Runs before the reply is spoken, so that it comes in the new language's voice."""
            nonlocal language
            if report.language != language:
                language, now = report.language, loop.table.host
                # A model or voice in the settings may not exist for the new language.
                usual = replace(settings, recognizer="auto", model=None, voice="auto")
                own = settings if language == host.locale.code else usual
                voice = "system" if settings.voice == "system" else own.voice
                try:
                    narrator.switch_to(narrator_for(now, replace(own, voice=voice)))
                    ear.change_to(Recognizers(now.locale, own, service, all_words or verbose))
                except HostError as error:
                    log.warning("%s\nStill listening in the language before.", error)

        loop.watch(follow_language)
        if recording is not None:
            host_recording(loop, recording, ear, narrator, speaker)
            return
        if service:
            wait_for_devices(devices)
        Room(loop, devices, ear, narrator, speaker or devices).run(service and settings.chime)


def narrator_for(host: Host, settings: Settings) -> Narrator:
    return load_narrator(settings.voice, host.locale, sound_effects(host.games.values()))


def open_speaker(devices: Devices) -> Devices | None:
    """None, with a warning, if there is no speaker."""
    try:
        devices.open()
    except NoAudio:
        log.warning("There is no speaker, so nothing is played. --audio-out FILE saves the sound.")
        return None
    return devices


def log_to_standard_error(verbose: bool) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("voice_host").setLevel(logging.DEBUG if verbose else logging.INFO)
