"""How long Yakari takes, and with `--novelty` how much of a fifth game is new.

For the minutes, each distinct sentence is rendered once, by the default voice at the children's
pace.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from statistics import mean, median, quantiles
from typing import Annotated

import typer

from voice_host.audio import SPEAKING_RATE
from voice_host.dialogue.events import Heard
from voice_host.games.yakari.questions import named_moves
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Line, Sound
from voice_host.speaking.narrator import GAP_SECONDS, Narrator, load_narrator
from voice_host.speaking.sounds import sound
from voice_host.table import CHILDRENS_PACE, Table
from voice_host.table.assembly import load_host
from voice_host.table.installed import sound_effects
from voice_host.table.seating import Seating, line_up

HOST = load_host()
NAMES = ("Mia", "Tom", "Zoe", "Sam")
PIECES = ("new", "front", "second", "third", "back")
PRESETS = ("toddler", "little", "printed")
SEATS = HOST.games["yakari"].seats
EVENING = 5  # games

Reply = tuple[Line, ...]


@dataclass(frozen=True)
class Played:
    rolls: int
    replies: list[Reply]  # from the opening to the cheers

    @property
    def sentences(self) -> list[str]:
        texts = (line.text for reply in self.replies for line in reply if line.text)
        return [sentence for text in texts for sentence in HOST.locale.syntax.sentences(text)]

    @property
    def turns(self) -> list[str]:
        return [" ".join(line.text for line in reply) for reply in self.replies[1:-1]]


def play(preset: str, players: int, seed: int, games: int = 1) -> list[Played]:
    """A game and its rematches. The children pick any piece that can move, and never play on."""
    seating = Seating("yakari", ",".join(NAMES[:players]), {"preset": preset})
    table = Table(None, HOST, lineup=line_up(HOST, seating), seed=seed)
    chance, played = Random(seed), []
    for _ in range(games):
        replies = [table.report.lines]
        while (race := table.conversation.state).turn is not None:
            if race.choosing:
                movable = {move: one for one in PIECES for move in named_moves(race, one, None)}
                piece = chance.choice(list(movable.values()))
                replies.append(_tell(table, "choose_piece", piece=piece))
            else:
                replies.append(_tell(table, "roll_die"))
        played.append(Played(race.rolls, replies))
        if race.offer:
            _tell(table, "no")
        _tell(table, "yes")
    return played


def _tell(table: Table, intent: str, **slots: str) -> Reply:
    return table.handle(Heard("", Meaning(intent, slots))).lines


def novelty(evening: list[Played]) -> tuple[float, float]:
    """The share of the last game's sentences that no earlier game had, then without repeats."""
    *earlier, last = (game.sentences for game in evening)
    heard = {sentence for game in earlier for sentence in game}
    new = [sentence for sentence in last if sentence not in heard]
    return len(new) / len(last), len(set(new)) / len(last)


def print_novelty(presets: Sequence[str], evenings: int) -> None:
    print("| Preset | Players | New | Without repeats | Words a turn | Letters a turn |")
    print("|---|---|---|---|---|---|")
    for preset, players in product(presets, SEATS):
        played = [play(preset, players, seed, EVENING) for seed in range(evenings)]
        new, once = map(mean, zip(*map(novelty, played), strict=True))
        turns = [turn for evening in played for game in evening for turn in game.turns]
        words = mean(len(turn.split()) for turn in turns)
        letters = mean(sum(map(str.isalpha, turn)) for turn in turns)
        row = f"{new:.0%} | {once:.0%} | {words:.1f} | {letters:.1f}"
        print(f"| {preset} | {players} | {row} |", flush=True)
    print(f"\n{evenings} evenings of {EVENING} games a row.")


class Stopwatch:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self.line = cache(self._line)
        self.sentence = cache(self._sentence)

    def _line(self, line: Line) -> float:
        effects = (self._narrator.effect(part) for part in line.parts if isinstance(part, Sound))
        sounds = sum(len(sound(effect)[0]) for effect in effects)
        return sounds / SPEAKING_RATE + sum(map(self.sentence, self._narrator.sentences([line])))

    def _sentence(self, text: str) -> float:
        pieces = self._narrator.render([Line((text,))], CHILDRENS_PACE)
        spoken = sum(len(piece.samples) for piece in pieces) / SPEAKING_RATE
        return spoken + GAP_SECONDS / CHILDRENS_PACE


def print_minutes(presets: Sequence[str], games: int, answer: float, voice: str) -> None:
    narrator = load_narrator(voice, HOST.locale, sound_effects(HOST.games.values()))
    watch = Stopwatch(narrator)
    print(
        "| Preset | Players | Rolls | Minutes of speech "
        f"| Minutes with {answer:g} s an answer | 10th to 90th percentile "
        "| Replies of 20 words or fewer |"
    )
    print("|---|---|---|---|---|---|---|")
    try:
        for preset, players in product(presets, SEATS):
            played = (game for seed in range(games) for game in play(preset, players, seed))
            figures = [_figures(one, watch, answer) for one in played]
            print(f"| {preset} | {players} | {_row(figures)} |", flush=True)
    finally:
        narrator.close()
    print(f"\n{games} games a row; {watch.sentence.cache_info().currsize} distinct sentences.")


def _figures(played: Played, watch: Stopwatch, answer: float) -> tuple[float, ...]:
    speech = sum(watch.line(line) for reply in played.replies for line in reply)
    answers = len(played.replies) - 1
    short = sum(sum(len(line.text.split()) for line in reply) <= 20 for reply in played.replies)
    return played.rolls, speech / 60, (speech + answers * answer) / 60, short, len(played.replies)


def _row(figures: list[tuple[float, ...]]) -> str:
    rolls, speech, minutes, short, replies = zip(*figures, strict=True)
    low, *_, high = quantiles(minutes, n=10)
    return (
        f"{median(rolls):.0f} | {median(speech):.1f} | {median(minutes):.1f} | "
        f"{low:.1f} to {high:.1f} | {sum(short) / sum(replies):.0%}"
    )


def main(
    preset: Annotated[list[str] | None, typer.Option(help="Only this one.")] = None,
    games: int = 100,
    answer: Annotated[float, typer.Option(help="Seconds that a child takes to answer.")] = 2.0,
    voice: str = "piper",
    novelty: Annotated[bool, typer.Option(help="Count the fifth game's new sentences.")] = False,
    evenings: int = 10,
) -> None:
    if novelty:
        print_novelty(preset or PRESETS, evenings)
    else:
        print_minutes(preset or PRESETS, games, answer, voice)


if __name__ == "__main__":
    typer.run(main)
