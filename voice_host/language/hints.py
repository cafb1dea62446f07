"""What the recognizers know about the language, beyond what players may say."""

from dataclasses import dataclass
from functools import cache

import msgspec

from voice_host.language.load import FOLDER, read_bundled
from voice_host.language.phonetics import Phonetics


@dataclass(frozen=True)
class Hints:
    """`hearing.yaml`, which explains each entry."""

    spelling: list[tuple[str, str]]
    alike: list[str]
    asking: frozenset[str]
    capitals: list[str]
    hesitations: list[str]
    sound_alikes: dict[str, list[str]]
    respellings: list[tuple[str, str]]
    decoys: dict[str, list[str]]
    usual: dict[str, list[str]]
    harmless: frozenset[str]
    waking: frozenset[str]
    likely_free: dict[str, list[str]]
    prompts: dict[str, str]


@cache
def hints() -> Hints:
    return msgspec.convert(read_bundled(FOLDER / "hearing.yaml"), Hints)


@cache
def phonetics() -> Phonetics:
    return Phonetics(hints().spelling, hints().alike)
