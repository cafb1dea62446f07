"""Which models there are, where they come from, and what their files must be."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

from voice_host.system.errors import BadInput, suggest
from voice_host.system.paths import bundled


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str = ""
    md5: str = ""  # only if the publisher gives no SHA-256

    @classmethod
    def measure(cls, path: Path, name: str) -> "File":
        return cls(name, path.stat().st_size, _digest(path, "sha256"))

    @property
    def checksum(self) -> tuple[str, str]:
        """The algorithm's name, and the value."""
        return ("MD5", self.md5) if self.md5 else ("SHA-256", self.sha256)

    def has_size_of(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def matches(self, path: Path) -> bool:
        kind, value = self.checksum
        return self.has_size_of(path) and _digest(path, kind.replace("-", "").lower()) == value


def _digest(path: Path, kind: str) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, kind).hexdigest()


@dataclass(frozen=True)
class Model:
    name: str
    kind: str  # its format, and for a recognizer its engine
    about: str
    licence: str
    sources: tuple[str, ...]
    files: tuple[File, ...]
    trained: Path | None = None  # a folder of our own weights, which are merged into it
    language: str | None = None  # None if it is multilingual

    def knows(self, language: str) -> bool:
        return self.language in (None, language)

    @property
    def size(self) -> int:
        """Bytes to download."""
        return sum(file.size for file in self.files)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that the model is built from, but not with a new mirror."""
        weights = sorted(self.trained.glob("*.safetensors")) if self.trained else []
        files = (*self.files, *(File.measure(path, path.name) for path in weights))
        facts = [self.kind, *(f"{file.name} {file.checksum[1]}" for file in files)]
        return hashlib.sha256("\n".join(facts).encode()).hexdigest()


@cache
def load() -> dict[str, Model]:
    entries = yaml.safe_load(bundled("models/catalogue.yaml").read_text(encoding="utf-8"))
    return {
        name: Model(
            name,
            entry["kind"],
            entry["about"],
            entry["licence"],
            tuple(entry["sources"]),
            tuple(File(file, **facts) for file, facts in entry["files"].items()),
            bundled(f"models/{entry['trained']}") if "trained" in entry else None,
            entry.get("language"),
        )
        for name, entry in entries.items()
    }


def find(name: str) -> Model:
    models = load()
    if name not in models:
        raise BadInput(f"There is no model called {name!r}. {suggest(name, models)}")
    return models[name]


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"
