"""The frontend for a room: a microphone and a speaker, or files in their place."""

import logging
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from voice_host.audio import NoAudio
from voice_host.audio.devices import Devices
from voice_host.audio.files import read_audio
from voice_host.frontends.loop import Loop
from voice_host.frontends.room.controls import Controls, Tuning, narrator_for
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.live import Room, wait_for_devices
from voice_host.frontends.room.mouth import FileSpeaker, Speaker
from voice_host.frontends.room.recording import host_recording
from voice_host.system import watchdog
from voice_host.system.errors import BadInput
from voice_host.system.memory import share_one_heap
from voice_host.system.settings import Settings

__all__ = ["host_room", "log_to_standard_error", "narrator_for", "open_speaker"]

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
            stand_in=service,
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
        recognizers = partial(Recognizers, service=service, all_words=all_words or verbose)
        ear = Ear(recognizers(host.locale, settings), narrator.keep)
        tuning = Tuning(loop, settings, narrator, ear, recognizers)
        loop.watch(tuning.follow_language)
        watchdog.started()
        if recording is not None:
            host_recording(loop, recording, ear, narrator, speaker)
            return
        room = Room(loop, devices, ear, narrator, speaker or devices)
        loop.room = Controls(room, devices, tuning)
        if service:
            wait_for_devices(devices)
        room.run(service and settings.chime)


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
