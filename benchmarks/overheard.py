"""How often plain talk draws a reply, when its transcript reaches the host on an open turn.

Give it a text file of real talk. Each line is cut into runs of 2 to 10 words.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import typer

from benchmarks.wordings import SHORT_TALK, table_for, wilson
from voice_host.dialogue.events import Heard

OPEN_TURNS = ("turn", "give", "paused")


def runs(text: str) -> Iterator[str]:
    dice = random.Random(1)
    for words in map(str.split, text.splitlines()):
        while len(words) >= 2:
            size = dice.randint(2, SHORT_TALK)
            yield " ".join(words[:size])
            words = words[size:]


def main(talk: Path, replies: bool = False) -> None:
    utterances = list(runs(talk.read_text(encoding="utf-8")))
    for moment in OPEN_TURNS:
        reports = ((text, table_for("yogi", moment).handle(Heard(text))) for text in utterances)
        answered = [(text, report.say[0]) for text, report in reports if report.say]
        low, high = wilson(len(answered), len(utterances))
        print(f"{moment:8}{len(answered):4} of {len(utterances)} ({low:.2%} to {high:.2%})")
        for text, line in answered if replies else ():
            print(f"  {text}: {line}")


if __name__ == "__main__":
    typer.run(main)
