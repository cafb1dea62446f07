"""Yakari Wettlaufspiel: a race round a loop of six symbols, for children of 3 to 7."""
