"""A board may be written in any of the game's languages, whichever one is being spoken."""

from functools import cache
from pathlib import Path

from voice_host.kit.language import read_bundled


@cache
def translations(section: str) -> dict[str, str]:
    """The English for each of the other languages' `headings`, or `words`."""
    return {
        written: english
        for path in sorted(Path(__file__).parents[1].glob("*/board.yaml"))
        for english, spellings in read_bundled(path)[section].items()
        for written in spellings
    }
