"""Fifty tables at once over Wyoming: from opening a connection to having the reply.

The server is the real command, saving to a real disk. The fifty clients share one other process,
whose own work is part of every figure. Half the tables play each game, with their own names and
their own choice of answers.
"""

import asyncio
import tempfile
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Annotated

import typer

from benchmarks.harness.satellites import Satellite, rehearse, wyoming_process

SEED = 1
NAMES = ("Ana", "Ben", "Cy", "Mia", "Tom", "Zoe", "Sam", "Lea", "Max", "Ida", "Noah", "Emma")

Dialogue = list[tuple[str, str]]


async def timed(satellite: Satellite, words: str, expected: str) -> float:
    began = time.perf_counter()
    reply = await satellite.say(words)
    seconds = time.perf_counter() - began
    assert reply.data["text"] == expected, (words, reply, expected)
    return seconds


async def paced(tables: list[tuple[Satellite, Dialogue]]) -> list[float]:
    """Each table speaks again 0 to 2 s after its reply: several times faster than people do."""

    async def play(number: int, satellite: Satellite, dialogue: Dialogue) -> list[float]:
        random, times = Random(number), []
        for turn in dialogue:
            await asyncio.sleep(random.uniform(0, 2))
            times.append(await timed(satellite, *turn))
        return times

    played = await asyncio.gather(*(play(number, *table) for number, table in enumerate(tables)))
    return [seconds for times in played for seconds in times]


async def together(tables: list[tuple[Satellite, Dialogue]]) -> list[float]:
    """Every table speaks in the same instant, turn after turn."""
    times = []
    for turn in range(max(len(dialogue) for _, dialogue in tables)):
        times += await asyncio.gather(*(timed(satellite, *d[turn]) for satellite, d in tables))
    return times


def main(
    tables: int = 50,
    turns: int = 40,
    folder: Annotated[Path | None, typer.Option(help="On the disk to save to.")] = None,
) -> None:
    dialogues = []
    for number in range(tables):
        random = Random(number)
        game = ("Yogi Guru", "Yakari")[number % 2]
        dialogue = rehearse(game, random.sample(NAMES, 3), SEED, random)
        dialogues.append([(words, " ".join(r.say)) for words, r in islice(dialogue, turns)])
    for load in (together, paced):
        with (
            tempfile.TemporaryDirectory(dir=folder) as data_dir,
            wyoming_process(data_dir, "--seed", str(SEED)) as (_, port),
        ):
            rooms = [(Satellite(port, f"room {n}"), d) for n, d in enumerate(dialogues)]
            times = [1000 * seconds for seconds in asyncio.run(load(rooms))]
        print(
            f"{load.__name__:<9} {len(times)} replies: median {median(times):.1f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms, longest {max(times):.1f} ms"
        )


if __name__ == "__main__":
    typer.run(main)
