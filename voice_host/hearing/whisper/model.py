"""Whisper on CTranslate2: encode audio once, then transcribe it or score given sentences."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from safetensors import SafetensorError
from threadpoolctl import threadpool_limits

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.hearing.recognizer import DamagedModel
from voice_host.hearing.whisper.features import log_mel
from voice_host.hearing.whisper.first_pass import FRAME_SECONDS, FirstPass
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.models import first_pass_file

STATES_A_SECOND = 50
LEAST_PROBABILITY = 1e-12
NO_SPEECH = 0.8  # above this probability the transcript is dropped: Whisper finds words in clatter
MOST_TOKENS = 200
PRIORS_KEPT = 4096
BATCH = 24  # tokens scored at once, prompts included; each takes 400 kB, and more is no quicker
UNUSED_FRAMES = 4  # `align` also times the words, which we don't need, so it gets few frames


def fitting_window(seconds: float) -> float:
    """For a model trained on short windows: a little silence, up to a whole first-pass frame."""
    return math.ceil((seconds + 0.24) * 25) / 25


@dataclass(frozen=True)
class Encoded:
    states: Samples

    def view(self, copies: int = 1) -> Any:
        return ctranslate2.StorageView.from_array(np.repeat(self.states, copies, axis=0))


class WhisperModel:
    def __init__(self, folder: Path, language: str, threads: int = 1) -> None:
        threadpool_limits(1, "blas")  # NumPy's idle threads would spin on the other cores
        self._priors: dict[str, Samples] = {}
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
            self.tokens = Tokens(folder)
            self.adapted = any(folder.glob("first-pass*"))  # to short windows, in any language
            path = folder / first_pass_file(language)
            self.first_pass = FirstPass(path) if path.exists() else None
            self.multilingual: bool = self._model.is_multilingual
            task = [language, "transcribe"] if self.multilingual else []
            self._start = [self.tokens.special(name) for name in ["startoftranscript", *task]]
            self._nothing = Encoded(np.zeros_like(self.encode(np.zeros(1, np.float32), 0.1).states))
        except (
            OSError,
            RuntimeError,
            ValueError,
            LookupError,
            MemoryError,
            SafetensorError,
        ) as error:
            raise DamagedModel(str(error).rstrip(".")) from error

    def encode(self, samples: Samples, window: float | None = None) -> Encoded:
        """By default in the shortest window that the model copes with. Whisper's own is 30 s."""
        seconds = len(samples) / LISTENING_RATE
        shortest = fitting_window(seconds) if self.adapted else max(5, seconds + 1.5)
        window, bands = window or shortest, self._model.n_mels
        if round(window * STATES_A_SECOND) == bands:
            # CTranslate2 would take so many states for a spectrogram, and encode them again.
            window += FRAME_SECONDS
        mel = log_mel(samples, window, bands)
        states = self._model.encode(ctranslate2.StorageView.from_array(mel[None]))
        return Encoded(np.array(states))

    def transcribe(self, audio: Encoded, limit: int, beams: int = 1, prompt: str = "") -> list[str]:
        """The likeliest transcripts of up to `limit` tokens, best first."""
        start = [*self._prompted(prompt), self.tokens.special("notimestamps")]
        (result,) = self._model.generate(
            audio.view(),
            [start],
            beam_size=beams,
            num_hypotheses=beams,
            return_no_speech_prob=not self.adapted,
            max_length=max(2 * limit, len(start) + limit),
        )
        if result.no_speech_prob > NO_SPEECH:
            return [""]
        return [self.tokens.decode(numbers[:limit]).strip() for numbers in result.sequences_ids]

    def score(self, audio: Encoded, texts: Sequence[str], prompt: str = "") -> list[Samples]:
        """The log probability of each token of each text."""
        tokens = [self.tokens.encode(f" {text}")[:MOST_TOKENS] for text in texts]
        start = self._prompted(prompt)
        size = max(1, BATCH // (len(start) + max(map(len, tokens), default=0)))
        results = [
            result
            for at in range(0, len(tokens), size)
            for batch in [tokens[at : at + size]]
            for result in self._model.align(
                audio.view(len(batch)), start, batch, UNUSED_FRAMES, median_filter_width=1
            )
        ]
        return [
            np.log(np.maximum(result.text_token_probs, LEAST_PROBABILITY), dtype=np.float32)
            for result in results
        ]

    def priors(self, texts: Sequence[str]) -> list[Samples]:
        """The scores with no audio at all: how much Whisper likes a text that nobody has said."""
        if len(self._priors) > PRIORS_KEPT:
            self._priors.clear()
        new = [text for text in texts if text not in self._priors]
        self._priors.update(zip(new, self.score(self._nothing, new), strict=True))
        return [self._priors[text] for text in texts]

    def _prompted(self, prompt: str) -> list[int]:
        """A prompt is what Whisper is told came before."""
        if not prompt:
            return self._start
        return [self.tokens.special("startofprev"), *self.tokens.encode(f" {prompt}"), *self._start]
