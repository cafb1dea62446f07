"""Changes to a running room: another language, voice, microphone or speaker."""

import logging
from collections.abc import Callable
from dataclasses import replace

from voice_host import models
from voice_host.audio.devices import Devices
from voice_host.audio.streams import Listing
from voice_host.dialogue.host import Host
from voice_host.frontends.loop import Loop
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.live import Room
from voice_host.hearing.engines import default_model
from voice_host.language.locale import Locale
from voice_host.speaking.narrator import Narrator, load_narrator
from voice_host.system.errors import HostError
from voice_host.system.settings import Settings, VoiceChoice
from voice_host.table.installed import sound_effects
from voice_host.table.report import Report

log = logging.getLogger(__name__)


def narrator_for(host: Host, settings: Settings) -> Narrator:
    return load_narrator(settings.voice, host.locale, sound_effects(host.games.values()))


class Tuning:
    """Keeps the voice and the recognizer in the table's language."""

    def __init__(
        self,
        loop: Loop,
        settings: Settings,
        narrator: Narrator,
        ear: Ear,
        recognizers: Callable[[Locale, Settings], Recognizers],
    ) -> None:
        self.settings = settings
        self._loop = loop
        self._narrator = narrator
        self._ear = ear
        self._recognizers = recognizers
        self._first_language = self._language = loop.table.host.locale.code

    def follow_language(self, report: Report) -> None:
        """Runs before the reply is spoken, so that it comes in the new language's voice."""
        if report.language != self._language:
            self._language, host = report.language, self._loop.table.host
            try:
                self._narrator.switch_to(narrator_for(host, self._settings_for(host.locale)))
                self._ear.change_to(self._recognizers(host.locale, self._settings_for(host.locale)))
            except HostError as error:
                log.warning("%s\nStill listening in the language before.", error)

    def use_voice(self, voice: VoiceChoice) -> None:
        changed = replace(self.settings, voice=voice)
        self._narrator.switch_to(narrator_for(self._loop.table.host, changed))
        self.settings = changed

    def _settings_for(self, locale: Locale) -> Settings:
        """A model or voice in the settings may not exist for another language."""
        if locale.code == self._first_language:
            return self.settings
        voice: VoiceChoice = "system" if self.settings.voice == "system" else "auto"
        return replace(self.settings, recognizer="auto", model=None, voice=voice)


class Controls:
    """What the screen's settings work on. Any thread may use it."""

    def __init__(self, room: Room, devices: Devices, tuning: Tuning) -> None:
        self._devices = devices
        self._tuning = tuning
        self.try_microphone: Callable[[], float | None] = room.try_microphone

    @property
    def voice(self) -> VoiceChoice:
        return self._tuning.settings.voice

    def use_voice(self, voice: VoiceChoice) -> None:
        self._tuning.use_voice(voice)

    def listings(self) -> dict[str, Listing]:
        return self._devices.listings()

    def use_device(self, what: str, name: str) -> None:
        self._devices.choose(what, name)

    def fetch_recognizer(self, locale: Locale) -> None:
        models.ensure(default_model(locale))
