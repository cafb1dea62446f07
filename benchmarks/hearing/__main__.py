"""How well the host hears, on continuous streams, through the product's own listener."""

import argparse
from pathlib import Path

from benchmarks.hearing.corpus import FITTING, REPORTING, SCRIPTS, Corpus
from benchmarks.hearing.measures import ONLY_IN_ENGLISH, Measures
from benchmarks.hearing.streams import CONDITIONS
from voice_host.hearing.engines import AUTO, CHOICES

MEASURES = [name for name in vars(Measures) if not name.startswith("_")]


def explain(tally):
    for outcome in tally.outcomes:
        if outcome.verdict != "right":
            print(f"    {outcome}")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; default: all")
    parser.add_argument("--recordings", type=Path, help="a folder of real talk, words and rooms")
    parser.add_argument("--recognizer", choices=CHOICES, default=AUTO)
    parser.add_argument("--model")
    parser.add_argument("--language", choices=sorted(SCRIPTS), default="en")
    parser.add_argument("--set", choices=(REPORTING, FITTING), default=REPORTING)
    parser.add_argument("--condition", choices=CONDITIONS[REPORTING], action="append")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth clip")
    parser.add_argument("--verbose", action="store_true", help="explain each mistake")
    options = parser.parse_args()
    known = [name for name in MEASURES if options.language == "en" or name not in ONLY_IN_ENGLISH]
    if unknown := set(options.measures) - set(known):
        parser.error(f"no such measure in this language: {', '.join(unknown)}")
    if options.verbose and options.set == REPORTING:
        parser.error("a set whose misses were read is no longer unseen; add --set fitting")
    if not options.recordings:
        print("No --recordings: all speech, rooms and noise are synthetic, the talk too.\n")
    measures = Measures(
        options.set,
        options.recordings and Corpus(options.recordings),
        options.recognizer,
        options.model,
        options.every,
        options.condition,
        *[explain] if options.verbose else [],
        language=options.language,
    )
    print(f"| Measure, {options.set} set | Clips (sentences) | Figure (95% interval) |")
    print("|---|---|---|")
    for name in options.measures or known:
        for row in getattr(measures, name)():
            print(f"| {' | '.join(row)} |", flush=True)


main()
