"""A short game in which synthetic players speak, and the host's own ear hears them."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from voice_host.audio.devices import Devices
from voice_host.audio.samples import Samples
from voice_host.demo.cast import Cast, at_the_microphone
from voice_host.demo.scenario import Scenario, load_scenario
from voice_host.frontends.loop import Loop
from voice_host.frontends.room import narrator_for, open_speaker
from voice_host.frontends.room.ear import Ear, Recognizers
from voice_host.frontends.room.mouth import FileSpeaker, Speaker
from voice_host.frontends.room.recording import host_recording, play_through
from voice_host.system.errors import HostError
from voice_host.system.messages import tr, translated
from voice_host.system.settings import Settings
from voice_host.table.assembly import load_host
from voice_host.table.report import Report

ATTEMPTS = 4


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
    """Like people, players who were not understood try again."""
    for who, words, is_talk in scenario.speeches(loop.table):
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
