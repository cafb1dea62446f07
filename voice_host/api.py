"""The public Python interface. Every other module may change between releases."""

from pathlib import Path
from typing import Any, Self

from voice_host.dialogue.events import Typed
from voice_host.system.errors import BadInput, HostError
from voice_host.system.settings import Settings
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, open_table

__all__ = ["BadInput", "HostError", "TypedGame"]


class TypedGame:
    """`voice-host play --text --json` inside your own program. It reads no settings.

    The arguments are the command's, but nothing is saved without a `data_dir`.
    """

    def __init__(
        self,
        game: str | None = None,
        players: str | None = None,
        *,
        language: str | None = None,
        seed: int | None = None,
        data_dir: str | Path | None = None,
        resume: bool = False,
        **options: Any,
    ) -> None:
        folder = None if data_dir is None else Path(data_dir)
        seating = Seating(game, players, options)
        host = load_host(language=language)
        self._table = open_table(host, Settings(), folder, seating, seed, resume)
        self.opening: dict[str, Any] = self._table.begin().as_json()

    def tell(self, words: str) -> dict[str, Any]:
        """The JSON line that these words get."""
        return self._table.handle(Typed(words)).as_json()

    def close(self) -> None:
        """Free the data folder for another host."""
        self._table.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
