"""Turns lines into sound, a sentence at a time, so that one plays while the next renders."""

import logging
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np

from voice_host import models
from voice_host.audio import LISTENING_RATE, SPEAKING_RATE
from voice_host.audio.samples import Samples, joined, levelled, resampled, silence
from voice_host.language.locale import Locale
from voice_host.language.speech import Clip, Line, Part, Sound
from voice_host.language.syntax import Syntax
from voice_host.speaking.cache import SpeechCache
from voice_host.speaking.pronouncing import pronounceable
from voice_host.speaking.sounds import EFFECTS, PAUSES, Effect, sound
from voice_host.speaking.voices import (
    PEAK,
    Voice,
    VoiceFailed,
    installed_piper,
    piper_voice,
    plain,
    system_voice,
)
from voice_host.system import advice
from voice_host.system.errors import HostError
from voice_host.system.paths import speech_cache_dir

log = logging.getLogger(__name__)

# Rendering takes about 1.5 MB a letter, so a long sentence is split: at a comma if it has one.
CHUNK = re.compile(
    r"\S.{0,69}$|\S.{14,68}[,;](?=\s)|\S.{0,99}(?:[,;](?=\s)|$)|\S.{0,79}(?=\s)|\S{80}"
)
GAP_SECONDS = 0.22  # of silence after a sentence
MOST_CLIPS = 40
MOST_FAILURES = 3  # sentences in a row that no voice could say; a single one may just be odd text

Effects = Mapping[str, Mapping[str, Effect]]  # each game's own, by name


@dataclass(frozen=True)
class Piece:
    """A sentence, a sound or a clip, at `SPEAKING_RATE`."""

    samples: Samples
    text: str = ""


