"""An append-only file of checked JSON lines, which survives a power cut at any byte.

A line is eight hex digits of CRC-32, a space, and JSON. The first line names the format version.
"""

import os
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from voice_host.system import durable, private
from voice_host.system.errors import BadInput

VERSION = 3
LINE_START = re.compile(rb"[0-9a-f]{8} \{")

Entry = dict[str, Any]


@dataclass(frozen=True)
class Contents:
    entries: list[Entry]
    damaged: bool  # something other than a cut-off last line could not be read
    version: int = VERSION


def read(path: Path) -> Contents:
    """The whole entries, up to the first one that is not."""
    data = path.read_bytes()
    headers = {encode({"version": version}): version for version in range(1, VERSION + 1)}
    if any(header.startswith(data) for header in headers):
        return Contents([], damaged=False)
    first, _, body = data.partition(b"\n")
    _check_version(path, first, headers)
    version = headers.get(first + b"\n")
    if version is None:
        body = _after_damaged_header(data, max(map(len, headers)))
    lines = body.split(b"\n")[:-1]
    whole: list[Entry] = []
    for line in lines:
        if (entry := decode(line)) is None:
            break
        whole.append(entry)
    damaged = version is None or len(whole) < len(lines)
    return Contents(whole, damaged, version or _version_of(whole))


def _version_of(entries: list[Entry]) -> int:
    """For a file without its header. The first entry has every key that its format knows."""
    if not entries or "shelf" in entries[0]:
        return VERSION
    return 2 if "names" in entries[0] else 1


def _after_damaged_header(data: bytes, size: int) -> bytes:
    """From the first entry on. The header may have lost its line break, or be missing."""
    for start in LINE_START.finditer(data, 0, 4 * size):
        rest = data[start.start() :]
        if (entry := decode(rest.partition(b"\n")[0])) and "version" not in entry:
            return rest
    return b""


def append(path: Path, entry: Entry) -> None:
    with path.open("r+b") as file:  # fails if the file has gone, where "a" would start a new one
        file.seek(0, os.SEEK_END)
        file.write(encode(entry))
        durable.sync(file)


def rewrite(path: Path, entries: Iterable[Entry]) -> None:
    """Replace the file. After a power cut it is either the old one or the new one, whole."""
    draft = path.with_suffix(".new")
    with private.create(draft) as file:
        file.writelines(map(encode, ({"version": VERSION}, *entries)))
        durable.sync(file)
    draft.replace(path)
    durable.sync_folder(path.parent)


def set_aside(path: Path, why: str) -> Path:
    """Copy the file to a name that is not taken."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    with private.create(copy) as file:
        file.write(path.read_bytes())
        durable.sync(file)
    durable.sync_folder(path.parent)
    return copy


def encode(entry: Entry) -> bytes:
    text = msgspec.json.encode(entry, enc_hook=_number)
    return b"%08x %s\n" % (zlib.crc32(text), text)


def _number(player: object) -> int:
    if not isinstance(player, int):
        raise TypeError(f"{player!r} is not plain data, and cannot be saved")
    return int(player)


def decode(line: bytes) -> Entry | None:
    checksum, _, text = line.rstrip().partition(b" ")
    return _json(text) if checksum == b"%08x" % zlib.crc32(text) else None


def _json(text: bytes) -> Entry | None:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _check_version(path: Path, header: bytes, ours: Iterable[bytes]) -> None:
    # A later format may check its lines another way, so the checksum need not be right. But if it
    # is that of one of our headers, the number has been damaged.
    if any(header[:8] == own[:8] for own in ours):
        return
    version = (_json(header[max(header.find(b"{"), 0) :]) or {}).get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(
            f"{path} is from a newer Voice Host (format {version}; this one reads {VERSION}). "
            "It is left as it is. Update Voice Host, or choose another --data-dir."
        )
