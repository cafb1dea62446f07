"""What each game brings to the page.

Its folder `stage` has `stage.js`, `stage.css` and whatever they import, and its words are
`stage.js` in its language's folder. For pictures that are drawn here, the folder is a package with
`scenery(state)` for the feed and `picture(name, state)` for `art/NAME.svg`.
"""

import json
from pathlib import Path
from typing import Any

from voice_host.dialogue.agenda import title
from voice_host.dialogue.host import Host
from voice_host.language.load import language_folder
from voice_host.table.installed import game_folder, parts_of

STATIC = Path(__file__).with_name("static")

View = dict[str, Any] | None


class Stages:
    def __init__(self, host: Host) -> None:
        self.follow(host)

    def follow(self, host: Host) -> None:
        """Serve this host's language from now on."""
        self.titles = {game: host.locale.text(title(game)) for game in host.games}
        self._parts = parts_of(host.games.values(), "stage")
        self.files = {path.name: path for path in STATIC.iterdir()}  # by their address
        self.files["words.js"] = language_folder(host.locale.code) / "screen.js"
        for game in self._parts:
            folder = game_folder(host.games[game])
            self.files |= {f"games/{game}/{path.name}": path for path in folder.glob("stage/*")}
            self.files[f"games/{game}/words.js"] = folder / host.locale.code / "stage.js"

    def listing(self) -> str:
        """A script with the names of the games that have a stage."""
        return f"export default {json.dumps(list(self._parts))};"

    def scenery(self, state: View) -> object:
        return self._drawn("scenery", state)

    def picture(self, name: str, state: View) -> object:
        return self._drawn("picture", state, name)

    def _drawn(self, what: str, state: View, *arguments: str) -> object:
        draw = getattr(self._parts.get(state["game"]), what, None) if state else None
        return draw(*arguments, state) if draw else None
