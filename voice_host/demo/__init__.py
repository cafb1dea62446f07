"""A short game in which synthetic players speak, and the real recognizer hears them."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

import numpy as np

from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.devices import Devices
from voice_host.audio.samples import Samples, resampled
from voice_host.demo.scenario import Scenario, load_scenario
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import narrator_for, open_speaker
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.mouth import FileSpeaker, Speaker
from voice_host.frontends.room.recording import host_recording, play_through
from voice_host.language.locale import Locale
from voice_host.speaking.voices import installed_piper, render_in_any, system_voice
from voice_host.system.errors import HostError
from voice_host.system.messages import tr, translated
from voice_host.system.settings import Settings
from voice_host.table.assembly import load_host
from voice_host.table.report import Report

ATTEMPTS = 4
SPEAKERS = (1, 2, 3, 4)  # of the system's voice; the host may be using the first, number 0
LOUDNESS = 0.4
ROOM_NOISE = 3e-4


class Cast:
    """Gives each player a voice. A repeated attempt is slower, and in a different voice."""

    def __init__(self, locale: Locale) -> None:
        stand_in = installed_piper(locale)  # for a computer whose own voice does not speak
        self._voices = [[system_voice(locale, speaker), *stand_in] for speaker in SPEAKERS]
        self._seats: dict[str, int] = {}

    def speak(self, who: str, words: str, attempt: int = 0) -> Samples:
        seat = self._seats.setdefault(who, len(self._seats))
        voices = self._voices[(seat + attempt) % len(self._voices)]
        return render_in_any(voices, words, 0.95 - 0.05 * attempt)

    def close(self) -> None:
        for voice in chain(*self._voices):
            voice.close()


def at_the_microphone(speech: Samples, before: float = 0.6, after: float = 1.6) -> Samples:
    """Speech between two pauses, in a quiet room."""
    pauses = round(before * LISTENING_RATE), round(after * LISTENING_RATE)
    heard = np.pad(LOUDNESS * resampled(speech, SPEAKING_RATE, LISTENING_RATE), pauses)
    noise = np.random.default_rng(len(heard)).normal(0, ROOM_NOISE, len(heard))
    return np.asarray(heard + noise, np.float32)


def run_demo(game: str | None, settings: Settings, audio_out: Path | None) -> None:
    host = load_host(replace(settings, games={}))  # the user's own game options play no part
    scenario = load_scenario(host, game)
    with ExitStack() as stack:
        stack.enter_context(translated(host.locale.messages))
        speaker: Speaker | None
        if audio_out:
            speaker = stack.enter_context(closing(FileSpeaker(audio_out)))
        else:
            devices = Devices(None, settings.speaker or "")
            speaker = open_speaker(stack.enter_context(closing(devices)))
        narrator = stack.enter_context(closing(narrator_for(host, settings)))
        cast = stack.enter_context(closing(Cast(host.locale)))
        ear = Ear(Recognizers(host.locale, settings), narrator.keep)
        loop = Loop(scenario.table(host))
        loop.watch(_print_captions)
        host_recording(loop, perform(scenario, loop, cast, speaker), ear, narrator, speaker)


def perform(
    scenario: Scenario, loop: Loop, cast: Cast, speaker: Speaker | None
) -> Iterator[Samples]:
    """The sound at the microphone for each utterance. A player who is not understood repeats it."""
    for who, words, is_talk in scenario.utterances(loop.table):
        asked = loop.table.report.asked
        for attempt in count():
            if attempt == ATTEMPTS:
                raise HostError(
                    f'The recognizer did not understand "{words}". Run `voice-host doctor`.'
                )
            print(f"{who}: {words}", flush=True)
            speech = cast.speak(who, words, attempt)
            if speaker:
                play_through(speaker, [speech * loop.table.report.volume])
            yield at_the_microphone(speech)
            if is_talk or loop.table.report.asked != asked:
                break


def _print_captions(report: Report) -> None:
    if report.heard is not None:
        if report.meaning:
            intent = report.meaning.intent
            print("   ", tr('(heard "{words}": {intent})', words=report.heard, intent=intent))
        else:
            print("   ", tr('(heard "{words}": ignored)', words=report.heard))
    if report.say:
        print(tr("Host:"), *report.say, flush=True)
