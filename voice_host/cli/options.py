"""Options that several commands share."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from voice_host.system.errors import BadInput
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import RecognizerChoice, Settings, VoiceChoice, load_settings

DataDir = Annotated[Path | None, Option(help="The folder for saved games and settings.")]
Language = Annotated[str | None, Option(help="en for English, or de for German.")]
Players = Annotated[str | None, Option(help="Names in clockwise order: Ana,Ben,Cy.")]
RecognizerName = Annotated[RecognizerChoice | None, Option("--recognizer")]
Model = Annotated[str | None, Option(help="The recognizer's model: a name or a folder.")]
VoiceName = Annotated[VoiceChoice | None, Option("--voice")]
AudioOut = Annotated[Path | None, Option(help="A WAV file in place of the speaker.")]
Verbose = Annotated[bool, Option("--verbose", help="Explain what was made of each utterance.")]


def chosen_language(language: str | None, data_dir: Path | None = None) -> str | None:
    """The language of the flag, or else of the settings. A broken settings file is ignored."""
    try:
        return language or load_settings(data_dir or default_data_dir()).language
    except BadInput:
        return None


def overridden(
    settings: Settings, recognizer: RecognizerName, model: Model, voice: VoiceName = None
) -> Settings:
    """The settings with these flags applied.

    A model fits only one recognizer, so a flag for either discards the setting for the other.
    """
    if model:
        settings = replace(settings, recognizer=recognizer or "auto", model=model)
    elif recognizer and recognizer != settings.recognizer:
        settings = replace(settings, recognizer=recognizer, model=None)
    return replace(settings, voice=voice or settings.voice)
