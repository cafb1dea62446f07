"""The table screen: a live web page that shows the game, and takes taps and typed words."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.system.errors import HostError

if TYPE_CHECKING:
    from voice_host.frontends.loop import Loop

_LIBRARIES = ("aiohttp", "ifaddr", "segno")


@contextmanager
def serve_screen(loop: "Loop", address: str, data_dir: Path) -> Iterator[str]:
    """Serve at `[[HOST:]PORT]`, and give the link, which is printed on standard error too.

    Enter it before `loop.begin()`.
    """
    if missing := [name for name in _LIBRARIES if not find_spec(name)]:
        raise HostError(
            f"The table screen needs the screen extra ({', '.join(missing)} not found). "
            'In the project\'s folder, run: pip install ".[screen]"'
        )
    from voice_host.frontends.screen.address import open_door
    from voice_host.frontends.screen.directions import aloud, announce
    from voice_host.frontends.screen.server import serving

    with open_door(address, data_dir) as door, serving(loop, door, data_dir):
        announce(door, sys.stderr, is_log=loop.table.host.always_on)
        loop.directions = lambda: aloud(door)
        yield door.links()[0]
