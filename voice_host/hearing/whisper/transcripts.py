"""Whisper's free transcripts of one utterance, tidied."""

import re

from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper.model import Encoded, WhisperModel
from voice_host.language.words import key_of

LONGEST_ANSWER = 3.5  # seconds; what is longer is mostly talk, and not worth several transcripts
TOKENS_A_SECOND = 6
THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")
SENTENCE_END = re.compile(r"(?<=[.?!]) ")


class Transcripts:
    """They are costly, so they are made only when asked for, and kept."""

    def __init__(
        self, model: WhisperModel, space: SearchSpace, audio: Encoded, seconds: float, prompt: str
    ) -> None:
        self._model, self._space, self._audio = model, space, audio
        self._seconds, self._prompt = seconds, prompt
        self._beams = 0
        self.made: list[str] = []

    def best(self) -> str:
        return self.several(1)[0]

    def several(self, beams: int) -> list[str]:
        """The likeliest first."""
        beams = beams if self._seconds < LONGEST_ANSWER else 1
        if beams > self._beams:
            limit = round(2 + TOKENS_A_SECOND * self._seconds)
            found = self._model.transcribe(self._audio, limit, beams, self._prompt)
            texts = (self._space.in_words(unrepeated(THOUSANDS_COMMA.sub("", t))) for t in found)
            self._beams, self.made = beams, list(dict.fromkeys(texts))
        return self.made


def with_closing_mark(transcript: str) -> str:
    """Only with a closing mark does a score say that the words end here."""
    return transcript if transcript[-1] in ".?!" else f"{transcript.rstrip(',;: -')}."


def unrepeated(transcript: str) -> str:
    """In a short window, a Whisper that was not trained for it says everything again."""
    words = transcript.split()
    keys = [key_of(word) for word in words]
    for size in range(1, len(words)):
        *whole, cut_off = keys[size:]
        restarts = whole or size == 1 or words[size - 1][-1] in ".?!"
        if restarts and whole == keys[: len(whole)] and keys[len(whole)].startswith(cut_off):
            return " ".join(words[:size])
    first, *others = SENTENCE_END.split(transcript)
    for sentence in others:
        if f" {key_of(sentence)}" in f" {key_of(first)}" and " " in sentence:
            break
        first += f" {sentence}"
    return first
