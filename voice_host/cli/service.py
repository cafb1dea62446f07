"""`voice-host service`: start at boot, and come back after any failure."""

import typer

from voice_host.cli.options import DataDir
from voice_host.system import service
from voice_host.system.paths import default_data_dir

app = typer.Typer(
    name="service",
    help="Run the host from boot, as a systemd user service.",
    add_completion=False,
    no_args_is_help=True,
)

NOT_INSTALLED = "The service is not installed. To install it: voice-host service install"


@app.command()
def install(data_dir: DataDir = None) -> None:
    """Fetch any missing models, and start the host now and at every boot."""
    from voice_host.dialogue.agenda import title
    from voice_host.doctor.first_run import fetch_models
    from voice_host.language.speech import cue
    from voice_host.models import store
    from voice_host.system.settings import load_settings
    from voice_host.table.assembly import load_host, write_settings

    service.require_systemd()
    folder = (data_dir or default_data_dir()).absolute()
    settings = load_settings(folder)
    host = load_host(settings)  # report a wrong game option now, not in the service's log
    fetch_models(host, settings, folder)
    settings_file = write_settings(folder)
    lingers = service.linger()
    service.install(folder, store.root())
    requests = (cue("choice.play", game=title(game)) for game in host.games)
    wordings = " or ".join(f'"{host.locale.text(request)}"' for request in requests)
    print(f"The host is starting. In a moment, say {wordings}.")
    if settings.screen:
        print(f'For the table screen, ask "{host.locale.text(cue("choice.screen"))}"')
    print(f"Settings: {settings_file}\nLog: {service.LOG_COMMAND}")
    if not lingers:
        _ask_for_lingering()


@app.command()
def status() -> None:
    """Say whether the host is running. The exit status is 1 if it is not."""
    if not service.unit_path().exists():
        print(NOT_INSTALLED)
        raise typer.Exit(1)
    found = service.status()
    restarts = f" Restarts after a failure: {found.restarts}." if found.restarts else ""
    print(f"The host is {'running' if found.running else 'not running'}.{restarts}")
    if not found.enabled:
        print("It will not start at boot. To mend that: voice-host service install")
    elif not service.lingers():
        _ask_for_lingering()
    if log := service.recent_log():
        print(f"\nThe end of its log ({service.LOG_COMMAND}):\n{log}")
    if not found.running:
        print("\nTo find the cause: voice-host doctor\nTo start it: voice-host service install")
        raise typer.Exit(1)


@app.command()
def remove() -> None:
    """Stop the host, and no longer start it at boot. Games, settings and models stay."""
    if not service.unit_path().exists():
        print(NOT_INSTALLED)
        return
    service.remove()
    print("The service is removed. Saved games, settings and models are still there.")


def _ask_for_lingering() -> None:
    print(f"It runs only while you are logged in, until you type: {service.linger_command()}")
