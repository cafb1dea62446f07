"""Positions and tables for the tests of Yakari."""

from benchmarks.harness.yakari import MIA, NAMES, TOM, ZOE, position, table, table_at
from voice_host.games.yakari.view import view

__all__ = ["MIA", "NAMES", "TOM", "ZOE", "out", "position", "table", "table_at"]


def out(race, name):
    """The pieces that have left the start."""
    return [place for place in view(race, NAMES)["pieces"][name] if place != "start"]
