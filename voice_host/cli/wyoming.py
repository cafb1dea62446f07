"""`voice-host wyoming`: a conversation agent for Home Assistant."""

import asyncio
import logging
import os
import signal
import sys
from contextlib import closing, suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from voice_host.cli.options import DataDir, Language, Verbose
from voice_host.system.errors import BadInput, HostError
from voice_host.system.logs import keep_words_out_of_the_log
from voice_host.system.paths import default_data_dir

if TYPE_CHECKING:
    from voice_host.frontends.wyoming.server import Server

app = typer.Typer(add_completion=False)

DEFAULT_URI = "tcp://127.0.0.1:10500"


@app.command()
def wyoming(
    uri: Annotated[
        str, typer.Option(help="Where to listen. tcp://0.0.0.0:10500 is open to the network.")
    ] = DEFAULT_URI,
    seed: Annotated[int | None, typer.Option(help="Makes the games repeatable.")] = None,
    language: Language = None,
    data_dir: DataDir = None,
    verbose: Verbose = False,
) -> None:
    """Host games on Home Assistant's voice satellites."""
    host, port = _address(uri)
    if verbose:
        logging.getLogger("voice_host").setLevel(logging.DEBUG)
    else:
        keep_words_out_of_the_log()
    if not (find_spec("wyoming") and find_spec("zeroconf")):
        raise HostError("This needs the wyoming extra. Run: pip install wyoming zeroconf")
    from voice_host.frontends.wyoming.agent import Agent
    from voice_host.frontends.wyoming.server import Server

    with closing(Agent(data_dir or default_data_dir(), seed, language)) as agent:
        asyncio.run(_serve(Server(agent), host, port))


def _address(uri: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and parts.port is not None:
            return parts.hostname, parts.port
    raise BadInput(f"--uri cannot be {uri!r}. Write tcp://HOST:PORT, as in {DEFAULT_URI}")


async def _serve(server: "Server", host: str, port: int) -> None:
    from voice_host.frontends.wyoming.announcing import keep_announcing

    try:
        listener = await server.start(host, port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        raise HostError(f"Cannot listen on {host}:{port} ({cause}). Give another --uri.") from error
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    port = listener.sockets[0].getsockname()[1]
    print(f"Listening on tcp://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
    addresses = [each.getsockname()[0] for each in listener.sockets]
    announcing = asyncio.create_task(keep_announcing(addresses, port))
    try:
        await stopped.wait()
    finally:
        announcing.cancel()
        listener.close()
        await server.hang_up()
        await asyncio.wait([announcing])  # it tells the network that the server has gone
