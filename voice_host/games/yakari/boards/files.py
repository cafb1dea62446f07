"""Reading a board from a YAML file. Every problem is reported at once, with its line."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from os.path import expanduser
from pathlib import Path

from voice_host.games.yakari.board import COLOURS, LANES, SYMBOLS, YAKARI, Board, Lane
from voice_host.kit import BadInput
from voice_host.system.userfiles import Node, read_yaml

MAX_SPACES = 60
MAX_BYTES = 64 * 1024
MAX_PROBLEMS = 20


def read_board(path: Path) -> Board:
    """Raises `BadInput` unless the file holds a board on which a game can be won."""
    reader = _Reader()
    board = reader.board(read_yaml(path, MAX_BYTES))
    if reader.problems:
        problems = sorted(reader.problems, key=lambda problem: problem[0])[:MAX_PROBLEMS]
        raise BadInput("\n".join(f"{path}, line {line}: {text}" for line, text in problems))
    return board


def read_named_board(name: str) -> Board:
    # No shell expands a ~ in the settings. Unlike pathlib, this never raises on an unknown user.
    return read_board(Path(expanduser(name)))  # noqa: PTH111


class _Reader:
    def __init__(self) -> None:
        self.problems: list[tuple[int, str]] = []

    def board(self, root: Node) -> Board:
        if not root.value:
            self._note(root, "the board is empty. Give it a track and colours.")
            return Board((), {})
        fields = self._fields(root, "a board", ("track", "colours"))
        track = self._track(fields["track"]) if "track" in fields else ()
        return Board(track, self._lanes(fields["colours"], track) if "colours" in fields else {})

    def _track(self, node: Node) -> tuple[str, ...]:
        spaces = _items(node)
        if len(spaces) > MAX_SPACES:
            self._note(node, f"the track has {len(spaces)} spaces. Use {MAX_SPACES} at most.")
            return ()
        if not spaces:
            self._note(node, "the track is empty. List its symbols: [yakari, circle, sun].")
        return tuple(self._word(space, "symbol", SYMBOLS) for space in spaces)

    def _lanes(self, node: Node, track: tuple[str, ...]) -> dict[str, Lane]:
        if not isinstance(node.value, dict) or len(node.value) not in LANES:
            self._note(
                node,
                f"a board needs {min(LANES)} to {max(LANES)} colours, "
                "each written like red: {entry: 0, finish: [circle, sun, wave, feather]}.",
            )
            return {}
        lanes: dict[str, Lane] = {}
        for name, lane in node.value.items():
            colour = self._word(Node(name, lane.line), "colour", COLOURS)
            if colour and colour in lanes:
                self._note(lane, f"{colour} is given twice. Keep one.")
            fields = self._fields(lane, colour or "a colour", ("entry", "finish"))
            if len(fields) == 2:
                entry = self._entry(fields["entry"], track, lanes)
                lanes[colour] = Lane(entry, self._finish(fields["finish"]))
        return lanes

    def _entry(self, node: Node, track: tuple[str, ...], others: dict[str, Lane]) -> int:
        number = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", _text(node))
        if not number:
            self._note(node, "an entry is the number of a space. The first space is 0.")
            return -1
        entry = int(number[1])
        if not track:
            return entry
        starts = ", ".join(str(n) for n, symbol in enumerate(track) if symbol == YAKARI)
        advice = f"Counted from 0, Yakari is on {starts}." if starts else "Put yakari on the track."
        if entry >= len(track):
            self._note(node, f"entry {entry} lies beyond the last space. {advice}")
        elif track[entry] not in (YAKARI, ""):
            self._note(node, f"entry {entry} is a {track[entry]}, not a Yakari space. {advice}")
        elif any(lane.entry == entry for lane in others.values()):
            self._note(node, f"two colours enter at {entry}. Give each its own Yakari space.")
        return entry

    def _finish(self, node: Node) -> tuple[str, ...]:
        finish: list[str] = []
        for space in _items(node):
            symbol = self._word(space, "symbol", SYMBOLS)
            if symbol and symbol in finish:
                self._note(space, f"this finish has {symbol} twice. Use each symbol once.")
                break
            finish.append(symbol)
        if not finish:
            self._note(node, "the finish is empty, so nobody can win. List a symbol per piece.")
        return tuple(finish)

    def _fields(self, node: Node, owner: str, wanted: tuple[str, str]) -> dict[str, Node]:
        """The wanted keys, in any letter case. Others, such as a title, are passed over."""
        found: dict[str, Node] = {}
        for key, value in node.value.items() if isinstance(node.value, dict) else ():
            name = key.strip().lower().replace("colors", "colours")
            if name in found:
                self._note(value, f"{name} is given twice. Keep one.")
            if name in wanted:
                found[name] = value
        if missing := " and ".join(f"'{name}:'" for name in wanted if name not in found):
            self._note(node, f"{owner} needs {missing}. Check the spelling and the indentation.")
        return found

    def _word(self, node: Node, kind: str, known: Sequence[str]) -> str:
        """One of the known words, or the empty text after noting the problem."""
        word = _text(node).lower()
        if word in known:
            return word
        near = get_close_matches(word[:40], known, n=1)
        advice = f"Did you mean {near[0]}?" if near else f"Use one of: {', '.join(known)}."
        self._note(node, f"{repr(word[:40]) if word else 'this'} is not a {kind}. {advice}")
        return ""

    def _note(self, node: Node, problem: str) -> None:
        self.problems.append((node.line, problem))


def _text(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else ""


def _items(node: Node) -> list[Node]:
    """A list's items, also where the writer left out the brackets."""
    if isinstance(node.value, list):
        return node.value
    return [Node(word, node.line) for word in re.findall(r"[^\s,;]+", _text(node))]
