"""People's own words by ear: synthetic voices say each wording at the table, to a real game.

The host also guesses from transcripts, so real talk is played to a game as well.
"""

from collections import Counter
from itertools import groupby
from pathlib import Path
from random import Random

import typer

from benchmarks import wordings
from benchmarks.hearing.corpus import FITTING, REPORTING, Corpus
from benchmarks.hearing.measures import TALK_GAP
from benchmarks.hearing.scripts import Said
from benchmarks.hearing.streams import CONDITIONS, Sounds
from benchmarks.hearing.trials import Trial, run
from benchmarks.hearing.voices import speaker
from voice_host.dialogue.events import Heard
from voice_host.hearing.loading import load_recognizer
from voice_host.table.assembly import load_host


def moment(wording):
    return wording.game, wording.moment


def spoken(wording, voices):
    words, child = wording.words, wording.game == "yakari" and wording.meaning != wordings.TALK
    voice = speaker(voices, Random(words), child=child)
    return Said(voice, words, words if words[-1] in ".?!" else f"{words}.", None)


def verdict(wording, utterances):
    """As in a room, each utterance reaches the game, until the host takes one up."""
    result = (
        wordings.Verdict.IGNORED if wording.meaning == wordings.TALK else wordings.Verdict.MISSED
    )
    for utterance in utterances:
        table = wordings.table_for(*moment(wording))
        table.handle(Heard(utterance.text, utterance.meaning, sure=utterance.sure))
        if (taken := wordings.judge(wording, table)) is not result:
            return taken
    return result


def main(file: Path, recordings: Path | None = None, misses: bool = False):
    """With --misses, they are listed, and the voices and the room are the fitting set's."""
    half = FITTING if misses else REPORTING
    corpus = recordings and Corpus(recordings)
    recognizer, sounds = load_recognizer(load_host().locale), Sounds(corpus)

    def heard(clips, at, **gap):
        expectation = wordings.table_for(*at).report.expectation
        trials = [Trial(one, expectation) for one in clips]
        return run(recognizer, trials, CONDITIONS[half]["table"], sounds, **gap)

    results = []
    for at, group in groupby(sorted(wordings.read(file), key=moment), moment):
        group = list(group)
        outcomes = heard([spoken(wording, half) for wording in group], at).outcomes
        for wording, outcome in zip(group, outcomes, strict=True):
            results.append((wording, judged := verdict(wording, outcome.utterances)))
            if misses and judged.name not in ("UNDERSTOOD", "IGNORED"):
                texts = [utterance.text for utterance in outcome.utterances]
                print(f"{judged.name} {wording.moment}: {wording.words} {texts}")
    for name, (hits, total) in wordings.measures(results).items():
        low, high = wordings.wilson(hits, total)
        print(f"{name}: {hits} of {total}, {hits / total:.1%} ({low:.1%} to {high:.1%})")
    if corpus and not misses:
        talk = wordings.Wording("yogi", "turn", "", wordings.TALK, {})
        tally = heard(corpus.of(half, "chatter"), moment(talk), gap=TALK_GAP)
        counts = Counter(verdict(talk, [u]).value for o in tally.outcomes for u in o.utterances)
        print(f"Utterances in {tally.seconds / 60:.0f} min of real talk: {dict(counts)}")


if __name__ == "__main__":
    typer.run(main)
