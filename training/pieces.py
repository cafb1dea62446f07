"""Step 1: short pieces of dry speech, each with its words and what Whisper makes of it."""

import argparse
import random
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import TRAINING, Corpus, wording
from benchmarks.hearing.voices import Speaker
from training import shards
from training.alignment import aligned, cut, excerpt, shuffled
from training.sentences import sentences
from voice_host import models
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.samples import from_pcm, joined, levelled, resampled, silence, to_pcm
from voice_host.hearing.whisper.model import STATES_A_SECOND, WhisperModel
from voice_host.table.assembly import load_host

BASES = {"whisper-tiny-en": "openai/whisper-tiny.en", "whisper-tiny": "openai/whisper-tiny"}
SHARDS = 40
SYNTHETIC_A_SHARD = 100
CUTS = (1.2, 2.6)  # each recording is cut once for each of these longest lengths
LONGEST = 5.0
TEACHERS_WINDOW = 5.0
ROOM_AFTER = 1.2  # seconds of the teacher's states that are kept beyond the words
ESPEAK = ("en-us", "en-gb-x-rp", "en-gb-scotland", "en-029")
VARIANTS = ("m1", "m2", "m4", "m6", "m7", "f1", "f2", "f4", "f5", "klatt", "klatt2", "klatt3")
FITTED_IN_GERMAN = ("m1", "f2", "f4")
VOICES = {
    "en": ["flite slt"] * 30
    + ["flite kal16"] * 18
    + [f"espeak {accent}+{variant}" for accent in ESPEAK for variant in VARIANTS],
    "de": [f"espeak de+{variant}" for variant in VARIANTS if variant not in FITTED_IN_GERMAN],
}


def real(clips, teacher, dice, held_out):
    for clip in clips:
        samples = clip.read()
        if clip.kind == "training-german":
            yield "german", samples, clip.text
            continue
        words = aligned(samples, clip.text)
        found = [excerpt(samples, words, 0, len(words) - 1)] if words else []
        if len(words) > 1:
            cuts = CUTS if len(samples) > LONGEST * RATE else CUTS[:1]
            found += [piece for longest in cuts for piece in cut(samples, words, dice, longest)]
            found += shuffled(samples, words, dice)
        for piece, text in found:
            if wording(text) not in held_out:
                yield clip.speaker.split("-")[0], piece, _written(text, teacher.tokens)


def synthetic(corpus, dice, count, language="en"):
    clips = corpus.of(TRAINING, "training", "training-german")
    talk = [" ".join(c.text.split()[:6]) for c in clips if c.language == language and " " in c.text]
    for text in islice(sentences(dice, corpus.held_out_wordings(language), talk, language), count):
        speaker = Speaker(dice.choice(VOICES[language]), round(dice.uniform(0.8, 1.15), 2))
        samples = speaker.say(text)
        loud = np.flatnonzero(abs(samples) > 0.005)
        yield samples[loud[0] : loud[-1]], text


def paced(source, samples, text, dice):
    """At its own speed and after a lead-in, since the teacher's states fix the timing."""
    samples = resampled(levelled(samples, 0.5), RATE * dice.uniform(0.88, 1.12), RATE)
    lead_in = min(0.1 + dice.expovariate(5), 0.9)
    pcm = to_pcm(joined([silence(lead_in, RATE), samples]))
    return {"source": source, "pcm": pcm, "text": text}


def taught(piece, teacher):
    samples = from_pcm(piece["pcm"].tobytes())
    seconds = len(samples) / RATE + ROOM_AFTER
    states = teacher.encode(samples, max(TEACHERS_WINDOW, seconds + 0.5)).states[0]
    return piece | {"states": states[: round(seconds * STATES_A_SECOND)].astype(np.float16)}


def _written(text, tokens):
    """As Whisper writes: a word that takes fewer tokens with a capital is taken for a name."""
    words = [
        min((word, word.capitalize()), key=lambda form: len(tokens.encode(f" {form}")))
        for word in text.split()
    ]
    text = " ".join(w.capitalize() if w.split("'")[0] == "i" else w for w in words)
    return (
        text[0].upper()
        + text[1:]
        + ("?" if words[0].lower() in load_host().locale.hints[None].asking else ".")
    )


def main():
    parser = argparse.ArgumentParser("python -m training.pieces", description=__doc__)
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="a folder with 6 GB of room")
    parser.add_argument("--seed", type=int, default=0, help="another one cuts other pieces")
    parser.add_argument("--base", choices=BASES, required=True, help="the model to be adapted")
    options = parser.parse_args()
    corpus, teacher = Corpus(options.recordings), WhisperModel(models.ensure(options.base), "en")
    kinds = ["training", "training-german"] if teacher.multilingual else ["training"]
    clips, held_out = corpus.of(TRAINING, *kinds), corpus.held_out_wordings()

    def shard(number):
        dice = random.Random(options.seed * SHARDS + number)
        spoken = [
            *real(clips[number::SHARDS], teacher, dice, held_out),
            *(("synthetic", *said) for said in synthetic(corpus, dice, SYNTHETIC_A_SHARD)),
        ]
        return [
            taught(paced(source, samples, text, dice), teacher)
            for source, samples, text in spoken
            if len(samples) < LONGEST * RATE
        ]

    shards.make_missing(options.work, "pieces", SHARDS, shard)


if __name__ == "__main__":
    main()
