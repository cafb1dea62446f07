"""How long the largest deck takes to load, and an oversized one to be refused.

Each case is a whole `voice-host check`, with Python's start and the printing of the cards.
"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import yaml

from benchmarks.harness.workbooks import ods, rewritten, xlsx
from voice_host.games.yogi.decks.files import BUILT_IN, MAX_CARDS, load_deck

RUNS = 5
COLUMNS = ("colour", "text", "acts_as", "suggestions", "easy")


def rows(count: int) -> list[tuple[str, ...]]:
    cards = cycle(card for name in BUILT_IN for card in load_deck(name, "en"))
    return [
        (card.colour, f"{n} {card.text}", card.kind, "|".join(card.suggestions), "yes" * card.easy)
        for n, card in enumerate(islice(cards, count))
    ]


def write_decks(folder: Path, count: int) -> Iterator[Path]:
    table = [COLUMNS, *rows(count)]
    with (path := folder / f"{count}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(table)
    yield path
    cards = [dict(zip(COLUMNS, row, strict=True)) for row in table[1:]]
    (path := folder / f"{count}.yaml").write_text(yaml.safe_dump({"cards": cards}))
    yield path
    for suffix, workbook in (("xlsx", xlsx), ("ods", ods)):
        (path := folder / f"{count}.{suffix}").write_bytes(workbook(Cards=table))
        yield path


def write_unbounded(folder: Path) -> Iterator[Path]:
    aliases = (f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    for name, text in {
        "50MB.csv": "colour,text\n" + "green,Wave\n" * 5_000_000,
        "nested.yaml": "cards: " + "[" * 1_000_000,
        "aliases.yaml": "a0: &a0 [x, x]\n" + "".join(aliases),
        "crowded.yaml": "cards: [" + "a," * 500_000 + "]",
    }.items():
        (folder / name).write_text(text)
        yield folder / name
    crowded = rewritten(xlsx(Cards=[COLUMNS]), "</row>", "<c/>" * 1_200_000 + "</row>")
    (path := folder / "crowded.xlsx").write_bytes(crowded)
    yield path


def measure(path: Path, status: int) -> None:
    seconds = []
    before = os.times()
    for _ in range(RUNS):
        start = time.perf_counter()
        command = [sys.executable, "-m", "voice_host", "check", str(path)]
        result = subprocess.run(command, capture_output=True, text=True)
        seconds.append(time.perf_counter() - start)
        if result.returncode != status:
            sys.exit(f"{path.name}: status {result.returncode}\n{result.stderr}")
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    figures = (f"{s:.2f}" for s in (statistics.median(seconds), max(seconds), cpu / RUNS))
    print("|", " | ".join([path.name, "refused" if status else "loaded", *figures]), "|")


def main() -> None:
    print("| File | Outcome | Median, s | Slowest, s | Mean CPU, s |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path in write_decks(folder, MAX_CARDS):
            measure(path, 0)
        for path in (*write_decks(folder, MAX_CARDS + 1), *write_unbounded(folder)):
            measure(path, 2)


if __name__ == "__main__":
    main()
