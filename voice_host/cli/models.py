"""`voice-host models`: the recognizers' and voices' models."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.options import DataDir, Language
from voice_host.models import catalogue, is_outdated, store
from voice_host.models.catalogue import megabytes
from voice_host.system.errors import BadInput
from voice_host.system.paths import default_data_dir

app = typer.Typer(name="models", help="List, fetch and remove models.", add_completion=False)


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show each model's size and licence, and whether it is installed."""
    rows = [("Model", "Download", "Licence", "Installed", "")]
    rows += [
        (model.name, megabytes(model.size), model.licence, _state(model.name), model.about)
        for model in catalogue.load().values()
    ]
    # Plain columns: a table that fits itself to the terminal would cut names short.
    for name, size, licence, state, about in rows:
        print(f"{name:<21} {size:>8}  {licence:<14} {state:<12} {about}".rstrip())
    print(f"\nModels are kept in {store.root()}")


@app.command()
def get(
    names: Annotated[
        list[str] | None, typer.Argument(help="With no name: what this computer needs to play.")
    ] = None,
    origin: Annotated[
        Path | None, typer.Option("--from", help="Take the model from this file or folder.")
    ] = None,
    language: Language = None,
    data_dir: DataDir = None,
) -> None:
    """Fetch and verify models, and repair damaged ones. A file or folder may stand for a name."""
    from voice_host.doctor.first_run import fetch_models
    from voice_host.models.install import install
    from voice_host.system.settings import load_settings
    from voice_host.table.assembly import load_host

    if not names and not origin:
        data_dir = data_dir or default_data_dir()
        settings = load_settings(data_dir)
        fetch_models(load_host(language=language or settings.language), settings, data_dir)
        return
    for model, source in _wanted(names or [], origin):
        print(f"{model.name} is installed in {install(model, source)}")


@app.command()
def remove(names: list[str]) -> None:
    """Delete models, and what is left of their interrupted downloads."""
    for model in [catalogue.find(name) for name in names]:
        if _state(model.name) == "no":
            print(f"{model.name} is not installed.")
        else:
            store.remove(model.name)
            print(f"{model.name} is removed.")


def _wanted(names: list[str], origin: Path | None) -> list[tuple[catalogue.Model, Path | None]]:
    """Each model, with its local source if any. `get NAME PATH` means `get NAME --from PATH`."""
    from voice_host.models.offline import models_in

    paths = [Path(name) for name in names if _is_path(name)] + ([origin] if origin else [])
    models = [catalogue.find(name) for name in names if not _is_path(name)]
    if not models:
        return [(model, path) for path in paths for model in models_in(path)]
    if len(paths) > 1:
        raise BadInput("Give one file or folder with the models' names, or several without them.")
    return [(model, paths[0] if paths else None) for model in models]


def _is_path(name: str) -> bool:
    return name not in catalogue.load() and (Path(name).name != name or Path(name).exists())


def _state(name: str) -> str:
    folder = store.folder_of(name)
    if store.is_whole(folder):
        return "outdated" if is_outdated(name) else f"yes, {megabytes(store.disk_size(folder))}"
    if folder.exists():
        return "damaged"
    return "unfinished" if store.disk_size(store.staging_folder(name)) else "no"
