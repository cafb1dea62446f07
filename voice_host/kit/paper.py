"""For a game's printed sheets."""

from voice_host.printing.paper import SOFT_INK, WHITE, Box, Captions, Paper, PaperSize

__all__ = ["SOFT_INK", "WHITE", "Box", "Captions", "Paper", "PaperSize"]
