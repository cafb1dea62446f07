"""Reading the files that users write: bounded, in any usual encoding, with line numbers.

YAML scalars stay text, so that a card that says "no" or "12:30" says just that.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from voice_host.system.errors import BadInput
from voice_host.system.messages import tr

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 16
MAX_NODES = 120_000
MAX_EXPANDED = 4 * MAX_BYTES  # characters of YAML, once its aliases are written out

# What spreadsheets and editors save. Without this list, chardet takes "café" for rare code pages.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "cp850", "mac-roman"),
    *("cp932", "cp949", "gb18030"),
)

_FENCE = re.compile(r"(?m)^```[a-z]* *$")
_COMMENT = re.compile(r" +#.*")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Node:
    """A YAML value and its line, counted from 1. A missing value is the empty text."""

    value: "str | list[Node] | dict[str, Node]"
    line: int
    comment: str = ""  # a # comment after unquoted text, with the spaces before it


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(
            tr("{path}: there is no such file. Check its name and folder.", path=path)
        ) from None
    except OSError as error:
        raise BadInput(
            tr("{path}: cannot read it as a file ({cause}).", path=path, cause=error.strerror)
        ) from None
    if len(data) > limit:
        raise BadInput(
            tr(
                "{path}: the file is over {most:g} MB. Make it smaller.",
                path=path,
                most=limit / MAX_BYTES,
            )
        )
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), path)[0]


def read_yaml(path: Path, limit: int = MAX_BYTES) -> Node:
    return parse_yaml(read_text(path, limit), path)


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text and its encoding. Every line ending becomes `\\n`."""
    import chardet  # slow to load, and not needed until a user's file is read

    encoding = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=ENCODINGS,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    if not encoding:
        raise BadInput(tr("{path}: this is not plain text. Save the file as UTF-8.", path=path))
    # Joined files have byte order marks inside, and DOS programs end a file with Ctrl-Z.
    text = data.decode(encoding, "replace").replace("\ufeff", "").rstrip("\x1a\x00")
    text = re.sub("\r\r\n|\r\n|\r", "\n", text)
    return _FENCE.sub("", text), encoding  # fences are left by pasting from a chat or a web page


def parse_yaml(text: str, path: Path) -> Node:
    """The one document in `text`. Raises `BadInput`, with the line, if it is broken or too big."""
    # YAML forbids tabs in the indentation, and takes a no-break space for a letter.
    text = re.sub("[\xa0\v\f]", " ", text)
    text = re.sub(r"(?m)^ *\t[ \t]*", lambda indent: indent[0].expandtabs(2), text)
    try:
        return _Builder(text, path).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = tr("{path}, line {line}", path=path, line=mark.line + 1) if mark else path
        opened = getattr(error, "context_mark", None)
        since = tr(" in what begins on line {line}", line=opened.line + 1) if opened else ""
        raise BadInput(
            tr(
                "{where}: this is not valid YAML ({problem}{since}). Check the indentation, "
                "and put quotes around text that has : , [ ] {{ }} or # in it.",
                where=where,
                problem=getattr(error, "problem", error),
                since=since,
            )
        ) from None


class _Builder:
    """Builds nodes from the parser's events, so that it can stop as soon as a bound is passed."""

    def __init__(self, text: str, path: Path) -> None:
        self._text = text
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._path = path
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with their nodes and characters
        self._nodes = 0
        self._characters = 0

    def document(self) -> Node:
        found = Node("", 1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value != "":
                if found.value != "":
                    raise self._refusal(
                        node.line, tr("a second document begins. Remove the --- line.")
                    )
                found = node
        return found

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > MAX_DEPTH:
            raise self._refusal(
                line, tr("this is nested over {most} deep. Flatten it.", most=MAX_DEPTH)
            )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        nodes, characters = self._nodes, self._characters
        if isinstance(event, yaml.ScalarEvent):
            self._count(line, 1, len(event.value))
            node = self._scalar(event, line)
        else:
            self._count(line, 1, 0)
            children = self._children(depth + 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(children if is_list else self._mapping(children), line)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._nodes - nodes, self._characters - characters)
        return node

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        if event.tag and event.tag.startswith("!"):
            raise self._refusal(
                line, tr("YAML drops {tag!r}. Put quotes around the text.", tag=event.tag[:40])
            )
        end = event.end_mark
        comment = _COMMENT.match(self._text, end.index) if end and not event.style else None
        return Node(event.value, line, comment[0] if comment else "")

    def _children(self, depth: int) -> list[Node]:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth))
        return children

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            raise self._refusal(
                line, tr("*{name} refers to nothing above. If it is text, quote it.", name=name)
            )
        node, nodes, characters = self._anchors[name]
        self._count(line, nodes, characters)
        return Node(node.value, line)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise self._refusal(key.line, tr("a key must be plain text. Check the brackets."))
            if key.value in entries:
                raise self._refusal(
                    key.line, tr("{key!r} is given twice. Keep one.", key=key.value[:40])
                )
            entries[key.value] = value
        if merged := entries.pop("<<", None):
            for base in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(base.value, dict):
                    raise self._refusal(base.line, tr("<< must refer to keys and values."))
                entries = base.value | entries
        return entries

    def _count(self, line: int, nodes: int, characters: int) -> None:
        self._nodes += nodes
        self._characters += characters
        if self._nodes > MAX_NODES or self._characters > MAX_EXPANDED:
            raise self._refusal(
                line, tr("the file holds too much, with every *alias written out. Make it smaller.")
            )

    def _refusal(self, line: int, problem: str) -> BadInput:
        return BadInput(
            tr("{path}, line {line}: {problem}", path=self._path, line=line, problem=problem)
        )
