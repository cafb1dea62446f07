"""Fetching a model's files, from the hub or the web. Nothing else here uses the network."""

import logging
import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit
from urllib.request import urlopen

import huggingface_hub as hub
from huggingface_hub import constants
from rich.console import Console
from rich.progress import Progress

from voice_host.models.catalogue import File, Model
from voice_host.system.errors import HostError

CONNECT_SECONDS = 15
BLOCK = 1 << 16


def download(model: Model, folder: Path) -> None:
    """Fill the folder with the model's files. Those that an earlier try finished are kept."""
    logging.getLogger(hub.__name__).setLevel(logging.ERROR)
    for file in model.files:
        if not file.matches(folder / file.name):
            _download_file(model, file, folder / file.name)


def _download_file(model: Model, file: File, target: Path) -> None:
    failures = []
    for source in model.sources:
        try:
            _fetch(source, file, target)
        except Exception as error:  # the hub's errors differ with its version and its HTTP library
            failure = _cause(error)
        else:
            if file.matches(target):
                return
            failure = "the file arrived damaged"
        target.unlink(missing_ok=True)
        failures.append(f"{urlsplit(_address(source, file)).netloc}: {failure}")
    addresses = "".join(f"\n  {_address(model.sources[0], file)}" for file in model.files)
    raise HostError(
        f"Could not download {model.name} ({'; '.join(dict.fromkeys(failures))}).\n"
        "The network is needed only this once: check the connection, and try again.\n"
        f"Or fetch these on another computer:{addresses}\n"
        f"and run: voice-host models get {model.name} --from FOLDER"
    )


def _fetch(source: str, file: File, target: Path) -> None:
    if constants.HF_HUB_OFFLINE:
        raise ConnectionError("HF_HUB_OFFLINE forbids downloads")
    if source.startswith("hf://"):
        _fetch_from_hub(source, file, target)
    else:
        _fetch_from_web(source, file, target)


def _fetch_from_hub(source: str, file: File, target: Path) -> None:
    repository, revision, path = _hub_parts(source, file)
    # With no network this fails at once, where the download would retry for half a minute.
    patience = max(CONNECT_SECONDS, constants.HF_HUB_DOWNLOAD_TIMEOUT)
    hub.get_hf_file_metadata(_address(source, file), token=False, timeout=patience)
    scratch = target.parent / "hub"
    shutil.rmtree(scratch, ignore_errors=True)
    fetched = hub.hf_hub_download(
        repository, path, revision=revision, local_dir=scratch, token=False
    )
    Path(fetched).replace(target)


def _fetch_from_web(source: str, file: File, target: Path) -> None:
    with (
        urlopen(_address(source, file), timeout=CONNECT_SECONDS) as response,
        target.open("wb") as stream,
        Progress(console=Console(stderr=True), redirect_stdout=False) as progress,
    ):
        bar = progress.add_task(file.name, total=file.size)
        while stream.tell() <= file.size and (block := response.read(BLOCK)):
            stream.write(block)
            progress.advance(bar, len(block))


def _hub_parts(source: str, file: File) -> tuple[str, str, str]:
    repository, _, rest = source.removeprefix("hf://").partition("@")
    revision, _, folder = rest.partition("/")
    return repository, revision, str(PurePosixPath(folder, file.name))


def _address(source: str, file: File) -> str:
    if not source.startswith("hf://"):
        return f"{source}/{file.name}"
    repository, revision, path = _hub_parts(source, file)
    return hub.hf_hub_url(repository, path, revision=revision)


def _cause(error: BaseException) -> str:
    """The few words at the bottom of a network library's chain of errors."""
    while not getattr(error, "strerror", None) and (below := error.__cause__ or error.__context__):
        error = below
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return words.splitlines()[0].partition(" for url")[0]
