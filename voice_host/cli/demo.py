"""`voice-host demo`: listen to synthetic players."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Typer

from voice_host.cli import options
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import load_settings

app = Typer(add_completion=False)


@app.command()
def demo(
    game: Annotated[
        str | None, Argument(help="By default, the first that the host offers.")
    ] = None,
    language: options.Language = None,
    audio_out: options.AudioOut = None,
    recognizer: options.RecognizerName = None,
    model: options.Model = None,
    voice: options.VoiceName = None,
    data_dir: options.DataDir = None,
    verbose: options.Verbose = False,
) -> None:
    """Hear synthetic players speak their way through a short game. Nothing is saved."""
    from voice_host.demo import run_demo
    from voice_host.frontends.room import log_to_standard_error

    log_to_standard_error(verbose)
    settings = load_settings(data_dir or default_data_dir())
    settings = options.overridden(settings, recognizer, model, voice)
    run_demo(game, replace(settings, language=language or settings.language), audio_out)
