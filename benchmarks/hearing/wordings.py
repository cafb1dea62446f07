"""People's own words by ear: synthetic voices say each wording at the table, to a real game.

The host also guesses from transcripts, so real talk is played to a game as well.
"""

from collections import Counter
from itertools import groupby
from pathlib import Path
from random import Random

import typer

from benchmarks import wordings
from benchmarks.hearing.corpus import REPORTING, Corpus
from benchmarks.hearing.measures import TALK_GAP
from benchmarks.hearing.scripts import Said
from benchmarks.hearing.streams import CONDITIONS, Sounds
from benchmarks.hearing.trials import Trial, run
from benchmarks.hearing.voices import speaker
from voice_host.dialogue.events import Heard
from voice_host.hearing.loading import load_recognizer
from voice_host.table.assembly import load_host

TABLE = CONDITIONS[REPORTING]["table"]


def moment(wording):
    return wording.game, wording.moment


def clip(wording):
    words, child = wording.words, wording.game == "yakari" and wording.meaning != wordings.TALK
    voice = speaker(REPORTING, Random(words), child=child)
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


def main(file: Path, recordings: Path | None = None):
    corpus = recordings and Corpus(recordings)
    recognizer, sounds = load_recognizer(load_host().locale), Sounds(corpus)

    def heard(clips, at, **gap):
        expectation = wordings.table_for(*at).report.expectation
        return run(recognizer, [Trial(one, expectation) for one in clips], TABLE, sounds, **gap)

    results = []
    for at, group in groupby(sorted(wordings.read(file), key=moment), moment):
        group = list(group)
        outcomes = heard(map(clip, group), at).outcomes
        results += [(w, verdict(w, o.utterances)) for w, o in zip(group, outcomes, strict=True)]
    for name, (hits, total) in wordings.measures(results).items():
        low, high = wordings.wilson(hits, total)
        print(f"{name}: {hits} of {total}, {hits / total:.1%} ({low:.1%} to {high:.1%})")
    if corpus:
        talk = wordings.Wording("yogi", "turn", "", wordings.TALK, {})
        tally = heard(corpus.of(REPORTING, "chatter"), moment(talk), gap=TALK_GAP)
        counts = Counter(verdict(talk, [u]).value for o in tally.outcomes for u in o.utterances)
        print(f"Utterances in {tally.seconds / 60:.0f} min of real talk: {dict(counts)}")


if __name__ == "__main__":
    typer.run(main)
