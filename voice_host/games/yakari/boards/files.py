"""Reading a board from a YAML file. Every problem is reported at once, with its line."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from os.path import expanduser
from pathlib import Path
from unicodedata import normalize

from voice_host.games.yakari.board import COLOURS, LANES, SYMBOLS, YAKARI, Board, Lane
from voice_host.games.yakari.boards.words import translations
from voice_host.kit import BadInput
from voice_host.kit.files import Node, read_yaml, tr

MAX_SPACES = 60
MAX_BYTES = 64 * 1024
MAX_PROBLEMS = 20


def read_board(path: Path) -> Board:
    """Raises `BadInput` unless the file holds a board on which a game can be won."""
    reader = _Reader()
    board = reader.board(read_yaml(path, MAX_BYTES))
    if reader.problems:
        problems = sorted(reader.problems, key=lambda problem: problem[0])[:MAX_PROBLEMS]
        raise BadInput(
            "\n".join(
                tr("{path}, line {line}: {text}", path=path, line=line, text=text)
                for line, text in problems
            )
        )
    return board


def read_named_board(name: str) -> Board:
    # No shell expands a ~ in the settings. Unlike pathlib, this never raises on an unknown user.
    return read_board(Path(expanduser(name)))  # noqa: PTH111


class _Reader:
    def __init__(self) -> None:
        self.problems: list[tuple[int, str]] = []

    def board(self, root: Node) -> Board:
        if not root.value:
            self._note(root, tr("the board is empty. Give it a track and colours."))
            return Board((), {})
        fields = self._fields(root, tr("a board"), ("track", "colours"))
        track = self._track(fields["track"]) if "track" in fields else ()
        return Board(track, self._lanes(fields["colours"], track) if "colours" in fields else {})

    def _track(self, node: Node) -> tuple[str, ...]:
        spaces = _items(node)
        if len(spaces) > MAX_SPACES:
            self._note(
                node,
                tr(
                    "the track has {count} spaces. Use {most} at most.",
                    count=len(spaces),
                    most=MAX_SPACES,
                ),
            )
            return ()
        if not spaces:
            self._note(node, tr("the track is empty. List its symbols: [yakari, circle, sun]."))
        return tuple(self._word(space, SYMBOLS) for space in spaces)

    def _lanes(self, node: Node, track: tuple[str, ...]) -> dict[str, Lane]:
        if not isinstance(node.value, dict) or len(node.value) not in LANES:
            self._note(
                node,
                tr(
                    "a board needs {fewest} to {most} colours, each written like red: {{entry: "
                    "0, finish: [circle, sun, wave, feather]}}.",
                    fewest=min(LANES),
                    most=max(LANES),
                ),
            )
            return {}
        lanes: dict[str, Lane] = {}
        for name, lane in node.value.items():
            colour = self._word(Node(name, lane.line), COLOURS)
            if colour and colour in lanes:
                self._note(lane, tr("{colour} is given twice. Keep one.", colour=tr(colour)))
            fields = self._fields(lane, tr(colour) or tr("a colour"), ("entry", "finish"))
            if len(fields) == 2:
                entry = self._entry(fields["entry"], track, lanes)
                lanes[colour] = Lane(entry, self._finish(fields["finish"]))
        return lanes

    def _entry(self, node: Node, track: tuple[str, ...], others: dict[str, Lane]) -> int:
        number = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", _text(node))
        if not number:
            self._note(node, tr("an entry is the number of a space. The first space is 0."))
            return -1
        entry = int(number[1])
        if not track:
            return entry
        starts = ", ".join(str(n) for n, symbol in enumerate(track) if symbol == YAKARI)
        advice = (
            tr("Counted from 0, Yakari is on {starts}.", starts=starts)
            if starts
            else tr("Put yakari on the track.")
        )
        if entry >= len(track):
            self._note(
                node,
                tr(
                    "entry {entry} lies beyond the last space. {advice}", entry=entry, advice=advice
                ),
            )
        elif track[entry] not in (YAKARI, ""):
            self._note(
                node,
                tr(
                    "entry {entry} is a {symbol}, not a Yakari space. {advice}",
                    entry=entry,
                    symbol=tr(track[entry]),
                    advice=advice,
                ),
            )
        elif any(lane.entry == entry for lane in others.values()):
            self._note(
                node,
                tr("two colours enter at {entry}. Give each its own Yakari space.", entry=entry),
            )
        return entry

    def _finish(self, node: Node) -> tuple[str, ...]:
        finish: list[str] = []
        for space in _items(node):
            symbol = self._word(space, SYMBOLS)
            if symbol and symbol in finish:
                self._note(
                    space,
                    tr("this finish has {symbol} twice. Use each symbol once.", symbol=tr(symbol)),
                )
                break
            finish.append(symbol)
        if not finish:
            self._note(node, tr("the finish is empty, so nobody can win. List a symbol per piece."))
        return tuple(finish)

    def _fields(self, node: Node, owner: str, wanted: tuple[str, str]) -> dict[str, Node]:
        """The wanted keys, in any letter case. Others, such as a title, are passed over."""
        found: dict[str, Node] = {}
        for name, value in _headings(node):
            if name in found:
                self._note(value, tr("{name} is given twice. Keep one.", name=tr(name)))
            if name in wanted:
                found[name] = value
        if missing := tr(" and ").join(f"'{tr(name)}:'" for name in wanted if name not in found):
            self._note(
                node,
                tr(
                    "{owner} needs {missing}. Check the spelling and the indentation.",
                    owner=owner,
                    missing=missing,
                ),
            )
        return found

    def _word(self, node: Node, known: Sequence[str]) -> str:
        """One of the known words, or the empty text after noting the problem."""
        word = normalize("NFC", _text(node).lower())
        spellings = {english: english for english in known}
        spellings |= {
            k: english for k, english in translations("words").items() if english in known
        }
        if word in spellings:
            return spellings[word]
        near = get_close_matches(word[:40], spellings, n=1)
        advice = (
            tr("Did you mean {nearest}?", nearest=tr(near[0]))
            if near
            else tr("Use one of: {known}.", known=", ".join(map(tr, known)))
        )
        fields = {"word": repr(word[:40]) if word else tr("this"), "advice": advice}
        if known == COLOURS:
            self._note(node, tr("{word} is not a colour. {advice}", **fields))
        else:
            self._note(node, tr("{word} is not a symbol. {advice}", **fields))
        return ""

    def _note(self, node: Node, problem: str) -> None:
        self.problems.append((node.line, problem))


def _headings(node: Node) -> list[tuple[str, Node]]:
    """The keys, translated to English. If a key is given in both, the English one counts."""
    given = node.value.items() if isinstance(node.value, dict) else ()
    keys = [(key.strip().lower().replace("colors", "colours"), value) for key, value in given]
    english = {k: name for k, name in translations("headings").items() if name not in dict(keys)}
    return [(english.get(key, key), value) for key, value in keys]


def _text(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else ""


def _items(node: Node) -> list[Node]:
    """A list's items, also where the writer left out the brackets."""
    if isinstance(node.value, list):
        return node.value
    return [Node(word, node.line) for word in re.findall(r"[^\s,;]+", _text(node))]
