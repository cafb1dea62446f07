"""How long Yakari takes: rolls and minutes to the first win, from the real length of the speech.

Each distinct sentence is rendered once, by the default voice at the children's pace.
"""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from statistics import median, quantiles
from typing import Annotated

import typer

from voice_host.audio import SPEAKING_RATE
from voice_host.dialogue.contract import Setup
from voice_host.games.yakari.options import Options
from voice_host.games.yakari.questions import named_moves
from voice_host.kit import Names, Player, Request
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Line, Sound
from voice_host.speaking.narrator import BREATH_SECONDS, Narrator, load_narrator
from voice_host.speaking.sounds import sound
from voice_host.table import CHILDRENS_PACE
from voice_host.table.assembly import load_host
from voice_host.table.installed import sound_effects

HOST = load_host()
GAME = HOST.games["yakari"]
PLAYERS = tuple(map(Player, range(1, 5)))
NAMES = Names(dict(zip(PLAYERS, ("Mia", "Tom", "Zoe", "Sam"), strict=True)), HOST.locale.syntax)
PIECES = ("new", "front", "second", "third", "back")


@dataclass
class Played:
    rolls: int = 0
    replies: list[tuple[Line, ...]] = field(default_factory=list)


def play(preset: str, players: int, seed: int) -> Played:
    """To the first win. When asked, the children pick any piece that can move."""
    chance, played, told = Random(seed), Played(), {}
    step = GAME.start(Setup("yakari", Options(preset=preset), PLAYERS[:players]), chance)
    while True:
        race = step.state
        prompt = () if race.winner else (GAME.question(race).prompt,)
        lines, told = HOST.locale.phrasebook.word((*step.cues, *prompt), NAMES, seed, told)
        played.replies.append(lines)
        if race.winner:
            played.rolls = race.rolls
            return played
        meaning = Meaning("roll_die")
        if race.choosing:
            movable = {move: piece for piece in PIECES for move in named_moves(race, piece, None)}
            meaning = Meaning("choose_piece", {"piece": chance.choice(list(movable.values()))})
        step = GAME.answer(race, Request(meaning.intent, meaning.slots, chance, NAMES))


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
        return spoken + BREATH_SECONDS / CHILDRENS_PACE


def main(
    games: int = 1000,
    answer: Annotated[float, typer.Option(help="Seconds that a child takes to answer.")] = 2.0,
    voice: str = "piper",
) -> None:
    narrator = load_narrator(voice, HOST.locale, sound_effects([GAME]))
    watch = Stopwatch(narrator)
    print(
        "| Preset | Players | Rolls | Minutes of speech "
        f"| Minutes with {answer:g} s an answer | 10th to 90th percentile "
        "| Replies of 20 words or fewer |"
    )
    print("|---|---|---|---|---|---|---|")
    try:
        for preset in ("little", "printed"):
            for players in GAME.seats:
                played = (play(preset, players, seed) for seed in range(games))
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


if __name__ == "__main__":
    typer.run(main)
