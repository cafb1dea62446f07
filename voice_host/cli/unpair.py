"""`voice-host unpair`: renew the table screen's token."""

import typer

from voice_host.cli.options import DataDir
from voice_host.frontends.screen.pairing import FILE_NAME, renew_token
from voice_host.system.paths import default_data_dir

app = typer.Typer(add_completion=False)


@app.command()
def unpair(data_dir: DataDir = None) -> None:
    """Renew the table screen's token, which shuts out every screen until it is paired again."""
    folder = data_dir or default_data_dir()
    if not (folder / FILE_NAME).exists():
        print(f"No screen is paired with {folder}. If the host has another, give --data-dir.")
        return
    renew_token(folder)
    print("The token is renewed, also for a host that is running. Pair each screen again.")
