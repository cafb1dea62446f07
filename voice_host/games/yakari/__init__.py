"""Yakari Wettlaufspiel: a race round a loop of six symbols, for children of 3 to 7."""

from os.path import expanduser
from pathlib import Path

from voice_host.games.yakari.boards.files import read_board
from voice_host.games.yakari.script import Yakari

# No shell expands a ~ in the settings. Unlike pathlib, this never raises on an unknown user.
game = Yakari(read_board=lambda name: read_board(Path(expanduser(name))))  # noqa: PTH111
