"""People's own words by ear: synthetic voices say each wording at the table, to a real game."""

from itertools import groupby
from pathlib import Path
from random import Random

import typer

from benchmarks import wordings
from benchmarks.hearing.corpus import FITTING, REPORTING, Corpus
from benchmarks.hearing.scripts import Said
from benchmarks.hearing.streams import CONDITIONS, Sounds
from benchmarks.hearing.trials import Trial, run
from benchmarks.hearing.voices import VOICES, speaker
from voice_host.dialogue.events import Heard
from voice_host.hearing.loading import load_recognizer
from voice_host.table.assembly import load_host


def moment(wording):
    return wording.game, wording.moment


def spoken(wording, voices):
    words, child = wording.words, wording.game == "yakari" and wording.meaning != wordings.TALK
    kind = next(iter(VOICES[wording.language][voices]))
    voice = speaker(voices, Random(words), kind, child, wording.language)
    return Said(voice, words, words if words[-1] in ".?!" else f"{words}.", None)


def verdict(wording, utterances):
    """As in a room, each utterance reaches the game, until the host takes one up."""
    result = (
        wordings.Verdict.IGNORED if wording.meaning == wordings.TALK else wordings.Verdict.MISSED
    )
    for utterance in utterances:
        table = wordings.table_for(*moment(wording), wording.language)
        table.handle(Heard(utterance.text, utterance.meaning, sure=utterance.sure))
        if (taken := wordings.judge(wording, table)) is not result:
            return taken
    return result


def main(
    files: list[Path], recordings: Path | None = None, misses: bool = False, language: str = "en"
):
    """With --misses, they are listed, and the voices and the room are the fitting set's."""
    half = FITTING if misses else REPORTING
    recognizer = load_recognizer(load_host(language=language).locale)
    sounds = Sounds(recordings and Corpus(recordings))
    for path in files:
        results = []
        for at, grouped in groupby(sorted(wordings.read(path, language), key=moment), moment):
            group, expectation = list(grouped), wordings.table_for(*at, language).report.expectation
            trials = [Trial(spoken(wording, half), expectation) for wording in group]
            outcomes = run(recognizer, trials, CONDITIONS[half]["table"], sounds).outcomes
            for wording, outcome in zip(group, outcomes, strict=True):
                results.append((wording, judged := verdict(wording, outcome.utterances)))
                if misses and judged.name not in ("UNDERSTOOD", "IGNORED"):
                    texts = [utterance.text for utterance in outcome.utterances]
                    print(f"{judged.name} {wording.moment}: {wording.words} {texts}")
        wordings.report(path, results)


if __name__ == "__main__":
    typer.run(main)
