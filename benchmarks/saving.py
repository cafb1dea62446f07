"""Typed play as whole processes: the first line, kills at random moments, and a long resume."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from voice_host.dialogue.events import Typed
from voice_host.dialogue.openings import Lineup
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, line_up

RUNS = 15
KILLS = 200
GAMES = {"yogi": ("Ana", "Ben", "Cy"), "yakari": ("Mia", "Tom", "Zoe", "Leo")}
USUAL_ROLLS = 274  # the printed game for four, which is the longest there is


def command(folder: Path, *arguments: str) -> list[str]:
    typed = ("--text", "--json", "--data-dir", str(folder))
    return [sys.executable, "-m", "voice_host", *arguments, *typed]


def lineup(game: str, **options: Any) -> Lineup | None:
    return line_up(load_host(), Seating(game, ",".join(GAMES[game]), options))


def new_game(game: str, seed: int) -> tuple[str, ...]:
    return ("play", game, "--players", ",".join(GAMES[game]), "--seed", str(seed))


def first_line(folder: Path, *arguments: str) -> tuple[float, dict[str, Any]]:
    began = time.perf_counter()
    with subprocess.Popen(
        command(folder, *arguments), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as host:
        line = host.stdout.readline()
        return time.perf_counter() - began, json.loads(line)


def time_first_line(label: str, folder: Path, *arguments: str) -> None:
    seconds = [first_line(folder, *arguments)[0] for _ in range(RUNS)]
    print(f"{label}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def rehearse(game: str, seed: int, lines: int) -> tuple[list[str], list[Any]]:
    """What to type, and the state after each line."""
    random = Random(seed)
    table = Table(None, lineup=lineup(game), seed=seed)
    typed, states = [], [table.report.state]
    while len(typed) < lines and table.report.question != "rematch":
        typed.append("undo that" if random.random() < 0.1 else random.choice(table.report.choices))
        states.append(table.handle(Typed(typed[-1])).state)
    return typed, states


def kill_once(folder: Path, seed: int) -> bool:
    """Kill a host that is busy playing. It may have saved one move that it had not announced."""
    random = Random(seed)
    game = random.choice(list(GAMES))
    typed, states = rehearse(game, seed, lines=60)
    with subprocess.Popen(
        command(folder, *new_game(game, seed)), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as host:
        host.stdin.write("".join(f"{line}\n" for line in typed).encode())
        host.stdin.flush()
        output = b"".join(host.stdout.readline() for _ in range(random.randint(1, len(typed))))
        time.sleep(random.uniform(0, 0.004))
        host.kill()
        output += host.stdout.read()
    announced = output.count(b"\n") - 1
    assert json.loads(output.split(b"\n")[announced])["state"] == states[announced]
    return first_line(folder, "--resume")[1]["state"] in states[announced : announced + 2]


def save_long_game(folder: Path) -> int:
    """A race on an untracked board never ends, if the host is never told that a piece is home."""
    with Table(folder, lineup=lineup("yakari", board="untracked"), seed=1) as table:
        while table.conversation.state.rolls < 10 * USUAL_ROLLS:
            table.handle(Typed(table.report.choices[0]))
        return len(table.conversation.moments) - 1


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        time_first_line("First line, bare", folder / "bare")
        for game in GAMES:
            time_first_line(f"First line, {game}", folder / game, *new_game(game, 1))
        moves = save_long_game(folder / "long")
        time_first_line(f"Resuming {moves:,} moves", folder / "long", "--resume")
        whole = sum(kill_once(folder / "killed", seed) for seed in range(KILLS))
        print(f"Kills after which every announced move was there: {whole} of {KILLS}")


if __name__ == "__main__":
    main()
