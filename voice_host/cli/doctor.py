"""`voice-host doctor`: what is wrong with this set-up, and what mends it."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.options import DataDir, Language
from voice_host.doctor.findings import Finding, failure, ok, show
from voice_host.system.errors import HostError
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import Settings, load_settings, save_settings
from voice_host.table.assembly import load_host, write_settings

app = typer.Typer(add_completion=False)


@app.command()
def doctor(
    listen: Annotated[
        bool, typer.Option("--listen", help="Test the microphone and the recognizers by voice.")
    ] = False,
    devices: Annotated[bool, typer.Option(help="Try the microphone and the speaker.")] = True,
    language: Language = None,
    data_dir: DataDir = None,
) -> None:
    """Check packages, devices, models, voices, disk and speed, and give the fix for each fault."""
    folder = data_dir or default_data_dir()
    if not (_listen(folder, language) if listen else _check(folder, language, devices)):
        raise typer.Exit(1)


def _check(data_dir: Path, language: str | None, devices: bool) -> bool:
    from voice_host.doctor import checks

    settings, finding = _settings(data_dir)
    host = load_host(language=language or settings.language)
    passed = [
        show("System", checks.system()),
        show("Settings", [finding]),
        not devices or show("Devices", checks.devices(settings)),
        show("Models", checks.installed_models(host.locale, settings)),
        show("Voices", checks.voices(host.locale, settings)),
        show("Disk", checks.disk(data_dir)),
        show("Speed", checks.speed(host, settings)),
    ]
    if all(passed):
        print("\nReady to play. To test the microphone by voice: voice-host doctor --listen")
    else:
        print("\nMend what FAILED, and run this again.")
    return all(passed)


def _settings(data_dir: Path) -> tuple[Settings, Finding]:
    try:
        settings = load_settings(data_dir)
        load_host(settings)  # the games check their own options
        return settings, ok(str(write_settings(data_dir)))
    except HostError as error:
        return Settings(), failure(str(error), "as it says. The other checks use the defaults.")


def _listen(data_dir: Path, language: str | None) -> bool:
    from voice_host.audio.samples import joined
    from voice_host.doctor import levels, listen, trial
    from voice_host.hearing.engines import AUTO, default_model

    settings = load_settings(data_dir)
    host = load_host(language=language or settings.language)
    recorded = listen.record(host, settings)
    print()
    if not show("Sound", levels.judge(recorded.quiet, recorded.echo, joined(recorded.commands))):
        return False
    scores: list[trial.Score] = []
    passed = show("Recognizers", listen.compare(recorded, host, settings, scores))
    best = listen.best(scores, settings.model or default_model(host.locale, settings.recognizer))
    if best is None:
        print("\nNo command was recognized. Mend what is shown above, and run this again.")
        return False
    print(f"\nThe best here is {best.model}. Save it in the settings? [y/N] ", end="", flush=True)
    if sys.stdin.buffer.readline().strip().lower() in (b"y", b"yes"):
        write_settings(data_dir)
        print(f"Saved in {save_settings(data_dir, recognizer=AUTO, model=best.model)}")
    else:
        print("The settings stay as they are.")
    return passed
