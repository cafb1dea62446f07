"""Reading the YAML files that come with the host or a game. Users' go through `userfiles`."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from voice_host.system.errors import BadInput

T = TypeVar("T")


class WordsLoader(yaml.CSafeLoader):
    """Reads a bare yes, no, on or off as a word, where standard YAML would make it a boolean."""


WordsLoader.yaml_implicit_resolvers = {
    initial: [rule for rule in rules if initial in tuple("tTfF") or not rule[0].endswith(":bool")]
    for initial, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def read_bundled(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), WordsLoader)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise BadInput(f"{path} must hold keys and values.")
    return content


def read_record(path: Path, record: type[T], **more: object) -> T:
    """A bundled YAML file as a dataclass. Text for a class of ours goes through its `parse`."""
    return converted(read_bundled(path) | more, record, path)


def converted(content: dict[str, Any], record: type[T], path: Path) -> T:
    def decode(wanted: type, value: Any) -> Any:
        return wanted.parse(value) if hasattr(wanted, "parse") else value

    try:
        return msgspec.convert(content, record, dec_hook=decode)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: {error}.") from error