class Narrator:
    """Speaks in the first of its voices that works. Any thread may use it."""

    def __init__(
        self,
        voices: Sequence[Voice],
        cache: SpeechCache,
        syntax: Syntax,
        effects: Effects | None = None,
    ) -> None:
        self._syntax = syntax
        self._effects = effects or {}
        self._voices = list(voices)
        self._cache = cache
        self._clips: OrderedDict[str, Samples] = OrderedDict()
        self._rendering = threading.Lock()
        self._failures = 0
        self._closed = False
        voices[0].start()

    def switch_to(self, other: "Narrator") -> None:
        """Take over the other narrator's voices in place, for a change of language."""
        with self._rendering:
            old, self._voices = self._voices, other._voices
            self._syntax, self._effects = other._syntax, other._effects
        for voice in old:
            voice.close()

    def keep(self, heard: Samples) -> str:
        """Hold a player's words in memory, and give the key for a `Clip` of them."""
        key = secrets.token_hex(8)  # random, so that no key in a saved game matches a new clip
        self._clips[key] = levelled(resampled(heard, LISTENING_RATE, SPEAKING_RATE), PEAK)
        if len(self._clips) > MOST_CLIPS:
            self._clips.popitem(last=False)
        return key

    def forget(self) -> None:
        self._clips.clear()
        self._cache.clear()

    def render(
        self, lines: Iterable[Line], speed: float, volume: float = 1, shown: bool = False
    ) -> Iterator[Piece]:
        """`shown` is True while a screen shows the game, which leaves out some pauses.

        The tail of a sound effect is mixed beneath whatever follows it.
        """
        tail = gap = joined([])
        for part in self._parts(lines):
            text, new_tail = "", joined([])
            if isinstance(part, Sound):
                effect = self.effect(part)
                if shown and effect and effect.unless_shown:
                    continue
                samples, new_tail = sound(effect)
            elif isinstance(part, Clip):
                samples, text = self._clips.get(part.key, new_tail), part.text
            else:
                samples, text = self._speak(part, speed), part
            if text and not len(samples):
                continue
            samples = joined([gap, samples])
            mixed = _overlaid(joined([samples, new_tail]), tail)
            tail = mixed[len(samples) :]
            gap = silence(GAP_SECONDS / speed if text else 0, SPEAKING_RATE)
            if len(samples):
                yield Piece(mixed[: len(samples)] * np.float32(volume), text)
        if len(tail):
            yield Piece(tail * np.float32(volume))

    def effect(self, named: Sound) -> Effect | None:
        return {**EFFECTS, **PAUSES, **self._effects.get(named.game or "", {})}.get(named.name)

    def sentences(self, lines: Iterable[Line]) -> list[str]:
        return [part for part in self._parts(lines) if isinstance(part, str)]

    def prepare(self, sentence: str, speed: float) -> None:
        """Render into the cache."""
        self._speak(sentence, speed)

    def close(self) -> None:
        self._closed = True
        for voice in tuple(self._voices):
            voice.close()

    def _parts(self, lines: Iterable[Line]) -> Iterator[Part]:
        for line in lines:
            text = ""
            for part in line.parts:
                if isinstance(part, str):
                    text += part
                elif isinstance(part, Clip) and part.key not in self._clips:
                    text += part.text
                else:
                    yield from _sentences(text, self._syntax)
                    yield part
                    text = ""
            yield from _sentences(text, self._syntax)

    def _speak(self, sentence: str, speed: float) -> Samples:
        def key() -> str:
            return f"{self._voices[0].name}|{speed:.2f}|{sentence}"

        if (samples := self._cache.get(key())) is not None:
            return samples
        with self._rendering:
            if (samples := self._cache.get(key())) is None:  # another thread may have rendered it
                samples = self._render(sentence, speed)
                if len(samples):
                    self._cache.put(key(), samples)
        return samples

    def _render(self, sentence: str, speed: float) -> Samples:
        """A voice that fails is restarted once; if it fails again, the next takes over."""
        for attempt in range(2 * len(self._voices)):
            if self._closed:
                return joined([])
            try:
                samples = self._voices[0].render(sentence, speed)
            except VoiceFailed as failure:
                if attempt % 2:
                    self._voices = [*self._voices[1:], self._voices[0]]
                if not self._closed:
                    log.warning("%s. Starting the %s voice.", failure, self._voices[0].name)
            else:
                self._failures = 0
                return samples
        self._failures += 1
        if self._failures >= MOST_FAILURES:
            raise VoiceFailed(
                f"No voice works. To mend that: {advice.system_voice()}. "
                "`voice-host doctor` tells more."
            )
        return joined([])


def _sentences(text: str, syntax: Syntax) -> Iterator[str]:
    for sentence in syntax.sentences(plain(pronounceable(text, syntax))):
        yield from (words for words in CHUNK.findall(sentence) if re.search(r"\w", words))


def _overlaid(one: Samples, other: Samples) -> Samples:
    longer, shorter = sorted((one, other), key=len, reverse=True)
    mixed = longer.copy()
    mixed[: len(shorter)] += shorter
    return mixed


def load_narrator(voice: str, locale: Locale, effects: Effects | None = None) -> Narrator:
    """For a choice of "auto", "piper" or "system". The other voice stands by."""
    voices = [system_voice(locale)]
    if voice == "piper" and not locale.voice:
        raise HostError(f"There is no Piper voice for {locale.code!r}. Use --voice system.")
    has_piper = bool(locale.voice) and find_spec("piper") is not None
    if voice == "piper" and not has_piper:
        raise HostError(
            "The Piper voice is not installed. Run `pip install piper-tts`, or use --voice system."
        )
    if has_piper and voice != "system":
        try:
            voices.insert(0, piper_voice(models.ensure(locale.voice)))
        except HostError as error:
            if voice == "piper":
                raise
            log.warning("%s\nUsing the system's voice for now.", error)
    else:
        voices += installed_piper(locale)
    return Narrator(voices, SpeechCache(speech_cache_dir()), locale.syntax, effects)
