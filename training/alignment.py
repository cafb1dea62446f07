"""Where each word of a transcribed recording lies, so that it can be cut into short pieces."""

import re
from dataclasses import dataclass
from functools import cache

from pocketsphinx import Decoder

from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import joined, to_pcm

FRAME = RATE // 100
MARGIN = 8 * FRAME  # of a pause, kept around a piece
LONG_WORD = 0.3 * RATE
SHORTEST = 0.3 * RATE
STOP_AT_A_PAUSE = 0.6  # the chance of it, as the listener too cuts at pauses


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int


def aligned(samples, text):
    """Empty if the dictionary lacks a word, or the words do not fit the sound."""
    decoder = _decoder()
    if not all(map(decoder.lookup_word, text.split())):
        return []
    decoder.set_align_text(text)
    decoder.start_utt()
    decoder.process_raw(to_pcm(samples).tobytes(), full_utt=True)
    decoder.end_utt()
    words = [
        Word(
            re.sub(r"\(\d\)", "", part.word), part.start_frame * FRAME, (part.end_frame + 1) * FRAME
        )
        for part in decoder.seg() or ()
        if part.word[0] not in "<[("
    ]
    return words if [word.text for word in words] == text.split() else []


def cut(samples, words, dice, longest):
    """The recording as consecutive pieces of up to `longest` seconds, each with its words."""
    first = 0
    while first < len(words):
        last, wanted = first, dice.uniform(0.1, longest) * RATE
        while last + 1 < len(words) and words[last].end - words[first].start < wanted:
            if words[last + 1].start > words[last].end and dice.random() < STOP_AT_A_PAUSE:
                break
            last += 1
        if words[last].end - words[first].start >= SHORTEST:
            yield excerpt(samples, words, first, last)
        first = last + 1


def shuffled(samples, words, dice):
    """The longer words, up to three at a time, in an order that no language model could guess."""
    places = [place for place, word in enumerate(words) if word.end - word.start >= LONG_WORD]
    dice.shuffle(places)
    while places:
        count = dice.randint(1, 3)
        parts, texts = zip(*(excerpt(samples, words, p, p) for p in places[:count]), strict=True)
        yield joined(parts), " ".join(texts)
        del places[:count]


def excerpt(samples, words, first, last):
    before = words[first - 1].end if first else 0
    after = words[last + 1].start if last + 1 < len(words) else len(samples)
    start, end = max(before, words[first].start - MARGIN), min(after, words[last].end + MARGIN)
    return samples[start:end], " ".join(word.text for word in words[first : last + 1])


@cache
def _decoder():
    return Decoder(lm=None, loglevel="FATAL", bestpath=False)
